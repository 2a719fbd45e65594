package reports

import (
	"fmt"
	"testing"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
)

func TestTheHeadlineIsAccuracyUnlessF1IsAskedFor(t *testing.T) {
	for _, c := range []struct{ option, protocol, want string }{
		{"", "", "accuracy"}, {"f1", "", "f1"}, {"", "locomo", "f1"}, {"accuracy", "locomo", "accuracy"}, {"", "longmemeval", "accuracy"},
	} {
		run := &bench.Results{Protocol: c.protocol, Scores: []bench.Score{{
			Record:     bench.Record{Key: bench.Key{Task: bench.TaskQA, System: "bot", User: "u", Item: "u:0"}},
			Capability: datasets.ConflictDetection, Metrics: map[string]float64{"accuracy": 1, "f1": 0.2},
		}}}
		r, err := New(Options{Headline: c.option}, run)
		if err != nil {
			t.Fatal(err)
		}
		var marked []string
		for _, row := range r.Rows {
			if row.Headline {
				marked = append(marked, row.Slice+"."+row.Metric)
			}
		}
		if got, want := fmt.Sprint(marked), fmt.Sprintf("[all.%s conflict_detection.%[1]s]", c.want); got != want {
			t.Errorf("%+v: the headlines are %s", c, got)
		}
	}
}
