package model

import "math"

var portableKernels = kernels{
	name:       "portable",
	tileRows:   4,
	multiply:   multiplyPortable,
	quantize:   quantizePortable,
	dequantize: dequantizePortable,
	normalize:  normalizePortable,
	gelu:       geluPortable,
	transpose:  transposePortable,
	product:    productPortable,
	softmax:    softmaxPortable,
}

// multiplyPortable multiplies the len(ranges) quantised rows of src by one panel of a matrix, into
// rows of dst that lie stride apart. The vector twins also prefetch from panel[ahead] on, which may
// be past its end.
//
// Two rows share each 64-bit multiplication: a sum is at most 255*127*maxHidden < 2^31.
func multiplyPortable(dst []float32, stride int, src []uint8, ranges []byteRange, panel []byte, _ int) {
	channels, weights := viewAs[float32](panel[:panelHeader]), viewAs[int8](panel[panelHeader:])
	inputs := len(weights) / panelWidth
	var pairs [maxHidden / groupSize][groupSize][2]int64
	for t := range ranges {
		for i, b := range rowOf(src, t, inputs) {
			pairs[i/groupSize][i%groupSize][t/2] |= int64(b) << (t % 2 * 32)
		}
	}
	for c := range panelWidth {
		block := rowOf(weights, c/blockWidth, blockWidth*inputs)
		sums := dotPairs(pairs[:inputs/groupSize], block[c%blockWidth*groupSize:])
		scale, total, bias := channels[c], channels[panelWidth+c], channels[2*panelWidth+c]
		for t, r := range ranges {
			sum := int32(sums[t/2])
			sums[t/2] = (sums[t/2] - int64(sum)) >> 32
			dst[t*stride+c] = (float32(sum)*r.step+r.least*total)*scale + bias
		}
	}
}

// dotPairs multiplies two pairs of rows by the channel of a block that starts at weights[0].
func dotPairs(pairs [][groupSize][2]int64, weights []int8) [2]int64 {
	var first, second int64
	for g := range pairs {
		p, w := &pairs[g], (*[groupSize]int8)(weights[g*blockWidth*groupSize:])
		w0, w1, w2, w3 := int64(w[0]), int64(w[1]), int64(w[2]), int64(w[3])
		first += p[0][0]*w0 + p[1][0]*w1 + p[2][0]*w2 + p[3][0]*w3
		second += p[0][1]*w0 + p[1][1]*w1 + p[2][1]*w2 + p[3][1]*w3
	}
	return [2]int64{first, second}
}

// quantizePortable rounds src to 256 even steps from its least value to its greatest.
// len(src) is a multiple of panelWidth.
func quantizePortable(dst []uint8, r *byteRange, src []float32) {
	least, most := src[0], src[0]
	for _, x := range src {
		least, most = min(least, x), max(most, x)
	}
	*r = byteRange{least, max(most-least, leastSpread) / math.MaxUint8}
	scale := 1 / r.step
	for i, x := range src {
		dst[i] = uint8((x-least)*scale + 0.5)
	}
}

// dequantizePortable sets dst to src*scale. Each holds width numbers.
func dequantizePortable(dst []float32, src []int8, scale float32) {
	for i, b := range src {
		dst[i] = float32(b) * scale
	}
}

// normalizePortable sets delta to state+delta scaled to mean 0 and variance 1, and state to that
// with norm's gains and shifts applied. Each row holds width numbers.
func normalizePortable(state, delta, norm []float32) {
	var sum, squares float32
	for i := range delta {
		delta[i] += state[i]
		sum += delta[i]
	}
	for i := range delta {
		delta[i] -= sum / width
		squares += delta[i] * delta[i]
	}
	scale := 1 / float32(math.Sqrt(float64(squares/width+normEpsilon)))
	for i := range delta {
		delta[i] *= scale
		state[i] = delta[i]*norm[i] + norm[width+i]
	}
}

// geluPortable applies GELU in place. len(row) is a multiple of panelWidth.
func geluPortable(row []float32) {
	for i, x := range row {
		c := min(max(x, -geluLimit), geluLimit)
		row[i] = x * (c*horner(geluPolynomial[:], c*c) + 0.5)
	}
}

// transposePortable turns rows of headWidth numbers, stride apart, into columns of dst, whose rows
// lie maxTokens apart. rows is a multiple of 8.
func transposePortable(dst, src []float32, stride, rows int) {
	for t := range rows {
		for i, x := range src[t*stride:][:headWidth] {
			dst[i*maxTokens+t] = x
		}
	}
}

// productPortable sets dst (rows by columns) to a (rows by depth) times b (depth by columns).
func productPortable(dst []float32, dstStride int, a []float32, aStride int, b []float32, bStride, rows, columns, depth int) {
	for r := range rows {
		out := dst[r*dstStride:][:columns]
		clear(out)
		for d, x := range a[r*aStride:][:depth] {
			for c, y := range b[d*bStride:][:columns] {
				out[c] += x * y
			}
		}
	}
}

// softmaxPortable applies a base-2 softmax to the first len(limits) numbers of each row of scores,
// after lowering each to its limit. Rows lie maxTokens apart, and len(limits) is a multiple of
// productColumns.
func softmaxPortable(scores, limits []float32) {
	for ; len(scores) > 0; scores = scores[maxTokens:] {
		row := scores[:len(limits)]
		var most, sum float32 = -math.MaxFloat32, 0
		for i, limit := range limits {
			if !(row[i] < limit) { // A NaN gives way too.
				row[i] = limit
			}
			most = max(most, row[i])
		}
		for i, x := range row {
			row[i] = exp2(max(x-most, exp2Floor))
			sum += row[i]
		}
		for i := range row {
			row[i] /= sum
		}
	}
}

// exp2 returns 2^x for x from exp2Floor to 0. x's nearest integer is added to the result's exponent.
func exp2(x float32) float32 {
	whole := int32(x - 0.5)
	return math.Float32frombits(math.Float32bits(horner(exp2Polynomial[:], x-float32(whole))) + uint32(whole<<23))
}

// horner evaluates a polynomial, given highest power first.
func horner(polynomial []float32, x float32) (y float32) {
	for _, coefficient := range polynomial {
		y = y*x + coefficient
	}
	return y
}
