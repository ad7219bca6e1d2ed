//go:build !purego

package simd

func sieve(dst []int32, f Filter, hashes []uint64) int {
	if !hasAVX512 {
		return sievePortable(dst, f, hashes)
	}
	return sieveAVX512(&dst[0], &f[0], len(f), hashes)
}

func sievePairs(dst []int32, f Filter, hashes []uint64) int {
	if !hasAVX512 {
		return sievePairsPortable(dst, f, hashes)
	}
	return sievePairsAVX512(&dst[0], &f[0], len(f), hashes)
}

func keep(s *Sketch, among uint64, hashes []uint64) uint64 {
	if !hasAVX512 || among == 0 {
		return keepPortable(s, among, hashes)
	}
	return keepAVX512((*[16]uint32)(s), among, &hashes[0])
}
