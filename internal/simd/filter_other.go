//go:build !amd64 || purego

package simd

func sieve(dst []int32, f Filter, hashes []uint64) int { return sievePortable(dst, f, hashes) }

func sievePairs(dst []int32, f Filter, hashes []uint64) int {
	return sievePairsPortable(dst, f, hashes)
}

func keep(s *Sketch, among uint64, hashes []uint64) uint64 { return keepPortable(s, among, hashes) }
