// Package profile sets the reports of several datasets side by side, and averages them with equal weights.
package profile

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
)

// param is the key under which a row names its dataset, or [tally.All] for the mean over them.
const param = "dataset"

// Part is the report of one dataset.
type Part struct {
	Name string
	*tally.Report
}

type profile struct {
	parts []Part
	// systems holds the first cell of each label.
	systems []*tally.Cell
	// metric is the one by which every dataset is rated, so that a mean is of like things.
	metric string
}

// New returns the profile of some datasets' reports.
func New(parts []Part) sheet.Sheet {
	p := profile{parts: parts, metric: parts[0].Basis.Metric}
	var out sheet.Sheet
	for _, part := range parts {
		for _, c := range part.Cells {
			if !slices.ContainsFunc(p.systems, func(known *tally.Cell) bool { return known.Label == c.Label }) {
				p.systems = append(p.systems, c)
			}
		}
		for _, row := range part.Rows {
			row.Params = sheet.Params(agent.Params(row.Params).With(param, part.Name))
			out.Rows = append(out.Rows, row)
		}
		for _, warning := range part.Warnings {
			out.Warnings = append(out.Warnings, part.Name+": "+warning)
		}
	}
	for _, c := range p.systems {
		out.Rows = append(out.Rows, p.meanRows(c)...)
	}
	out.Document, out.Extra = p.document(), map[string]any{"datasets": p.about()}
	return out
}

func (p profile) about() (all []map[string]any) {
	for _, part := range p.parts {
		run := part.Runs[0]
		all = append(all, map[string]any{"name": part.Name, "manifest": run.Manifest, "judge": run.Judge, "protocol": run.Protocol})
	}
	return all
}

// sliceNames returns the five capabilities, and then all questions.
func sliceNames() (names []string) {
	for _, c := range datasets.Capabilities() {
		names = append(names, string(c))
	}
	return append(names, tally.All)
}

// figure returns a system's figure on one dataset, which may be missing.
func (part Part) figure(system *tally.Cell, m tally.Measure) stats.Estimate {
	if c := part.cell(system); c != nil {
		return c.Get(m)
	}
	return stats.Missing()
}

// cell returns a system's cell on one dataset, or nil.
func (part Part) cell(system *tally.Cell) *tally.Cell {
	if at := slices.IndexFunc(part.Cells, func(c *tally.Cell) bool { return c.Label == system.Label }); at >= 0 {
		return part.Cells[at]
	}
	return nil
}

// mean is a figure over the datasets that have it.
type mean struct {
	stats.Estimate
	values []float64
}

// mean weights the datasets equally. They are independent samples, so the margins of their intervals
// add in squares, on each side apart. There is no interval unless each dataset has one.
func (p profile) mean(system *tally.Cell, m tally.Measure) mean {
	out := mean{Estimate: stats.Missing()}
	var below, above float64
	for _, part := range p.parts {
		if e := part.figure(system, m); e.Known() {
			out.values, out.N = append(out.values, e.Value), out.N+e.N
			below, above = math.Hypot(below, e.Value-e.Low), math.Hypot(above, e.High-e.Value)
		}
	}
	if n := float64(len(out.values)); n > 0 {
		out.Value = stat.Mean(out.values, nil)
		out.Low, out.High = out.Value-below/n, out.Value+above/n
	}
	return out
}

// meanRows gives the mean of each rate over the datasets, and its lowest value, highest value and
// standard deviation among them.
func (p profile) meanRows(system *tally.Cell) (rows []sheet.Row) {
	params := sheet.Params(system.Params.With(param, tally.All))
	for _, slice := range sliceNames() {
		add := func(metric string, e stats.Estimate) {
			rows = append(rows, sheet.Row{System: system.Arm.Name, Params: params, Slice: slice, Metric: metric, Figure: sheet.FigureOf(e)})
		}
		for _, metric := range judge.Metrics() {
			m := p.mean(system, tally.Measure{Slice: slice, Metric: metric.Name})
			if metric.Unit != "" || !m.Known() && metric.Name != p.metric {
				continue
			}
			if add(metric.Name, m.Estimate); m.Known() {
				add(metric.Name+"_min", stats.Exact(slices.Min(m.values), len(m.values)))
				add(metric.Name+"_max", stats.Exact(slices.Max(m.values), len(m.values)))
				add(metric.Name+"_sd", stats.Spread(m.values))
			}
		}
	}
	return rows
}

// spread says between which values a mean's datasets lie.
func (m mean) spread() string {
	if len(m.values) == 1 {
		return "1 dataset"
	}
	return fmt.Sprintf("%.2f–%.2f in %d", slices.Min(m.values), slices.Max(m.values), len(m.values))
}
