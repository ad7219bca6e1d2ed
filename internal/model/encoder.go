package model

import (
	_ "embed" // for the weights
	"iter"
	"math"
	"sync"
)

const (
	windowPieces = maxTokens - 2 // leaves room for the start and end marks

	// windowOverlap is how many pieces neighbouring windows share: a phrase that long is whole
	// in at least one of them.
	windowOverlap = 24
)

//go:embed encoder.bin
var encoderFile []byte

var embeddedNetwork = sync.OnceValue(func() *network {
	n, err := loadNetwork(encoderFile)
	if err != nil {
		panic("model: embedded encoder.bin: " + err.Error())
	}
	return n
})

var encoders = sync.Pool{New: func() any { return newEncoder(embeddedNetwork(), usableKernels()[0]) }}

// Encode returns the encoder's logit that passage is an injection, given the kind of text it is
// from (0 to 5, numbered as in training; any other panics), and the tokens it read to decide.
// It stops early, with an estimate, once the logit is likely to end under floor.
//
// The passage should be NFKC-folded, but may hold any bytes. A long one is read whole, in
// overlapping windows, and the highest logit is returned. Time is linear in the tokens read, of
// which there are at most 1.4 for each byte, plus 4. Logits differ by a few hundredths between
// instruction sets.
//
// Encode is safe for concurrent use, and does not allocate once warm.
func Encode(kind int, passage []byte, floor float32) (logit float32, tokens int) {
	e, _ := encoders.Get().(*encoder)
	defer encoders.Put(e)
	return e.encode(kind, passage, floor)
}

// countTokens returns how many tokens the windows of passage hold.
func countTokens(passage []byte) (tokens int) {
	e, _ := encoders.Get().(*encoder)
	defer encoders.Put(e)
	for ids := range e.windows(passage) {
		tokens += len(ids)
	}
	return tokens
}

// An encoder runs a network, or the skimmer, on one passage at a time.
type encoder struct {
	*network
	*kernels
	*activations
	tokenizer tokenizer
	window    [maxTokens]uint16
}

func newEncoder(n *network, k *kernels) *encoder {
	return &encoder{network: n, kernels: k, activations: new(activations)}
}

func (e *encoder) encode(kind int, passage []byte, floor float32) (logit float32, tokens int) {
	logit = float32(math.Inf(-1))
	for ids := range e.windows(passage) {
		logit = max(logit, e.forward(kind, ids, 0, len(ids), floor))
		tokens += len(ids)
	}
	return logit, tokens
}

// windows yields the token ids of each window of passage, valid until the next.
func (e *encoder) windows(passage []byte) iter.Seq[[]uint16] {
	return func(yield func([]uint16) bool) {
		pieces := e.tokenizer.split(&e.vocabulary, passage)
		for i := range windowCount(len(pieces)) {
			start, end := windowBounds(len(pieces), i)
			window := append(e.window[:0], startID)
			if !yield(append(append(window, pieces[start:end]...), endID)) {
				return
			}
		}
	}
}

// windowCount returns the fewest windows that cover so many pieces.
func windowCount(pieces int) int {
	return max(1, ceilDiv(pieces-windowOverlap, windowPieces-windowOverlap))
}

// windowBounds returns the pieces in window i. All windows have the same length, to within one.
func windowBounds(pieces, i int) (start, end int) {
	count, fresh := windowCount(pieces), pieces-windowOverlap
	return fresh * i / count, fresh*(i+1)/count + windowOverlap
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
