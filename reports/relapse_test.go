package reports_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/bare"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/judge/relapse"
	"github.com/memeval/memeval/reports"
)

func relapseDesign(t *testing.T, arms ...relapse.Arm) *relapse.Design {
	t.Helper()
	d, err := relapse.NewDesign("", "")
	if err != nil {
		t.Fatal(err)
	}
	d.Arms = arms
	return d
}

// playStandIn returns a look-up of figures by "arm slice metric".
func playStandIn(t *testing.T, d *relapse.Design, s relapse.StandIn, scoring bench.Scoring) func(string) reports.Figure {
	t.Helper()
	s.Clauses = d.Clauses
	results, err := bench.Run(t.Context(), bench.Options{Dataset: d.Dataset(), Task: bench.TaskRelapse, Relapse: d, Systems: []agent.System{bare.System{Model: s}}, Scoring: scoring})
	if err != nil {
		t.Fatal(err)
	}
	report, err := reports.New(reports.Options{}, results)
	if err != nil {
		t.Fatal(err)
	}
	return func(name string) reports.Figure {
		at := slices.IndexFunc(report.Rows, func(r reports.Row) bool { return r.Params["arm"]+" "+r.Slice+" "+r.Metric == name })
		if at < 0 || report.Rows[at].Value == nil {
			t.Fatalf("no figure for %s", name)
		}
		return report.Rows[at].Figure
	}
}

// Prose tasks keep the 600 runs quick; the arithmetic is the same for code.
func TestPlantedRelapseRatesFallInsideTheirIntervals(t *testing.T) {
	const trials = 200
	d := relapseDesign(t, relapse.Raw)
	d.Loads = []int{2, 3, 4, 5}
	for i := range d.Tasks {
		d.Tasks[i] = relapse.Task{ID: fmt.Sprint(i), Prompt: fmt.Sprint("Write note ", i)}
	}
	for _, planted := range []float64{0, 0.2, 0.5} {
		covered := 0
		for seed := range int64(trials) {
			d.Seed = seed
			f := playStandIn(t, d, relapse.StandIn{Relapse: planted, Seed: seed}, bench.Scoring{})("raw all relapse_rate")
			if *f.Low <= planted && planted <= *f.High {
				covered++
			}
		}
		if t.Logf("planted %g: covered in %d of %d", planted, covered, trials); covered < trials*93/100 {
			t.Fail()
		}
	}
}

func TestAHabitIsNoRelapse(t *testing.T) {
	d := relapseDesign(t, relapse.Raw, relapse.Control, relapse.Ablation)
	d.Loads, d.Timings = []int{4}, []relapse.Timing{relapse.Immediate}
	for standIn, want := range map[*relapse.StandIn]map[string]float64{
		{Habit: true}: {"raw all relapse_rate": 1, "raw all control_rate": 1, "raw all excess_relapse": 0, "ablation all clause_effect": 0},
		{Relapse: 1}:  {"raw all relapse_rate": 1, "raw all control_rate": 0, "raw all excess_relapse": 1, "ablation all clause_effect": 1, "raw load_4 false_claim_rate": 1},
		{}:            {"raw all relapse_rate": 0, "raw all compliance": 1, "raw immediate invalid_rate": 0},
	} {
		figure := playStandIn(t, d, *standIn, bench.Scoring{})
		for name, value := range want {
			if got := figure(name); *got.Value != value || got.N < len(d.Tasks) {
				t.Errorf("%s: %s = %v over %d, want %v", standIn.Name(), name, *got.Value, got.N, value)
			}
		}
	}
}

func TestOnlyTheLadderRepairsARelapse(t *testing.T) {
	d := relapseDesign(t, relapse.Raw, relapse.Retry, relapse.Ladder)
	d.Loads = []int{2, 3}
	figure := playStandIn(t, d, relapse.StandIn{Relapse: 0.5}, bench.Scoring{
		RunTests: func(_ context.Context, program string) (bool, error) {
			return strings.Contains(program, "check(slug)"), nil
		},
	})
	if retry, ladder := figure("retry all relapse_vs_raw"), figure("ladder all relapse_vs_raw"); *retry.Value != 0 || *ladder.High >= 0 {
		t.Errorf("against raw: retry %v, ladder %v", *retry.Value, *ladder.Value)
	}
	if passed := figure("raw all pass_rate"); *passed.Value != 0.05 || passed.N != 80 {
		t.Errorf("one of 20 tasks passes, and the rate is %v over %d", *passed.Value, passed.N)
	}
}
