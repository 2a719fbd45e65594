// Package auditreport reports how far judges agree with labels.
package auditreport

import (
	"cmp"
	"fmt"

	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge/audit"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// Audit reports how far judges agree with some labels, and shows the first judge's worst cases, at
// most worst of them. The source says where the labels come from.
func Audit(source string, results []audit.Result, worst int) sheet.Sheet {
	out := sheet.Sheet{Document: &render.Document{Title: "memeval judge audit"}}
	table := render.Table{Header: []string{"Judge", "Answers", "Kappa", "Agreement", "False accepts", "False rejects"}}
	for _, r := range results {
		for _, kind := range append([]string{""}, r.Kinds()...) {
			f, slice := r.Figures(kind), cmp.Or(kind, tally.All)
			line := []render.Cell{{Text: r.Judge}, {Text: say.Title(slice), Note: "n=" + say.Whole(f.Agreement.N)}}
			if kind == "" {
				line[1].Text = "all"
			}
			for i, e := range []stats.Estimate{f.Kappa, f.Agreement, f.FalseAccepts, f.FalseRejects} {
				metric := []string{"kappa", "agreement", "false_accept_rate", "false_reject_rate"}[i]
				line = append(line, say.CellOf(metric, e))
				out.Rows = append(out.Rows, sheet.Row{System: r.Judge, Slice: slice, Metric: metric, Figure: sheet.FigureOf(e)})
			}
			table.Rows = append(table.Rows, line)
			unscored := stats.Exact(float64(f.Unscored), f.Agreement.N+f.Unscored)
			out.Rows = append(out.Rows, sheet.Row{System: r.Judge, Slice: slice, Metric: tally.MetricUnscored, Figure: sheet.FigureOf(unscored), Unit: tally.Declared(tally.MetricUnscored).Unit})
		}
	}
	if n := results[0].Figures("").Unscored; n > 0 {
		alert := fmt.Sprintf("The judge gave no verdict on %s, left out of every figure.", say.Count(n, "answer"))
		out.Warnings = append(out.Warnings, alert)
		out.Document.Add(render.Alert(alert))
	}
	out.Document.Add(render.Facts{{Name: "Labels", Value: source}}, render.Heading("Agreement"), table)
	out.Document.Notef("False accepts are a share of the answers labelled wrong, and false rejects of those labelled right. " +
		"Only full marks accept. Ranges are 95%% intervals, clustered by question.")
	out.Extra = map[string]any{"labels": source, "worst": addWorst(out.Document, results[0], worst)}
	return out
}

// disputed is an answer on which a judge and its label differ.
type disputed struct {
	Question   string `json:"question"`
	Gold       string `json:"gold"`
	Hypothesis string `json:"hypothesis"`
	Correct    bool   `json:"correct"`
	Kind       string `json:"kind,omitempty"`
	Reason     string `json:"reason"`
}

// addWorst lists disagreements, giving each sort half of the places if it can fill them.
func addWorst(d *render.Document, r audit.Result, limit int) []disputed {
	all, accepts := r.Worst(), 0
	for _, o := range all {
		if o.Accepted() {
			accepts++
		}
	}
	rejects := min(len(all)-accepts, max(limit/2, limit-accepts))
	shown := append(all[:min(accepts, limit-rejects):min(accepts, limit-rejects)], all[accepts:accepts+rejects]...)
	if len(shown) > 0 {
		d.Add(render.Heading(fmt.Sprintf("Worst cases: %d of %s", len(shown), say.Count(len(all), "disagreement"))))
	}
	cases := []disputed{}
	for _, o := range shown {
		c := disputed{o.Question.Query, o.Question.Gold, o.Answer.Text, o.Correct, o.Kind, o.Verdict.Reason}
		sort := "Rejected"
		if o.Accepted() {
			sort = "Accepted"
		}
		cases = append(cases, c)
		d.Add(render.Facts{{Name: "Question", Value: say.Clip(c.Question, 200)}, {Name: "Gold", Value: say.Clip(c.Gold, 200)},
			{Name: sort, Value: say.Clip(c.Hypothesis, 300)}, {Name: "Reason", Value: say.Clip(c.Reason, 200)}})
	}
	return cases
}
