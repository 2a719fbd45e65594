// Package ablation tables what each part of a system contributes.
package ablation

import (
	"fmt"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// ablationColumn is one metric over one slice.
type ablationColumn struct{ heading, slice, metric string }

var ablationColumns = []ablationColumn{
	{"recall", "all", "recall"},
	{"F1", "all", "f1"},
	{"accuracy", "all", "accuracy"},
	{"temporal", string(datasets.TemporalReasoning), "accuracy"},
	{"conflict", string(datasets.ConflictDetection), "accuracy"},
	{"abstention", string(datasets.Abstention), "accuracy"},
}

// Ablation tables a run whose cells differ in one parameter. The cell in which that has the value
// whole gives the figures, and each other cell its paired difference from them, as a row whose
// metric ends in "_change".
func Ablation(r *bench.Results, param, whole string) sheet.Sheet {
	key := func(s bench.Score) string {
		return fmt.Sprint(s.Params.With(param, whole), s.User, s.Repeat, s.Checkpoint, s.Item)
	}
	base, byCell := map[string]bench.Score{}, map[string][]bench.Score{}
	var cells []agent.Params
	failed := 0
	for _, s := range r.Scores {
		if s.Params[param] == whole {
			base[key(s)] = s
		}
		if byCell[s.Params.String()] == nil {
			cells = append(cells, s.Params)
		}
		if byCell[s.Params.String()] = append(byCell[s.Params.String()], s); s.Error != "" {
			failed++
		}
	}
	out := sheet.Sheet{Document: &render.Document{Title: "What each part contributes on " + r.Manifest.Dataset.Name}, Warnings: slices.Clone(r.Warnings)}
	if failed > 0 {
		out.Document.Add(render.Alert(fmt.Sprintf("%d calls failed. Their questions are left out of the differences.", failed)))
	}
	table := render.Table{Header: []string{"without"}}
	for _, c := range ablationColumns {
		table.Header = append(table.Header, c.heading)
	}
	for _, cell := range cells {
		row := []render.Cell{{Text: cell[param]}}
		for _, c := range ablationColumns {
			var sample stats.Sample
			scores := byCell[cell.String()]
			for _, s := range scores {
				value, scored := s.Metrics[c.metric]
				before, paired := base[key(s)].Metrics[c.metric]
				if cell[param] != whole {
					value -= before
				}
				if scored && paired && (tally.Measure{Slice: c.slice}).Covers(string(s.Capability)) {
					sample.Add(s.User, value)
				}
			}
			e, metric, shown := sample.Mean(), c.metric+"_change", changeCell(sample.Mean())
			if cell[param] == whole {
				e, metric, shown, row[0].Text = sample.Rate(), c.metric, say.CellOf(c.metric, sample.Rate()), "(whole)"
			}
			row = append(row, shown)
			out.Rows = append(out.Rows, sheet.Row{System: scores[0].System, Params: sheet.Params(cell), Slice: c.slice, Metric: metric, Figure: sheet.FigureOf(e)})
		}
		table.Rows = append(table.Rows, row)
	}
	out.Document.Add(table, render.Note("Each later row is the change when a part is left out, with its 95% interval, paired by question and "+
		"clustered by user. A fall is what the part contributes. The last three columns are accuracy."))
	out.Document.Notef("Dataset %.12s; judge %s; parts %v.", r.Manifest.Dataset.Hash, r.Judge, agent.Params(r.Manifest.Arms[0].Parts))
	return out
}

func changeCell(e stats.Estimate) render.Cell {
	if !e.Known() {
		return render.Cell{Text: "n/a"}
	}
	cell := render.Cell{Text: fmt.Sprintf("%+.3f", e.Value)}
	if e.Bounded() {
		cell.Note = fmt.Sprintf("±%.3f", (e.High-e.Low)/2)
	}
	return cell
}
