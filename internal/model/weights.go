package model

import (
	"errors"
	"fmt"
	"unsafe"
)

// The weight file is written by training/export.py and used where it lies: loading only cuts it
// into slices. Numbers are little-endian, and each section is padded to sectionAlign bytes.
//
//	header       magic, layers (uint32)
//	vocabulary   pieces, slots (uint32); edges; ids; scores
//	embeddings   words (int8); their scales; positions; norm
//	each layer   attention width, hidden width (uint32); qkv; merge; norm; expand; reduce; norm;
//	             the head's weights; its biases; its margin
//
// The reviewer's file has no vocabulary or embeddings.
const (
	weightsMagic = 'P' | 'S'<<8 | 'E'<<16 | '2'<<24
	sectionAlign = 64

	width     = 384 // numbers per token between layers
	headWidth = 32  // numbers per token in one attention head
	maxTokens = 96  // tokens per window, with the start and end marks
	kindCount = 6

	maxLayers = 12
	maxHidden = 4 * width
	maxPieces = 1 << 16 // ids are uint16
	maxSlots  = 1 << 24 // an edge has 24 bits for a slot

	panelWidth  = 64                 // output channels in a panel
	panelHeader = 3 * panelWidth * 4 // bytes before a panel's weights
	blockWidth  = 16                 // output channels in a block
	groupSize   = 4                  // inputs that one vector lane multiplies at once
)

// A network is the whole encoder. It is never written to.
type network struct {
	vocabulary vocabulary
	words      []int8    // [piece][width]
	wordScales []float32 // [piece]
	positions  []float32 // [maxTokens][width]
	norm       []float32 // width gains, then width shifts
	layers     []layer
}

// A layer is one transformer block. The matrices that follow a norm (qkv and expand) have its gain
// and shift folded in, and the queries are scaled so that softmax is a power of two.
type layer struct {
	qkv, merge     matrix
	attentionNorm  []float32
	expand, reduce matrix
	outputNorm     []float32

	// The head reads the mean output. The last layer's logit is seldom more than margin above
	// this one's. The margin is +Inf where the head is blank.
	head   head
	margin float32
}

// A head turns a row of numbers into a logit for each kind.
type head struct {
	weights []float32 // [kindCount][inputs]
	biases  []float32 // [kindCount]
}

func (h *head) logit(kind int, row []float32) float32 {
	logit := h.biases[kind]
	for i, w := range rowOf(h.weights, kind, len(row)) {
		logit += w * row[i]
	}
	return logit
}

// A matrix is a linear map with int8 weights, stored as panels of panelWidth output channels.
//
// A panel starts with three float32 rows: each channel's scale, sum of weights and bias. Its
// weights follow as [block][input/groupSize][blockWidth][groupSize], the order in which a vector
// dot product reads them. Inputs 2i and 2i+1 of a channel sum to at most 128 in size, so that
// their products with two bytes fit the int16 in which AVX2 adds them.
type matrix struct {
	inputs, outputs int
	panels          []byte
}

func panelSize(inputs int) int { return panelHeader + inputs*panelWidth }

// loadNetwork checks every size that the kernels rely on. The result points into file.
func loadNetwork(file []byte) (*network, error) {
	r := &weightReader{rest: file}
	depth, n := r.depth(), new(network)
	header := r.header()
	pieces := r.size("piece count", header[0], unknownID+1, maxPieces, 1)
	slots := r.size("slot count", header[1], 1, maxSlots, 1)
	n.vocabulary.edges = readSection[uint32](r, slots)
	n.vocabulary.ids = readSection[uint16](r, slots)
	n.vocabulary.scores = readSection[float32](r, pieces)

	n.words = readSection[int8](r, pieces*width)
	n.wordScales = readSection[float32](r, pieces)
	n.positions = readSection[float32](r, maxTokens*width)
	n.norm = readSection[float32](r, 2*width)
	n.layers = r.layers(depth)
	return n, r.close()
}

// withLayers returns a network with the embeddings of n and the layers of a file that has none.
func (n *network) withLayers(file []byte) (*network, error) {
	r, other := &weightReader{rest: file}, *n
	other.layers = r.layers(r.depth())
	return &other, r.close()
}

// A weightReader hands out sections until its first error, and nothing after it.
type weightReader struct {
	rest []byte
	err  error
}

// close returns the first error, or one if some of the file is unread.
func (r *weightReader) close() error {
	if r.err == nil && len(r.rest) > 0 {
		return fmt.Errorf("%d bytes follow the last section", len(r.rest))
	}
	return r.err
}

// depth reads a file's header, and returns its number of layers.
func (r *weightReader) depth() int {
	header := r.header()
	if header[0] != weightsMagic {
		r.err = errors.New("not an encoder weight file for a little-endian machine")
	}
	return r.size("layer count", header[1], 1, maxLayers, 1)
}

func (r *weightReader) layers(depth int) []layer {
	layers := make([]layer, depth)
	for i := range layers {
		layers[i] = r.layer()
	}
	return layers
}

func (r *weightReader) layer() (l layer) {
	header := r.header()
	attention := r.size("attention width", header[0], panelWidth, width, panelWidth)
	hidden := r.size("hidden width", header[1], panelWidth, maxHidden, panelWidth)
	l.qkv = r.matrix(width, 3*attention)
	l.merge = r.matrix(attention, width)
	l.attentionNorm = readSection[float32](r, 2*width)
	l.expand = r.matrix(width, hidden)
	l.reduce = r.matrix(hidden, width)
	l.outputNorm = readSection[float32](r, 2*width)
	l.head = r.head(width)
	for _, margin := range readSection[float32](r, 1) {
		l.margin = margin
	}
	return l
}

func (r *weightReader) head(inputs int) head {
	return head{readSection[float32](r, kindCount*inputs), readSection[float32](r, kindCount)}
}

func (r *weightReader) matrix(inputs, outputs int) matrix {
	return matrix{inputs, outputs, readSection[byte](r, outputs/panelWidth*panelSize(inputs))}
}

func (r *weightReader) header() (words [2]uint32) {
	copy(words[:], readSection[uint32](r, len(words)))
	return words
}

// size returns value if it is a multiple of step from least to most. Otherwise it fails r.
func (r *weightReader) size(name string, value, least, most, step uint32) int {
	if value >= least && value <= most && value%step == 0 {
		return int(value)
	}
	if r.err == nil {
		r.err = fmt.Errorf("%s is %d, want %d to %d in steps of %d", name, value, least, most, step)
	}
	return 0
}

type number interface {
	int8 | uint8 | uint16 | uint32 | float32
}

func readSection[T number](r *weightReader, count int) []T {
	if r.err != nil {
		return nil
	}
	size := (count*int(unsafe.Sizeof(T(0))) + sectionAlign - 1) / sectionAlign * sectionAlign
	if size > len(r.rest) {
		r.err = errors.New("the file ends early")
		return nil
	}
	section := r.rest[:size]
	r.rest = r.rest[size:]
	return viewAs[T](section)[:count:count]
}

// viewAs returns the bytes of b as numbers, without copying.
func viewAs[T number](b []byte) []T {
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(b))), len(b)/int(unsafe.Sizeof(T(0))))
}
