//go:build !purego

package text

import "github.com/promptsieve/promptsieve/internal/simd"

//go:generate go run -C ../asm . -out ../text/candidates_amd64.s -pkg text

//go:noescape
func markGapsAVX512(blocks []simd.Block, inWord, starts, stops, lineEnds, spaces, found *uint64, stretches *stretch)

func (w *Words) markGaps() {
	if !simd.HasAVX512() {
		w.markGapsPortable()
		return
	}
	markGapsAVX512(w.blocks, &w.inWord[0], &w.starts[0], &w.stops[0], &w.lineEnds[0], &w.spaces[0], &w.scratch[0], &w.stretches[0])
}
