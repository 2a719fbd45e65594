package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build" //nolint:staticcheck // avo's instructions are meant to read as assembly.
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	tileRows   = 6
	unroll     = 4
	panelBytes = 64 // of one step: 16 floats, or 16 pairs of integers
)

// shape is the width of a tile of sums, which fills nearly all the vector registers.
type shape struct {
	suffix         string
	vectors, bytes int
	spec           reg.Spec
}

// vector returns a register by number: first the sums, then a row of b, then two to spare.
// avo's own allocator gives up on a function that needs every register.
func (s shape) vector(i int) reg.Register {
	return reg.Vector.Lookup(reg.Index(i), s.spec)
}

func (s shape) spare(i int) reg.Register { return s.vector((tileRows+1)*s.vectors + i) }

func (s shape) wide() bool { return s.bytes == panelBytes }

// product emits the loops that both kinds of product share. A step takes four bytes from each
// row of a and one row of each panel of b.
type product struct {
	shape
	lda, depth reg.Register
	ldb        reg.Register // nil when the rows of a panel are adjacent
	next       reg.Register // leads to the following panel
	begin      func(sums [][]reg.Register)
	multiply   func(sums, b []reg.Register, a operand.Mem)
	finish     func(sums []reg.Register)
}

func (p product) emit() {
	a, c, ldc, rows := base("a"), base("c"), stride("ldc", 2), number("rows")
	tile := func(n int) {
		for _, sums := range p.tile(a, n) {
			p.finish(sums)
			for v, sum := range sums {
				VMOVUPS(sum, at(c, v*p.bytes))
			}
			ADDQ(ldc, c)
		}
	}
	Label("full")
	CMPQ(rows, operand.U8(tileRows))
	JL(ref("rest"))
	tile(tileRows)
	for range tileRows / 2 {
		LEAQ(operand.Mem{Base: a, Index: p.lda, Scale: 2}, a)
	}
	SUBQ(operand.U8(tileRows), rows)
	JMP(ref("full"))

	Label("rest")
	for n := 1; n < tileRows; n++ {
		skip := fmt.Sprint("not", n)
		CMPQ(rows, operand.U8(n))
		JNE(ref(skip))
		tile(n)
		Label(skip)
	}
	VZEROUPPER()
	RET()
}

// tile computes n rows of sums.
func (p product) tile(first reg.Register, n int) [][]reg.Register {
	sums := make([][]reg.Register, n)
	for i := range sums {
		for v := range p.vectors {
			sums[i] = append(sums[i], p.vector(i*p.vectors+v))
		}
	}
	p.begin(sums)

	// An address reaches three rows of a, or two panels of b, so each has a second pointer.
	a, b, left := []reg.Register{GP64()}, []reg.Register{base("b")}, GP64()
	MOVQ(first, a[0])
	if n > 3 {
		a = append(a, GP64())
		LEAQ(operand.Mem{Base: first, Index: p.lda, Scale: 2}, a[1])
		ADDQ(p.lda, a[1])
	}
	if p.wide() {
		b = append(b, GP64())
		LEAQ(operand.Mem{Base: b[0], Index: p.next, Scale: 2}, b[1])
	}
	MOVQ(p.depth, left)

	loop := func(steps int) {
		top, end := fmt.Sprintf("rows%dby%d", n, steps), fmt.Sprintf("rows%dby%ddone", n, steps)
		CMPQ(left, operand.U8(steps))
		JL(ref(end))
		Label(top)
		for i := range steps {
			p.step(sums, a, b, i)
		}
		for _, r := range a {
			ADDQ(operand.U8(4*steps), r)
		}
		if p.ldb == nil {
			for _, r := range b {
				ADDQ(operand.U32(panelBytes*steps), r)
			}
		}
		SUBQ(operand.U8(steps), left)
		CMPQ(left, operand.U8(steps))
		JGE(ref(top))
		Label(end)
	}
	if n == tileRows {
		loop(unroll)
	}
	loop(1)
	return sums
}

// step emits the ith step of an unrolled loop.
func (p product) step(sums [][]reg.Register, a, b []reg.Register, i int) {
	row := make([]reg.Register, p.vectors)
	for v := range row {
		from := at(b[0], v*p.bytes)
		if p.wide() {
			from = indexed(b[v/2], p.next, v%2)
		}
		if p.ldb == nil {
			from = from.Offset(i * panelBytes)
		}
		row[v] = p.vector(tileRows*p.vectors + v)
		VMOVUPS(from, row[v])
	}
	if p.ldb != nil {
		for _, r := range b {
			ADDQ(p.ldb, r)
		}
	}
	for r := range sums {
		p.multiply(sums[r], row, indexed(a[r/3], p.lda, r%3).Offset(4*i))
	}
}

func indexed(r, stride reg.Register, times int) operand.Mem {
	if times == 0 {
		return at(r, 0)
	}
	return operand.Mem{Base: r, Index: stride, Scale: uint8(times)}
}

func floats(s shape) {
	TEXT("floats"+s.suffix, NOSPLIT, "func(c []float32, ldc int, a []float32, lda int, b []float32, ldb, next int, bias []float32, rows, depth int)")
	Pragma("noescape")
	p := product{shape: s, lda: stride("lda", 2), depth: number("depth"), ldb: stride("ldb", 2)}
	if s.wide() {
		p.next = stride("next", 2)
	}
	p.begin = func(sums [][]reg.Register) {
		bias := base("bias")
		for _, row := range sums {
			for v, sum := range row {
				VMOVUPS(at(bias, v*s.bytes), sum)
			}
		}
	}
	p.multiply = func(sums, b []reg.Register, a operand.Mem) {
		x := s.spare(0)
		VBROADCASTSS(a, x)
		for v, sum := range sums {
			VFMADD231PS(b[v], x, sum)
		}
	}
	p.finish = func([]reg.Register) {}
	p.emit()
}

func ints(s shape) {
	TEXT("ints"+s.suffix, NOSPLIT, "func(c []float32, ldc int, a []int16, lda int, b []int16, rowStep, colStep, bias []float32, rows, pairs int)")
	Pragma("noescape")
	p := product{shape: s, lda: stride("lda", 1), depth: number("pairs")}
	if s.wide() {
		p.next = stride("pairs", 6)
	}
	p.begin = func(sums [][]reg.Register) {
		for _, row := range sums {
			for _, sum := range row {
				if s.wide() {
					VPXORD(sum, sum, sum)
				} else {
					VPXOR(sum, sum, sum)
				}
			}
		}
	}
	p.multiply = func(sums, b []reg.Register, a operand.Mem) {
		x := s.spare(0)
		VPBROADCASTD(a, x)
		if s.wide() {
			for v, sum := range sums {
				VPDPWSSD(b[v], x, sum)
			}
			return
		}
		t := s.spare(1)
		VPMADDWD(b[0], x, t)
		VPMADDWD(b[1], x, x)
		VPADDD(t, sums[0], sums[0])
		VPADDD(x, sums[1], sums[1])
	}
	rowStep := base("rowStep")
	p.finish = func(sums []reg.Register) {
		colStep, bias, step := base("colStep"), base("bias"), s.spare(0)
		VBROADCASTSS(at(rowStep, 0), step)
		ADDQ(operand.U8(4), rowStep)
		for v, sum := range sums {
			both := s.spare(1)
			VMULPS(at(colStep, v*s.bytes), step, both)
			VCVTDQ2PS(sum, sum)
			VFMADD213PS(at(bias, v*s.bytes), both, sum)
		}
	}
	p.emit()
}
