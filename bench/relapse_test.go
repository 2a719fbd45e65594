package bench_test

import (
	"context"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/bare"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/judge/relapse"
)

func TestScoringAgainKeepsTheOutcomesOfTests(t *testing.T) {
	d, err := relapse.NewDesign("", "")
	if err != nil {
		t.Fatal(err)
	}
	d.Tasks, d.Loads, d.Arms = d.Tasks[:1], []int{2}, []relapse.Arm{relapse.Raw}
	dir := t.TempDir()
	if _, err := bench.Run(t.Context(), bench.Options{
		Dataset: d.Dataset(), Task: bench.TaskRelapse, Relapse: d, Out: dir,
		Systems: []agent.System{bare.System{Model: relapse.StandIn{Clauses: d.Clauses}}},
		Scoring: bench.Scoring{RunTests: func(context.Context, string) (bool, error) { return true, nil }},
	}); err != nil {
		t.Fatal(err)
	}
	again, err := bench.Rescore(t.Context(), dir, d.Dataset(), bench.Scoring{})
	if err != nil || len(again.Scores) != len(d.Timings) {
		t.Fatalf("%+v, %v", again, err)
	}
	for _, s := range again.Scores {
		if s.Metrics[relapse.Passed] != 1 {
			t.Errorf("%s has %v", s.Item, s.Metrics)
		}
	}
}
