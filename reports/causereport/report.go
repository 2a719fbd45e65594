// Package causereport owns the scores of a timeline's causal links against labelled causes.
package causereport

import (
	"fmt"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports"
	"github.com/memeval/memeval/reports/render"
	"github.com/memeval/memeval/timeline"
)

// Tally sets a system's links beside those of a control that always blames the session before. The
// zero value is ready for use.
type Tally struct{ system, control agreement }

type agreement struct{ recall, precision stats.Sample }

func (t *agreement) add(u *datasets.User, links []judge.CausalLink) {
	found, right := judge.Causes(u, links)
	for sample, marks := range map[*stats.Sample][]bool{&t.recall: found, &t.precision: right} {
		for _, mark := range marks {
			sample.Add(u.ID, map[bool]float64{true: 1}[mark])
		}
	}
}

// Add scores the timeline made of a user's history. positions gives the place in that history of
// each session that the events name.
func (t *Tally) Add(u *datasets.User, events []timeline.Event, positions map[string]int) {
	var links, previous []judge.CausalLink
	for _, e := range events {
		for _, link := range e.Causes {
			links = append(links, judge.CausalLink{Cause: positions[events[link.Event].Source.Session], Effect: positions[e.Source.Session]})
		}
	}
	for i := 1; i < len(u.Sessions); i++ {
		previous = append(previous, judge.CausalLink{Cause: i - 1, Effect: i})
	}
	t.system.add(u, links)
	t.control.add(u, previous)
}

// Sheet returns the figures, and whether any cause was labelled.
func (t *Tally) Sheet(system, dataset string) (sheet reports.Sheet, labelled bool) {
	sheet.Document = &render.Document{Title: "Causal links on " + dataset}
	table := render.Table{Header: []string{"links", "recall", "labelled", "precision", "judged"}}
	for i, a := range []agreement{t.system, t.control} {
		name, recall, precision := []string{system, "previous session"}[i], a.recall.Rate(), a.precision.Rate()
		table.Rows = append(table.Rows, []render.Cell{
			{Text: name}, reports.CellOf("cause_recall", recall), {Text: fmt.Sprint(recall.N)}, reports.CellOf("cause_precision", precision), {Text: fmt.Sprint(precision.N)},
		})
		sheet.Rows = append(sheet.Rows,
			reports.Row{System: name, Slice: "all", Metric: "cause_recall", Figure: reports.FigureOf(recall)},
			reports.Row{System: name, Slice: "all", Metric: "cause_precision", Figure: reports.FigureOf(precision)})
	}
	sheet.Document.Add(table, render.Note("Links are compared by session. Precision counts only links into sessions that have labelled causes."))
	return sheet, t.system.recall.Rate().N > 0
}
