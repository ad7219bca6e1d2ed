//go:build !purego

package simd

//go:noescape
func maskNEON(dst *uint64, src *byte, blocks int, rows *[2][16]byte)

// Every arm64 processor that Go supports has NEON.
func maskBlocks(dst []uint64, src []byte, set *Set) { maskNEON(&dst[0], &src[0], len(dst), &set.rows) }
