//go:build !purego

package layout

import "github.com/promptsieve/promptsieve/internal/simd"

//go:generate go run -C ../asm . -out ../layout/candidates_amd64.s -pkg layout

//go:noescape
func markAVX512(blocks []simd.Block, firstBytes, signs, feeds, cuts *uint64)

func (f *finder) markBlocks() {
	if !simd.HasAVX512() {
		f.markPortable()
		return
	}
	markAVX512(f.blocks, &f.firstBytes[0], &f.signs[0], &f.feeds[0], &f.cuts[0])
}
