package lead

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// Entry is a system with its score, and the scores of each question that make it up.
type Entry struct {
	*tally.Cell
	Score  stats.Estimate
	Scores tally.Series
}

// merit ranks an entry. One that declines everything is no choice, and comes last.
func (e Entry) merit() float64 {
	if e.Overall(judge.MetricFalseRefusal).Value == 1 {
		return math.Inf(-1)
	}
	return e.Score.Value
}

// Ranked returns the entries that have a score, best first.
func Ranked(entries []Entry) []Entry {
	entries = slices.DeleteFunc(entries, func(e Entry) bool { return !e.Score.Known() })
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(b.merit(), a.merit()) })
	return entries
}

func ranked(r *tally.Report, cells []*tally.Cell) []Entry {
	goal, scores := goalOf(r), r.Quality
	if !r.Questions() {
		scores = func(c *tally.Cell) tally.Series { return c.Series(goal) }
	}
	var entries []Entry
	for _, c := range cells {
		entries = append(entries, Entry{c, c.Get(goal), scores(c)})
	}
	return Ranked(entries)
}

// Subject returns, of some ranked entries, the user's best system, or else the one ahead.
func Subject(entries []Entry) Entry {
	return entries[max(0, slices.IndexFunc(entries, func(e Entry) bool { return builtIn[e.Arm.Name] == "" }))]
}

// Standing says which of some ranked entries is ahead, and over which of the others that is beyond
// noise. Where a table of differences has a pair, its verdict stands.
func Standing(goal tally.Measure, entries []Entry, table []tally.Comparison) render.Lead {
	if len(entries) == 0 {
		return nil
	}
	first, others := entries[0], entries[1:]
	score := say.Title(goal.Metric) + " " + say.Inline(goal.Metric, first.Score)
	if len(others) == 0 {
		return render.Lead{{Name: "Score", Value: fmt.Sprintf("%s has %s.", first.Label, score), Link: first.Link(goal)}}
	}
	var gaps []*tally.Contrast
	for _, e := range others {
		gaps = append(gaps, tally.ContrastOf(goal, first.Scores.Minus(e.Scores)))
	}
	tally.Correct(gaps, tally.EitherWay)
	groups := map[string][]string{}
	var order []string
	for i, e := range others {
		verdict := verdictOn(cmp.Or(tabled(table, goal, first.Cell, e.Cell), gaps[i]), gaps[i].Loss() < 0)
		if groups[verdict] == nil {
			order = append(order, verdict)
		}
		groups[verdict] = append(groups[verdict], fmt.Sprintf("%s (%s)", e.Label, say.CellOf(goal.Metric, e.Score).Text))
	}
	name, text := "Ahead", fmt.Sprintf("%s, with %s.", first.Label, score)
	if first.merit() == others[0].merit() {
		name = "Level"
	} else if slices.ContainsFunc(others, func(e Entry) bool { return e.Score.Value > first.Score.Value }) {
		name = "Best that answers"
	}
	for _, verdict := range order {
		text += " " + fmt.Sprintf(verdict, english.WordSeries(groups[verdict], "and"))
	}
	return render.Lead{{Name: name, Value: text, Link: first.Link(goal, "versus", others[0].Label)}}
}

// tabled returns the difference between two cells, either way round, if a table has it.
func tabled(table []tally.Comparison, m tally.Measure, a, b *tally.Cell) *tally.Contrast {
	for _, row := range table {
		if pair := []*tally.Cell{row.A, row.B}; slices.Contains(pair, a) && slices.Contains(pair, b) {
			return contrastOn(row, m)
		}
	}
	return nil
}

func verdictOn(gap *tally.Contrast, ahead bool) string {
	switch {
	case gap.P == nil:
		return "There are too few users to tell it from %s."
	case !gap.Real:
		return "It is within noise of %s."
	case ahead:
		return "Its lead over %s is beyond noise."
	}
	return "It scores less than %s, beyond noise."
}
