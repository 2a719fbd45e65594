package scoreboard

import (
	"slices"

	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

func Differences(r *tally.Report, d *render.Document) {
	comparisons, family := r.Compare(r.Pairs()...)
	if len(comparisons) == 0 {
		return
	}
	t := render.Table{Header: []string{comparisons[0].A.Label + " minus"}}
	oneSubject := !slices.ContainsFunc(comparisons, func(c tally.Comparison) bool { return c.A != comparisons[0].A })
	for _, c := range comparisons {
		if oneSubject {
			t.Header = append(t.Header, c.B.Label)
		} else {
			t.Header[0], t.Header = "Capability", append(t.Header, c.A.Label+" minus "+c.B.Label)
		}
	}
	for i, m := range r.Compared() {
		row := []render.Cell{{Text: say.Capital(say.Title(m.Slice)), Note: say.Title(m.Metric)}}
		if tally.CountsErrors(m.Metric) {
			row[0] = render.Cell{Text: say.Capital(say.Title(m.Metric)), Note: "low is good"}
		}
		for _, c := range comparisons {
			cell := c.Differences[i].Cell()
			cell.Link = c.A.Link(m, "versus", c.B.Label)
			row = append(row, cell)
		}
		t.Rows = append(t.Rows, row)
	}
	d.Add(render.Heading("Differences"), t, render.Note(tally.Noise(family)))
}
