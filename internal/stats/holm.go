package stats

import (
	"cmp"
	"math"
	"slices"
	"sort"
)

// Test is a p-value, and the smallest that its data could have given. A NaN is no test.
type Test struct{ P, Least float64 }

// Holm corrects p-values for their number, so that the chance of any false finding among them is at
// most [Alpha]. It also returns the number that it stopped at: a corrected value is under Alpha
// exactly when the plain one is under Alpha divided by that. A NaN stays NaN.
//
// By Tarone's rule, a test with too few differing pairs to reach the level can raise no alarm, and
// is not counted. So watching a figure that hardly moves costs the others nothing.
func Holm(tests []Test) (corrected []float64, among int) {
	var order []int
	for i, t := range tests {
		if corrected = append(corrected, t.P); !math.IsNaN(t.P) {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(tests[a].P, tests[b].P) })
	highest := 0.0
	for rank, i := range order {
		// n is the least number of tests at whose level no more than that many could be found.
		n := 1 + sort.Search(len(order)-rank, func(more int) bool {
			able := 0
			for _, j := range order[rank:] {
				if tests[j].Least*float64(1+more) < Alpha {
					able++
				}
			}
			return able <= 1+more
		})
		highest = max(highest, min(1, tests[i].P*float64(n)))
		if corrected[i] = highest; highest >= Alpha && among == 0 {
			among = n
		}
	}
	return corrected, max(among, 1)
}
