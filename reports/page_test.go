package reports

import (
	"strings"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

func TestAPageQuotesOnlyTheRunsOwnDataset(t *testing.T) {
	res := bot(1, 5, always)
	res.Scores[0].Evidence = []datasets.Ref{{}}
	user := &datasets.User{ID: "u0", Sessions: []chat.Session{{Turns: []chat.Turn{{Role: chat.User, Text: "I keep bees."}}}}}
	for hash, quoted := range map[string]bool{res.Manifest.Dataset.Hash: true, "edited since": false} {
		d := &datasets.Dataset{Info: datasets.Info{Hash: hash}, Each: func(yield func(*datasets.User, error) bool) { yield(user, nil) }}
		if got := strings.Contains(written(t, mustReport(t, Options{Dataset: d}, res), HTML), "I keep bees."); got != quoted {
			t.Errorf("hash %q: quoted = %v", hash, got)
		}
	}
}

func TestAQuestionShowsItsContextAsTheReaderSawIt(t *testing.T) {
	res := bot(1, 1, share(0))
	long := strings.Repeat("And so on. ", 400) + "The end."
	s := &res.Scores[0]
	s.Evidence, s.Metrics["judge"], s.Reworded = []datasets.Ref{{}}, 0.5, map[string]string{"s1t2": "I keep wasps."}
	s.Reply = agent.Reply{Text: "wasps", Gated: true, Trace: map[string]any{"gate": []string{"too little support"}, "tool": map[string]int{"calls": 3}},
		Passages: []agent.Passage{{Text: long}, {Sources: []string{"s1t2", "s9t1", "fact-7"}}}}
	user := &datasets.User{ID: "u0", Sessions: []chat.Session{{Turns: []chat.Turn{{Role: chat.User, Text: "Hello."}, {Role: chat.User, Text: "I keep bees."}}}}}
	d := &datasets.Dataset{Info: res.Manifest.Dataset, Each: func(yield func(*datasets.User, error) bool) { yield(user, nil) }}
	r := mustReport(t, Options{Dataset: d}, res)
	question, err := r.Question("u0:0", nil, false)
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, written(t, question, Table), long, "half credit", "too little support", "Tool calls: 3", "turn 2 as the system reworded it, user: I keep «wasps».")
	wantText(t, written(t, r, HTML), long, `"h":true`, "too little support", "I keep wasps.")
}

func TestAQuestionShowsItsOptionsOrItsRubric(t *testing.T) {
	res := bot(1, 2, always)
	d := &datasets.Dataset{Info: res.Manifest.Dataset, Each: func(func(*datasets.User, error) bool) {}, Outline: []datasets.Outline{{Questions: []datasets.Question{
		{ID: "u0:0", Choices: []string{"tea", "coffee"}}, {ID: "u0:1", Criteria: []string{"names both", "asks which holds"}},
	}}}}
	r := mustReport(t, Options{Dataset: d}, res)
	for id, want := range map[string]string{"u0:0": "== Options == - (a) tea - (b) coffee", "u0:1": "== Rubric == - 1. names both - 2. asks which holds"} {
		question, err := r.Question(id, nil, false)
		if err != nil {
			t.Fatal(err)
		}
		wantText(t, written(t, question, Table), want)
	}
	wantText(t, written(t, r, HTML), `["Options","(a) tea\n(b) coffee"]`)
}
