package cli

import (
	"fmt"
	"maps"
	"slices"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/memstore/gate"
	"github.com/memeval/memeval/reports"
	"github.com/memeval/memeval/reports/chart"
	"github.com/memeval/memeval/reports/render"
)

// fewExamples is the number of questions of one kind under which a threshold is mostly chance.
const fewExamples = 20

// calibrationSheet compares the gate before and after a fit, and gives the fit's trade-off curve.
func calibrationSheet(d datasets.Info, examples []gate.Example, before, heldOut []gate.Verdict, fitted gate.Calibration) reports.Sheet {
	doc := &render.Document{Title: "Calibration of the abstention gate"}
	sheet := reports.Sheet{Document: doc, Extra: map[string]any{"calibration": fitted, "dataset": d}}
	cell := func(params reports.Params, metric string, e stats.Estimate) render.Cell {
		sheet.Rows = append(sheet.Rows, reports.Row{System: "memory", Params: params, Slice: "all", Metric: metric, Figure: reports.FigureOf(e)})
		return reports.CellOf(metric, e)
	}
	knowns, unknowns := answered(examples, heldOut)
	doc.Textf("%s (%.12s): %d users, %d answerable and %d unanswerable questions, searched by %s.", d.Name, d.Hash, d.Users, knowns.N, unknowns.N, fitted.Search())
	if min(knowns.N, unknowns.N) < fewExamples {
		sheet.Warnings = append(sheet.Warnings, fmt.Sprintf("with under %d questions of each kind, the threshold is mostly chance: add more", fewExamples))
	}

	summary := render.Table{Header: []string{"calibration", "AUROC", "knowns answered", "unknowns answered"}}
	for i, verdicts := range [][]gate.Verdict{before, heldOut} {
		name, labelled := []string{"before", "fitted"}[i], make([]stats.Labelled, len(examples))
		for j, e := range examples {
			labelled[j] = stats.Labelled{Cluster: e.User, Score: verdicts[j].Support, Positive: e.Answerable}
		}
		params := reports.Params{"calibration": name}
		knowns, unknowns := answered(examples, verdicts)
		summary.Rows = append(summary.Rows, []render.Cell{
			{Text: name}, cell(params, "gate_auroc", stats.AUROC(labelled)), cell(params, "knowns_answered", knowns), cell(params, "unknowns_answered", unknowns),
		})
	}
	doc.Add(summary)
	doc.Notef("Each user is judged by a fit to other users. The fit to all of them has the threshold %.3f.", fitted.Threshold)

	curve, series := render.Table{Header: []string{"threshold", "knowns answered", "unknowns answered"}}, chart.Series{Name: "fitted"}
	for tenths := 1; tenths < 10; tenths++ {
		threshold, verdicts := float64(tenths)/10, slices.Clone(heldOut)
		for i := range verdicts {
			verdicts[i].Open = verdicts[i].Support >= threshold
		}
		label := fmt.Sprint(threshold)
		params := reports.Params{"calibration": "fitted", "threshold": label}
		knowns, unknowns := answered(examples, verdicts)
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

// answered returns the shares of the answerable and of the unanswerable questions that pass the gate.
func answered(examples []gate.Example, verdicts []gate.Verdict) (knowns, unknowns stats.Estimate) {
	passed := map[bool]*stats.Sample{true: {}, false: {}}
	for i, e := range examples {
		passed[e.Answerable].Add(e.User, map[bool]float64{true: 1}[verdicts[i].Open])
	}
	return passed[true].Rate(), passed[false].Rate()
}
