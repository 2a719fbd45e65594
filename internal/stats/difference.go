package stats

import (
	"math"
	"sort"

	"gonum.org/v1/gonum/stat/distuv"
)

// power is the chance of finding a difference of the size that Detectable names.
const power = 0.8

// Difference is the mean of paired differences, tested against zero.
type Difference struct {
	Estimate
	// P is the two-sided p-value before any correction, or NaN with too few clusters.
	P float64
	// Least is the smallest that P could be, if every pair that differs fell the same way.
	Least float64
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
	d := Difference{Estimate: meanOf(parts, total), P: math.NaN(), Least: 1, floor: math.NaN()}
	if !d.Bounded() {
		return d
	}
	d.floor = math.Sqrt(total.squares) / total.weight
	if !d.Identical() {
		d.Least = 2 * distuv.UnitNormal.Survival(total.sizes/math.Sqrt(total.squares))
	}
	size := math.Abs(d.Value)
	if size < negligible {
		d.P = 1
	} else {
		d.P = 2 * max(student(float64(d.Clusters)).Survival(size/max(d.SE, negligible)), distuv.UnitNormal.Survival(size/d.floor))
	}
	return d.At(Alpha / 2)
}

// At returns the difference with the interval that leaves out the chance tail on each side. It
// holds zero exactly when half of P is tail or more.
func (d Difference) At(tail float64) Difference {
	if d.Bounded() {
		half := max(critical(d.Clusters, tail)*d.SE, distuv.UnitNormal.Quantile(1-tail)*d.floor)
		d.Low, d.High = d.Value-half, d.Value+half
	}
	return d
}

// Identical reports whether no pair differs.
func (d Difference) Identical() bool { return d.floor < negligible }

// Doubting returns the difference with at least the noise that a true loss of the given share of
// the answers would bring. Without that, a few questions that happen to agree would show no loss.
func (d Difference) Doubting(loss float64) Difference {
	d.floor = max(d.floor, math.Sqrt(loss*(1-loss)/float64(d.N)))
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
// times in five, in a test that allows the chance tail on its side. It is NaN when there is no test,
// and when no pair differs, since that shows nothing about the noise.
func (d Difference) Detectable(tail float64) float64 {
	if !d.Bounded() || d.Identical() {
		return math.NaN()
	}
	return d.detectableWith(d.Clusters, tail)
}

// errorsToShow returns how many standard errors a true difference must be, to be found four times in five.
func errorsToShow(clusters int, tail float64) float64 {
	return critical(clusters, tail) + critical(clusters, 1-power)
}

func (d Difference) detectableWith(clusters int, tail float64) float64 {
	z := distuv.UnitNormal
	now := max(errorsToShow(clusters, tail)*d.SE, (z.Quantile(1-tail)+z.Quantile(power))*d.floor)
	return now * math.Sqrt(float64(d.Clusters)/float64(clusters))
}

// DetectableDrop is [Difference.Detectable] for a rate. A drop brings noise of its own, since it
// falls on some users more than on others, so it has a size even when no pair differs yet.
func (d Difference) DetectableDrop(tail float64) float64 {
	if !d.Bounded() {
		return math.NaN()
	}
	errors := errorsToShow(d.Clusters, tail)
	return max(d.detectableWith(d.Clusters, tail), errors*errors/(float64(d.N)+errors*errors))
}

// mostClusters is where ClustersFor gives up.
const mostClusters = 100_000

// ClustersFor returns how many clusters like these would show a true difference of some size four
// times in five, and at least one more than there are. It is 0 when no likely number would.
func (d Difference) ClustersFor(size, tail float64) int {
	if !d.Bounded() || !(d.detectableWith(mostClusters, tail) <= size) {
		return 0
	}
	return d.Clusters + 1 + sort.Search(mostClusters, func(more int) bool { return d.detectableWith(d.Clusters+1+more, tail) <= size })
}
