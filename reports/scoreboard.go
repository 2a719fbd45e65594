package reports

import (
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/render"
)

// maxColumns is the most cells that a table gives a column each. More get a row each.
const maxColumns = 6

// line is a figure that a table shows for every cell.
type line struct {
	name string
	measure
	rated bool
}

// capabilityLines returns the five headline scores, each followed by the figure that keeps it honest.
func (r *Report) capabilityLines() []line {
	var lines []line
	for _, c := range datasets.Capabilities() {
		lines = append(lines, line{capital(title(c)), r.headline(string(c)), true})
		switch {
		case r.retrievalOnly():
		case c == datasets.ConflictDetection:
			lines = append(lines, line{"Outdated values served", measure{sliceAll, metricStale}, false})
		case c == datasets.Abstention:
			lines = append(lines, line{"False refusals", measure{sliceAll, metricFalseRefusal}, false})
		}
	}
	return lines
}

// totalLines returns the figures over all questions that qualify the headline.
func (r *Report) totalLines() []line {
	main := r.headline(sliceAll)
	lines := []line{{"All questions", main, false}}
	if slices.ContainsFunc(r.cells, func(c *cell) bool { return c.failed+c.unscored > 0 }) {
		lines = append(lines, line{"With failures as misses", measure{sliceAll, r.missMetric() + withFailures}, false})
	}
	if m := (measure{sliceWithExcluded, main.metric}); r.has(m) {
		lines = append(lines, line{"With excluded questions", m, false})
	}
	return lines
}

// sizes returns the number of scores behind a figure, and whether it is the same in every cell.
func (r *Report) sizes(m measure) (n int, same bool) {
	for _, c := range r.cells {
		if e := c.get(m); e.Known() {
			if n > 0 && e.N != n {
				return 0, false
			}
			n = e.N
		}
	}
	return n, true
}

// legend says what a line measures and on how many answers.
func (r *Report) legend(l line) string {
	var words []string
	if what := title(strings.TrimSuffix(l.metric, withFailures)); lowerIsBetter(l.metric) {
		words = append(words, "low is good")
	} else if !strings.EqualFold(what, l.name) {
		words = append(words, what)
	}
	if n, same := r.sizes(l.measure); same {
		words = append(words, "n="+whole(n))
	}
	return strings.Join(words, ", ")
}

func (r *Report) entry(c *cell, l line) render.Cell {
	e := c.get(l.measure)
	out := CellOf(l.metric, e)
	if !e.Known() {
		return out
	}
	if l.rated {
		out.Tone = rating(c.merit(l.measure))
		out.Text += " " + string(out.Tone)
	}
	out.Note = strings.TrimSpace(out.Note + " " + r.ownSize(c, l))
	return out
}

// ownSize gives a cell's n when the legend cannot, because the cells differ in it.
func (r *Report) ownSize(c *cell, l line) string {
	if _, same := r.sizes(l.measure); same || !c.get(l.measure).Known() {
		return ""
	}
	return "n=" + whole(c.get(l.measure).N)
}

