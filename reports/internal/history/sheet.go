package history

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/reports/chart"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// recent is how many runs, and how many changes, a brief history shows.
const recent = 5

// Sheet lays the history out for a format. When brief, it tables only the latest runs.
func (h *History) Sheet(f sheet.Format, brief bool) sheet.Sheet {
	out := sheet.Sheet{Warnings: h.Warnings}
	if f == sheet.JSON || f == sheet.CSV {
		out.Rows, out.Extra = h.rows()
		return out
	}
	folder, _ := filepath.Abs(h.folder) // without a working folder, nothing was read
	d := &render.Document{Title: fmt.Sprintf("memeval history: %s, %s", filepath.Base(folder), say.Count(len(h.runs), "run"))}
	d.Add(h.lead())
	if f == sheet.HTML {
		d.Add(render.Heading("Headlines"), h.Charts())
	}
	for _, l := range h.lines {
		d.Add(render.Heading(l.name), l.table(brief))
	}
	d.Notef("Ranges are 95%% intervals, and times are UTC. ▲ and ▼ mark where a real change began: paired by question, clustered by user, " +
		"and corrected for every run and headline tried. Runs are compared only under the same dataset, questions, reader and judge.")
	if brief && len(h.runs) > recent {
		d.Notef("These are the latest runs. --details prints all, and --format html charts them.")
	}
	out.Document = d
	return out
}

func (h *History) rows() (rows []sheet.Row, extra map[string]any) {
	type switched struct {
		Run    string   `json:"run"`
		System string   `json:"system"`
		What   []string `json:"what"`
	}
	changes, switches := []change{}, []switched{}
	for _, l := range h.lines {
		for _, p := range l.points {
			for _, one := range p.Headlines {
				one.Row.Run = p.run.Name
				rows = append(rows, one.Row)
			}
			if changes = append(changes, p.changes...); p.switched != nil {
				switches = append(switches, switched{p.run.Name, l.name, p.switched})
			}
		}
	}
	return rows, map[string]any{"runs": h.runs, "changes": changes, "conditions_changed": switches}
}

func nameOf(m tally.Measure) string {
	if m.Slice == tally.All {
		return say.Capital(say.Title(m.Metric))
	}
	return say.Capital(say.Title(m.Slice))
}

func estimateOf(f sheet.Figure) stats.Estimate {
	e := stats.Exact(*f.Value, f.N)
	if f.Low != nil && f.High != nil {
		e.Low, e.High = *f.Low, *f.High
	}
	return e
}

// lead says what happened in each run that is marked, the latest first.
func (h *History) lead() render.Lead {
	events, real := make([][]string, len(h.runs)), 0
	for _, l := range h.lines {
		for _, p := range l.points {
			var moves []string
			for _, c := range p.changes {
				top := say.TopOf(c.Metric)
				moves = append(moves, fmt.Sprintf("%s %s %.2f to %.2f", strings.ToLower(nameOf(c.measure())), c.verb(), top*c.Before, top*c.After))
			}
			if real += len(moves); moves != nil {
				events[p.at] = append(events[p.at], l.name+": "+strings.Join(moves, ", ")+".")
			}
			if text := "The " + strings.Join(p.became, "; the ") + "."; p.switched != nil && !slices.Contains(events[p.at], text) {
				events[p.at] = append(events[p.at], text)
			}
		}
	}
	lead := render.Lead{{Name: "Real changes", Value: say.Whole(real) + " in " + say.Count(len(h.runs), "run") + "."}}
	if real == 0 {
		lead[0].Value = "None could be told from noise."
	}
	for at, r := range slices.Backward(h.runs) {
		if events[at] != nil && len(lead) > recent {
			return append(lead, render.Fact{Name: "Earlier", Value: "The tables mark more."})
		} else if events[at] != nil {
			lead = append(lead, render.Fact{Name: r.Name, Value: fmt.Sprintf("%s (%s)", strings.Join(events[at], " "), r.when())})
		}
	}
	return lead
}

func (c change) verb() string {
	if c.After < c.Before {
		return "fell from"
	}
	return "rose from"
}

func (r *run) when() string {
	return strings.TrimSuffix(r.Started.UTC().Format("2006-01-02 15:04")+", "+tally.OccasionText(r.Occasion), ", ")
}

func (l *line) table(brief bool) render.Table {
	t, measures, points := render.Table{Header: []string{"Run"}}, measuresOf(l), l.points
	for _, m := range measures {
		if t.Header = append(t.Header, nameOf(m)); m.Slice != tally.All {
			t.Header[len(t.Header)-1] += " (" + say.Title(m.Metric) + ")"
		}
	}
	if brief {
		points = points[max(len(points)-recent, 0):]
	}
	for _, p := range points {
		row := []render.Cell{{Text: p.run.Name, Note: p.run.when()}}
		if p.switched != nil {
			row[0].Text, row[0].Tone = row[0].Text+": "+strings.Join(p.became, "; "), render.Fair
		}
		if p.Lost > 0 {
			row[0].Note += fmt.Sprintf(", %s failed or unscored", say.Whole(p.Lost))
		}
		for _, m := range measures {
			row = append(row, p.entry(m))
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

func (p *point) entry(m tally.Measure) render.Cell {
	h, ok := p.headline(m)
	if !ok {
		return render.Cell{Text: say.NotAvailable}
	}
	out := say.CellOf(m.Metric, estimateOf(h.Row.Figure))
	for _, c := range p.changes {
		if c.measure() != m {
			continue
		}
		sign, fell := " ▲", c.After < c.Before
		if fell {
			sign = " ▼"
		}
		if out.Text, out.Tone = out.Text+sign, render.Good; fell != tally.Declared(m.Metric).LowerIsBetter {
			out.Tone = render.Poor
		}
	}
	return out
}

// Charts draws each headline over the runs.
func (h *History) Charts() (figures render.Figures) {
	var days []string
	layout := time.DateOnly
	if h.runs[len(h.runs)-1].Started.Sub(h.runs[0].Started) < 5*24*time.Hour {
		layout = "Jan 2 15:04"
	}
	for _, r := range h.runs {
		days = append(days, r.Started.UTC().Format(layout))
	}
	for _, m := range measuresOf(h.lines...) {
		title := say.Capital(say.Title(m.Slice)) + ": " + say.Title(m.Metric)
		plot := chart.Lines{Title: title, Names: days, X: chart.Axis{Label: "runs, in order of time"}}
		if metric := tally.Declared(m.Metric); metric.Bounded() {
			plot.Y = chart.Axis{Min: metric.Low, Max: metric.High * say.TopOf(m.Metric)}
		}
		for _, l := range h.lines {
			series := chart.Series{Name: l.name}
			for _, p := range l.points {
				if p.apart {
					plot.Breaks = append(plot.Breaks, float64(p.at)-0.5)
				}
				if one, ok := p.headline(m); ok {
					e, changed := say.Shown(m.Metric, estimateOf(one.Row.Figure)), slices.ContainsFunc(p.changes, func(c change) bool { return c.measure() == m })
					series.Points = append(series.Points, chart.Point{X: float64(p.at), Y: e.Value, Low: e.Low, High: e.High, Ringed: changed, Apart: p.apart})
				}
			}
			plot.Series = append(plot.Series, series)
		}
		figures = append(figures, render.Figure{Name: "history_" + render.Slug(m.Slice+" "+m.Metric, "_"), SVG: plot.SVG(), Caption: title +
			" over the runs, with 95% intervals. A ring marks where a real change began, and a dashed line another dataset, sample, reader or judge."})
	}
	return figures
}
