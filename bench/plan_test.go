package bench_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
)

func TestLimitIsSeededAndStratified(t *testing.T) {
	u := mover("u")
	u.Questions = nil
	for i := range 100 {
		q := datasets.Question{ID: fmt.Sprint("q", i), Capability: datasets.InformationExtraction, Query: fmt.Sprint(i, "?"), Gold: "x"}
		if i >= 98 {
			q.Capability = datasets.UserModeling
		} else if i >= 74 {
			q.Capability = datasets.TemporalReasoning
		}
		u.Questions = append(u.Questions, q)
	}
	draw := func(seed int64) (ids []string, counts map[datasets.Capability]int) {
		o := options(t, saying(agent.Reply{Text: "x"}))
		o.Dataset, o.Limit, o.Seed = dataset(t, u), 9, seed
		counts = map[datasets.Capability]int{}
		for _, s := range run(t, o).Scores {
			ids = append(ids, s.Item)
			counts[s.Capability]++
		}
		return ids, counts
	}
	first, counts := draw(1)
	want := map[datasets.Capability]int{datasets.InformationExtraction: 6, datasets.TemporalReasoning: 2, datasets.UserModeling: 1}
	if diff := cmp.Diff(want, counts); diff != "" {
		t.Error(diff)
	}
	again, _ := draw(1)
	other, _ := draw(2)
	if !slices.Equal(first, again) || slices.Equal(first, other) {
		t.Errorf("seed 1 gave %v and %v, seed 2 gave %v", first, again, other)
	}
}

func TestARetrieverIsSearchedOnceForAllK(t *testing.T) {
	f := retrieving("s1t1", "s2t1", "s3t1")
	o := options(t, f)
	o.Cells = []agent.Params{{"k": "1"}, {"k": "3"}, {"k": "2"}}
	swept := run(t, o)
	if f.count("ask") != 3 || f.count("ingest") != 3 {
		t.Errorf("%d searches and %d ingestions for 3 questions and 3 sessions", f.count("ask"), f.count("ingest"))
	}
	for i, cell := range slices.Clone(o.Cells) {
		o.Cells = []agent.Params{cell}
		for j, alone := range run(t, o).Scores {
			if diff := cmp.Diff(alone.Metrics, swept.Scores[3*i+j].Metrics); diff != "" {
				t.Errorf("%v differs from its own run:\n%s", cell, diff)
			}
		}
	}
}

func TestOnlyReingestParamsCostAnIngestion(t *testing.T) {
	f := saying(agent.Reply{Text: "x"})
	f.info.Params = []agent.Param{{Name: "chunk", Reingest: true}, {Name: "k"}}
	o := options(t, f)
	o.Cells = []agent.Params{{"chunk": "a", "k": "1"}, {"chunk": "a", "k": "2"}, {"chunk": "b", "k": "1"}}
	var prepared []string
	f.prepare = func(settings []agent.Params) error {
		prepared = append(prepared, fmt.Sprint(settings))
		return nil
	}
	run(t, o)
	if len(prepared) != 4 || prepared[0] != "[chunk=a k=1 chunk=a k=2]" {
		t.Errorf("two namespaces with two checkpoints each were prepared for %q", prepared)
	}
	if f.opened != 2 || f.count("ask") != 9 {
		t.Errorf("%d namespaces and %d questions, want 2 and 9", f.opened, f.count("ask"))
	}
}

func TestBadPlansAreRefusedBeforeAnyCall(t *testing.T) {
	for want, change := range map[string]func(*bench.Options){
		"fake ignores k":         func(o *bench.Options) { o.Cells = []agent.Params{{"k": "1"}, {"k": "2"}} },
		"two systems are called": func(o *bench.Options) { o.Systems = append(o.Systems, o.Systems[0]) },
		"does not retrieve":      func(o *bench.Options) { o.RetrievalOnly = true },
		"no shard 0/2":           func(o *bench.Options) { o.Shard = bench.Shard{Count: 2} },
		`budget is "0"`:          func(o *bench.Options) { o.Ceiling, o.Cells = true, []agent.Params{{"budget": "0"}} },
	} {
		f := saying(agent.Reply{})
		o := options(t, f)
		change(&o)
		_, err := bench.Run(t.Context(), o)
		wantError(t, err, want)
		if f.opened > 0 {
			t.Errorf("%s: the system was called", want)
		}
	}
}

func TestARetrievalOnlyRunLeavesOutWhatOnlyAnswersUse(t *testing.T) {
	f := retrieving("s1")
	f.info.Params = []agent.Param{{Name: "budget", Default: "900", AnswersOnly: true}}
	o := options(t, f)
	o.RetrievalOnly, o.Cells = true, []agent.Params{{"budget": "10"}, {"budget": "500"}}
	_, err := bench.Run(t.Context(), o)
	wantError(t, err, "fake uses budget only to answer")

	o.Cells = o.Cells[:1]
	r := run(t, o)
	wantWarning(t, r, "budget was set, but no system in this run honours it")
	if got := r.Scores[0].Params.String(); got != "k=4" {
		t.Errorf("the figures are labelled %q", got)
	}
}
