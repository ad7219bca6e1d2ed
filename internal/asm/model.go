package main

// These sizes are those of package model.
const (
	width       = 384
	headWidth   = 32
	maxTokens   = 96
	panelWidth  = 64
	panelHeader = 3 * panelWidth * floatSize
	blockWidth  = 16
	groupSize   = 4
	productRows = 4

	geluTerms = 6
	exp2Terms = 5
	floatSize = 4
	cacheLine = 64
)

// modelKernels writes each kernel once, for both vector widths. Its contract is on its twin in ../model/kernel_portable.go.
func modelKernels() {
	for _, v := range []*vectors{avx2(), avx512()} {
		v.multiply()
		v.quantize()
		v.dequantize()
		v.normalize()
		v.gelu()
		v.product()
		v.softmax()
	}
	avx2().transpose()
	runningSum()
}
