package memstore

import (
	"context"
	"fmt"
	"strconv"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/internal/logistic"
	"github.com/memeval/memeval/memstore/gate"
	"github.com/memeval/memeval/memstore/internal/evidence"
	structured "github.com/memeval/memeval/memstore/internal/search"
	"github.com/memeval/memeval/memstore/internal/solve"
	"github.com/memeval/memeval/model"
)

const (
	// ParamThreshold is the support, above 0 and up to 1, that a question needs to pass the gate.
	// The default is that of the calibration.
	ParamThreshold = "threshold"
	// TraceSignals is the key of a reply's Trace that holds the gate.Signals.
	TraceSignals = "gate_signals"
)

func readThreshold(params agent.Params) (float64, error) {
	text, ok := params[ParamThreshold]
	if !ok {
		return 0, nil
	}
	threshold, err := strconv.ParseFloat(text, 64)
	if err != nil || !(threshold > 0 && threshold <= 1) {
		return 0, fmt.Errorf("%w: %s is %q: use a number above 0 and up to 1", model.ErrFatal, ParamThreshold, text)
	}
	return threshold, nil
}

// examine reads the turns that a search found, with their repairs in place.
func (m *Memory) examine(ctx context.Context, q agent.Query, res structured.Result, solver solve.Solver, asked solve.Question) (evidence.Reading, error) {
	slips := m.resolver.Outcomes()
	o := evidence.Options{
		Reader: m.scout(), Query: q, AnySpeaker: m.off[structured.Speaker], Unranked: m.off[PartRanking],
		Mend: m.resolver.Reading, Likeness: solver.Likeness,
		Admits: func(c reader.Candidate) bool { return !m.isSlip(c, slips) && solver.Admits(asked, c) },
	}
	if !m.off[PartConflicts] {
		o.Search = func(ctx context.Context, text string) (structured.Result, error) {
			_, res, err := m.find(ctx, &agent.Query{Text: text, Time: q.Time, Params: q.Params})
			return res, err
		}
	}
	return evidence.Read(ctx, res, o)
}

// scout returns the reader that marks answers in the evidence.
func (m *Memory) scout() reader.Proposer {
	if c, ok := m.opts.Reader.(reader.Chooser); ok {
		return c.Proposer
	}
	if p, offline := m.opts.Reader.(reader.Proposer); offline {
		return p
	}
	if m.opts.Scout != nil {
		return m.opts.Scout
	}
	return reader.Rules{}
}

// decide runs the gate, and reports whether the question goes on to the reader.
func (m *Memory) decide(e *Explanation, s setting, read evidence.Reading) bool {
	if m.off[PartGate] {
		return true
	}
	read.Signals[evidence.Absent], read.Signals[evidence.Untold] = logistic.One(e.Working.Unknown), logistic.One(e.Working.Untold)
	d := gate.Decide(read, gate.Context{Calibration: m.opts.Gate, Threshold: s.threshold})
	if e.Working.Unknown {
		e.Gate = append(e.Gate, e.Working.How)
	}
	e.Gate, e.Support, e.signals = append(e.Gate, d.Reasons...), &d.Support, d.Signals
	return d.Open
}
