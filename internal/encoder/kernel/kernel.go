// Package kernel owns the encoder's arithmetic: matrix products, GELU, softmax and layer
// normalisation, each in portable Go and in assembly chosen at run time.
//
// Every operation works row by row in a fixed order, so a row's result is the same to the last
// bit whichever rows come with it.
package kernel

import (
	"fmt"
	"os"
	"strings"
	"sync"
)

//go:generate go run -C gen . -out ../kernel_amd64.s -stubs ../stubs_amd64.go -pkg kernel

// Set is one implementation of every operation.
type Set struct {
	// Name is the value of MEMEVAL_KERNEL that selects this set.
	Name string
	// Arithmetic is shared by the sets whose results are equal to the last bit.
	Arithmetic string

	// fixed makes dense layers multiply 16-bit integers. See [Dense].
	fixed bool
	// coarse makes them multiply 8-bit integers, with bytes. See [Set.Coarse].
	coarse bool
	bytes  *byteKernels
	// floats and ints list the product kernels, widest first; the last handles one panel.
	floats []floatKernel
	ints   []intKernel

	// The rest take lengths that are positive multiples of lanes.
	gelu     func(x []float32, c *[10]float32)
	softmax  func(x []float32, scale float32, c *[8]float32)
	addNorm  func(x, y, gain, bias []float32, eps float32)
	quantise func(dst []int16, x []float32, norm float32) (step float32)
}

// floatKernel sets rows × (panels·Panel) values of c to a·b + bias. Strides count elements:
// ldb leads to a panel's next row, and next to the following panel.
type floatKernel struct {
	panels int
	run    func(c []float32, ldc int, a []float32, lda int, b []float32, ldb, next int, bias []float32, rows, depth int)
}

// intKernel does the same over pairs of integers. Each sum is multiplied by its row's and its
// column's step before the bias is added.
type intKernel struct {
	panels int
	run    func(c []float32, ldc int, a []int16, lda int, b []int16, rowStep, colStep, bias []float32, rows, pairs int)
}

// Sets returns what this processor can run, fastest first. The portable set comes last.
func Sets() []*Set { return append(native(), portable) }

// Default returns the set that MEMEVAL_KERNEL names, or else the fastest that agrees with the
// portable set on a small problem.
var Default = sync.OnceValues(func() (*Set, error) { return choose(Sets(), os.Getenv("MEMEVAL_KERNEL")) })

func choose(sets []*Set, name string) (*Set, error) {
	var names []string
	for _, s := range sets {
		if (name == "" || name == s.Name) && s.sound(22, 1e-6) && s.Coarse().sound(coarseBlock, 0.25) {
			return s, nil
		}
		if s.Name != name {
			names = append(names, s.Name)
		}
	}
	return nil, fmt.Errorf("MEMEVAL_KERNEL=%s does not work on this processor: unset it, or choose from %s", name, strings.Join(names, ", "))
}

// sound tries the product kernels on a shape that reaches all their branches. A hypervisor may
// advertise instructions that it gets wrong, and wrong vectors would pass for a weak retriever.
func (s *Set) sound(depth int, squaredError float32) bool {
	const cols = 5 * Panel
	wave := func(x []float32) {
		for i := range x {
			x[i] = float32(i*i%23-11) / 16
		}
	}
	weights, bias := make([]float32, cols*depth), make([]float32, cols)
	wave(weights)
	wave(bias)
	row := func(dst []float32, i int) { copy(dst, weights[i*depth:]) }
	ours, theirs := s.NewDense(depth, bias, row), portable.NewDense(depth, bias, row)
	var x, got, want Matrix
	for rows := tileRows; rows < 2*tileRows; rows++ {
		x.Resize(rows, depth)
		got.Resize(rows, cols)
		want.Resize(rows, cols)
		wave(x.Data)
		ours.Apply(got, x, new(Scratch))
		theirs.Apply(want, x, new(Scratch))
		for i := range rows {
			for j, w := range want.Row(i) {
				if d := got.Row(i)[j] - w; !(d*d < squaredError) {
					return false
				}
			}
		}
	}
	return true
}
