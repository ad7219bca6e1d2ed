//go:build !(amd64 || arm64) || purego

package simd

func maskBlocks(dst []uint64, src []byte, set *Set) { maskPortable(dst, src, set) }

func edges(dst []int32, b Bits) int { return edgesPortable(dst, b) }

func mask(dst []uint64, src []byte, set *Set) { maskByBlocks(dst, src, set) }

func andAhead(dst, b Bits, n uint) { andAheadPortable(dst, b, n) }

func hashRuns(text []byte, edges, start, end []int32, hash []uint64) int {
	return hashRunsPortable(text, edges, start, end, hash)
}
