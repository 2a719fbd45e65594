package lead

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// mostRows is how many cells a glance shows.
const mostRows = 4

// Glance adds the headline scores of the best of some cells, a line for each, and one line on what made them.
func Glance(r *tally.Report, cells []*tally.Cell, d *render.Document) {
	t, measures := render.Table{Header: []string{"System"}}, r.Followed()
	for _, m := range measures {
		if name := say.Title(m.Metric); m.Slice == tally.All {
			t.Header = append(t.Header, say.Capital(name))
		} else {
			t.Header = append(t.Header, say.Capital(say.Title(m.Slice))+" ("+strings.ReplaceAll(name, ", 0 to ", " of ")+")")
		}
	}
	// The systems' own champions come before any other setting.
	shown := slices.DeleteFunc(r.Champions(), func(c *tally.Cell) bool { return !slices.Contains(cells, c) })
	for _, c := range ranked(r, cells) {
		if len(shown) < mostRows && !slices.Contains(shown, c.Cell) {
			shown = append(shown, c.Cell)
		}
	}
	for _, c := range ranked(r, shown) {
		t.Rows = append(t.Rows, glanceRows(r, c.Cell, measures)...)
	}
	if len(t.Rows) > 0 {
		d.Add(t)
	}
	if limit := r.ReaderLimit(shown...); limit != "" {
		d.Add(render.Note(limit))
	}
	d.Add(Systems(r.Cells)...)
	rest := "the rest of the report"
	if left := len(cells) - len(shown); left > 0 {
		rest = say.Count(left, "more setting") + " and " + rest
	}
	d.Notef("%s --details prints %s.", Made(r), rest)
}

// Made names, in one paragraph, the data and the parts that a report's figures depend on.
func Made(r *tally.Report) string {
	var made []string
	for _, f := range r.Provenance() {
		if f.Value != say.NotAvailable && f.Name != "Settings" {
			made = append(made, f.Name+": "+f.Value+".")
		}
	}
	return strings.Join(made, " ")
}

// glanceRows gives a cell's scores and, if it is rated anywhere by what it supplied, a row for that.
func glanceRows(r *tally.Report, c *tally.Cell, measures []tally.Measure) [][]render.Cell {
	entry := func(m tally.Measure) render.Cell {
		out := render.Cell{Text: say.CellOf(m.Metric, c.Get(m)).Text}
		if m.Slice != tally.All && c.Get(m).Known() && r.Rated(c, m.Slice) == m {
			out.Tone = tally.Rating(c.Merit(m))
			out.Text += " " + string(out.Tone)
		}
		return out
	}
	scores, supplied := []render.Cell{{Text: c.Label}}, []render.Cell{{Text: "  supplied"}}
	for _, m := range measures {
		scores = append(scores, entry(m))
		if m.Metric = judge.MetricSupplied; c.Get(m).Known() {
			supplied = append(supplied, entry(m))
		} else {
			supplied = append(supplied, render.Cell{})
		}
	}
	if r.ReaderLimit(c) == "" {
		return [][]render.Cell{scores}
	}
	return [][]render.Cell{scores, supplied}
}
