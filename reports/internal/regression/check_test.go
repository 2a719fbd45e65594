package regression

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/reports/internal/tally"
)

// alarmRate plays a system against its baseline, and returns the share of trials in which the regression
// check fails. Users differ in size and difficulty, and every answer is an independent draw, which
// is the least that pairing can help.
func alarmRate(users int, drop func(datasets.Capability) float64) float64 {
	const trials = 1000
	rng := rand.New(rand.NewPCG(4, uint64(users)))
	alarms := 0.0
	for range trials {
		differences := tally.Samples{}
		for user := range users {
			name, skill := fmt.Sprint(user), 0.6+0.4*(rng.Float64()-0.5)
			for q := range max(5, int(80*math.Exp(0.5*rng.NormFloat64()-0.125))) {
				capability := datasets.Capabilities()[q%5]
				d := math.Floor(skill-drop(capability)+rng.Float64()) - math.Floor(skill+rng.Float64())
				differences.Add(tally.Measure{Slice: tally.All, Metric: "accuracy"}, name, d)
				differences.Add(tally.Measure{Slice: string(capability), Metric: "accuracy"}, name, d)
			}
		}
		v := &Verdict{}
		for m, sample := range differences {
			v.checks = append(v.checks, &check{Difference: tally.ContrastOf(m, sample)})
		}
		if v.decideDrops() != nil || !v.Passed() {
			alarms++
		}
	}
	return alarms / trials
}

func TestErrorRates(t *testing.T) {
	t.Parallel()
	for _, users := range []int{4, 10, 18} {
		falseAlarms := alarmRate(users, func(datasets.Capability) float64 { return 0 })
		everywhere := alarmRate(users, func(datasets.Capability) float64 { return 0.15 })
		inOne := alarmRate(users, func(c datasets.Capability) float64 {
			if c == datasets.TemporalReasoning {
				return 0.15
			}
			return 0
		})
		t.Logf("%d users: false alarms %.3f; a drop of 0.15 is caught %.3f of the time in every capability, %.3f in one", users, falseAlarms, everywhere, inOne)
		if falseAlarms > 0.05 || users == 18 && min(everywhere, inOne) < 0.8 {
			t.Errorf("%d users: the regression check misses its error rates", users)
		}
	}
}
