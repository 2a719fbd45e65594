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
// check fails. Users differ in size and difficulty, and every score is an independent draw, which is
// the least that pairing can help. A change moves each user's chances by up to sway, and none on average.
// It touches only a share of the scores.
func alarmRate(users int, sway, touched float64, drop func(datasets.Capability) float64) float64 {
	const trials = 1000
	rng := rand.New(rand.NewPCG(4, uint64(users)))
	alarms := 0.0
	for range trials {
		differences := tally.Samples{}
		for user := range users {
			name, skill, luck := fmt.Sprint(user), 0.6+0.4*(rng.Float64()-0.5), sway*(2*rng.Float64()-1)
			for q := range max(5, int(80*math.Exp(0.5*rng.NormFloat64()-0.125))) {
				capability := datasets.Capabilities()[q%5]
				add := func(metric string, sign float64, slices ...string) {
					d := sign * (math.Floor(skill+luck-drop(capability)+rng.Float64()) - math.Floor(skill+rng.Float64()))
					if rng.Float64() >= touched {
						d = 0
					}
					for _, slice := range slices {
						differences.Add(tally.Measure{Slice: slice, Metric: metric}, name, d)
					}
				}
				add("accuracy", 1, tally.All, string(capability))
				if capability != datasets.Abstention {
					add("supplied", 1, tally.All, string(capability))
					add("recall", 1, tally.All)
					add("false_refusal_rate", -1, tally.All)
				}
				if capability == datasets.ConflictDetection {
					add("stale_rate", -1, tally.All)
					add("outdated_only", -1, tally.All)
				}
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
		none := func(datasets.Capability) float64 { return 0 }
		falseAlarms, swayed, slight := alarmRate(users, 0, 1, none), alarmRate(users, 0.15, 1, none), alarmRate(users, 0, 0.03, none)
		everywhere := alarmRate(users, 0, 1, func(datasets.Capability) float64 { return 0.15 })
		inOne := alarmRate(users, 0, 1, func(c datasets.Capability) float64 {
			if c == datasets.TemporalReasoning {
				return 0.15
			}
			return 0
		})
		t.Logf("%d users: false alarms %.3f, %.3f when users are swayed and %.3f when few scores move; a drop of 0.15 is caught %.3f of the time in every capability, %.3f in one",
			users, falseAlarms, swayed, slight, everywhere, inOne)
		if max(falseAlarms, swayed, slight) > 0.05 || users == 18 && min(everywhere, inOne) < 0.8 {
			t.Errorf("%d users: the regression check misses its error rates", users)
		}
	}
}
