// Package lead answers first: which system is ahead, what changed, what is weakest and what to fix.
package lead

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/diagnosis"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// Of returns the answer for systems side by side. In a sweep, the recommendation comes first.
func Of(r *tally.Report, recommendation render.Facts) render.Lead {
	var lead render.Lead
	for i, f := range recommendation {
		if i == 0 {
			lead = append(lead, f)
		} else if f.Name == "Why" || f.Name == "Beware" {
			lead = append(lead, render.Fact{Name: f.Name, Value: f.Value, Link: "recommendation"})
		}
	}
	table, _ := r.Compare(r.Pairs()...)
	if champions := r.Champions(); len(champions) > 1 || recommendation == nil {
		lead = append(lead, Standing(goalOf(r), ranked(r, champions), table)...)
	}
	lead = slices.Concat(lead, yardsticks(r), changes(r, table))
	if subjects := r.Subjects(); len(subjects) > 0 {
		lead = append(lead, trouble(r, latest(r, subjects[0]))...)
	}
	return lead
}

// yardsticks gives what accuracy must be read beside: the floors of multiple choice, and the
// credit that rubrics give to a reply which is right in part.
func yardsticks(r *tally.Report) (lead render.Lead) {
	var rubrics []string
	for _, c := range r.Champions() {
		if e := c.Overall(judge.MetricRubric); e.Known() {
			rubrics = append(rubrics, c.Label+" "+say.Inline(judge.MetricRubric, e))
		}
	}
	if rubrics != nil {
		lead = append(lead, render.Fact{Name: "Rubrics", Link: "over-all-questions",
			Value: "Accuracy asks for every item of a rubric in full. The mean credit is: " + strings.Join(rubrics, ", ") + "."})
	}
	for _, c := range r.Cells {
		if chance := c.Overall(judge.MetricChance); chance.Known() {
			return append(lead, render.Fact{Name: "Floors", Value: fmt.Sprintf("On multiple choice, a guess scores %.2f and the longest option %.2f.",
				chance.Value, c.Overall(judge.MetricLongestOption).Value)})
		}
	}
	return lead
}

// OfLengths returns the answer for a stress test, from each system's cell at its greatest length
// and what is said of its decay. The fix is for the user's own system, or else for the one ahead.
func OfLengths(r *tally.Report, longest []*tally.Cell, decays render.Lead) render.Lead {
	entries := ranked(r, longest)
	if len(entries) == 0 {
		return decays
	}
	return slices.Concat(Standing(goalOf(r), entries, nil), decays, trouble(r, Subject(entries).Cell))
}

// latest returns a cell's self in the last run that has one, since that is the one to mend.
func latest(r *tally.Report, c *tally.Cell) *tally.Cell {
	for _, other := range r.Champions() {
		if other.Arm.Name == c.Arm.Name && slices.Index(r.Cells, other) > slices.Index(r.Cells, c) {
			c = other
		}
	}
	return c
}

// goalOf returns the figure that systems are ranked by.
func goalOf(r *tally.Report) tally.Measure {
	if followed := r.Followed(); !r.Questions() && len(followed) > 0 {
		return followed[0]
	}
	return r.Goal()
}

func contrastOn(row tally.Comparison, m tally.Measure) *tally.Contrast {
	for _, c := range row.Differences {
		if c.Slice == m.Slice && c.Metric == m.Metric {
			return c
		}
	}
	return nil
}

// mostChanges is how many settings, and how many figures of each, the answer says have changed.
const mostChanges = 3

