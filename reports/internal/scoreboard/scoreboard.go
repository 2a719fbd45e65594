// Package scoreboard tables and charts what each system scored and cost.
package scoreboard

import (
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// maxColumns is the most cells that a table gives a column each. More get a row each.
const maxColumns = 6

// line is a figure that a table shows for every cell.
type line struct {
	name string
	tally.Measure
	rated bool
}

// capabilityLines returns the five headline scores, each followed by the figure that keeps it honest.
func capabilityLines(r *tally.Report) []line {
	var lines []line
	for _, c := range datasets.Capabilities() {
		lines = append(lines, line{say.Capital(say.Title(c)), r.Headline(string(c)), true})
		if len(r.Cells) <= maxColumns {
			lines = append(lines, suppliedLines(r, string(c))...)
		}
		// Accuracy and F1 stand together, whichever of them rates.
		switch m := r.Headline(string(c)); {
		case len(r.Cells) > maxColumns, !r.Has(m), c == datasets.Abstention, c == datasets.UserModeling:
		case m.Metric == judge.MetricAccuracy && r.Has(tally.Measure{Slice: m.Slice, Metric: judge.MetricF1}):
			lines = append(lines, line{"Word overlap", tally.Measure{Slice: m.Slice, Metric: judge.MetricF1}, false})
		case m.Metric == judge.MetricF1:
			lines = append(lines, line{"Right answers", tally.Measure{Slice: m.Slice, Metric: judge.MetricAccuracy}, false})
		}
		switch {
		case !r.Basis.Replies:
		case c == datasets.ConflictDetection:
			lines = append(lines, line{"Outdated values served", tally.Measure{Slice: tally.All, Metric: judge.MetricStale}, false})
		case c == datasets.Abstention:
			lines = append(lines, line{"False refusals", tally.Measure{Slice: tally.All, Metric: judge.MetricFalseRefusal}, false})
		}
	}
	return lines
}

// totalLines returns the figures over all questions that qualify the headline.
func totalLines(r *tally.Report) []line {
	main := r.Headline(tally.All)
	lines := []line{{"All questions", main, true}}
	if len(r.Cells) <= maxColumns {
		lines = append(lines, suppliedLines(r, tally.All)...)
	}
	if slices.ContainsFunc(r.Cells, func(c *tally.Cell) bool { return c.Failed+c.Unscored > 0 }) {
		lines = append(lines, line{"With failures as misses", tally.Measure{Slice: tally.All, Metric: r.Basis.Metric + tally.WithFailures}, false})
	}
	if m := (tally.Measure{Slice: tally.WithExcluded, Metric: main.Metric}); r.Has(m) {
		lines = append(lines, line{"With excluded questions", m, false})
	}
	return lines
}

// legend says what a line measures and on how many answers.
func legend(r *tally.Report, l line) string {
	var words []string
	if what := say.Title(strings.TrimSuffix(l.Metric, tally.WithFailures)); tally.CountsErrors(l.Metric) {
		words = append(words, "low is good")
	} else if !strings.EqualFold(what, l.name) {
		words = append(words, what)
	}
	if n, same := r.Sizes(l.Measure); same {
		words = append(words, "n="+say.Whole(n))
	}
	return strings.Join(words, ", ")
}

func entry(r *tally.Report, c *tally.Cell, l line) render.Cell {
	e := c.Get(l.Measure)
	out := say.CellOf(l.Metric, e)
	if !e.Known() {
		return out
	}
	out.Link = c.Link(l.Measure)
	rates := (l.rated || l.Metric == judge.MetricSupplied) && l.Slice != tally.All
	if rates && r.Rated(c, l.Slice) == l.Measure {
		out.Tone = tally.Rating(c.Merit(l.Measure))
		out.Text += " " + string(out.Tone)
	}
	out.Note = strings.TrimSpace(out.Note + " " + ownSize(r, c, l))
	return out
}

// ownSize gives a cell's n when the legend cannot, because the cells differ in it.
func ownSize(r *tally.Report, c *tally.Cell, l line) string {
	if _, same := r.Sizes(l.Measure); same || !c.Get(l.Measure).Known() {
		return ""
	}
	return "n=" + say.Whole(c.Get(l.Measure).N)
}

// board tables some figures of every cell, the longer side downwards.
func board(r *tally.Report, corner string, lines []line) render.Table {
	if len(r.Cells) > maxColumns {
		t := render.Table{Header: []string{"System"}}
		for _, l := range lines {
			t.Header = append(t.Header, strings.TrimSuffix(fmt.Sprintf("%s (%s)", l.name, legend(r, l)), " ()"))
		}
		for _, c := range r.Cells {
			row := []render.Cell{{Text: c.Label}}
			for _, l := range lines {
				row = append(row, entry(r, c, l))
			}
			t.Rows = append(t.Rows, row)
		}
		return t
	}
	t := render.Table{Header: []string{corner}}
	for _, c := range r.Cells {
		t.Header = append(t.Header, c.Label)
	}
	for _, l := range lines {
		row := []render.Cell{{Text: l.name, Note: legend(r, l)}}
		if l.rated {
			row[0].Tone = render.Strong
		}
		for _, c := range r.Cells {
			row = append(row, entry(r, c, l))
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// minorBoard is a board of figures of the second rank. In a sweep, unless there is room, it leaves
// their intervals to JSON, CSV and the web page.
func minorBoard(r *tally.Report, corner string, lines []line, roomy bool) render.Table {
	t := board(r, corner, lines)
	if roomy || len(r.Cells) <= maxColumns {
		return t
	}
	for i, c := range r.Cells {
		for j, l := range lines {
			t.Rows[i][j+1].Note = ownSize(r, c, l)
		}
	}
	return t
}

func CapabilityTable(r *tally.Report, d *render.Document) {
	lines := capabilityLines(r)
	if len(r.Cells) > maxColumns {
		lines = slices.DeleteFunc(lines, func(l line) bool { return !r.Has(l.Measure) && l.Metric == judge.MetricStale })
	}
	d.Add(board(r, "Capability", append(lines, totalLines(r)...)))
	note := suppliedBoard(r, d) + "Good is 70% of the scale or more, fair 50% or more. "
	if m := r.Headline(string(datasets.Abstention)); slices.ContainsFunc(r.Cells, func(c *tally.Cell) bool {
		return c.Get(m).Known() && tally.Rating(c.Merit(m)) != tally.Rating(c.Get(m).Value)
	}) {
		note += "Abstention is rated no higher than the share of answerable questions that get an answer. "
	}
	if slices.ContainsFunc(r.Cells, func(c *tally.Cell) bool { return c.Get(r.Headline(tally.All)).Bounded() }) {
		note += "Ranges are 95% intervals, clustered by user."
	} else {
		note += "There are too few users for intervals."
	}
	for _, c := range r.Cells {
		if c.Arm.Ceiling {
			note += fmt.Sprintf(" %q is the reader handed the gold evidence: a bound on what better retrieval can give, not a competitor.", c.Arm.Name)
			break
		}
	}
	if offline := []string{judge.Rules{}.Name(), judge.LocalName}; slices.Contains(offline, r.Runs[0].Judge) && r.Has(tally.Measure{Slice: string(datasets.UserModeling), Metric: judge.MetricJudge}) {
		note += " User modeling is approximate: the offline judges go by key words, and miss many a right answer in other words. --judge MODEL reads for meaning."
	}
	d.Add(render.Note(note))
}

// MetricSection tables the other metrics over all questions, those of other tasks included.
func MetricSection(r *tally.Report, d *render.Document, roomy bool) {
	var lines []line
	for _, metric := range append(slices.Clone(r.Metrics), tally.MetricAUROC) {
		m := tally.Measure{Slice: tally.All, Metric: metric}
		onBoard := m == r.Headline(tally.All) || slices.Contains([]string{judge.MetricAbstention, judge.MetricFalseRefusal, judge.MetricStale, judge.MetricSupplied, judge.MetricOutdatedOnly}, metric)
		if r.Questions() && onBoard || r.Unremarkable(m) {
			continue
		}
		expected := metric == judge.MetricRecall
		if !r.Questions() {
			expected = slices.Contains(tally.UsualMetrics(r.Task()), metric)
		}
		if r.Has(m) || expected {
			name := say.Title(metric)
			if metric != judge.MetricNDCG {
				name = say.Capital(name)
			}
			lines = append(lines, line{name, m, false})
		}
		if both := (tally.Measure{Slice: tally.WithExcluded, Metric: metric}); r.Has(both) && (metric == judge.MetricF1 || !r.Questions()) {
			lines = append(lines, line{"With excluded questions", both, false})
		}
	}
	if len(lines) == 0 {
		return
	}
	heading := "Scores"
	if r.Questions() {
		heading = "Over all questions"
	}
	d.Add(render.Heading(heading), minorBoard(r, "Metric", lines, roomy))
}

// KindSection tables the dataset's own classes of question.
func KindSection(r *tally.Report, d *render.Document, roomy bool) {
	if len(r.Kinds) == 0 || !r.Questions() {
		return
	}
	metric := r.Headline(tally.All).Metric
	if r.AuthorsReportF1() && r.Basis.Replies {
		metric = judge.MetricF1
	}
	var lines []line
	for _, kind := range r.Kinds {
		m := tally.Measure{Slice: kind, Metric: judge.MetricRubric}
		if !r.Has(m) {
			m.Metric = metric
		}
		lines = append(lines, line{kind, m, false})
	}
	d.Add(render.Heading("The dataset's own classes"), minorBoard(r, "Class", lines, roomy))
}

// RepeatSection shows how far a score moves when the same system is played again.
func RepeatSection(r *tally.Report, d *render.Document) {
	t, repeats := render.Table{Header: []string{"System"}}, 0
	var measures []tally.Measure
	for _, l := range append(capabilityLines(r), totalLines(r)[0]) {
		if m := (tally.Measure{Slice: l.Slice, Metric: l.Metric + tally.RepeatSD}); r.Has(m) && l.Measure == r.Headline(l.Slice) {
			t.Header, measures = append(t.Header, l.name), append(measures, l.Measure)
		}
	}
	if len(measures) == 0 {
		return
	}
	for _, c := range r.Cells {
		row := []string{c.Label}
		for _, m := range measures {
			e := say.Shown(m.Metric, c.Get(tally.Measure{Slice: m.Slice, Metric: m.Metric + tally.RepeatSD}))
			repeats = max(repeats, e.N)
			row = append(row, strings.Replace(fmt.Sprintf("%.3f", e.Value), "NaN", say.NotAvailable, 1))
		}
		t.Add(row...)
	}
	d.Add(render.Heading("Spread over repeats"), t)
	d.Notef("The standard deviation of each headline score over %s.", say.Count(repeats, "repeat"))
}
