// Command gen writes package kernel's x86 assembly. It is a module of its own so that avo is
// not a dependency of memeval.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func main() {
	avx2 := shape{suffix: "AVX2", vectors: 2, bytes: 32, spec: reg.S256}
	avx512 := shape{suffix: "AVX512", vectors: 4, bytes: 64, spec: reg.S512}
	for _, s := range []shape{avx2, avx512} {
		floats(s)
		ints(s)
		bytes(s)
	}
	gelu()
	softmax()
	addNorm()
	quantise()
	quantiseBytes()
	build.Generate()
}

// number loads an integer argument.
func number(name string) reg.Register { return build.Load(build.Param(name), build.GP64()) }

// stride loads a count of elements as a count of bytes.
func stride(name string, shift uint8) reg.Register {
	r := number(name)
	build.SHLQ(operand.U8(shift), r)
	return r
}

// base loads the address of a slice argument's first element.
func base(name string) reg.Register { return build.Load(build.Param(name).Base(), build.GP64()) }

func at(r reg.Register, offset int) operand.Mem { return operand.Mem{Base: r, Disp: offset} }

func ref(label string) operand.LabelRef { return operand.LabelRef(label) }
