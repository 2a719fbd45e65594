package sweep

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/reports/internal/tally"
)

// simulated returns a contest of settings, cheapest first, that lose so much against the best.
// Users have about 80 questions. A setting draws afresh on a fifth of them and shares its luck on
// the rest, as settings of one system do, and a loss falls on some users more than on others.
func simulated(r *rand.Rand, users int, losses []float64) *contest {
	t := &contest{goal: tally.Measure{Slice: tally.All, Metric: "accuracy"}, tolerance: defaultTolerance, gaps: map[[2]int]*stats.Sample{},
		cells: make([]*tally.Cell, len(losses)), quality: make([]tally.Series, len(losses))}
	for u := range users {
		user, skill, exposure := fmt.Sprint(u), 0.4+0.4*r.Float64(), 0.5+r.Float64()
		for q := range int(70 * math.Exp(0.5*r.NormFloat64())) {
			shared, item := r.Float64(), fmt.Sprint(q)
			for i, loss := range losses {
				luck := shared
				if r.Float64() < 0.2 {
					luck = r.Float64()
				}
				t.quality[i].Add(tally.Question{User: user, Item: item}, map[bool]float64{true: 1}[luck < skill-loss*exposure], 1)
			}
		}
	}
	for i, quality := range t.quality {
		t.scores, t.tokens = append(t.scores, quality.Sample()), append(t.tokens, float64(i))
	}
	return t
}

func TestARecommendationSeldomLosesMoreThanTheTolerance(t *testing.T) {
	const trials = 400
	grids := map[string][]float64{
		"rising":       {0.2, 0.12, 0.07, 0.04, 0.025, 0.01, 0},
		"just too bad": {0.021, 0.021, 0.021, 0.021, 0.021, 0.021, 0},
		"one clear":    {0.3, 0.2, 0.15, 0.1, 0},
	}
	for name, losses := range grids {
		for _, users := range []int{4, 10, 18} {
			r := rand.New(rand.NewPCG(uint64(users), 1))
			var recommended, bad, badNamed float64
			for range trials {
				pick, _, shown := simulated(r, users, losses).choose(nobody, func(int, int) bool { return false })
				tooMuch := map[bool]float64{true: 1.0 / trials}[losses[pick] > defaultTolerance]
				if badNamed += tooMuch; shown {
					recommended, bad = recommended+1.0/trials, bad+tooMuch
				}
			}
			t.Logf("%s, %d users: recommends in %.3f of trials and loses too much in %.3f; with the best so far counted, %.3f", name, users, recommended, bad, badNamed)
			if timid := name == "one clear" && users == 18 && recommended < 0.9; bad > stats.Alpha || timid {
				t.Errorf("%s, %d users: the recommendation misses its error rate, or is never made", name, users)
			}
		}
	}
}

func TestAgreementOnFewQuestionsShowsNothing(t *testing.T) {
	for questions, want := range map[int]int{5: 1, 200: 0} {
		c := &contest{goal: tally.Measure{Slice: tally.All, Metric: "accuracy"}, tolerance: defaultTolerance, gaps: map[[2]int]*stats.Sample{},
			cells: make([]*tally.Cell, 2), quality: make([]tally.Series, 2), tokens: []float64{1, 2}}
		for i := range c.quality {
			for n := range 6 * questions {
				right := n%2 == 0 || n == 1 && i == 1
				c.quality[i].Add(tally.Question{User: fmt.Sprint(n % 6), Item: fmt.Sprint(n)}, map[bool]float64{true: 1}[right], 1)
			}
		}
		c.scores = []*stats.Sample{c.quality[0].Sample(), c.quality[1].Sample()}
		if pick, _, _ := c.choose(nobody, func(int, int) bool { return false }); pick != want {
			t.Errorf("with %d questions a user, setting %d is picked", questions, pick)
		}
	}
}
