package simd

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomText(r *rand.Rand, n int) []byte {
	b := make([]byte, n)
	for i := range b {
		b[i] = byte(r.Uint32())
	}
	return b
}

// randomSet holds each byte with the given chance.
func randomSet(r *rand.Rand, chance float64) *Set {
	return SetFunc(func(byte) bool { return r.Float64() < chance })
}

var chances = []float64{0, 0.03, 0.5, 0.97, 1}

func TestMaskKnowsEveryByte(t *testing.T) {
	all := make([]byte, 256)
	for c := range all {
		all[c] = byte(c)
	}
	for c := range all {
		if got := Places(nil, Mask(nil, all, SetOf(string(all[c:c+1])))); !slices.Equal(got, []int32{int32(c)}) {
			t.Errorf("byte %#x is marked at %v", c, got)
		}
	}
}

func TestKernelsMatchTheirTwinsAtEveryOffset(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	text := randomText(r, 64+200)
	var mask Bits
	var got []int32
	for _, chance := range chances {
		set := randomSet(r, chance)
		for offset := range 64 {
			for size := range 200 {
				src := text[offset : offset+size]
				mask = Mask(mask, src, set)

				want := make(Bits, size/64+2)
				maskPortable(want[:size/64], src, set)
				for i := size &^ 63; i < size; i++ {
					if set.Has(src[i]) {
						want.Set(i)
					}
				}
				if !slices.Equal(mask, want) {
					t.Fatalf("mask of %d bytes at %d = %x, want %x", size, offset, mask, want)
				}

				// Mask may have a wider kernel, which leaves this one to older processors.
				byBlocks := make(Bits, len(want))
				if maskByBlocks(byBlocks, src, set); !slices.Equal(byBlocks, want) {
					t.Fatalf("mask by blocks of %d bytes at %d = %x, want %x", size, offset, byBlocks, want)
				}

				var room [256]int32
				if got = Places(got, mask); !slices.Equal(got, room[:placesPortable(room[:], mask)]) {
					t.Fatalf("places of %x = %v", mask, got)
				}
			}
		}
	}
}

func TestPlacesNeedRoomForOnlyOneMoreWord(t *testing.T) {
	for marks := range 200 {
		mask := make(Bits, 64)
		for i := range marks {
			mask.Set(i)
		}
		room := make([]int32, marks+128)
		got := Places(room[:0:marks+64], mask)
		if len(got) != marks || &got[:1][0] != &room[0] || slices.Max(room[marks+64:]) != 0 {
			t.Errorf("%d marks: places = %v, and past them %v", marks, got, room[marks+64:])
		}
	}
}

func TestClassifyGivesEachSetsMask(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	text := randomText(r, 9000)
	var sets []*Set
	var blocks []Block
	for n := range len(Block{}) {
		sets = append(sets, randomSet(r, chances[(n+2)%len(chances)]))
		classes := ClassesOf(sets...)
		for _, size := range append(r.Perm(200), 4095, 4096, 4097, 8192, 8900) {
			src := text[size%64:][:size]
			want, bySets := make([]Block, size/64+2), make([]Block, size/64+2)
			for i, set := range sets {
				for k, word := range Mask(nil, src, set) {
					want[k][i] = word
				}
			}
			classifyBySets(bySets[:size/64+1], src, classes)
			if blocks = Classify(blocks, src, classes); !slices.Equal(blocks, want) || !slices.Equal(bySets, want) {
				t.Fatalf("%d sets over %d bytes: got %x, and by sets %x, want %x", len(sets), size, blocks, bySets, want)
			}
		}
	}
}

func TestBitsMatchANaiveReading(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for _, chance := range chances {
		text, set := randomText(r, 200), randomSet(r, chance)
		mask, marked := Mask(nil, text, set), make([]bool, len(text)+128)
		for i, c := range text {
			marked[i] = set.Has(c)
		}
		for from := range text {
			for to := from; to <= len(text); to++ {
				first := func(v bool) int { return from + slices.Index(append(marked[from:to:to], v), v) }
				if mask.Next(from, to) != first(true) || mask.NextClear(from, to) != first(false) {
					t.Fatalf("Next or NextClear of %x is wrong in [%d, %d)", mask, from, to)
				}
			}
		}
		for n := 1; n < 64; n++ {
			for i := range text {
				if (Ahead(mask[i/64], mask[i/64+1], n)>>(i%64)&1 != 0) != marked[i+n] {
					t.Fatalf("%x seen %d ahead is wrong at %d", mask, n, i)
				}
			}
		}
	}
}
