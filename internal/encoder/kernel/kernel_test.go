package kernel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func random(seed uint64, rows, cols int, spread float64) Matrix {
	rng := rand.New(rand.NewPCG(seed, 1))
	m := poisoned(rows, cols)
	for i := range rows {
		for j := range cols {
			m.Row(i)[j] = float32(rng.NormFloat64() * spread)
		}
	}
	return m
}

// poisoned is full of NaN, so that any use of the padding shows.
func poisoned(rows, cols int) Matrix {
	var m Matrix
	m.Resize(rows, cols)
	for i := range m.Data {
		m.Data[i] = float32(math.NaN())
	}
	return m
}

func dense(s *Set, w Matrix, bias []float32) *Dense {
	return s.NewDense(w.Cols, bias, func(dst []float32, i int) { copy(dst, w.Row(i)) })
}

func apply(d *Dense, x Matrix) Matrix {
	out := poisoned(x.Rows, d.out)
	d.Apply(out, x, new(Scratch))
	return out
}

func near(t *testing.T, what string, got, want Matrix, tolerance float64) {
	t.Helper()
	for i := range want.Rows {
		for j, w := range want.Row(i) {
			if g := got.Row(i)[j]; !(math.Abs(float64(g-w)) <= tolerance) {
				t.Fatalf("%s: [%d,%d] = %v, want %v", what, i, j, g, w)
			}
		}
	}
}

func eachSet(t *testing.T, test func(t *testing.T, s *Set)) {
	for _, s := range Sets() {
		t.Run(s.Name, func(t *testing.T) { test(t, s) })
	}
}

func eachShape(test func(name string, rows, depth, cols int)) {
	for _, rows := range []int{1, 2, 3, 4, 5, 6, 7, 17} {
		for _, depth := range []int{1, 2, 7, 8, 26, 72} {
			for _, cols := range []int{1, 16, 31, 64, 147} {
				test(fmt.Sprint(rows, "×", depth, "×", cols), rows, depth, cols)
			}
		}
	}
	test("several blocks", 101, 3072, 65)
}

func TestPortableProductIsTheDefinition(t *testing.T) {
	eachShape(func(name string, rows, depth, cols int) {
		x, w, bias, want := random(1, rows, depth, 1), random(2, cols, depth, 1), random(3, 1, cols, 1).Row(0), poisoned(rows, cols)
		for i := range rows {
			for j := range cols {
				sum := float64(bias[j])
				for k, v := range x.Row(i) {
					sum += float64(v) * float64(w.Row(j)[k])
				}
				want.Row(i)[j] = float32(sum)
			}
		}
		near(t, name, apply(dense(portable, w, bias), x), want, 1e-6*float64(depth))
	})
}

func TestProducts(t *testing.T) {
	eachSet(t, func(t *testing.T, s *Set) {
		eachShape(func(name string, rows, depth, cols int) {
			x, w, bias := random(1, rows, depth, 1), random(2, cols, depth, 1), random(3, 1, cols, 1).Row(0)
			tolerance := 1e-6 * float64(depth)
			want := apply(dense(portable, w, make([]float32, cols)), x)
			var b Matrix
			b.Transpose(w)
			got := poisoned(rows+1, cols)
			s.Mul(got.RowRange(0, rows), x, b, new(Scratch))
			near(t, "Mul "+name, got, want, tolerance)
			if past := got.Data[(rows-1)*got.Stride+roundUp(cols, Panel):]; slices.ContainsFunc(past, func(v float32) bool { return !math.IsNaN(float64(v)) }) {
				t.Fatalf("Mul %s wrote past its last row", name)
			}
			if s.fixed {
				tolerance *= 100
			}
			near(t, "Dense "+name, apply(dense(s, w, bias), x), apply(dense(portable, w, bias), x), tolerance)
		})
	})
}

func TestEqualArithmeticGivesEqualBits(t *testing.T) {
	x, w, bias := random(1, 23, 72, 1), random(2, 147, 72, 1), random(3, 1, 147, 1).Row(0)
	want := map[string]Matrix{}
	eachSet(t, func(t *testing.T, s *Set) {
		d := dense(s, w, bias)
		if _, ok := want[s.Arithmetic]; !ok {
			want[s.Arithmetic] = apply(d, x)
		}
		for first := range x.Rows {
			n := x.Rows - first
			near(t, fmt.Sprint("from row ", first), apply(d, x.RowRange(first, n)), want[s.Arithmetic].RowRange(first, n), 0)
		}
	})
}

// A row times itself is the largest sum there can be, and a lone element the largest integer.
func TestExtremeRowsDoNotOverflow(t *testing.T) {
	eachSet(t, func(t *testing.T, s *Set) {
		for _, depth := range []int{8, 385, maxFixedDepth} {
			x := random(1, 5, depth, 1/math.Sqrt(float64(depth)))
			for k := range depth {
				v := float32(1 / math.Sqrt(float64(depth)))
				x.Row(0)[k], x.Row(1)[k], x.Row(2)[k], x.Row(3)[k] = v, -v, 0, 0
			}
			x.Row(3)[1] = 1
			bias := make([]float32, x.Rows)
			near(t, fmt.Sprint(depth), apply(dense(s, x, bias), x), apply(dense(portable, x, bias), x), 5e-3)
		}
	})
}

func TestCoarseProducts(t *testing.T) { eachSet(t, testCoarse) }

