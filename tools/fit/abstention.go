package main

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/memstore/gate"
)

// abstentionPrior holds what is so by construction, however few questions show it.
var abstentionPrior = map[string]float64{"stored": 4, "absent": -2, "untold": -6, "events": 2}

// threshold leans a little towards answering.
const threshold = 0.4

// fitAbstention fits the abstention gate, and prints how it does on users that a fit has not seen.
// The choice under it has seen them, which flatters those figures a little.
func fitAbstention(ctx context.Context, w *workshop) (any, error) {
	makes, err := w.makes(ctx)
	if err != nil {
		return nil, err
	}
	return inParallel(makes, func(o memstore.Options) (none gate.Calibration, _ error) {
		var all []gate.Example
		var ends []int
		for _, s := range w.samples() {
			err := s.play(ctx, o, func(m *memstore.Memory, u *datasets.User, q datasets.Question) error {
				reply, err := m.Answer(ctx, agent.Query{Text: q.Query, Time: q.Time})
				if len(reply.Sources) == 0 {
					return err // With nothing found, the memory declines whatever the weights.
				}
				signals, _ := reply.Trace[memstore.TraceSignals].(gate.Signals)
				all = append(all, gate.Example{User: u.ID, Signals: signals, Answerable: !q.Unanswerable})
				return err
			})
			if ends = append(ends, len(all)); err != nil {
				return none, err
			}
		}
		prior, aim := gate.Calibration{Reader: o.Reader.Name(), Embedder: embedderOf(o), Weights: abstentionPrior}, gate.Aim{}
		verdicts, err := gate.HeldOut(all, prior, aim)
		if err != nil {
			return none, err
		}
		report, from := title(o), 0
		for i, s := range w.samples() {
			report += fmt.Sprintf("\n  %-16s %s", filepath.Base(s.path), grade(all[from:ends[i]], verdicts[from:]))
			from = ends[i]
		}
		fmt.Println(report)
		fitted, err := gate.Fit(all, prior, aim)
		fitted.Threshold = threshold
		return fitted, err
	})
}

func grade(all []gate.Example, verdicts []gate.Verdict) string {
	var labelled []stats.Labelled
	asked, passed := map[bool]float64{}, map[bool]float64{}
	for i, e := range all {
		labelled = append(labelled, stats.Labelled{Cluster: e.User, Score: verdicts[i].Support, Positive: e.Answerable})
		if asked[e.Answerable]++; verdicts[i].Support >= threshold {
			passed[e.Answerable]++
		}
	}
	return fmt.Sprintf("AUROC %.3f, answers %.2f of knowns and %.2f of unknowns", stats.AUROC(labelled).Value, passed[true]/asked[true], passed[false]/asked[false])
}
