package bench_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/testserver"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/model"
)

func taskOptions(t *testing.T, task bench.Task, system *fake) bench.Options {
	u := mover("ann")
	u.Summaries = []datasets.Summary{{ID: "sum", Query: "Summarise my moves.", Gold: "left Ghent for Tartu"}}
	u.Topics = []datasets.Topic{{ID: "top1", Topic: "Homesickness", Related: []int{0}}, {ID: "top2", Topic: "The vet", Related: []int{2}}}
	return bench.Options{Dataset: dataset(t, u), Systems: []agent.System{system}, Task: task, Out: t.TempDir()}
}

func TestAnySystemIsAskedForASummaryInWords(t *testing.T) {
	system := saying(agent.Reply{Text: "left Ghent"})
	results, err := bench.Run(t.Context(), taskOptions(t, bench.TaskSummary, system))
	if err != nil {
		t.Fatal(err)
	}
	sent := strings.Join(system.log, "\n")
	if !strings.Contains(sent, "three to five sentences") || strings.Contains(sent, "Ghent for Tartu") {
		t.Errorf("the system was sent:\n%s", sent)
	}
	if m := results.Scores[0].Metrics; len(results.Scores) != 1 || m[judge.MetricROUGE2] != 0.5 {
		t.Errorf("%d scores, the first %v", len(results.Scores), m)
	}
}

func TestADialogueSearchesEachRoundAndIsNotPlayedTwice(t *testing.T) {
	server := testserver.Start(t, testserver.Script{Reply: func(c testserver.Call) string { return "said by " + c.Model }})
	chat := func(name string) model.Chat { return model.NewChat(model.Server{BaseURL: server.URL}, name) }
	system := retrieving("s1")
	o := taskOptions(t, bench.TaskDialogue, system)
	o.Simulator, o.Reader, o.Rounds = chat("person"), reader.Chat{Model: chat("bot")}, 3
	for range 2 {
		results, err := bench.Run(t.Context(), o)
		if err != nil {
			t.Fatal(err)
		}
		want := slices.Repeat([]judge.Round{{Message: "said by person", Reply: "said by bot"}}, 3)
		if len(results.Scores) != 2 || !slices.Equal(results.Scores[1].Rounds, want) {
			t.Errorf("scores: %+v", results.Scores)
		}
		if system.opened != 2 || system.count("ask") != 6 || len(server.Calls()) != 12 {
			t.Errorf("%d namespaces, %d searches, %d model calls", system.opened, system.count("ask"), len(server.Calls()))
		}
	}
	for _, c := range server.Calls() {
		knows := strings.Contains(c.Prompt(), "Homesickness") || strings.Contains(c.Prompt(), "The vet")
		if knows != (c.Model == "person") {
			t.Errorf("%s was sent:\n%s", c.Model, c.Prompt())
		}
	}
	o.Rounds = 4
	if _, err := bench.Run(t.Context(), o); err == nil || !strings.Contains(err.Error(), "rounds") {
		t.Errorf("resuming with more rounds gave %v", err)
	}
}

func TestLongMemEvalRetrievalFeedsUserTurnsAlone(t *testing.T) {
	for protocol, both := range map[judge.Protocol]bool{"": true, judge.LongMemEval: false} {
		system := retrieving("s2t1")
		o := taskOptions(t, bench.TaskQA, system)
		o.RetrievalOnly, o.Scorer.Protocol = true, protocol
		if _, err := bench.Run(t.Context(), o); err != nil {
			t.Fatal(err)
		}
		if fed := strings.Join(system.log, "\n"); strings.Contains(fed, "I see.") != both || !strings.Contains(fed, "I moved to Tartu.") {
			t.Errorf("under %q the system was fed:\n%s", protocol, fed)
		}
	}
}
