// Package reports owns aggregation and every output format: it turns scored runs into figures with
// intervals, comparisons, a diagnosis and a recommendation.
//
// Under internal, package tally aggregates scores into cells and rows, say words the figures, sheet
// writes rows and documents, and each kind of report has a package of its own.
package reports

import (
	"io"
	"slices"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/internal/render"
	"github.com/memeval/memeval/reports/internal/length"
	"github.com/memeval/memeval/reports/internal/regression"
	"github.com/memeval/memeval/reports/internal/relapsereport"
	"github.com/memeval/memeval/reports/internal/scoreboard"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/sweep"
	"github.com/memeval/memeval/reports/internal/tally"
)

// Report is what one or more scored runs show.
type Report struct {
	// Rows is every figure, as a tidy table.
	Rows []Row
	// Warnings are the runs' own and the report's, fit to print.
	Warnings []string

	tally *tally.Report
	// curves is nil unless the runs are reported by history length.
	curves []*length.Growth
	// sweep is nil when there is no choice to make.
	sweep *sweep.Sweep
}

// New makes a report. Shards of one run are merged, and are refused if they have gaps, overlaps or
// different settings. Other runs are compared, on the questions that all of them hold.
func New(opts Options, runs ...*bench.Results) (*Report, error) {
	t, err := tally.Gather(opts, runs...)
	if err != nil {
		return nil, err
	}
	p := &Report{tally: t}
	if relapsereport.Design(t) != nil {
		if err := relapsereport.Analyse(t); err != nil {
			return nil, err
		}
	} else {
		p.curves = length.Split(t)
		t.Tabulate()
		if p.curves == nil {
			p.sweep = sweep.Analyse(t)
		}
	}
	t.Caution()
	p.Rows, p.Warnings = t.Rows, t.Warnings
	return p, nil
}

// Write writes the report.
func (p *Report) Write(w io.Writer, f Format) error {
	out := sheet.Sheet{Rows: p.Rows, Warnings: p.Warnings}
	switch f {
	case Answers:
		return writeAnswers(p.tally, w)
	case CSV:
	case JSON:
		out.Extra = p.extra()
	default:
		var err error
		if out.Document, err = p.document(f == HTML); err != nil {
			return err
		}
	}
	return out.Write(w, f)
}

// Charts returns the report's charts, each with a name of its own that is safe as a file name.
func (p *Report) Charts() []render.Figure {
	if len(p.tally.Cells) == 0 || !p.tally.Questions() {
		return nil
	}
	return slices.Concat(scoreboard.CapabilityCharts(p.tally), sweep.Charts(p.tally, p.sweep), scoreboard.CostCharts(p.tally))
}

// Baseline returns the report's scores, for a later run to be held against.
func (p *Report) Baseline() (*Baseline, error) { return regression.BaselineOf(p.tally) }

// Check is the regression check. It returns an error, and not a pass, when it could not fail: when
// nothing can be paired with the baseline, or the suite is too small for the test and there is no
// plain bound.
func (p *Report) Check(g Gate) (*Verdict, error) {
	return regression.Check(p.tally, regression.Full{Write: p.Write, Extra: p.extra}, g)
}
