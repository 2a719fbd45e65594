package gate_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/memstore/gate"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
)

// examples asks the memory the questions of a dataset's first users. The embedder may be nil.
func examples(t *testing.T, path string, users int, e model.Embedder) (all []gate.Example) {
	d, err := datasets.Open(path, datasets.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for u, err := range d.Each {
		if users--; users < 0 {
			break
		}
		if err != nil {
			t.Fatal(err)
		}
		m, err := memstore.NewMemory(memstore.Options{Options: retrieval.Options{Embedder: e, Store: retrieval.Exact}})
		if err != nil {
			t.Fatal(err)
		}
		for i, s := range u.Sessions {
			s.ID, s.Turns = fmt.Sprint("s", i), slices.Clone(s.Turns)
			for j := range s.Turns {
				s.Turns[j].ID = fmt.Sprint(s.ID, "t", j)
			}
			if _, _, err := m.Ingest(t.Context(), s); err != nil {
				t.Fatal(err)
			}
		}
		for _, q := range u.Questions {
			reply, err := m.Answer(t.Context(), agent.Query{Text: q.Query})
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, gate.Example{User: u.ID, Signals: reply.Trace[memstore.TraceSignals].(gate.Signals), Answerable: !q.Unanswerable})
		}
		if err := m.Close(); err != nil {
			t.Fatal(err)
		}
	}
	return all
}

// grade returns the AUROC, and the shares of the answerable and of the other questions that pass.
func grade(all []gate.Example, verdicts []gate.Verdict) (auroc, knowns, unknowns float64) {
	var labelled []stats.Labelled
	asked, passed := map[bool]float64{}, map[bool]float64{}
	for i, e := range all {
		labelled = append(labelled, stats.Labelled{Cluster: e.User, Score: verdicts[i].Support, Positive: e.Answerable})
		if asked[e.Answerable]++; verdicts[i].Open {
			passed[e.Answerable]++
		}
	}
	return stats.AUROC(labelled).Value, passed[true] / asked[true], passed[false] / asked[false]
}

func TestTheShippedCalibrationStillFitsTheSignals(t *testing.T) {
	all := examples(t, "testdata/chats.yaml", 8, nil)
	if auroc, knowns, unknowns := grade(all, gate.Shipped("").Judge(all)); auroc < 0.72 || knowns < 0.75 || unknowns > 0.6 {
		t.Errorf("AUROC %.3f, answering %.2f of knowns and %.2f of unknowns; run `go run ./tools/fit abstention`", auroc, knowns, unknowns)
	}
}
