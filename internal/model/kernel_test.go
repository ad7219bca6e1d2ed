package model

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// kernelInputs draws the same inputs for every kernel under test.
type kernelInputs struct{ *rand.Rand }

func (r kernelInputs) floats(n int, spread float64) []float32 {
	values := make([]float32, n)
	for i := range values {
		values[i] = float32(r.NormFloat64() * spread)
	}
	return values
}

func (r kernelInputs) bytes(n int) []byte {
	values := make([]byte, n)
	for i := range values {
		values[i] = byte(r.UintN(256))
	}
	return values
}

func (r kernelInputs) multiple(step, most int) int { return step * (1 + r.IntN(most/step)) }

// panel keeps the promises of a matrix: small pairs of weights, and true totals.
func (r kernelInputs) panel(inputs int) []byte {
	panel := r.bytes(panelSize(inputs))
	copy(viewAs[float32](panel), r.floats(3*panelWidth, 1))
	totals, weights := rowOf(viewAs[float32](panel), 1, panelWidth), viewAs[int8](panel[panelHeader:])
	clear(totals)
	for i := 0; i < len(weights); i += 2 {
		pair := weights[i : i+2]
		if sum := int(pair[0]) + int(pair[1]); sum < -128 || sum > 128 {
			pair[0], pair[1] = pair[0]/2, pair[1]/2
		}
		block := i / (blockWidth * inputs)
		totals[block*blockWidth+i/groupSize%blockWidth] += float32(pair[0]) + float32(pair[1])
	}
	return panel
}

// Each case returns whole buffers, longer than the kernel needs, so a stray write shows.
var kernelCases = map[string]struct {
	tolerance float64
	run       func(k *kernels, r kernelInputs) []float32
}{
	"multiply": {1e-4, func(k *kernels, r kernelInputs) []float32 {
		tokens := 1 + r.IntN(13)
		m := matrix{inputs: r.multiple(panelWidth, maxHidden), outputs: 2 * panelWidth}
		m.panels = append(r.panel(m.inputs), r.panel(m.inputs)...)
		e := newEncoder(nil, k)
		copy(e.bytes[:], r.bytes(tokens*m.inputs))
		for t := range tokens {
			e.ranges[t] = byteRange{-r.Float32(), r.Float32() / 1e4}
		}
		dst := r.floats((tokens+1)*m.outputs, 1)
		e.apply(dst, &m, tokens)
		return dst
	}},
	"quantize": {1e-6, func(k *kernels, r kernelInputs) []float32 {
		// Values near whole steps keep clear of ties, which the kernels may round either way.
		n, step := r.multiple(panelWidth, maxHidden), float32(r.IntN(4))
		src := r.floats(n, 0.02*float64(step))
		for i, b := range r.bytes(n) {
			src[i] += float32(b)*step - 7
		}
		src[r.IntN(n/2)], src[n/2+r.IntN(n/2)] = -7, 255*step-7
		dst, span := r.bytes(n+panelWidth), byteRange{}
		k.quantize(dst[:n], &span, src)
		result := []float32{span.least, span.step}
		for _, b := range dst {
			result = append(result, float32(b))
		}
		return result
	}},
	"dequantize": {1e-5, func(k *kernels, r kernelInputs) []float32 {
		dst := r.floats(2*width, 1)
		k.dequantize(dst[:width], viewAs[int8](r.bytes(width)), r.Float32()/50)
		return dst
	}},
	"normalize": {1e-4, func(k *kernels, r kernelInputs) []float32 {
		rows := r.floats(3*width, float64(r.IntN(4)))
		k.normalize(rows[:width], rows[width:2*width], r.floats(2*width, 1))
		return rows
	}},
	"gelu": {1e-4, func(k *kernels, r kernelInputs) []float32 {
		row := r.floats(maxHidden+panelWidth, 4)
		k.gelu(row[:r.multiple(panelWidth, maxHidden)])
		return row
	}},
	"transpose": {0, func(k *kernels, r kernelInputs) []float32 {
		dst, stride := r.floats((headWidth+1)*maxTokens, 1), r.multiple(headWidth, width)
		k.transpose(dst, r.floats(maxTokens*stride, 1), stride, r.multiple(8, maxTokens))
		return dst
	}},
	"product": {1e-4, func(k *kernels, r kernelInputs) []float32 {
		const size = (maxTokens + 3) * maxTokens
		dst := r.floats(size, 1)
		k.product(dst, maxTokens+1, r.floats(size, 1), maxTokens+2, r.floats(size, 1), maxTokens+3,
			r.multiple(productRows, maxTokens), r.multiple(productColumns, maxTokens), 1+r.IntN(maxTokens))
		return dst
	}},
	"softmax": {1e-5, func(k *kernels, r kernelInputs) []float32 {
		tokens := 1 + r.IntN(maxTokens)
		scores := r.floats((tokens+1)*maxTokens, float64(r.IntN(40)))
		limits := slices.Repeat([]float32{math.MaxFloat32}, tokens)
		for len(limits)%productColumns != 0 {
			limits = append(limits, -math.MaxFloat32/2)
		}
		k.softmax(scores[:tokens*maxTokens], limits)
		return scores
	}},
}

func TestKernelsAgree(t *testing.T) {
	if len(vectorKernels()) == 0 {
		t.Skip("only the portable kernels run here")
	}
	for name, c := range kernelCases {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(40) {
				run := func(k *kernels) []float32 {
					return c.run(k, kernelInputs{rand.New(rand.NewPCG(seed, 0))})
				}
				want := run(&portableKernels)
				for _, k := range vectorKernels() {
					for i, got := range run(k) {
						if !(math.Abs(float64(got-want[i])) <= c.tolerance*(1+math.Abs(float64(want[i])))) {
							t.Fatalf("%s, seed %d: number %d is %v, want %v", k.name, seed, i, got, want[i])
						}
					}
				}
			}
		})
	}
}

func TestGELUIsNearTheExactOne(t *testing.T) {
	for x := -50.0; x < 50; x += 0.01 {
		row := []float32{float32(x)}
		geluPortable(row)
		if want := x * (1 + math.Erf(x/math.Sqrt2)) / 2; math.Abs(float64(row[0])-want) > 0.0006 {
			t.Fatalf("GELU(%v) = %v, want %v", x, row[0], want)
		}
	}
}

func TestExp2IsNearTheExactOne(t *testing.T) {
	for x := exp2Floor; x <= 0; x += 1.0 / 128 {
		if got, want := exp2(x), math.Exp2(float64(x)); math.Abs(float64(got)/want-1) > 3e-6 {
			t.Fatalf("2^%v = %v, want %v", x, got, want)
		}
	}
}
