package reports

import (
	"cmp"
	"fmt"

	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge/audit"
	"github.com/memeval/memeval/reports/render"
)

// Audit reports how far judges agree with some labels, and shows the first judge's worst cases, at
// most worst of them. The source says where the labels come from.
func Audit(source string, results []audit.Result, worst int) Sheet {
	sheet := Sheet{Document: &render.Document{Title: "memeval judge audit"}}
	table := render.Table{Header: []string{"Judge", "Answers", "Kappa", "Agreement", "False accepts", "False rejects"}}
	for _, r := range results {
		for _, kind := range append([]string{""}, r.Kinds()...) {
			f, slice := r.Figures(kind), cmp.Or(kind, sliceAll)
			line := []render.Cell{{Text: r.Judge}, {Text: title(slice), Note: "n=" + whole(f.Agreement.N)}}
			if kind == "" {
				line[1].Text = "all"
			}
			for i, e := range []stats.Estimate{f.Kappa, f.Agreement, f.FalseAccepts, f.FalseRejects} {
				metric := []string{"kappa", "agreement", "false_accept_rate", "false_reject_rate"}[i]
				line = append(line, CellOf(metric, e))
				sheet.Rows = append(sheet.Rows, Row{System: r.Judge, Slice: slice, Metric: metric, Figure: FigureOf(e)})
			}
			table.Rows = append(table.Rows, line)
			unscored := stats.Exact(float64(f.Unscored), f.Agreement.N+f.Unscored)
			sheet.Rows = append(sheet.Rows, Row{System: r.Judge, Slice: slice, Metric: metricUnscored, Figure: FigureOf(unscored), Unit: costUnits[metricUnscored]})
		}
	}
	if n := results[0].Figures("").Unscored; n > 0 {
		alert := fmt.Sprintf("The judge gave no verdict on %s, left out of every figure.", count(n, "answer"))
		sheet.Warnings = append(sheet.Warnings, alert)
		sheet.Document.Add(render.Alert(alert))
	}
	sheet.Document.Add(render.Facts{{Name: "Labels", Value: source}}, render.Heading("Agreement"), table)
	sheet.Document.Notef("False accepts are a share of the answers labelled wrong, and false rejects of those labelled right. " +
		"Only full marks accept. Ranges are 95%% intervals, clustered by question.")
	sheet.Extra = map[string]any{"labels": source, "worst": addWorst(sheet.Document, results[0], worst)}
	return sheet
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
		d.Add(render.Heading(fmt.Sprintf("Worst cases: %d of %s", len(shown), count(len(all), "disagreement"))))
	}
	cases := []disputed{}
	for _, o := range shown {
		c := disputed{o.Question.Query, o.Question.Gold, o.Answer.Text, o.Correct, o.Kind, o.Verdict.Reason}
		sort := "Rejected"
		if o.Accepted() {
			sort = "Accepted"
		}
		cases = append(cases, c)
		d.Add(render.Facts{{Name: "Question", Value: clip(c.Question, 200)}, {Name: "Gold", Value: clip(c.Gold, 200)},
			{Name: sort, Value: clip(c.Hypothesis, 300)}, {Name: "Reason", Value: clip(c.Reason, 200)}})
	}
	return cases
}