// board tables some figures of every cell, the longer side downwards.
func (r *Report) board(corner string, lines []line) render.Table {
	if len(r.cells) > maxColumns {
		t := render.Table{Header: []string{"System"}}
		for _, l := range lines {
			t.Header = append(t.Header, strings.TrimSuffix(fmt.Sprintf("%s (%s)", l.name, r.legend(l)), " ()"))
		}
		for _, c := range r.cells {
			row := []render.Cell{{Text: c.label}}
			for _, l := range lines {
				row = append(row, r.entry(c, l))
			}
			t.Rows = append(t.Rows, row)
		}
		return t
	}
	t := render.Table{Header: []string{corner}}
	for _, c := range r.cells {
		t.Header = append(t.Header, c.label)
	}
	for _, l := range lines {
		row := []render.Cell{{Text: l.name, Note: r.legend(l)}}
		if l.rated {
			row[0].Tone = render.Strong
		}
		for _, c := range r.cells {
			row = append(row, r.entry(c, l))
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// minorBoard is a board of figures of the second rank. In a sweep, unless there is room, it leaves
// their intervals to JSON, CSV and the web page.
func (r *Report) minorBoard(corner string, lines []line, roomy bool) render.Table {
	t := r.board(corner, lines)
	if roomy || len(r.cells) <= maxColumns {
		return t
	}
	for i, c := range r.cells {
		for j, l := range lines {
			t.Rows[i][j+1].Note = r.ownSize(c, l)
		}
	}
	return t
}

func (r *Report) capabilityTable(d *render.Document) {
	lines := r.capabilityLines()
	if len(r.cells) > maxColumns {
		lines = slices.DeleteFunc(lines, func(l line) bool { return !r.has(l.measure) && l.metric == metricStale })
	}
	d.Add(r.board("Capability", append(lines, r.totalLines()...)))
	note := "Good is 70% of the scale or more, fair 50% or more. "
	if m := r.headline(string(datasets.Abstention)); slices.ContainsFunc(r.cells, func(c *cell) bool {
		return c.get(m).Known() && rating(c.merit(m)) != rating(c.get(m).Value)
	}) {
		note += "Abstention is rated no higher than the share of answerable questions that get an answer. "
	}
	if slices.ContainsFunc(r.cells, func(c *cell) bool { return c.get(r.headline(sliceAll)).Bounded() }) {
		note += "Ranges are 95% intervals, clustered by user."
	} else {
		note += "There are too few users for intervals."
	}
	for _, c := range r.cells {
		if c.arm.Ceiling {
			note += fmt.Sprintf(" %q is the reader handed the gold evidence: a bound on what better retrieval can give, not a competitor.", c.arm.Name)
			break
		}
	}
	if r.runs[0].Judge == (judge.Rules{}).Name() && r.has(measure{string(datasets.UserModeling), metricJudge}) {
		note += " User modeling is approximate: the deterministic judge compares key words, and misses a right answer in other words. --judge MODEL reads for meaning."
	}
	d.Add(render.Note(note))
}

// metricSection tables the other metrics over all questions, those of other tasks included.
func (r *Report) metricSection(d *render.Document, roomy bool) {
	var lines []line
	for _, metric := range append(slices.Clone(r.metrics), metricAUROC) {
		m := measure{sliceAll, metric}
		onBoard := m == r.headline(sliceAll) || lowerIsBetter(metric) || metric == metricAbstention
		if r.questions() && onBoard {
			continue
		}
		if r.has(m) || r.questions() && metric == metricRecall || slices.Contains(taskMetrics[r.runs[0].Manifest.Task], metric) {
			name := title(metric)
			if metric != metricNDCG {
				name = capital(name)
			}
			lines = append(lines, line{name, m, false})
		}
		if both := (measure{sliceWithExcluded, metric}); r.has(both) && (metric == metricF1 || !r.questions()) {
			lines = append(lines, line{"With excluded questions", both, false})
		}
	}
	if len(lines) == 0 {
		return
	}
	heading := "Scores"
	if r.questions() {
		heading = "Over all questions"
	}
	d.Add(render.Heading(heading), r.minorBoard("Metric", lines, roomy))
}

// kindSection tables the dataset's own classes of question.
func (r *Report) kindSection(d *render.Document, roomy bool) {
	if len(r.kinds) == 0 || !r.questions() {
		return
	}
	metric := r.headline(sliceAll).metric
	// Papers that follow an official protocol report F1 by class, except LongMemEval's.
	if p := r.runs[0].Protocol; p != "" && p != string(datasets.LongMemEval) && !r.retrievalOnly() {
		metric = metricF1
	}
	var lines []line
	for _, kind := range r.kinds {
		lines = append(lines, line{kind, measure{kind, metric}, false})
	}
	d.Add(render.Heading("The dataset's own classes"), r.minorBoard("Class", lines, roomy))
}

// repeatSection shows how far a score moves when the same system is played again.
func (r *Report) repeatSection(d *render.Document) {
	t, repeats := render.Table{Header: []string{"System"}}, 0
	var measures []measure
	for _, l := range append(r.capabilityLines(), r.totalLines()[0]) {
		if m := (measure{l.slice, l.metric + repeatSD}); r.has(m) && !lowerIsBetter(l.metric) {
			t.Header, measures = append(t.Header, l.name), append(measures, l.measure)
		}
	}
	if len(measures) == 0 {
		return
	}
	for _, c := range r.cells {
		row := []string{c.label}
		for _, m := range measures {
			e := shown(m.metric, c.get(measure{m.slice, m.metric + repeatSD}))
			repeats = max(repeats, e.N)
			row = append(row, strings.Replace(fmt.Sprintf("%.3f", e.Value), "NaN", notAvailable, 1))
		}
		t.Add(row...)
	}
	d.Add(render.Heading("Spread over repeats"), t)
	d.Notef("The standard deviation of each headline score over %s.", count(repeats, "repeat"))
}