func testCoarse(t *testing.T, s *Set) {
	s, first := s.Coarse(), Sets()[0].Coarse()
	for _, shape := range [][3]int{{1, 128, 1}, {5, 384, 31}, {17, 256, 147}, {101, 3072, 65}, {7, 72, 16}} {
		rows, depth, cols := shape[0], shape[1], shape[2]
		x, w, bias := random(1, rows, depth, 1), random(2, cols, depth, 1/math.Sqrt(float64(depth))), random(3, 1, cols, 1).Row(0)
		d := dense(s, w, bias)
		got := apply(d, x)
		// Results have a spread of 1, so this is five times the usual error.
		near(t, fmt.Sprint(shape), got, apply(dense(portable, w, bias), x), 0.1)
		if s.Arithmetic == first.Arithmetic {
			near(t, "against "+first.Name, got, apply(dense(first, w, bias), x), 0)
		}
		near(t, "the last row alone", apply(d, x.RowRange(rows-1, 1)), got.RowRange(rows-1, 1), 0)
	}

	// A row times itself is the largest sum, and two neighbours alone are the largest pair.
	x := random(1, 6, coarseBlock, 1/math.Sqrt(coarseBlock))
	for k := range coarseBlock {
		v := float32(1 / math.Sqrt(coarseBlock))
		x.Row(0)[k], x.Row(1)[k], x.Row(2)[k], x.Row(3)[k], x.Row(4)[k] = v, -v, 0, 0, 0
	}
	x.Row(3)[0], x.Row(3)[1], x.Row(4)[0], x.Row(4)[1] = 1, 1, -1, -1
	bias := make([]float32, x.Rows)
	near(t, "extremes", apply(dense(s, x, bias), x), apply(dense(portable, x, bias), x), 0.03)
	if got := apply(dense(s, x, bias), poisoned(1, coarseBlock)).Row(0)[0]; !math.IsNaN(float64(got)) {
		t.Errorf("NaN became %v", got)
	}
}

func TestRowwise(t *testing.T) {
	eachSet(t, func(t *testing.T, s *Set) {
		for _, cols := range []int{1, 3, 8, 13, 40, 384} {
			for _, spread := range []float64{0, 1, 4, 300} {
				name := fmt.Sprint(cols, " columns of spread ", spread)
				input := func() Matrix { return random(1, 3, cols, spread) }
				y, n := random(2, 3, cols, spread), Norm{random(3, 1, cols, 1).Row(0), random(4, 1, cols, 1).Row(0), 1e-5}
				gelu, softmax, norm := input(), input(), input()
				for i := range 3 {
					var sum, mean, square float64
					top := float64(slices.Max(softmax.Row(i)))
					for j, v := range input().Row(i) {
						sum += math.Exp((float64(v) - top) / 4)
						mean += float64(v+y.Row(i)[j]) / float64(cols)
						square += math.Pow(float64(v+y.Row(i)[j]), 2) / float64(cols)
					}
					for j, v := range input().Row(i) {
						gelu.Row(i)[j] = v / 2 * float32(math.Erfc(-float64(v)/math.Sqrt2))
						softmax.Row(i)[j] = float32(math.Exp((float64(v)-top)/4) / sum)
						norm.Row(i)[j] = float32((float64(v+y.Row(i)[j])-mean)/math.Sqrt(square-mean*mean+1e-5))*n.Gain[j] + n.Bias[j]
					}
				}
				got := input()
				s.GELU(got)
				near(t, "GELU, "+name, got, gelu, 2e-6)
				got = input()
				s.Softmax(got, 0.25)
				near(t, "softmax, "+name, got, softmax, 1e-6)
				got = input()
				s.AddNorm(got, y, n)
				near(t, "norm, "+name, got, norm, 1e-5)
			}
		}
	})
}

func TestChoose(t *testing.T) {
	broken := *portable
	broken.Name = "broken"
	broken.floats = []floatKernel{{1, func(c []float32, ldc int, a []float32, lda int, b []float32, ldb, next int, bias []float32, rows, depth int) {
		floatsGo(c, ldc, a, lda, b, ldb, next, bias, rows, depth-1)
	}}}
	sets := append([]*Set{&broken}, Sets()...)
	if s, _ := choose(sets, ""); s != sets[1] {
		t.Errorf("chose %s, want %s", s.Name, sets[1].Name)
	}
	for _, want := range sets[1:] {
		if s, err := choose(sets, want.Name); s != want {
			t.Errorf("%s: %v", want.Name, err)
		}
	}
	for _, name := range []string{"broken", "abacus"} {
		if _, err := choose(sets, name); err == nil || !strings.Contains(err.Error(), "portable") {
			t.Errorf("%s: got %v, want the choices", name, err)
		}
	}
}

func BenchmarkDense(b *testing.B) {
	for _, s := range append(Sets(), Sets()[0].Coarse()) {
		for _, shape := range [][3]int{{12, 384, 1536}, {192, 384, 1536}, {192, 1536, 384}} {
			b.Run(fmt.Sprintf("%s/%dx%dx%d", s.Name, shape[0], shape[1], shape[2]), func(b *testing.B) {
				x, out := random(1, shape[0], shape[1], 1), poisoned(shape[0], shape[2])
				d := dense(s, random(2, shape[2], shape[1], 1), make([]float32, shape[2]))
				var scratch Scratch
				for b.Loop() {
					d.Apply(out, x, &scratch)
				}
				b.ReportMetric(float64(2*shape[0]*shape[1]*shape[2]*b.N)/float64(b.Elapsed()), "GFLOPS")
			})
		}
	}
}
