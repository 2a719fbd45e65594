package lead

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// mostRows is how many cells a glance shows.
const mostRows = 6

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
		row := []render.Cell{{Text: c.Label}}
		for _, m := range measures {
			entry := render.Cell{Text: say.CellOf(m.Metric, c.Get(m)).Text}
			if m.Slice != tally.All && c.Get(m).Known() {
				rated := r.Rated(c.Cell, m.Slice)
				if entry.Tone = tally.Rating(c.Merit(rated)); rated != m {
					entry.Text += ", supplied " + say.Number(rated.Metric, c.Get(rated).Value)
				}
				entry.Text += " " + string(entry.Tone)
			}
			row = append(row, entry)
		}
		t.Rows = append(t.Rows, row)
	}
	if len(t.Rows) > 0 {
		d.Add(t)
	}
	if limit := r.ReaderLimit(shown...); limit != "" {
		d.Add(render.Note(limit))
	}
	d.Add(Systems(r.Cells)...)
	var made []string
	for _, f := range r.Provenance() {
		if f.Value != say.NotAvailable && f.Name != "Settings" {
			made = append(made, f.Name+": "+f.Value+".")
		}
	}
	rest := "the rest of the report"
	if left := len(cells) - len(t.Rows); left > 0 {
		rest = say.Count(left, "more setting") + " and " + rest
	}
	d.Notef("%s --details prints %s.", strings.Join(made, " "), rest)
}
