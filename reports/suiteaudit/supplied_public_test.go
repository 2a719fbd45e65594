package suiteaudit_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

// paraphrasing returns, for the sessions that a system finds, the notes that LoCoMo's authors had a
// model write on them, each with the ids of its turns or with none.
type paraphrasing struct {
	agent.System
	// notes holds each user's, by the first words of the history.
	notes map[string][]datasets.Observation
	cites bool
}

type paraphrasingSpace struct {
	agent.Namespace
	paraphrasing
	own []datasets.Observation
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
			if slices.ContainsFunc(note.Evidence, func(e datasets.Ref) bool { return fmt.Sprint("s", e.Session+1) == session }) {
				p.Text += note.Text + "\n"
				for _, e := range note.Evidence {
					if n.cites {
						p.Sources = append(p.Sources, fmt.Sprintf("s%dt%d", e.Session+1, e.Turn+1))
					}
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
	o := options("rag")
	o.Dataset, o.RetrievalOnly = must(datasets.Open(filepath.Join(folder, "locomo", "locomo10.json"), datasets.Options{})), true
	rag, notes := o.Systems[0], map[string][]datasets.Observation{}
	for u := range o.Dataset.Each {
		notes[u.Sessions[0].Turns[0].Text] = u.Observations
	}
	agreement := func(name string, byIDs, byText agent.System) float64 {
		o.Systems = []agent.System{byIDs}
		ids := must(bench.Run(t.Context(), o)).Scores
		o.Systems = []agent.System{byText}
		counts, n := map[float64]float64{}, 0.0
		for i, s := range must(bench.Run(t.Context(), o)).Scores {
			if s.Capability == datasets.InformationExtraction {
				counts[s.Metrics["supplied"]-ids[i].Metrics["supplied"]]++
				n++
			}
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
