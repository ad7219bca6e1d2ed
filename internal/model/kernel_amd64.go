//go:build !purego

package model

import "golang.org/x/sys/cpu"

func vectorKernels() (usable []*kernels) {
	x := &cpu.X86
	if !x.HasAVX2 || !x.HasFMA {
		return nil
	}
	if x.HasAVX512F && x.HasAVX512BW && x.HasAVX512VNNI {
		usable = append(usable, &avx512Kernels)
	}
	return append(usable, &avx2Kernels)
}

var avx512Kernels = kernels{
	name:       "avx512",
	tileRows:   6,
	multiply:   multiplyAVX512,
	quantize:   quantizeAVX512,
	dequantize: dequantizeAVX512,
	normalize:  normalizeAVX512,
	gelu:       geluAVX512,
	transpose:  transposeAVX2,
	product:    productAVX512,
	softmax:    softmaxAVX512,
}

var avx2Kernels = kernels{
	name:       "avx2",
	tileRows:   5,
	multiply:   multiplyAVX2,
	quantize:   quantizeAVX2,
	dequantize: dequantizeAVX2,
	normalize:  normalizeAVX2,
	gelu:       geluAVX2,
	transpose:  transposeAVX2,
	product:    productAVX2,
	softmax:    softmaxAVX2,
}
