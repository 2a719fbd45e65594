package length

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/memeval/memeval/reports/chart"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// scale is what the points of curves are set along.
type scale struct {
	// name is the stem of the charts' file names.
	name, label string
	curves      []*Growth
	heading     func(int) string
	// place gives a point's position on a logarithmic axis.
	place func(int) float64
}

// Sections lays out a report by history length.
func Sections(r *tally.Report, curves []*Growth, d *render.Document, web bool) {
	d.Add(render.Heading("By history length"))
	curveSection(r, d, web, scale{"length", "sessions in the history", curves, strconv.Itoa, func(n int) float64 { return float64(n) }})
	d.Notef("Columns are sessions in the history. Ranges are 95%% intervals, clustered by user. " +
		"To find a drop, each length is tested against the first, on the questions asked at both, paired by user and corrected for the number of tests. " +
		"A system that is poor from the start shows no drop.")

	var aged []*Growth
	for _, k := range curves {
		aged = append(aged, byAge(r, k))
	}
	d.Add(render.Heading("By age of the evidence"))
	curveSection(r, d, web, scale{"age", "sessions since the evidence, at least", aged, ageClass, func(n int) float64 { return math.Max(float64(n), 1) }})
	d.Notef("Columns are sessions since the latest evidence, over the answerable questions of every length.")
}

// curveSection gives each track a table with a trend in its last column and, on a page, a chart.
func curveSection(r *tally.Report, d *render.Document, web bool, s scale) {
	seen := map[int]bool{}
	for _, k := range s.curves {
		for _, n := range k.lengths {
			seen[n] = true
		}
	}
	columns := slices.Sorted(maps.Keys(seen))
	table := render.Table{Header: []string{"Measure", "System"}}
	for _, n := range columns {
		table.Header = append(table.Header, s.heading(n))
	}
	table.Header = append(table.Header, "Trend")
	var figures render.Figures
	for _, t := range tracks(r) {
		lines, top := s.lines(t)
		if math.IsNaN(top) {
			continue
		}
		for i, k := range s.curves {
			row, trend := []render.Cell{{}, {Text: k.whole.Label}}, ""
			if i == 0 {
				row[0] = render.Cell{Text: t.title, Tone: render.Strong}
			}
			for _, n := range columns {
				entry, bar := render.Cell{Text: say.NotAvailable}, " "
				if at := slices.Index(k.lengths, n); at >= 0 && t.of(k.points[at]).Known() {
					e := t.of(k.points[at])
					entry, bar = say.CellOf(t.Metric, e), spark(say.Shown(t.Metric, e).Value/top)
					if cell := k.points[at]; cell.Label != "" {
						entry.Link = cell.Link(t.Measure)
					} else {
						entry.Link = k.whole.Link(t.Measure, "system", "", "of", k.whole.Label, "age", ageClass(n))
					}
					if tally.Declared(t.Metric).Unit != "" {
						entry.Note = ""
					} else if !web && s.name == "age" {
						entry.Note = fmt.Sprint("n=", e.N)
					} else if web {
						entry.Note = strings.TrimPrefix(fmt.Sprint(entry.Note, ", n=", e.N), ", ")
					}
				}
				row, trend = append(row, entry), trend+bar
			}
			table.Rows = append(table.Rows, append(row, render.Cell{Text: trend}))
		}
		if web {
			figures = append(figures, render.Figure{Name: s.name + "-" + t.Slice + "-" + t.Metric, Caption: t.title + ", by " + s.label + ". Bars are 95% intervals.", SVG: lines.SVG()})
		}
	}
	if len(figures) > 0 {
		d.Add(figures)
	}
	d.Add(table)
}

// lines returns a track's chart and the top of its scale, which is NaN when no curve has a value.
func (s scale) lines(t track) (chart.Lines, float64) {
	lines, top := chart.Lines{Title: t.title, X: chart.Axis{Label: s.label, Log: true}}, math.NaN()
	for _, k := range s.curves {
		series := chart.Series{Name: k.whole.Label}
		for i, p := range k.points {
			if e := say.Shown(t.Metric, t.of(p)); e.Known() {
				series.Points = append(series.Points, chart.Point{X: s.place(k.lengths[i]), Y: e.Value, Low: e.Low, High: e.High})
				if math.IsNaN(top) || e.Value > top {
					top = e.Value
				}
			}
		}
		lines.Series = append(lines.Series, series)
	}
	if tally.Declared(t.Metric).Unit == "" && !math.IsNaN(top) {
		top = say.TopOf(t.Metric)
		lines.Y.Max = top
	}
	return lines, top
}

// spark returns a bar as high as a share from 0 to 1.
func spark(share float64) string {
	bars := []rune("▁▂▃▄▅▆▇█")
	if !(share > 0) {
		return string(bars[0])
	}
	return string(bars[int(math.Round(min(share, 1)*float64(len(bars)-1)))])
}

// Decays says of each system whether and where it gets worse.
func Decays(r *tally.Report, curves []*Growth) (lead render.Lead) {
	for _, k := range curves {
		if !k.whole.Arm.Ceiling {
			lead = append(lead, render.Fact{Name: k.whole.Label, Value: decayText(r, k), Link: "by-history-length"})
		}
	}
	return lead
}

// Longest returns each system's cell at its greatest length.
func Longest(curves []*Growth) (cells []*tally.Cell) {
	for _, k := range curves {
		if !k.whole.Arm.Ceiling {
			cells = append(cells, k.points[len(k.points)-1])
		}
	}
	return cells
}

func decayText(r *tally.Report, k *Growth) string {
	decays := decays(r, k)
	overall, start := decays[0], say.Count(k.lengths[0], "session")
	text := fmt.Sprintf("No real drop in overall %s from %s to %d.", say.Title(overall.Metric), start, k.lengths[len(k.lengths)-1])
	switch {
	case !overall.Tested:
		return "Too few users, or questions asked at more than one length, to tell."
	case overall.Sessions == nil && overall.last.Span() != "":
		text += fmt.Sprintf(" The change is %s (%s).", overall.last.Amount(), overall.last.Span())
	case overall.Sessions != nil:
		text = fmt.Sprintf("First really worse at %s: overall %s is %s against %s (%s).",
			say.Count(*overall.Sessions, "session"), say.Title(overall.Metric), overall.Drop.Amount(), start, overall.Drop.Span())
	}
	for _, d := range decays[1:] {
		if d.Sessions != nil {
			text += fmt.Sprintf(" %s in %s drops at %d: %s (%s).", say.Capital(say.Title(d.Metric)), say.Title(d.Slice), *d.Sessions, d.Drop.Amount(), d.Drop.Span())
		}
	}
	return text
}
