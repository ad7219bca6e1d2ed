// Command asm generates the models' vector kernels. It is a module of its own, so that avo is no
// dependency of the server.
//
// Each kernel is written once, for both vector widths. Its contract is on its twin in
// ../kernel_portable.go.
package main

import . "github.com/mmcloughlin/avo/build"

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

func main() {
	ConstraintExpr("!purego")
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
	Generate()
}
