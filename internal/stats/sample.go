// Package stats owns estimates, intervals and tests for observations that come in clusters.
//
// The questions of one user share a history, so they succeed and fail together. Every interval
// here treats the user, not the question, as the unit that was sampled.
package stats

import (
	"maps"
	"math"
	"slices"
	"sync"

	"gonum.org/v1/gonum/stat/distuv"
)

const (
	// Alpha is the error rate of every interval and test.
	Alpha = 0.05
	// MinClusters is the fewest clusters that get an interval or a test. With fewer, the t
	// quantile is so large that an interval covers most of the scale and says nothing.
	MinClusters = 4
	// negligible is the size below which a standard error is rounding noise.
	negligible = 1e-12
	// handful is the count of hits, or of misses, below which a rate is too skewed for Student's t.
	handful = 5
)

// Sample collects observations by cluster. The zero value is empty and ready for use. The order
// in which clusters are added does not change any result.
type Sample struct {
	clusters map[string]*cluster
}

type cluster struct {
	sum, weight, sizes, squares float64
	n                           int
}

func (c *cluster) merge(d cluster) {
	c.sum += d.sum
	c.weight += d.weight
	c.sizes += d.sizes
	c.squares += d.squares
	c.n += d.n
}

// Add records one observation.
func (s *Sample) Add(cluster string, value float64) { s.AddWeighted(cluster, value, 1) }

// AddWeighted records an observation that counts weight times in the mean. The weight is above 0.
func (s *Sample) AddWeighted(name string, value, weight float64) {
	c := s.clusters[name]
	if c == nil {
		if s.clusters == nil {
			s.clusters = map[string]*cluster{}
		}
		c = new(cluster)
		s.clusters[name] = c
	}
	x := value * weight
	c.merge(cluster{x, weight, math.Abs(x), x * x, 1})
}

// Without returns the sample less the clusters for which drop is true. The two share storage, so
// neither may be added to afterwards.
func (s *Sample) Without(drop func(cluster string) bool) *Sample {
	kept := maps.Clone(s.clusters)
	maps.DeleteFunc(kept, func(name string, _ *cluster) bool { return drop(name) })
	return &Sample{kept}
}

func (s *Sample) sorted() (parts []cluster, total cluster) {
	if s == nil {
		return nil, total
	}
	for _, name := range slices.Sorted(maps.Keys(s.clusters)) {
		parts = append(parts, *s.clusters[name])
		total.merge(*s.clusters[name])
	}
	return parts, total
}

// Estimate is a figure with its 95% interval. Value is NaN when nothing was observed. SE, Low and
// High are NaN when there are fewer than [MinClusters] clusters.
type Estimate struct {
	Value, Low, High, SE float64
	// N counts observations.
	N, Clusters int
}

// Exact returns a figure that has no interval, such as a count. NaN stands for a missing one.
func Exact(value float64, n int) Estimate {
	return Estimate{Value: value, Low: math.NaN(), High: math.NaN(), SE: math.NaN(), N: n}
}

// Missing returns the estimate of something that was not observed.
func Missing() Estimate { return Exact(math.NaN(), 0) }

// Known reports whether there is a value.
func (e Estimate) Known() bool { return !math.IsNaN(e.Value) }

// Bounded reports whether there is an interval.
func (e Estimate) Bounded() bool { return !math.IsNaN(e.Low) }

// Scaled returns the estimate in a unit that is factor times smaller.
func (e Estimate) Scaled(factor float64) Estimate {
	e.Value, e.Low, e.High, e.SE = e.Value*factor, e.Low*factor, e.High*factor, e.SE*factor
	return e
}

// Clamped cuts the interval to the values that are possible.
func (e Estimate) Clamped(low, high float64) Estimate {
	e.Low, e.High = max(e.Low, low), min(e.High, high)
	return e
}

// Mean returns the mean over all observations with its jackknife interval. A nil sample is empty.
//
// Clusters of unequal size hold less information than their number suggests, so the degrees of
// freedom come from Kish's effective number. Without that, four clusters cover only 92% of the time.
func (s *Sample) Mean() Estimate {
	parts, total := s.sorted()
	e := meanOf(parts, total)
	if e.Bounded() {
		var squares float64
		for _, part := range parts {
			squares += part.weight * part.weight
		}
		half := student(max(total.weight*total.weight/squares, 2)).Quantile(1-Alpha/2) * e.SE
		e.Low, e.High = e.Value-half, e.Value+half
	}
	return e
}

func meanOf(parts []cluster, total cluster) Estimate {
	if total.n == 0 {
		return Missing()
	}
	return Jackknife(total.sum/total.weight, total.n, len(parts), func(i int) float64 {
		return (total.sum - parts[i].sum) / (total.weight - parts[i].weight)
	})
}

// Rate is [Sample.Mean] for observations from 0 to 1. The jackknife sees no spread when every
// cluster has the same mean, as when all 30 answers are right, and too little when only a handful
// are wrong. The interval then reaches at least as far as Wilson's.
func (s *Sample) Rate() Estimate { return s.RepeatedRate(1) }

// RepeatedRate is [Sample.Rate] where each thing was observed so many times. Asking the same
// questions again says no more about other questions, so it does not narrow Wilson's interval.
func (s *Sample) RepeatedRate(repeats int) Estimate {
	e := s.Mean()
	n, p := float64(e.N)/float64(repeats), e.Value
	if e.Bounded() && (e.SE < negligible || n*min(p, 1-p) < handful) {
		z := distuv.UnitNormal.Quantile(1 - Alpha/2)
		centre := (p + z*z/(2*n)) / (1 + z*z/n)
		half := z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n)) / (1 + z*z/n)
		e.Low, e.High = min(centre-half, e.Low), max(centre+half, e.High)
	}
	return e.Clamped(0, 1)
}

// Jackknife gives an interval to any statistic of n observations. without(i) is the statistic with
// cluster i left out; if that is ever NaN, there is no interval. The quantile is Student's, with
// one degree of freedom fewer than there are clusters.
func Jackknife(value float64, n, clusters int, without func(i int) float64) Estimate {
	e := Exact(value, n)
	e.Clusters = clusters
	if clusters < MinClusters {
		return e
	}
	var squares float64
	for i := range clusters {
		d := without(i) - value
		squares += d * d
	}
	g := float64(clusters)
	e.SE = math.Sqrt(squares * (g - 1) / g)
	half := critical(clusters, Alpha/2) * e.SE
	e.Low, e.High = value-half, value+half
	return e
}

func student(clusters float64) distuv.StudentsT {
	return distuv.StudentsT{Sigma: 1, Nu: clusters - 1}
}

// criticals remembers quantiles, which cost far more than the rest of a test.
var criticals sync.Map

// critical returns the number of standard errors that leaves out the chance tail on one side.
func critical(clusters int, tail float64) float64 {
	key := [2]float64{float64(clusters), tail}
	if known, ok := criticals.Load(key); ok {
		return known.(float64)
	}
	t := student(float64(clusters)).Quantile(1 - tail)
	criticals.Store(key, t)
	return t
}
