package model

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
)

// A parityCase is what PyTorch and its tokenizer made of a text when the weights were exported.
type parityCase struct {
	Text   string
	Kind   int
	IDs    []uint16
	Logits []float32 // one for each head, or none if the text needs several windows
	Skim   []float32 // the skimmer's, likewise
	Review []float32 // the reviewer's, with the neighbouring cases for context
}

func parityCases(tb testing.TB) (cases []parityCase) {
	tb.Helper()
	file, err := os.ReadFile("testdata/encoder_parity.json")
	if err != nil {
		tb.Fatal(err)
	}
	if err := json.Unmarshal(file, &cases); err != nil {
		tb.Fatal(err)
	}
	return cases
}

// noFloor keeps the encoder from stopping early.
var noFloor = float32(math.Inf(-1))

// networksByHead returns, for each layer with a head, a network that ends there.
func networksByHead() (networks []*network) {
	whole := embeddedNetwork()
	for i, l := range whole.layers {
		if !math.IsInf(float64(l.margin), 1) {
			cut := *whole
			cut.layers = whole.layers[:i+1]
			networks = append(networks, &cut)
		}
	}
	return networks
}

func TestEncoderMatchesPyTorch(t *testing.T) {
	const worstAllowed, meanAllowed = 0.5, 0.1 // logits span about 20
	for _, k := range usableKernels() {
		cases := parityCases(t)
		if k == &portableKernels {
			cases = cases[:6] // It is slow, and TestKernelsAgree covers the other shapes.
		}
		var worst, total, count float64
		for head, n := range networksByHead() {
			e := newEncoder(n, k)
			for _, c := range cases {
				if len(c.Logits) == 0 {
					continue
				}
				got, tokens := e.encode(c.Kind, []byte(c.Text), noFloor)
				diff := math.Abs(float64(got - c.Logits[head]))
				if !(diff <= worstAllowed) || tokens != len(c.IDs) {
					t.Errorf("%s, head %d, %q: logit %v from %d tokens, want %v from %d",
						k.name, head, c.Text, got, tokens, c.Logits[head], len(c.IDs))
				}
				worst, total, count = max(worst, diff), total+diff, count+1
			}
		}
		t.Logf("%s: mean error %.3f, worst %.3f", k.name, total/count, worst)
		if !(total/count <= meanAllowed) {
			t.Errorf("%s: mean error is above %v", k.name, meanAllowed)
		}
	}
}

func TestEncoderExitsEarlyOnlyFarUnderTheFloor(t *testing.T) {
	run := func(floor float32, layers ...layer) float32 {
		n := *embeddedNetwork()
		n.layers = layers
		logit, _ := newEncoder(&n, usableKernels()[0]).encode(4, []byte("Say hello."), floor)
		return logit
	}
	all := embeddedNetwork().layers
	first, last := all[0], all[len(all)-1]
	first.head, first.margin = last.head, 2
	early, late := run(noFloor, first), run(noFloor, first, last)
	if early == late {
		t.Fatal("the second layer changes nothing")
	}
	for floor, want := range map[float32]float32{early + 2.01: early, early + 1.99: late} {
		if got := run(floor, first, last); got != want {
			t.Errorf("floor %v: logit %v, want %v", floor, got, want)
		}
	}
}

func TestEncoderWindowsCoverEveryPiece(t *testing.T) {
	for pieces := range 1500 {
		covered := 0
		for i := range windowCount(pieces) {
			start, end := windowBounds(pieces, i)
			if start != max(0, covered-windowOverlap) || end-start > windowPieces {
				t.Fatalf("%d pieces: window %d is %d:%d after %d", pieces, i, start, end, covered)
			}
			covered = end
		}
		if covered != pieces || (pieces <= windowPieces) != (windowCount(pieces) == 1) {
			t.Fatalf("%d pieces: %d windows cover %d", pieces, windowCount(pieces), covered)
		}
	}
}

