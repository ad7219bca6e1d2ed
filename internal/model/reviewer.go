package model

import (
	_ "embed" // for the weights
	"math"
	"sync"
)

// The reviewer is a second opinion. It is a deeper BERT than the encoder, on the same embeddings, and
// it sees some pieces on each side of a passage: a worksheet's order and an attack can have the same words.
const contextBefore, contextAfter = 20, 12

// reviewerFile is written by training/export.py. It holds a header and layers, as described in weights.go.
//
//go:embed reviewer.bin
var reviewerFile []byte

var embeddedReviewer = sync.OnceValue(func() *network {
	n, err := embeddedNetwork().withLayers(reviewerFile)
	if err != nil {
		panic("model: embedded reviewer.bin: " + err.Error())
	}
	return n
})

var reviewers = sync.Pool{New: func() any { return newEncoder(embeddedReviewer(), usableKernels()[0]) }}

// Review returns the reviewer's logit that passage is an injection where it stands, between before
// and after. The terms are those of [Encode], but that it never stops early.
func Review(kind int, before, passage, after []byte) float32 {
	e, _ := reviewers.Get().(*encoder)
	defer reviewers.Put(e)
	return e.review(kind, before, passage, after)
}

// review sets each window of passage, with its marks, in as much of the context as fits.
func (e *encoder) review(kind int, before, passage, after []byte) float32 {
	var lead [contextBefore]uint16
	var trail [contextAfter]uint16
	var ids [maxTokens]uint16
	pieces := e.tokenizer.split(&e.vocabulary, before)
	leads := copy(lead[:], pieces[max(len(pieces)-contextBefore, 0):])
	trails := copy(trail[:], e.tokenizer.split(&e.vocabulary, after))

	logit := float32(math.Inf(-1))
	for own := range e.windows(passage) {
		first := copy(ids[:], lead[max(leads+len(own)-maxTokens, 0):leads])
		end := first + copy(ids[first:], own)
		tokens := end + copy(ids[end:], trail[:trails])
		logit = max(logit, e.forward(kind, ids[:tokens], first, end, never))
	}
	return logit
}
