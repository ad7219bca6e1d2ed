//go:build !purego

package model

import "golang.org/x/sys/cpu"

var canGather = cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ && cpu.X86.HasBMI2

func (t *screenTables) runningSum(totals []int32, hashes []uint64) {
	if !canGather || len(hashes) == 0 {
		t.runningSumPortable(totals, hashes)
		return
	}
	runningSumAVX512(&totals[:len(hashes)][0], hashes, &t.words[0], &t.pairs[0], screenWordBits, screenPairBits)
}
