package stats

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// Labelled is a score that ought to be high when Positive is set.
type Labelled struct {
	Cluster  string
	Score    float64
	Positive bool
}

// AUROC returns the chance that a positive outscores a negative, a tie counting half. It is
// missing unless both kinds occur.
func AUROC(items []Labelled) Estimate {
	items = slices.Clone(items)
	slices.SortFunc(items, func(a, b Labelled) int { return cmp.Compare(a.Score, b.Score) })
	var names []string
	for _, it := range items {
		names = append(names, it.Cluster)
	}
	slices.Sort(names)
	names = slices.Compact(names)
	value := area(items, nil)
	if math.IsNaN(value) {
		return Missing()
	}
	return Jackknife(value, len(items), len(names), func(i int) float64 { return area(items, &names[i]) }).Clamped(0, 1)
}

// area takes items in order of score, and leaves out one cluster if it is given.
func area(items []Labelled, without *string) float64 {
	var wins, positives, negatives float64
	for i := 0; i < len(items); {
		var pos, neg float64
		for score := items[i].Score; i < len(items) && cmp.Compare(items[i].Score, score) == 0; i++ {
			switch {
			case without != nil && items[i].Cluster == *without:
			case items[i].Positive:
				pos++
			default:
				neg++
			}
		}
		wins += pos * (negatives + neg/2)
		positives, negatives = positives+pos, negatives+neg
	}
	return wins / (positives * negatives)
}

// Quantile returns the smallest value that at least the share q of the values do not exceed.
func Quantile(values []float64, q float64) Estimate {
	if len(values) == 0 {
		return Missing()
	}
	return Exact(stat.Quantile(q, stat.Empirical, slices.Sorted(slices.Values(values)), nil), len(values))
}

// Spread returns the sample standard deviation. It is missing for fewer than two values.
func Spread(values []float64) Estimate {
	if len(values) < 2 {
		return Missing()
	}
	return Exact(stat.StdDev(values, nil), len(values))
}
