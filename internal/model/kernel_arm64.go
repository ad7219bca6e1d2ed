//go:build !purego

package model

import "golang.org/x/sys/cpu"

func vectorKernels() []*kernels {
	if !cpu.ARM64.HasASIMDDP { // the dot-product instructions
		return nil
	}
	return []*kernels{&neonKernels}
}

// dequantize and transpose do too little of the work to be worth their assembly.
var neonKernels = kernels{
	name:       "neon",
	tileRows:   4,
	multiply:   multiplyNEON,
	quantize:   quantizeNEON,
	dequantize: dequantizePortable,
	normalize:  normalizeNEON,
	gelu:       geluNEON,
	transpose:  transposePortable,
	product:    productNEON,
	softmax:    softmaxNEON,
}

//go:noescape
func multiplyNEON(dst []float32, stride int, src []uint8, ranges []byteRange, panel []byte, ahead int)

//go:noescape
func quantizeNEON(dst []uint8, r *byteRange, src []float32)

//go:noescape
func normalizeNEON(state, delta, norm []float32)

//go:noescape
func geluNEON(row []float32)

//go:noescape
func productNEON(dst []float32, dstStride int, a []float32, aStride int, b []float32, bStride, rows, columns, depth int)

//go:noescape
func softmaxNEON(scores, limits []float32)
