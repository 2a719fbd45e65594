package suiteaudit_test

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

type note struct {
	session, text string
	turns         []string
}

// notesIn returns the observations of each of LoCoMo's conversations, in the order of the file.
func notesIn(path string) (all [][]note) {
	var file []struct{ Observation map[string]map[string][][]any }
	must(0, json.Unmarshal(must(os.ReadFile(path)), &file))
	for _, conversation := range file {
		var notes []note
		for _, speakers := range conversation.Observation {
			for _, entry := range slices.Concat(slices.Collect(maps.Values(speakers))...) {
				n := note{text: entry[0].(string)}
				for _, id := range regexp.MustCompile(`D(\d+):(\d+)`).FindAllStringSubmatch(fmt.Sprint(entry[1:]), -1) {
					n.session, n.turns = "s"+id[1], append(n.turns, "s"+id[1]+"t"+id[2])
				}
				notes = append(notes, n)
			}
		}
		slices.SortFunc(notes, func(a, b note) int { return strings.Compare(a.text, b.text) })
		all = append(all, notes)
	}
	return all
}

// paraphrasing returns, for the sessions that a system finds, the notes that LoCoMo's authors had a
// model write on them, each with the ids of its turns or with none.
type paraphrasing struct {
	agent.System
	// notes holds each user's, by the first words of the history.
	notes map[string][]note
	cites bool
}

type paraphrasingSpace struct {
	agent.Namespace
	paraphrasing
	own []note
}

func (p paraphrasing) Open(ctx context.Context, id string, params agent.Params) (agent.Namespace, error) {
	ns, err := p.System.Open(ctx, id, params)
	return &paraphrasingSpace{Namespace: ns, paraphrasing: p}, err
}

func (n *paraphrasingSpace) Ingest(ctx context.Context, s chat.Session) (model.Usage, error) {
	if n.own == nil {
		n.own = n.notes[s.Turns[0].Text]
	}
	return n.Namespace.Ingest(ctx, s)
}

func (n *paraphrasingSpace) Retrieve(ctx context.Context, q agent.Query) (r agent.Reply, err error) {
	found, err := n.Namespace.(agent.Retriever).Retrieve(ctx, q)
	for i, session := range found.Sources {
		p := agent.Passage{Time: found.Passages[i].Time}
		for _, note := range n.own {
			if note.session == session {
				if p.Text += note.text + "\n"; n.cites {
					p.Sources = append(p.Sources, note.turns...)
				}
			}
		}
		r.Passages = append(r.Passages, p)
	}
	return r, err
}

func TestSuppliedByTextAgreesWithSuppliedByIds(t *testing.T) {
	folder := os.Getenv("MEMEVAL_TEST_DATA")
	if folder == "" {
		t.Skip("MEMEVAL_TEST_DATA is not set")
	}
	o, path := options("rag"), filepath.Join(folder, "locomo", "locomo10.json")
	o.Dataset, o.RetrievalOnly = must(datasets.Open(path, datasets.Options{})), true
	rag, notes := o.Systems[0], map[string][]note{}
	written := notesIn(path)
	for u := range o.Dataset.Each {
		notes[u.Sessions[0].Turns[0].Text] = written[len(notes)]
	}
	agreement := func(name string, byIDs, byText agent.System) float64 {
		o.Systems = []agent.System{byIDs}
		ids := must(bench.Run(t.Context(), o)).Scores
		o.Systems = []agent.System{byText}
		counts, n, supplied := map[float64]float64{}, 0.0, 0.0
		for i, s := range must(bench.Run(t.Context(), o)).Scores {
			if s.Capability == datasets.InformationExtraction {
				counts[s.Metrics["supplied"]-ids[i].Metrics["supplied"]]++
				n, supplied = n+1, supplied+ids[i].Metrics["supplied"]
			}
		}
		if supplied < n/2 {
			t.Fatalf("%s supply only %.0f of %.0f questions, so agreement would say little", name, supplied, n)
		}
		t.Logf("%s: of %.0f questions %.3f agree, %.3f are supplied by text alone and %.3f by ids alone", name, n, counts[0]/n, counts[1]/n, counts[-1]/n)
		return counts[0] / n
	}
	if got := agreement("quotes", rag, anonymous{rag}); got < 0.85 {
		t.Errorf("text and ids agree on %.3f", got)
	}
	// Here ids err too: a note may cite the evidence and leave out the fact.
	if got := agreement("paraphrases", paraphrasing{rag, notes, true}, paraphrasing{rag, notes, false}); got < 0.6 {
		t.Errorf("for paraphrases, text and ids agree on %.3f", got)
	}
}
