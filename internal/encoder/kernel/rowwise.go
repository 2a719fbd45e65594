package kernel

import "math"

// geluTerms describe GELU(x) = max(x, 0) − |x|/2 · erfc(|x|/√2), where erfc is 1/p¹⁶ for the
// polynomial p of Abramowitz and Stegun's formula 7.1.28. First come p's coefficients, highest
// first, then a cap on |x| that keeps p¹⁶ finite, ½ and 0.
var geluTerms = [10]float32{
	0.0000430638 / 8, 0.0002765672 / (4 * math.Sqrt2), 0.0001520143 / 4,
	0.0092705272 / (2 * math.Sqrt2), 0.0422820123 / 2, 0.0705230784 / math.Sqrt2, 1,
	10, 0.5, 0,
}

// expTerms are the Taylor series of 2ˣ, highest first, and then the lowest exponent used:
// anything smaller would go on to make subnormal numbers, which are slow.
var expTerms = [8]float32{ln2p3 * ln2p3 / 720, ln2p3 * ln2p2 / 120, ln2p2 * ln2p2 / 24, ln2p3 / 6, ln2p2 / 2, math.Ln2, 1, -80}

const (
	ln2p2 = math.Ln2 * math.Ln2
	ln2p3 = math.Ln2 * ln2p2
)

// GELU applies the Gaussian error linear unit to every element of m.
func (s *Set) GELU(m Matrix) {
	m.Cols = roundUp(m.Cols, lanes)
	for i := range m.Rows {
		s.gelu(m.Row(i), &geluTerms)
	}
}

// Softmax replaces each row of m by the softmax of scale times that row. scale is positive.
func (s *Set) Softmax(m Matrix, scale float32) {
	cols := m.Cols
	m.Cols = roundUp(cols, lanes)
	for i := range m.Rows {
		row := m.Row(i)
		for j := cols; j < len(row); j++ {
			row[j] = -math.MaxFloat32
		}
		s.softmax(row, scale*math.Log2E, &expTerms)
	}
}

// Norm holds the parameters of a layer normalisation.
type Norm struct {
	Gain, Bias []float32
	Epsilon    float32
}

// AddNorm replaces each row of x by the normalised sum of it and that row of y.
func (s *Set) AddNorm(x, y Matrix, n Norm) {
	run := s.addNorm
	if x.Cols%lanes != 0 {
		run = addNormGo
	}
	for i := range x.Rows {
		run(x.Row(i), y.Row(i)[:x.Cols], n.Gain[:x.Cols], n.Bias[:x.Cols], n.Epsilon)
	}
}
