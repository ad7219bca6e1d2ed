//go:build !(amd64 || arm64) || purego

package simd

func maskBlocks(dst []uint64, src []byte, set *Set) { maskPortable(dst, src, set) }
