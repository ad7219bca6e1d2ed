//go:build !amd64 || purego

package model

func (t *screenTables) runningSum(totals []int32, hashes []uint64) {
	t.runningSumPortable(totals, hashes)
}
