package kernel

// An 8-bit product adds in 16 bits, so it works on blocks of a row, each with a step of its own.
// Of every four elements, two go to one sum and two to another. The elements of each sum are scaled
// to a set length, so that by Cauchy and Schwarz it stays under 2¹⁵ after rounding.
//
// The instruction wants one side unsigned, so inputs are stored plus 128, and each sum starts at
// what takes that away again. It also adds two products before they can wrap around, which bounds
// the weights. The error of a result is about 2% of the spread of the results.
const (
	coarseBlock                           = 128
	coarseInputLength, coarseWeightLength = 176, 178
	coarseInputPeak, coarseWeightPeak     = 127, 64
	coarseOffset                          = -128
)

// byteKernels multiply 8-bit integers.
type byteKernels struct {
	// narrow takes one panel. wide, if there is one, takes four, adds in 32 bits, and gives the same results.
	narrow, wide byteProduct
	// quantise scales a block to at most the length and the peak, and adds 128.
	quantise func(dst []int8, x []float32, length, peak float32) (step float32)
}

// byteProduct sets the values of c to those of onto plus the product of one block.
type byteProduct func(c []float32, ldc int, onto []float32, ldo int, a []int8, lda int, b []int8, next int, start []int32, rowStep, colStep []float32, rows, quads int)

const widePanel = 4 * Panel

// isWide reports whether the wide kernel takes an output.
func (d *Dense) isWide(output int) bool {
	return d.set.bytes.wide != nil && output < len(d.bias)/widePanel*widePanel
}

// Coarse returns a set whose dense layers multiply 8-bit integers, or s if it multiplies no integers.
func (s *Set) Coarse() *Set {
	if !s.fixed {
		return s
	}
	c := *s
	c.Name, c.Arithmetic, c.coarse = s.Name+"-int8", s.Arithmetic+"+int8", true
	return &c
}

// Fine returns a set for the dense layers that must keep 16 bits though s is coarse.
func (s *Set) Fine() *Set {
	f := *s
	f.coarse = false
	return &f
}

func (d *Dense) packCoarse(row func(dst []float32, output int)) {
	blocks, cols := d.in/coarseBlock, len(d.bias)
	d.bytes, d.starts, d.steps = grow(d.bytes, cols*d.in), make([]int32, blocks*cols), make([]float32, blocks*cols)
	w, q := make([]float32, d.in), make([]int8, coarseBlock)
	for j := range d.out {
		row(w, j)
		for block := range blocks {
			d.steps[block*cols+j] = d.set.bytes.quantise(q, w[block*coarseBlock:][:coarseBlock], coarseWeightLength, coarseWeightPeak)
			packed := d.bytes[(j/Panel*d.in+block*coarseBlock)*Panel+j%Panel*4:]
			var start [2]int32
			for k, v := range q {
				v += coarseOffset
				packed[k/4*4*Panel+k%4] = v
				start[k%4/2] += coarseOffset * int32(v)
			}
			if d.starts[block*cols+j] = start[0]&0xffff | start[1]<<16; d.isWide(j) {
				d.starts[block*cols+j] = start[0] + start[1]
			}
		}
	}
}

func (d *Dense) applyCoarse(dst, x Matrix, s *Scratch) {
	blocks, k := d.in/coarseBlock, d.set.bytes
	s.bytes, s.steps = grow(s.bytes, x.Rows*d.in), grow(s.steps, x.Rows*blocks)
	for i := range x.Rows {
		for block := range blocks {
			at := block*x.Rows + i
			s.steps[at] = k.quantise(s.bytes[at*coarseBlock:], x.Row(i)[block*coarseBlock:][:coarseBlock], coarseInputLength, coarseInputPeak)
		}
	}
	for j, cols := 0, len(d.bias); j < cols; {
		product, width := k.narrow, Panel
		if d.isWide(j) {
			product, width = k.wide, widePanel
		}
		onto, ldo := d.bias[j:], 0
		for block := range blocks {
			at, weights := block*x.Rows, d.bytes[j*d.in+block*coarseBlock*Panel:]
			product(dst.Data[j:], dst.Stride, onto, ldo, s.bytes[at*coarseBlock:], coarseBlock, weights, d.in*Panel,
				d.starts[block*cols+j:], s.steps[at:], d.steps[block*cols+j:], x.Rows, coarseBlock/4)
			onto, ldo = dst.Data[j:], dst.Stride
		}
		j += width
	}
}
