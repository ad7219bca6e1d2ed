// Command asm generates the x86 kernels of the package that -pkg names.
// It is a module of its own, so that avo is no dependency of the server.
package main

import (
	"flag"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func main() {
	flag.Parse()
	ConstraintExpr("!purego")
	map[string]func(){"simd": simdKernels, "model": modelKernels, "text": textKernels, "layout": layoutKernels, "decode": decodeKernels}[flag.Lookup("pkg").Value.String()]()
	Generate()
}

// kernel begins a function that keeps none of its pointers.
func kernel(name, signature string) {
	TEXT(name, NOSPLIT, signature)
	Pragma("noescape")
}

// These load a parameter, or a part of one that is a slice.
func integer(name string) reg.Register { return Load(Param(name), GP64()) }
func base(name string) reg.Register    { return Load(Param(name).Base(), GP64()) }
func length(name string) reg.Register  { return Load(Param(name).Len(), GP64()) }

func at(r reg.Register, offset int) Mem { return Mem{Base: r, Disp: offset} }

// firstBits returns a mask register with its low n bits set, or all 64 if n is from 64 to 255.
func firstBits(n reg.Register) reg.OpmaskVirtual {
	ones, k := GP64(), K()
	MOVQ(I32(-1), ones)
	BZHIQ(n, ones, ones)
	KMOVQ(ones, k)
	return k
}

// laneNumbers returns a table of sixteen 32-bit lanes that count up from 0 by step.
func laneNumbers(name string, step int) Mem {
	table := GLOBL(name, RODATA|NOPTR)
	for i := range 16 {
		DATA(4*i, U32(step*i))
	}
	return table
}
