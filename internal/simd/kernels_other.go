//go:build !amd64 || purego

package simd

import "unicode/utf8"

func mask(dst []uint64, src []byte, set *Set) { maskByBlocks(dst, src, set) }

func classify(dst []Block, src []byte, classes *Classes) { classifyBySets(dst, src, classes) }

func places(dst []int32, b Bits) int { return placesPortable(dst, b) }

func hashRuns(left Bits, text []byte, edges, start, end []int32, hash []uint64, _ Letters) {
	hashRunsPortable(left, text, edges, start, end, hash)
}

func sieve(dst []int32, f Filter, hashes []uint64) int { return sievePortable(dst, f, hashes) }

func sievePairs(dst []int32, f Filter, hashes []uint64) int {
	return sievePairsPortable(dst, f, hashes)
}

func allNear(n *Near, hashes []uint64, i int) bool { return allNearPortable(n, hashes, i) }

func validUTF8(b []byte) bool { return utf8.Valid(b) }
