// Package calibrationreport owns the report on the fit of an abstention gate.
package calibrationreport

import (
	"fmt"
	"maps"
	"slices"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/reports"
	"github.com/memeval/memeval/reports/chart"
	"github.com/memeval/memeval/reports/render"
)

// fewExamples is the number of questions of one kind under which a threshold is mostly chance.
const fewExamples = 20

// Verdict is what an abstention gate made of one question.
type Verdict struct {
	User       string
	Answerable bool
	// Support is the score, and Open whether it let the question be answered.
	Support float64
	Open    bool
}

// Fit is a fitted abstention gate, with verdicts on the same questions before it and by fits that had not seen their user.
type Fit struct {
	Search          string
	Threshold       float64
	Weights         map[string]float64
	Before, HeldOut []Verdict
}

// Sheet compares the abstention gate before and after the fit, and gives the fit's trade-off curve.
func (fitted Fit) Sheet(d datasets.Info) reports.Sheet {
	doc := &render.Document{Title: "Calibration of the abstention gate"}
	sheet := reports.Sheet{Document: doc, Extra: map[string]any{"dataset": d}}
	cell := func(params reports.Params, metric string, e stats.Estimate) render.Cell {
		sheet.Rows = append(sheet.Rows, reports.Row{System: "memory", Params: params, Slice: "all", Metric: metric, Figure: reports.FigureOf(e)})
		return reports.CellOf(metric, e)
	}
	knowns, unknowns := answered(fitted.HeldOut)
	doc.Textf("%s (%.12s): %d users, %d answerable and %d unanswerable questions, searched by %s.", d.Name, d.Hash, d.Users, knowns.N, unknowns.N, fitted.Search)
	if min(knowns.N, unknowns.N) < fewExamples {
		sheet.Warnings = append(sheet.Warnings, fmt.Sprintf("with under %d questions of each kind, the threshold is mostly chance: add more", fewExamples))
	}

	summary := render.Table{Header: []string{"calibration", "AUROC", "knowns answered", "unknowns answered"}}
	for i, verdicts := range [][]Verdict{fitted.Before, fitted.HeldOut} {
		name, labelled := []string{"before", "fitted"}[i], make([]stats.Labelled, len(verdicts))
		for j, v := range verdicts {
			labelled[j] = stats.Labelled{Cluster: v.User, Score: v.Support, Positive: v.Answerable}
		}
		params := reports.Params{"calibration": name}
		knowns, unknowns := answered(verdicts)
		summary.Rows = append(summary.Rows, []render.Cell{
			{Text: name}, cell(params, "gate_auroc", stats.AUROC(labelled)), cell(params, "knowns_answered", knowns), cell(params, "unknowns_answered", unknowns),
		})
	}
	doc.Add(summary)
	doc.Notef("Each user is judged by a fit to other users. The fit to all of them has the threshold %.3f.", fitted.Threshold)

	curve, series := render.Table{Header: []string{"threshold", "knowns answered", "unknowns answered"}}, chart.Series{Name: "fitted"}
	for tenths := 1; tenths < 10; tenths++ {
		threshold, verdicts := float64(tenths)/10, slices.Clone(fitted.HeldOut)
		for i := range verdicts {
			verdicts[i].Open = verdicts[i].Support >= threshold
		}
		label := fmt.Sprint(threshold)
		params := reports.Params{"calibration": "fitted", "threshold": label}
		knowns, unknowns := answered(verdicts)
		curve.Rows = append(curve.Rows, []render.Cell{{Text: label}, cell(params, "knowns_answered", knowns), cell(params, "unknowns_answered", unknowns)})
		series.Points = append(series.Points, chart.Point{X: unknowns.Value, Y: knowns.Value, Label: label})
	}
	plot := chart.Lines{
		Title: "Trade-off by threshold", Series: []chart.Series{series},
		X: chart.Axis{Label: "unknowns answered", Max: 1}, Y: chart.Axis{Label: "knowns answered", Max: 1},
	}
	doc.Add(render.Heading("Trade-off"), curve, render.Figures{{Name: "trade-off", Caption: "The shares of questions answered at each threshold.", SVG: plot.SVG()}})

	weights := render.Table{Header: []string{"signal", "weight"}}
	for _, name := range slices.Sorted(maps.Keys(fitted.Weights)) {
		weights.Add(name, fmt.Sprintf("%.2f", fitted.Weights[name]))
	}
	doc.Add(render.Heading("Weights"), weights)
	return sheet
}

// answered returns the shares of the answerable and of the unanswerable questions that are let through.
func answered(verdicts []Verdict) (knowns, unknowns stats.Estimate) {
	passed := map[bool]*stats.Sample{true: {}, false: {}}
	for _, v := range verdicts {
		passed[v.Answerable].Add(v.User, map[bool]float64{true: 1}[v.Open])
	}
	return passed[true].Rate(), passed[false].Rate()
}
