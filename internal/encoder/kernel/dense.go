package kernel

import "math"

// A fixed-point row is scaled to a set length. By Cauchy and Schwarz no dot product can then
// exceed the product of the two lengths, which leaves room under 2³¹ for the rounding of
// maxFixedDepth elements. The error of a sum is about 1e-5 of that product.
const (
	inputLength   = 32700
	weightLength  = 65000
	maxFixedDepth = 1 << 14
)

// blockBytes is how much input a product works on at a time, so that it stays in the L2 cache.
const blockBytes = 256 << 10

// Dense is a linear layer with its weights packed in panels of Panel outputs, each laid out in
// the order in which a kernel reads it.
//
// On x86 one instruction multiplies twice as many 16-bit integers as floats, so there the
// weights and each input row are rounded to integers, with a step for each row.
type Dense struct {
	set     *Set
	in, out int
	bias    []float32
	floats  []float32 // [panel][in][Panel], or else
	ints    []int16   // [panel][in/2][Panel][2] with
	steps   []float32 // the value of 1 in each output's weights
	// A coarse set has instead [panel][in/4][Panel][4] bytes, and a step and a start by block and output.
	bytes  []int8
	starts []int32
}

// Scratch is memory that products reuse. The zero value is ready, for one goroutine at a time.
type Scratch struct {
	ints         []int16
	bytes        []int8
	steps, zeros []float32
}

// NewDense packs a layer of len(bias) outputs. row fills dst with the in weights of one output.
func (s *Set) NewDense(in int, bias []float32, row func(dst []float32, output int)) *Dense {
	cols := roundUp(len(bias), Panel)
	d := &Dense{set: s, in: in, out: len(bias), bias: make([]float32, cols)}
	copy(d.bias, bias)
	if s.coarse && in%coarseBlock == 0 {
		d.packCoarse(row)
		return d
	}
	fixed := s.fixed && in <= maxFixedDepth
	if fixed {
		d.ints, d.steps = grow(d.ints, cols*roundUp(in, 2)), make([]float32, cols)
	} else {
		d.floats = grow(d.floats, cols*in)
	}
	w, q := make([]float32, in), make([]int16, roundUp(in, 2))
	for j := range bias {
		row(w, j)
		first, lane := j/Panel*Panel, j%Panel
		if !fixed {
			panel := d.floats[first*in+lane:]
			for k, v := range w {
				panel[k*Panel] = v
			}
			continue
		}
		d.steps[j] = s.quantiseRow(q, w, safeLength(w))
		panel := d.ints[first*len(q)+2*lane:]
		for k := 0; k < len(q); k += 2 {
			*(*[2]int16)(panel[k*Panel:]) = [2]int16(q[k:])
		}
	}
	return d
}

// safeLength returns weightLength, or less if the largest of w would then overflow 16 bits.
func safeLength(w []float32) float32 {
	var sum, peak float32
	for _, v := range w {
		square := float32(v * v)
		sum += square
		if square > peak {
			peak = square
		}
	}
	if peak == 0 {
		return weightLength
	}
	return min(weightLength, inputLength*float32(math.Sqrt(float64(sum/peak))))
}

func (s *Set) quantiseRow(dst []int16, x []float32, length float32) float32 {
	if len(x)%lanes != 0 {
		dst[len(dst)-1] = 0
		return quantiseGo(dst, x, length)
	}
	return s.quantise(dst[:len(x)], x, length)
}

// Apply sets each row of dst to the layer's output for that row of x.
func (d *Dense) Apply(dst, x Matrix, scratch *Scratch) {
	if x.Cols != d.in || dst.Cols != d.out || dst.Rows != x.Rows {
		panic("kernel: shapes do not match")
	}
	dst.mustHold(len(d.bias))
	x.mustHold(d.in)
	rowBytes := 2 * d.in
	if d.ints == nil {
		rowBytes *= 2
	}
	most := max(blockBytes/rowBytes, 8*tileRows)
	blocks := max(1, (x.Rows+most-1)/most)
	size := roundUp((x.Rows+blocks-1)/blocks, tileRows)
	for i := 0; i < x.Rows; i += size {
		n := min(size, x.Rows-i)
		switch {
		case d.bytes != nil:
			d.applyCoarse(dst.RowRange(i, n), x.RowRange(i, n), scratch)
		case d.ints != nil:
			d.applyFixed(dst.RowRange(i, n), x.RowRange(i, n), scratch)
		default:
			d.set.product(dst.RowRange(i, n), x.RowRange(i, n), d.floats, Panel, Panel*d.in, d.bias)
		}
	}
}

func (d *Dense) applyFixed(dst, x Matrix, s *Scratch) {
	depth := roundUp(d.in, 2)
	stride := depth + cacheLine/2
	s.ints, s.steps = grow(s.ints, x.Rows*stride), grow(s.steps, x.Rows)
	for i := range x.Rows {
		s.steps[i] = d.set.quantiseRow(s.ints[i*stride:][:depth], x.Row(i), inputLength)
	}
	j := 0
	for _, k := range d.set.ints {
		for width := k.panels * Panel; j+width <= len(d.bias); j += width {
			k.run(dst.Data[j:], dst.Stride, s.ints, stride, d.ints[j*depth:], s.steps, d.steps[j:], d.bias[j:], x.Rows, depth/2)
		}
	}
}

// Mul sets dst to the product of a and b, in floating point.
func (s *Set) Mul(dst, a, b Matrix, scratch *Scratch) {
	if a.Cols != b.Rows || dst.Rows != a.Rows || dst.Cols != b.Cols {
		panic("kernel: shapes do not match")
	}
	cols := roundUp(b.Cols, Panel)
	dst.mustHold(cols)
	a.mustHold(a.Cols)
	b.mustHold(cols)
	scratch.zeros = grow(scratch.zeros, cols)
	s.product(dst, a, b.Data, b.Stride, Panel, scratch.zeros)
}

func (s *Set) product(dst, a Matrix, b []float32, ldb, next int, bias []float32) {
	p := 0
	for _, k := range s.floats {
		for ; (p+k.panels)*Panel <= len(bias); p += k.panels {
			k.run(dst.Data[p*Panel:], dst.Stride, a.Data, a.Stride, b[p*next:], ldb, next, bias[p*Panel:], a.Rows, a.Cols)
		}
	}
}
