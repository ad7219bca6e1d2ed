//go:build !purego

package simd

import "unsafe"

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

func allNear(n *Near, hashes []uint64, i int) bool {
	if !hasAVX512 {
		return allNearPortable(n, hashes, i)
	}
	return allNearAVX512((*byte)(unsafe.Pointer(n)), hashes, i)
}
