// Package reports owns aggregation and every output format: it turns scored runs into figures with
// intervals, comparisons, a diagnosis and a recommendation.
//
// Under internal, package tally aggregates scores into cells and rows, say words the figures, sheet
// writes rows and documents, and each kind of report has a package of its own.
package reports

import (
	"io"
	"maps"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/reports/internal/browser"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// Report is what one or more scored runs show.
type Report struct {
	// Rows is every figure, as a tidy table.
	Rows []Row
	// Warnings are the runs' own and the report's, fit to print.
	Warnings []string

	tally *tally.Report
	kind  kind
}

// Options adjust a report. Names labels the runs, Exclude holds ids of questions to leave out,
// Weights says how much each capability matters to the recommendation, Headline is "f1" to rate by
// that in place of accuracy, and Dataset lets the page show evidence in its conversation. The zero value is the usual one.
type Options tally.Options

// ParseWeights reads weights such as "temporal_reasoning=3,abstention=0".
func ParseWeights(text string) (map[datasets.Capability]float64, error) {
	return tally.ParseWeights(text)
}

// New makes a report. Shards of one run are merged, and are refused if they have gaps, overlaps or
// different settings. Other runs are compared, on the questions that all of them hold.
func New(opts Options, runs ...*bench.Results) (*Report, error) {
	t, err := tally.Gather(tally.Options(opts), runs...)
	if err != nil {
		return nil, err
	}
	k, err := analyse(t)
	if err != nil {
		return nil, err
	}
	t.Caution()
	return &Report{Rows: rowsOf(t.Rows), Warnings: t.Warnings, tally: t, kind: k}, nil
}

// Write writes the report.
func (p *Report) Write(w io.Writer, f Format) error {
	out := Sheet{Rows: p.Rows, Warnings: p.Warnings}
	switch f {
	case Answers:
		return writeAnswers(p.tally, w)
	case CSV:
	case JSON:
		out.Extra = p.extra()
	default:
		m := text
		if f == HTML {
			m = page
		}
		var err error
		if out.Document, err = p.kind.document(m); err != nil {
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
	return framed(titleOf(p.tally), p.kind.charts())
}

// framed gives charts what a file of their own needs: a ground, their caption and their report's title.
func framed(title string, figures []render.Figure) []render.Figure {
	for i := range figures {
		figures[i].SVG = figures[i].Framed(title)
	}
	return figures
}

// WriteBrief writes the answer and the headline scores, in about one screen of a terminal.
func (p *Report) WriteBrief(w io.Writer) error {
	d, err := p.kind.document(screen)
	if err != nil {
		return err
	}
	return d.WriteTerminal(w)
}

// Question gives one question with the reply, verdict, trace and context of the named systems, or of
// every system. When brief, it keeps only the turns of a context that are evidence or share words with the reply.
func (p *Report) Question(id string, systems []string, brief bool) (Sheet, error) {
	s, err := browser.Show(p.tally, id, systems, brief)
	return sheetOf(s), err
}

// extra returns the keys that JSON has beside the rows and warnings.
func (p *Report) extra() map[string]any {
	type about struct {
		Name     string         `json:"name,omitempty"`
		Manifest bench.Manifest `json:"manifest"`
		Judge    string         `json:"judge"`
		Protocol string         `json:"protocol,omitempty"`
		Spend    []model.Spend  `json:"spend,omitempty"`
	}
	var runs []about
	for _, each := range p.tally.Runs {
		runs = append(runs, about{each.Name, each.Manifest, each.Judge, each.Protocol, each.Spend})
	}
	extra := map[string]any{"runs": runs}
	maps.Copy(extra, p.kind.findings())
	return extra
}