// changes says what moved from an earlier run of the same system, the real changes first.
func changes(r *tally.Report, table []tally.Comparison) (lead render.Lead) {
	var quiet []tally.Comparison
	for _, row := range table {
		if row.A.Arm.Name != row.B.Arm.Name || row.A.Run == row.B.Run {
			continue
		}
		var moves []string
		for _, c := range row.Differences {
			if c.Real {
				moves = append(moves, fmt.Sprintf("%s in %s %s", say.Title(c.Metric), say.Title(c.Slice), c.Amount()))
			}
		}
		if moves == nil {
			quiet = append(quiet, row)
			continue
		}
		if more := len(moves) - mostChanges; more > 0 {
			moves = append(moves[:mostChanges], fmt.Sprint(more, " more"))
		}
		lead = append(lead, change(r, row, "Beyond noise: "+english.WordSeries(moves, "and")+"."))
	}
	if len(lead) > mostChanges {
		return append(lead[:mostChanges], render.Fact{Name: "Changed", Value: fmt.Sprint(len(lead)-mostChanges, " more."), Link: "differences"})
	}
	if len(lead) == 0 && len(quiet) > 0 {
		at := max(0, slices.IndexFunc(quiet, func(row tally.Comparison) bool { return row.A == latest(r, r.Subjects()[0]) }))
		if c := contrastOn(quiet[at], r.Headline(tally.All)); c == nil || c.P == nil {
			return render.Lead{change(r, quiet[at], "There are too few users to tell a change from noise.")}
		}
		return render.Lead{change(r, quiet[at], "Nothing changed beyond noise, in any system.")}
	}
	return lead
}

func change(r *tally.Report, row tally.Comparison, verdict string) render.Fact {
	m := r.Headline(tally.All)
	value := func(c *tally.Cell) string { return say.CellOf(m.Metric, c.Get(m)).Text }
	return render.Fact{Name: "Changed", Link: row.A.Link(m, "versus", row.B.Label), Value: fmt.Sprintf("%s has %s %s, against %s in %s. %s",
		row.A.Label, say.Title(m.Metric), value(row.A), value(row.B), row.B.Run, verdict)}
}

// trouble names a cell's weakest capability, and the first thing to fix.
func trouble(r *tally.Report, c *tally.Cell) (lead render.Lead) {
	if !r.Questions() {
		return nil
	}
	rated := r.Headlines()
	for i, m := range rated {
		rated[i] = r.Rated(c, m.Slice)
	}
	rated = slices.DeleteFunc(rated, func(m tally.Measure) bool { return m.Slice == tally.All || !(c.Merit(m) < 1) })
	if len(rated) > 0 {
		m := slices.MinFunc(rated, func(a, b tally.Measure) int { return cmp.Compare(c.Merit(a), c.Merit(b)) })
		text := fmt.Sprintf("%s is weakest in %s (%s), rated %s at %s.", c.Label, say.Title(m.Slice), say.Title(m.Metric), tally.Rating(c.Merit(m)), say.Inline(m.Metric, c.Get(m)))
		if m.Metric == judge.MetricSupplied {
			text += " That is how often its context held what the answer needs."
		}
		if c.Merit(m) < c.Get(m).Value {
			text += " It declines too readily."
		}
		lead = append(lead, render.Fact{Name: "Weakest", Value: text, Link: c.Link(m)})
	}
	return append(lead, FirstFix(r, c)...)
}

// FirstFix gives a cell's top priority, if it has one.
func FirstFix(r *tally.Report, c *tally.Cell) render.Lead {
	all := diagnosis.Priorities(r, c)
	if len(all) == 0 {
		return nil
	}
	link := c.Link(tally.Measure{Slice: cmp.Or(string(all[0].Capability), tally.All)}, "outcome", cmp.Or(string(all[0].Stage), "wrong"))
	return render.Lead{{Name: "Fix first", Value: all[0].Why + " " + all[0].Fix, Link: link}}
}

var builtIn = map[string]string{
	"none":   "keeps nothing, and scores only by declining",
	"full":   "hands the reader the whole history",
	"rag":    "searches the history",
	"memory": "adds facts, dates and an abstention gate to the search",
}

// Systems says what each built-in system among some cells is, or returns nothing if there is none.
func Systems(cells []*tally.Cell) []render.Block {
	var lines []string
	for _, c := range cells {
		if what, ok := builtIn[c.Arm.Name]; ok && !slices.Contains(lines, c.Arm.Name+" "+what) {
			lines = append(lines, c.Arm.Name+" "+what)
		}
	}
	if lines == nil {
		return nil
	}
	return []render.Block{render.Note("Built in: " + strings.Join(lines, "; ") + ".")}
}
