package model

import (
	"bytes"
	_ "embed" // for the weights
	"math"
	"sync"
)

// The skimmer looks for phrases. Each piece has a short code, filters read the codes of every three
// tokens in a row, and one small layer weighs the filters' sums. It learnt to give the encoder's
// logit, with a three-hundredth of the multiplications.
const (
	codeWidth   = 64 // bytes for a piece: one cache line
	filterSpan  = 3
	filterWidth = filterSpan * codeWidth
	filterCount = 128
	skimHidden  = 128
	codeZero    = 128 // the byte that stands for 0
)

// codeRange is what the bytes of a code stand for: -4 to 4.
var codeRange = byteRange{-codeZero * 4.0 / 127, 4.0 / 127}

// blankCode stands before a window's first token and after its last.
var blankCode = bytes.Repeat([]byte{codeZero}, codeWidth)

// skimmerFile is written by training/export.py. It holds a skimmer field by field, in sections as
// described in weights.go. Its pieces are the encoder's.
//
//go:embed skimmer.bin
var skimmerFile []byte

type skimmer struct {
	codes           []uint8 // [piece][codeWidth]
	filters, hidden matrix
	head            head
}

var embeddedSkimmer = sync.OnceValue(func() *skimmer {
	r := &weightReader{rest: skimmerFile}
	s := &skimmer{
		codes:   readSection[uint8](r, len(embeddedNetwork().wordScales)*codeWidth),
		filters: r.matrix(filterWidth, filterCount),
		hidden:  r.matrix(filterCount, skimHidden),
		head:    r.head(skimHidden),
	}
	if err := r.close(); err != nil {
		panic("model: embedded skimmer.bin: " + err.Error())
	}
	return s
})

// Skim returns an estimate of the logit of [Encode], under the same terms.
func Skim(kind int, passage []byte) float32 {
	e, _ := encoders.Get().(*encoder)
	defer encoders.Put(e)
	return e.skim(kind, passage)
}

func (e *encoder) skim(kind int, passage []byte) float32 {
	s, logit := embeddedSkimmer(), float32(math.Inf(-1))
	for ids := range e.windows(passage) {
		share := float32(1 / math.Sqrt(float64(len(ids))))
		for t := range ids {
			for n := range filterSpan {
				code := blankCode
				if at := t + n - filterSpan/2; at >= 0 && at < len(ids) {
					code = s.codes[int(ids[at])*codeWidth:]
				}
				*(*[codeWidth]uint8)(e.bytes[t*filterWidth+n*codeWidth:]) = [codeWidth]uint8(code)
			}
			e.ranges[t], e.shares[t] = codeRange, share
		}
		matches, hidden := e.wide[:len(ids)*filterCount], e.state[:skimHidden]
		e.apply(e.wide[:], &s.filters, len(ids))
		e.gelu(matches)
		e.quantize(e.bytes[:filterCount], &e.ranges[0], e.pool(matches, filterCount, len(ids)))
		e.apply(hidden, &s.hidden, 1)
		e.gelu(hidden)
		logit = max(logit, s.head.logit(kind, hidden))
	}
	return logit
}
