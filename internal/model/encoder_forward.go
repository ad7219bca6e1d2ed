package model

import "math"

// activations is the working memory for one window, a row for each token.
//
// Kernels work on whole tiles, so they also read and write rows and keys past the window's last
// token. What lies there is left from earlier windows, and never reaches a real token's result.
// Every size is a multiple of 64 bytes, so that the rows start on cache lines.
type activations struct {
	state [maxTokens * width]float32     // the residual stream
	delta [maxTokens * width]float32     // a block's output, to be added to state
	wide  [maxTokens * maxHidden]float32 // queries, keys and values; or the hidden layer

	bytes  [maxTokens * maxHidden]uint8 // the next matrix's input
	ranges [maxTokens]byteRange

	keys   [headWidth * maxTokens]float32 // one head's keys, a column for each token
	scores [maxTokens * maxTokens]float32 // [query][key]
	limits [maxTokens]float32             // hides the keys past the last token
	shares [maxTokens]float32             // each token's share of the mean
}

// forward returns the logit for ids[first:end] in their window, or an estimate once that is far under floor.
func (e *encoder) forward(kind int, ids []uint16, first, end int, floor float32) (logit float32) {
	tokens := len(ids)
	for t := range maxTokens {
		e.limits[t], e.shares[t] = -math.MaxFloat32/2, 0
	}
	for t := first; t < end; t++ {
		e.shares[t] = 1 / float32(end-first)
	}
	for t, id := range ids {
		e.limits[t] = math.MaxFloat32
		e.dequantize(rowOf(e.state[:], t, width), rowOf(e.words, int(id), width), e.wordScales[id])
	}
	copy(e.delta[:tokens*width], e.positions)
	e.addAndNormalize(e.norm, tokens)

	for i := range e.layers {
		l := &e.layers[i]
		e.attend(l, tokens)
		e.feedForward(l, tokens)
		if logit = l.head.logit(kind, e.pool(e.state[:], width, tokens)); logit+l.margin < floor {
			break
		}
	}
	return logit
}

func (e *encoder) attend(l *layer, tokens int) {
	e.apply(e.wide[:], &l.qkv, tokens)
	span, stride := l.merge.inputs, l.qkv.outputs
	rows := ceilDiv(tokens, productRows) * productRows
	columns := ceilDiv(tokens, productColumns) * productColumns
	for at := 0; at < span; at += headWidth {
		queries, keys, values := e.wide[at:], e.wide[span+at:], e.wide[2*span+at:]
		e.transpose(e.keys[:], keys, stride, columns)
		e.product(e.scores[:], maxTokens, queries, stride, e.keys[:], maxTokens, rows, columns, headWidth)
		e.softmax(e.scores[:tokens*maxTokens], e.limits[:columns])
		e.product(e.delta[at:], span, e.scores[:], maxTokens, values, stride, rows, headWidth, tokens)
	}
	for t := range tokens {
		e.quantize(rowOf(e.bytes[:], t, span), &e.ranges[t], rowOf(e.delta[:], t, span))
	}
	e.apply(e.delta[:], &l.merge, tokens)
	e.addAndNormalize(l.attentionNorm, tokens)
}

func (e *encoder) feedForward(l *layer, tokens int) {
	e.apply(e.wide[:], &l.expand, tokens)
	for t := range tokens {
		hidden := rowOf(e.wide[:], t, l.expand.outputs)
		e.gelu(hidden)
		e.quantize(rowOf(e.bytes[:], t, len(hidden)), &e.ranges[t], hidden)
	}
	e.apply(e.delta[:], &l.reduce, tokens)
	e.addAndNormalize(l.outputNorm, tokens)
}

// addAndNormalize adds delta to state, applies a layer norm, and readies the next matrix's input.
func (e *encoder) addAndNormalize(norm []float32, tokens int) {
	for t := range tokens {
		delta := rowOf(e.delta[:], t, width)
		e.normalize(rowOf(e.state[:], t, width), delta, norm)
		e.quantize(rowOf(e.bytes[:], t, width), &e.ranges[t], delta)
	}
}

// apply multiplies the quantised rows by m. A panel stays in cache while all the tokens pass over
// it, in tiles of even height, and meanwhile each tile fetches its share of the next panel.
func (e *encoder) apply(dst []float32, m *matrix, tokens int) {
	size := panelSize(m.inputs)
	tiles := ceilDiv(tokens, e.tileRows)
	height, taller := tokens/tiles, tokens%tiles
	share := ceilDiv(size, tiles)
	for p := range m.outputs / panelWidth {
		panel := rowOf(m.panels, p, size)
		for tile, start := 0, 0; tile < tiles; tile++ {
			end := start + height
			if tile < taller {
				end++
			}
			e.multiply(dst[start*m.outputs+p*panelWidth:], m.outputs,
				e.bytes[start*m.inputs:end*m.inputs], e.ranges[start:end], panel, size+tile*share)
			start = end
		}
	}
}

// pool returns the sum of the first tokens rows, each times its share.
func (e *encoder) pool(rows []float32, size, tokens int) []float32 {
	sum := e.delta[:size]
	e.product(sum, 0, e.shares[:], 0, rows, size, productRows, size, tokens)
	return sum
}

func rowOf[T number](rows []T, i, size int) []T { return rows[i*size : (i+1)*size] }
