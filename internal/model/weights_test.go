package model

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"
)

// tinyWeights returns a well-formed file with one small layer, and the offset of that layer.
func tinyWeights() (file []byte, layerAt int) {
	const pieces, slots = 8, 512
	blank := func(sizes ...int) {
		for _, size := range sizes {
			file = append(file, make([]byte, ceilDiv(size, sectionAlign)*sectionAlign)...)
		}
	}
	header := func(first, second uint32) {
		at := len(file)
		blank(8)
		binary.LittleEndian.PutUint32(file[at:], first)
		binary.LittleEndian.PutUint32(file[at+4:], second)
	}
	header(weightsMagic, 1)
	header(pieces, slots)
	blank(4*slots, 2*slots, 4*pieces, pieces*width, 4*pieces, 4*maxTokens*width, 8*width)
	layerAt = len(file)
	header(panelWidth, panelWidth)
	back := width / panelWidth * panelSize(panelWidth)
	blank(3*panelSize(width), back, 8*width, panelSize(width), back, 8*width, 4*kindCount*width, 4*kindCount, 4)
	return file, layerAt
}

func TestLoadNetworkNamesTheFault(t *testing.T) {
	good, layerAt := tinyWeights()
	if _, err := loadNetwork(good); err != nil {
		t.Fatal(err)
	}
	with := func(at int, value uint32) []byte {
		file := slices.Clone(good)
		binary.LittleEndian.PutUint32(file[at:], value)
		return file
	}
	for want, file := range map[string][]byte{
		"not an encoder weight file": nil,
		"layer count is 0":           with(4, 0),
		"piece count is 3":           with(sectionAlign, 3),
		"slot count is 4294967295":   with(sectionAlign+4, 1<<32-1),
		"attention width is 96":      with(layerAt, 96),
		"hidden width is 1600":       with(layerAt+4, maxHidden+panelWidth),
		"ends early":                 good[:len(good)-1],
		"1 bytes follow":             append(slices.Clone(good), 0),
	} {
		if _, err := loadNetwork(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
	}
}

func TestWeightsAreWithinTheirLimit(t *testing.T) {
	if size := len(screenFile) + len(skimmerFile) + len(encoderFile) + len(reviewerFile); size > 48e6 {
		t.Errorf("the weights have %d bytes, over 48 MB", size)
	}
}

func TestWeightsCannotSaturateAVX2(t *testing.T) {
	matrices := []matrix{embeddedSkimmer().filters, embeddedSkimmer().hidden}
	for _, l := range slices.Concat(embeddedNetwork().layers, embeddedReviewer().layers) {
		matrices = append(matrices, l.qkv, l.merge, l.expand, l.reduce)
	}
	for i, m := range matrices {
		for panel := range slices.Chunk(m.panels, panelSize(m.inputs)) {
			w := viewAs[int8](panel[panelHeader:])
			for at := 0; at < len(w); at += 2 {
				if sum := int(w[at]) + int(w[at+1]); sum < -128 || sum > 128 {
					t.Fatalf("matrix %d has neighbouring weights %d and %d", i, w[at], w[at+1])
				}
			}
		}
	}
}

// FuzzLoadNetwork damages a small file. Whatever still loads must run without a fault.
func FuzzLoadNetwork(f *testing.F) {
	good, layerAt := tinyWeights()
	f.Add(uint(0), []byte("PSE2\x02"), uint(0))
	f.Add(uint(2*sectionAlign), []byte("\x00\xff\xff\xff"), uint(0))
	f.Add(uint(2*sectionAlign+4*0xe2), []byte("\xe2\x00\x00\x00"), uint(0))
	f.Add(uint(layerAt), []byte{128}, uint(sectionAlign))
	f.Fuzz(func(_ *testing.T, at uint, patch []byte, cut uint) {
		file, size := slices.Clone(good), uint(len(good))
		copy(file[at%size:], patch)
		if n, err := loadNetwork(file[:size-cut%size]); err == nil {
			newEncoder(n, usableKernels()[0]).encode(0, append([]byte("a "), patch[:min(len(patch), 8)]...), noFloor)
		}
	})
}

func BenchmarkLoadNetwork(b *testing.B) {
	for b.Loop() {
		if _, err := loadNetwork(encoderFile); err != nil {
			b.Fatal(err)
		}
	}
}
