//go:build integration

package gate_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/cache"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/memstore/gate"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
)

// examples asks the memory the questions of a dataset's users, less the first few.
func examples(t *testing.T, path string, skip int, r reader.Reader, e model.Embedder) (all []gate.Example) {
	d, err := datasets.Open(path, datasets.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for u, err := range d.Each {
		if err != nil {
			t.Fatal(err)
		}
		if skip--; skip >= 0 {
			continue
		}
		m, err := memstore.NewMemory(memstore.Options{Reader: r, Options: retrieval.Options{Embedder: e, Store: retrieval.Exact}})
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
	e, err := model.OpenEmbedder(t.Context(), model.DefaultEmbedder, model.LocalOptions{})
	if err != nil {
		t.Fatal(err)
	}
	x, err := model.OpenExtractor(t.Context(), model.DefaultReader, model.LocalOptions{})
	if err != nil {
		t.Fatal(err)
	}
	store := cache.Open(cache.Dir(), os.Stderr)
	defer func() { _ = store.Close() }()
	// The fit has seen the first three users, and the last two will do.
	all := examples(t, "../testdata/plain.yaml", 6, reader.Extractive{Model: model.CacheExtractor(x, store)}, model.CacheEmbedder(e, store))
	if auroc, knowns, unknowns := grade(all, gate.ShippedFor(x.Name(), e.Name()).Judge(all)); auroc < 0.72 || knowns < 0.75 || unknowns > 0.6 {
		t.Errorf("AUROC %.3f, answering %.2f of knowns and %.2f of unknowns; run `go run ./tools/fit abstention`", auroc, knowns, unknowns)
	}
}
