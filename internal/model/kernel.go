package model

//go:generate go run -C ../asm . -out ../model/kernel_amd64.s -stubs ../model/kernel_stubs_amd64.go -pkg model

// kernels is the encoder's arithmetic for one instruction set. kernel_portable.go states what each
// function does. The vector ones check no bounds: the caller answers for every size.
type kernels struct {
	name     string
	tileRows int // the most rows that multiply takes

	multiply   func(dst []float32, stride int, src []uint8, ranges []byteRange, panel []byte, ahead int)
	quantize   func(dst []uint8, r *byteRange, src []float32)
	dequantize func(dst []float32, src []int8, scale float32)
	normalize  func(state, delta, norm []float32)
	gelu       func(row []float32)
	transpose  func(dst, src []float32, stride, rows int)
	product    func(dst []float32, dstStride int, a []float32, aStride int, b []float32, bStride, rows, columns, depth int)
	softmax    func(scores, limits []float32)
}

// A byteRange says what a quantised row's bytes stand for: least + step*byte.
// It is an alias, so that the generator can spell it without importing this package.
type byteRange = struct{ least, step float32 }

// product takes rows and columns in multiples of these.
const (
	productRows    = 4
	productColumns = 32
)

// These numbers are variables because the assembly reads them too.
var (
	// GELU is x*Φ(x), and Φ(x) is near 1/2 + x*P(x²) up to ±geluLimit, where it meets 0 and 1.
	// P is a minimax fit, highest power first, that keeps GELU within 0.0006.
	geluPolynomial = [...]float32{-4.66817604e-07, 2.60088199e-05, -0.000605217206, 0.00777207163, -0.0623834103, 0.396303111}
	geluLimit      = float32(3.75)

	// exp2Polynomial is a minimax fit of 2^x from -1/2 to 1/2, good to 3 parts in a million. Softmax
	// raises x to exp2Floor, which keeps clear of slow subnormal numbers and is too small to change a
	// sum that holds a 1.
	exp2Polynomial = [...]float32{0.00957078172, 0.0559183709, 0.240247153, 0.693121793, 0.99999931}
	exp2Floor      = float32(-48)

	// normEpsilon is BERT's guard against a row with no variance.
	normEpsilon = float32(1e-12)

	// leastSpread keeps the step of a constant row above zero.
	leastSpread = float32(1e-12)
)

// usableKernels returns the kernels that this machine can run, fastest first.
func usableKernels() []*kernels { return append(vectorKernels(), &portableKernels) }
