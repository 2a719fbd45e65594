package stats

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// Spearman returns the rank correlation of paired values, with ties sharing their mean rank. It is
// missing for fewer than three pairs, and when either side never varies.
func Spearman(x, y []float64) Estimate {
	// Leaving out groups of pairs keeps the jackknife cheap for thousands.
	groups := min(len(x), 50)
	without := func(group int) float64 {
		var a, b []float64
		for i := range x {
			if i%groups != group {
				a, b = append(a, x[i]), append(b, y[i])
			}
		}
		return stat.Correlation(meanRanks(a), meanRanks(b), nil)
	}
	if len(x) < 3 || math.IsNaN(without(-1)) {
		return Missing()
	}
	return Jackknife(without(-1), len(x), groups, without).Clamped(-1, 1)
}

func meanRanks(values []float64) []float64 {
	sorted, ranks := slices.Sorted(slices.Values(values)), make([]float64, len(values))
	for i, v := range values {
		first, _ := slices.BinarySearch(sorted, v)
		end, _ := slices.BinarySearch(sorted, math.Nextafter(v, math.Inf(1)))
		ranks[i] = float64(first+end+1) / 2
	}
	return ranks
}
