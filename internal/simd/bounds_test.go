//go:build unix

package simd

import (
	"math/rand/v2"
	"os"
	"testing"

	"golang.org/x/sys/unix"
)

// Assembly has no bounds checks, so the text is put against a page that faults when it is read.
func TestKernelsReadNothingPastTheText(t *testing.T) {
	page := os.Getpagesize()
	memory, err := unix.Mmap(-1, 0, 2*page, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = unix.Munmap(memory) }()
	if err := unix.Mprotect(memory[page:], unix.PROT_NONE); err != nil {
		t.Fatal(err)
	}
	r := rand.New(rand.NewPCG(5, 5))
	for size := range 400 {
		text := memory[page-size : page]
		copy(text, randomWords(r, size, 1+size%16))
		checkHashRuns(t, text)
		maskByBlocks(make([]uint64, size/64+2), text, notSpace)
		Mask(nil, text, notSpace)
		Classify(nil, text, ClassesOf(notSpace))
		ValidUTF8(text)
	}
}
