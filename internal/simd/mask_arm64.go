//go:build !purego

package simd

//go:noescape
func maskNEON(dst *uint64, src *byte, blocks int, rows *[2][16]byte)

// Every arm64 processor that Go supports has NEON.
func maskBlocks(dst []uint64, src []byte, set *Set) { maskNEON(&dst[0], &src[0], len(dst), &set.rows) }

func edges(dst []int32, b Bits) int { return edgesPortable(dst, b) }

func mask(dst []uint64, src []byte, set *Set) { maskByBlocks(dst, src, set) }

func andAhead(dst, b Bits, n uint) { andAheadPortable(dst, b, n) }

func hashRuns(text []byte, edges, start, end []int32, hash []uint64) int {
	return hashRunsPortable(text, edges, start, end, hash)
}
