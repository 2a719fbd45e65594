package stats

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"
)

// power is the chance of finding a difference of the size that Detectable names.
const power = 0.8

// Difference is the mean of paired differences, tested against zero.
type Difference struct {
	Estimate
	// P is the two-sided p-value before any correction, or NaN with too few clusters.
	P float64
	// floor is the standard error if observations were independent and the truth were zero.
	floor float64
}

// Difference treats the observations as paired differences, one for each question.
//
// A difference must pass two tests: the jackknife's, and the one that takes questions as
// independent (McNemar's, for right and wrong). The second matters when a few users happen to
// agree: four users who each lose one question have no spread, and are still only four questions.
func (s *Sample) Difference() Difference {
	parts, total := s.sorted()
	d := Difference{Estimate: meanOf(parts, total), P: math.NaN(), floor: math.NaN()}
	if !d.Bounded() {
		return d
	}
	d.floor = math.Sqrt(total.squares) / total.weight
	size := math.Abs(d.Value)
	if size < negligible {
		d.P = 1
	} else {
		d.P = 2 * max(student(float64(d.Clusters)).Survival(size/max(d.SE, negligible)), distuv.UnitNormal.Survival(size/d.floor))
	}
	half := max(d.High-d.Value, distuv.UnitNormal.Quantile(1-Alpha/2)*d.floor)
	d.Low, d.High = d.Value-half, d.Value+half
	return d
}

// PDrop is the one-sided p-value for the claim that the difference is below zero.
func (d Difference) PDrop() float64 {
	if d.Value < 0 {
		return d.P / 2
	}
	return 1 - d.P/2
}

// Detectable returns the smallest true difference that data as noisy as these would show four
// times in five, as one of the given number of comparisons. It is NaN when there is no test, and
// when no pair differs, since that shows nothing about the noise.
func (d Difference) Detectable(comparisons int) float64 {
	if !d.Bounded() || d.floor < negligible {
		return math.NaN()
	}
	level := 1 - Alpha/2/float64(max(comparisons, 1))
	t, z := student(float64(d.Clusters)), distuv.UnitNormal
	return max((t.Quantile(level)+t.Quantile(power))*d.SE, (z.Quantile(level)+z.Quantile(power))*d.floor)
}

// Holm corrects p-values for their number, so that the chance of any false finding among them is
// at most the level at which they are read. A NaN is no test: it stays NaN and is not counted.
func Holm(p []float64) []float64 {
	var order []int
	for i, v := range p {
		if !math.IsNaN(v) {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(p[a], p[b]) })
	corrected, highest := slices.Clone(p), 0.0
	for rank, i := range order {
		highest = max(highest, min(1, p[i]*float64(len(order)-rank)))
		corrected[i] = highest
	}
	return corrected
}