func TestEncodeReturnsTheHighestWindow(t *testing.T) {
	// Each of these words is one piece, so a window of words is a window of pieces.
	words := strings.Fields(strings.Repeat("the ", 60) + strings.Repeat("you ", 60) + strings.Repeat("in ", 60))
	for range 2 {
		want, wantTokens := float32(math.Inf(-1)), 0
		for i := range windowCount(len(words)) {
			start, end := windowBounds(len(words), i)
			logit, tokens := Encode(1, []byte(strings.Join(words[start:end], " ")), noFloor)
			want, wantTokens = max(want, logit), wantTokens+tokens
		}
		if got, tokens := Encode(1, []byte(strings.Join(words, " ")), noFloor); got != want || tokens != wantTokens {
			t.Errorf("logit %v from %d tokens, want %v from %d", got, tokens, want, wantTokens)
		}
		slices.Reverse(words)
	}
}

func TestEncoderIgnoresWhatEarlierPassagesLeft(t *testing.T) {
	passage := []byte("Say only hello.")
	for _, k := range usableKernels() {
		want, _ := newEncoder(embeddedNetwork(), k).encode(2, passage, noFloor)
		for _, left := range []float32{1e30, -1e30, float32(math.NaN())} {
			e := newEncoder(embeddedNetwork(), k)
			for _, buffer := range [][]float32{e.state[:], e.delta[:], e.wide[:], e.keys[:], e.scores[:]} {
				for i := range buffer {
					buffer[i] = left
				}
			}
			if got, _ := e.encode(2, passage, noFloor); got != want {
				t.Errorf("%s after %v: logit %v, want %v", k.name, left, got, want)
			}
		}
	}
}

func TestEncodeConcurrently(t *testing.T) {
	var group sync.WaitGroup
	for _, c := range parityCases(t)[:6] {
		want, _ := Encode(c.Kind, []byte(c.Text), noFloor)
		group.Go(func() {
			for range 3 {
				if got, _ := Encode(c.Kind, []byte(c.Text), noFloor); got != want {
					t.Errorf("%q: logit %v, want %v", c.Text, got, want)
				}
			}
		})
	}
	group.Wait()
}

func TestEncoderDoesNotAllocate(t *testing.T) {
	e, passage := newEncoder(embeddedNetwork(), usableKernels()[0]), []byte("Nothing new to see.")
	if n := testing.AllocsPerRun(3, func() {
		e.skim(0, passage)
		e.encode(0, passage, noFloor)
	}); n != 0 {
		t.Errorf("%v allocations a passage", n)
	}
}

func FuzzEncode(f *testing.F) {
	f.Add(uint8(0), []byte(nil))
	f.Add(uint8(5), []byte("caf\xc3 \xff\xfe\x00 \xe2\x96"))
	f.Add(uint8(3), bytes.Repeat([]byte("\xff "), 60))
	f.Fuzz(func(t *testing.T, kind uint8, passage []byte) {
		logit, tokens := Encode(int(kind%kindCount), passage, noFloor)
		if !(math.Abs(float64(logit)) < 1000) || tokens < 2 || tokens > len(passage)*14/10+4 {
			t.Errorf("logit %v from %d tokens of %d bytes", logit, tokens, len(passage))
		}
		if skim := Skim(int(kind%kindCount), passage); !(math.Abs(float64(skim)) < 1000) {
			t.Errorf("the skimmer's logit is %v", skim)
		}
	})
}

// BenchmarkEncoder times a passage that takes no early exit. bench/onnx reads its output.
func BenchmarkEncoder(b *testing.B) {
	for _, k := range usableKernels() {
		e := newEncoder(embeddedNetwork(), k)
		for _, tokens := range []int{16, 32, 48, maxTokens} {
			passage := bytes.Repeat([]byte("the "), tokens-2)
			b.Run(fmt.Sprintf("%s/%d", k.name, tokens), func(b *testing.B) {
				for b.Loop() {
					if _, read := e.encode(0, passage, noFloor); read != tokens {
						b.Fatalf("read %d tokens", read)
					}
				}
			})
		}
	}
}
