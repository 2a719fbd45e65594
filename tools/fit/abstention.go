package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/memstore/gate"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
)

// fitAbstention fits the abstention gate to the model-written chats and the first five LoCoMo
// conversations, and prints how it does on users that a fit has not seen.
func fitAbstention(ctx context.Context, w *workshop) (any, error) {
	embedder, err := w.embedder(ctx)
	if err != nil {
		return nil, err
	}
	var fitted []gate.Calibration
	for _, e := range []model.Embedder{nil, embedder} {
		o := memstore.Options{Options: retrieval.Options{Embedder: e}}
		chats, err := gateExamples(ctx, o, sample{"memstore/gate/testdata/chats.yaml", 8}, sample{"memstore/testdata/natural.yaml", 5}, sample{"memstore/testdata/indirect.yaml", 7})
		if err != nil {
			return nil, err
		}
		locomo, err := gateExamples(ctx, o, w.locomo())
		if err != nil {
			return nil, err
		}
		// Most users' chats are with an assistant, so those count for two thirds.
		for i := range locomo {
			locomo[i].Weight = float64(len(chats)) / float64(2*len(locomo))
		}
		prior, aim := gate.Calibration{Weights: map[string]float64{"stored": 4, "absent": -4, "untold": -6, "disowned": -6, "unheard": -2}}, gate.Aim{Share: 0.83}
		if e != nil {
			prior.Embedder = model.DefaultEmbedder
		}
		all := slices.Concat(chats, locomo)
		verdicts, err := gate.HeldOut(all, prior, aim)
		if err != nil {
			return nil, err
		}
		fmt.Printf("%s, chats: %s\n%[1]s, LoCoMo: %[3]s\n", prior.Search(), grade(chats, verdicts), grade(locomo, verdicts[len(chats):]))
		c, err := gate.Fit(all, prior, aim)
		if err != nil {
			return nil, err
		}
		fitted = append(fitted, c)
	}
	return fitted, nil
}

func gateExamples(ctx context.Context, o memstore.Options, samples ...sample) (all []gate.Example, _ error) {
	for _, s := range samples {
		err := s.play(ctx, o, func(m *memstore.Memory, u *datasets.User, q datasets.Question) error {
			reply, err := m.Answer(ctx, agent.Query{Text: q.Query})
			signals, _ := reply.Trace[memstore.TraceSignals].(gate.Signals)
			all = append(all, gate.Example{User: u.ID, Signals: signals, Answerable: !q.Unanswerable})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

func grade(all []gate.Example, verdicts []gate.Verdict) string {
	var labelled []stats.Labelled
	asked, passed := map[bool]float64{}, map[bool]float64{}
	for i, e := range all {
		labelled = append(labelled, stats.Labelled{Cluster: e.User, Score: verdicts[i].Support, Positive: e.Answerable})
		if asked[e.Answerable]++; verdicts[i].Open {
			passed[e.Answerable]++
		}
	}
	return fmt.Sprintf("AUROC %.3f, answers %.2f of knowns and %.2f of unknowns", stats.AUROC(labelled).Value, passed[true]/asked[true], passed[false]/asked[false])
}
