package main

import (
	"math"

	. "github.com/mmcloughlin/avo/build" //nolint:staticcheck // avo's instructions are meant to read as assembly.
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// bytes emits the product of one block of 8-bit integers, which package kernel's coarse.go explains.
func bytes(s shape) {
	TEXT("bytes"+s.suffix, NOSPLIT, "func(c []float32, ldc int, onto []float32, ldo int, a []int8, lda int, b []int8, next int, start []int32, rowStep, colStep []float32, rows, quads int)")
	Pragma("noescape")
	p := product{shape: s, lda: number("lda"), depth: number("quads")}
	if s.wide() {
		p.next = number("next")
	}
	p.begin = func(sums [][]reg.Register) {
		start := base("start")
		for _, row := range sums {
			for v, sum := range row {
				VMOVUPS(at(start, v*s.bytes), sum)
			}
		}
	}
	p.multiply = func(sums, b []reg.Register, a operand.Mem) {
		x, t := s.spare(0), s.spare(1)
		VPBROADCASTD(a, x)
		if s.wide() {
			for v, sum := range sums {
				VPDPBUSD(b[v], x, sum)
			}
			return
		}
		VPMADDUBSW(b[0], x, t)
		VPMADDUBSW(b[1], x, x)
		VPADDW(t, sums[0], sums[0])
		VPADDW(x, sums[1], sums[1])
	}
	rowStep, onto := base("rowStep"), base("onto")
	p.finish = func(sums []reg.Register) {
		colStep, step, both := base("colStep"), s.spare(0), s.spare(1)
		if !s.wide() {
			// Adds each column's two sums.
			VPCMPEQW(both, both, both)
			VPSRLW(operand.U8(15), both, both)
			for _, sum := range sums {
				VPMADDWD(both, sum, sum)
			}
		}
		VBROADCASTSS(at(rowStep, 0), step)
		ADDQ(operand.U8(4), rowStep)
		for v, sum := range sums {
			VMULPS(at(colStep, v*s.bytes), step, both)
			VCVTDQ2PS(sum, sum)
			VFMADD213PS(at(onto, v*s.bytes), both, sum)
		}
		ADDQ(stride("ldo", 2), onto)
	}
	p.emit()
}

func quantiseBytes() {
	TEXT("quantiseBytesAVX2", NOSPLIT, "func(dst []int8, x []float32, length, peak float32) float32")
	Pragma("noescape")
	dst, x, squares, top, magnitude := base("dst"), base("x"), zero(), splat(1e-15), splatBits(math.MaxInt32)
	each("measure", func(i reg.Register) {
		v := YMM()
		VANDPS(element(x, i), magnitude, v)
		VMAXPS(v, top, top)
		VMULPS(v, v, v)
		VADDPS(v, squares, squares)
	})
	scale := YMM()
	VHADDPS(squares, squares, squares)
	VPERM2F128(operand.U8(1), squares, squares, scale)
	VADDPS(scale, squares, squares)
	reduce(VMAXPS, squares)
	reduce(VMAXPS, top)
	VSQRTPS(squares, squares)
	VDIVPS(splatParam("length"), squares, squares)
	VDIVPS(splatParam("peak"), top, top)
	step := YMM()
	// With a NaN on either side this gives squares, which passes it on.
	VMAXPS(squares, top, step)
	VDIVPS(step, splat(1), scale)
	signs := splatBits(0x80808080)
	each("round", func(i reg.Register) {
		v, high := YMM(), XMM()
		VMULPS(element(x, i), scale, v)
		VCVTPS2DQ(v, v)
		VEXTRACTI128(operand.U8(1), v, high)
		VPACKSSDW(high, v.AsX(), high)
		VPACKSSWB(high, high, high)
		VPXOR(signs.AsX(), high, high)
		VMOVQ(high, operand.Mem{Base: dst, Index: i, Scale: 1})
	})
	VZEROUPPER()
	Store(step.AsX(), ReturnIndex(0))
	RET()
}
