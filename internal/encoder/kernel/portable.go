package kernel

import (
	"math"
	"runtime"
	"slices"
)

// portable runs anywhere, and is what the other sets are tested against. Compilers fuse its
// multiplications and additions on some architectures, which changes the last bits.
var portable = &Set{
	Name: "portable", Arithmetic: "portable-" + runtime.GOARCH,
	floats: []floatKernel{{1, floatsGo}},
	gelu:   geluGo, softmax: softmaxGo, addNorm: addNormGo, quantise: quantiseGo,
}

func floatsGo(c []float32, ldc int, a []float32, lda int, b []float32, ldb, _ int, bias []float32, rows, depth int) {
	for i := range rows {
		// Eight sums at a time stay in registers.
		for j := 0; j < Panel; j += 8 {
			s := (*[8]float32)(bias[j:])
			s0, s1, s2, s3, s4, s5, s6, s7 := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
			for k, v := range a[i*lda:][:depth] {
				w := (*[8]float32)(b[k*ldb+j:])
				s0, s1, s2, s3 = s0+v*w[0], s1+v*w[1], s2+v*w[2], s3+v*w[3]
				s4, s5, s6, s7 = s4+v*w[4], s5+v*w[5], s6+v*w[6], s7+v*w[7]
			}
			*(*[8]float32)(c[i*ldc+j:]) = [8]float32{s0, s1, s2, s3, s4, s5, s6, s7}
		}
	}
}

func geluGo(x []float32, c *[10]float32) {
	for i, v := range x {
		z := min(max(v, -v), c[7])
		p := (((((c[0]*z+c[1])*z+c[2])*z+c[3])*z+c[4])*z+c[5])*z + c[6]
		p *= p
		p *= p
		p *= p
		x[i] = max(v, 0) - z/2/(p*p)
	}
}

// softmaxGo takes powers of 2, so scale includes log₂e.
func softmaxGo(x []float32, scale float32, c *[8]float32) {
	top := slices.Max(x)
	var sum float32
	for i, v := range x {
		x[i] = float32(math.Exp(math.Ln2 * float64(max((v-top)*scale, c[7]))))
		sum += x[i]
	}
	for i := range x {
		x[i] /= sum
	}
}

func addNormGo(x, y, gain, bias []float32, eps float32) {
	var mean, variance float32
	for i := range x {
		x[i] += y[i]
		mean += x[i]
	}
	mean /= float32(len(x))
	for _, v := range x {
		variance += (v - mean) * (v - mean)
	}
	scale := float32(1 / math.Sqrt(float64(variance/float32(len(x))+eps)))
	for i, v := range x {
		x[i] = (v-mean)*scale*gain[i] + bias[i]
	}
}

// tiny stands in for the squared length of a zero row.
const tiny = 1e-30

// quantiseGo scales x to the given length and rounds it. It returns the value of 1 in dst.
func quantiseGo(dst []int16, x []float32, length float32) float32 {
	var sum float32
	for _, v := range x {
		sum += v * v
	}
	scale := length / float32(math.Sqrt(float64(sum+tiny)))
	for i, v := range x {
		dst[i] = int16(math.RoundToEven(float64(v * scale)))
	}
	return 1 / scale
}
