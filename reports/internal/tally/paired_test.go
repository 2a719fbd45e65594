package tally

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/memeval/memeval/internal/stats"
)

func TestWordsAgreeWithIntervals(t *testing.T) {
	r, seen := rand.New(rand.NewPCG(1, 1)), map[string]int{}
	for trial := range 300 {
		var family []*Contrast
		for range 8 {
			var differences stats.Sample
			// In some, few pairs differ or none.
			shift, differing := 0.15*r.NormFloat64(), []int{0, 6, 12, 180, 180}[r.IntN(5)]
			for q := range 180 {
				d := 0.0
				if q < differing {
					d = max(min(shift*180/float64(differing)+0.6*r.NormFloat64(), 1), -1)
				}
				differences.Add(fmt.Sprint(q%6), d)
			}
			family = append(family, ContrastOf(Measure{All, "accuracy"}, &differences))
		}
		sides := []Sides{Worse, EitherWay}[trial%2]
		Correct(family, sides)
		for _, c := range family {
			below, above := *c.High < 0, *c.Low > 0
			counts := below || above && sides == EitherWay
			if noise := c.Cell().Text == "~"; c.Real != counts || noise == (below || above) {
				t.Fatalf("real = %t and %q beside %s", c.Real, c.Cell().Text, c.Span())
			}
			seen[fmt.Sprint(c.Real, below, above)]++
		}
	}
	if len(seen) != 4 {
		t.Errorf("the trials do not cover every outcome: %v", seen)
	}
	if got := end(-0.0002); got != "-0.0002" {
		t.Errorf("an end just under zero prints as %s", got)
	}
}
