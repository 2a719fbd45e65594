package scoreboard

import (
	"strings"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// suppliedLines returns the figures of a slice that take no reader.
func suppliedLines(r *tally.Report, slice string) (lines []line) {
	if m := (tally.Measure{Slice: slice, Metric: judge.MetricSupplied}); r.Has(m) {
		lines = append(lines, line{name: "Supplied", Measure: m})
	}
	if m := (tally.Measure{Slice: tally.All, Metric: judge.MetricOutdatedOnly}); r.Has(m) && slice == string(datasets.ConflictDetection) {
		lines = append(lines, line{name: say.Capital(say.Title(m.Metric)), Measure: m})
	}
	return lines
}

// suppliedBoard tables what was supplied, when the cells are too many for that to stand beside each
// headline. It returns what the note under the tables says of it.
func suppliedBoard(r *tally.Report, d *render.Document) string {
	var lines []line
	for _, m := range r.Headlines() {
		for _, l := range suppliedLines(r, m.Slice) {
			if l.Metric == judge.MetricSupplied {
				l.name = say.Capital(say.Title(m.Slice))
			}
			lines = append(lines, l)
		}
	}
	if lines == nil {
		return ""
	}
	if len(r.Cells) > maxColumns {
		d.Add(minorBoard(r, "", lines, false))
	}
	return strings.TrimSpace("Supplied is the share of answerable questions whose context held what the answer needs. "+r.ReaderLimit(r.Rivals()...)) + " "
}
