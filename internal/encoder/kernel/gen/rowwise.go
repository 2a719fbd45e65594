package main

import (
	"math"

	. "github.com/mmcloughlin/avo/build" //nolint:staticcheck // avo's instructions are meant to read as assembly.
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// each runs body on every eight elements of the argument x, whose length is a positive
// multiple of eight. i counts elements.
func each(label string, body func(i reg.Register)) {
	i, n := GP64(), Load(Param("x").Len(), GP64())
	XORQ(i, i)
	Label(label)
	body(i)
	ADDQ(operand.U8(8), i)
	CMPQ(i, n)
	JL(ref(label))
}

func element(slice, i reg.Register) operand.Mem { return operand.Mem{Base: slice, Index: i, Scale: 4} }

func zero() reg.VecVirtual {
	v := YMM()
	VXORPS(v, v, v)
	return v
}

func splatBits(bits uint32) reg.VecVirtual {
	r, v := GP32(), YMM()
	MOVL(operand.U32(bits), r)
	VMOVD(r, v.AsX())
	VBROADCASTSS(v.AsX(), v)
	return v
}

func splat(f float32) reg.VecVirtual { return splatBits(math.Float32bits(f)) }

// splatParam goes through the argument's address, because avo would load it with an SSE
// instruction, and those are slow among AVX ones.
func splatParam(name string) reg.VecVirtual {
	arg, err := Param(name).Resolve()
	if err != nil {
		panic(err)
	}
	v := YMM()
	VBROADCASTSS(arg.Addr, v)
	return v
}

// terms broadcasts each element of the array argument c.
func terms(n int) []reg.VecVirtual {
	c, out := number("c"), make([]reg.VecVirtual, n)
	for i := range out {
		out[i] = YMM()
		VBROADCASTSS(at(c, 4*i), out[i])
	}
	return out
}

// reduce leaves op over all the lanes of v in each of them.
func reduce(op func(...operand.Op), v reg.VecVirtual) {
	t := YMM()
	VPERM2F128(operand.U8(1), v, v, t)
	op(t, v, v)
	for _, order := range []uint8{0x4e, 0xb1} {
		VPERMILPS(operand.U8(order), v, t)
		op(t, v, v)
	}
}

func polynomial(x reg.VecVirtual, c []reg.VecVirtual) reg.VecVirtual {
	p := YMM()
	VMOVAPS(c[0], p)
	for _, term := range c[1:] {
		VFMADD213PS(term, x, p)
	}
	return p
}

func gelu() {
	TEXT("geluAVX2", NOSPLIT, "func(x []float32, c *[10]float32)")
	Pragma("noescape")
	x, c, magnitude := base("x"), terms(10), splatBits(math.MaxInt32)
	each("loop", func(i reg.Register) {
		v, z := YMM(), YMM()
		VMOVUPS(element(x, i), v)
		VANDPS(magnitude, v, z)
		VMINPS(z, c[7], z)
		p := polynomial(z, c[:7])
		for range 4 {
			VMULPS(p, p, p)
		}
		VDIVPS(p, z, z)
		VMAXPS(v, c[9], v)
		VFNMADD231PS(z, c[8], v)
		VMOVUPS(v, element(x, i))
	})
	VZEROUPPER()
	RET()
}

func softmax() {
	TEXT("softmaxAVX2", NOSPLIT, "func(x []float32, scale float32, c *[8]float32)")
	Pragma("noescape")
	x, top := base("x"), YMM()
	VMOVUPS(at(x, 0), top)
	each("largest", func(i reg.Register) { VMAXPS(element(x, i), top, top) })
	reduce(VMAXPS, top)

	c, scale, sum := terms(8), splatParam("scale"), zero()
	each("powers", func(i reg.Register) {
		t, whole, rounded := YMM(), YMM(), YMM()
		VMOVUPS(element(x, i), t)
		VSUBPS(top, t, t)
		VMULPS(scale, t, t)
		VMAXPS(t, c[7], t)
		VCVTPS2DQ(t, whole)
		VCVTDQ2PS(whole, rounded)
		VSUBPS(rounded, t, t)
		p := polynomial(t, c[:7])
		Comment("Adding to the exponent field multiplies by a whole power of 2.")
		VPSLLD(operand.U8(23), whole, whole)
		VPADDD(whole, p, p)
		VADDPS(p, sum, sum)
		VMOVUPS(p, element(x, i))
	})
	reduce(VADDPS, sum)
	VDIVPS(sum, c[6], sum)
	each("divide", func(i reg.Register) {
		v := YMM()
		VMULPS(element(x, i), sum, v)
		VMOVUPS(v, element(x, i))
	})
	VZEROUPPER()
	RET()
}

func addNorm() {
	TEXT("addNormAVX2", NOSPLIT, "func(x, y, gain, bias []float32, eps float32)")
	Pragma("noescape")
	x, y, gain, bias := base("x"), base("y"), base("gain"), base("bias")
	count, mean, spread := zero(), zero(), zero()
	VCVTSI2SSQ(Load(Param("x").Len(), GP64()), count.AsX(), count.AsX())
	VBROADCASTSS(count.AsX(), count)
	each("add", func(i reg.Register) {
		v := YMM()
		VMOVUPS(element(x, i), v)
		VADDPS(element(y, i), v, v)
		VMOVUPS(v, element(x, i))
		VADDPS(v, mean, mean)
	})
	reduce(VADDPS, mean)
	VDIVPS(count, mean, mean)
	centred := func(i reg.Register) reg.VecVirtual {
		v := YMM()
		VMOVUPS(element(x, i), v)
		VSUBPS(mean, v, v)
		return v
	}
	each("variance", func(i reg.Register) {
		v := centred(i)
		VFMADD231PS(v, v, spread)
	})
	reduce(VADDPS, spread)
	VDIVPS(count, spread, spread)
	VADDPS(splatParam("eps"), spread, spread)
	VSQRTPS(spread, spread)
	VDIVPS(spread, splat(1), spread)
	each("scale", func(i reg.Register) {
		v, g := centred(i), YMM()
		VMULPS(element(gain, i), spread, g)
		VFMADD213PS(element(bias, i), g, v)
		VMOVUPS(v, element(x, i))
	})
	VZEROUPPER()
	RET()
}

func quantise() {
	TEXT("quantiseAVX2", NOSPLIT, "func(dst []int16, x []float32, length float32) float32")
	Pragma("noescape")
	dst, x, scale := base("dst"), base("x"), zero()
	each("squares", func(i reg.Register) {
		v := YMM()
		VMOVUPS(element(x, i), v)
		VMULPS(v, v, v)
		VADDPS(v, scale, scale)
	})
	reduce(VADDPS, scale)
	VADDPS(splat(1e-30), scale, scale)
	VSQRTPS(scale, scale)
	VDIVPS(scale, splatParam("length"), scale)
	each("round", func(i reg.Register) {
		v, high := YMM(), XMM()
		VMULPS(element(x, i), scale, v)
		VCVTPS2DQ(v, v)
		VEXTRACTI128(operand.U8(1), v, high)
		VPACKSSDW(high, v.AsX(), high)
		VMOVDQU(high, operand.Mem{Base: dst, Index: i, Scale: 2})
	})
	VDIVPS(scale, splat(1), scale)
	VZEROUPPER()
	Store(scale.AsX(), ReturnIndex(0))
	RET()
}
