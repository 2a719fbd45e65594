package diagnosis

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize/english"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
)

// The parameters that may bring more evidence. The first of each list is a size, which advice doubles.
var (
	searchLevers = []string{agent.ParamK, agent.ParamGranularity, agent.ParamRetriever}
	budgetLevers = []string{agent.ParamBudget, agent.ParamGranularity}
)

// trial is a setting of the run that differs from the patient's in one lever alone.
type trial struct {
	lever, value string
	// order is the sign of its value less the patient's, and 0 if they are no numbers.
	order int
	// goal is its headline less the patient's. Gain and supplied are differences in questions.
	goal           *tally.Contrast
	gain, supplied float64
}

// siblings returns the other settings of the patient's system in its run.
func (p *patient) siblings() []*tally.Cell {
	return slices.DeleteFunc(p.report.Rivals(), func(c *tally.Cell) bool { return c == p.Cell || c.Run != p.Run || c.Arm.Name != p.Arm.Name })
}

// less returns a cell less the patient, and that difference as a number of questions.
func (p *patient) less(c *tally.Cell, m tally.Measure) (*tally.Contrast, float64) {
	d := tally.ContrastOf(m, c.Series(m).Minus(p.Series(m)))
	if d.N == 0 {
		return d, 0
	}
	return d, d.Diff.Value * float64(d.N)
}

// trials returns the run's trials of some levers, the best first.
func (p *patient) trials(levers ...string) (trials []trial) {
	var family []*tally.Contrast
	for _, c := range p.siblings() {
		for _, lever := range levers {
			if !maps.Equal(c.Params.With(lever, ""), p.Params.With(lever, "")) {
				continue
			}
			theirs, _ := strconv.ParseFloat(c.Params[lever], 64)
			ours, _ := strconv.ParseFloat(p.Params[lever], 64)
			t := trial{lever: lever, value: c.Params[lever], order: cmp.Compare(theirs, ours)}
			t.goal, t.gain = p.less(c, p.report.Headline(tally.All))
			_, t.supplied = p.less(c, tally.Measure{Slice: tally.All, Metric: judge.MetricSupplied})
			trials, family = append(trials, t), append(family, t.goal)
		}
	}
	tally.Correct(family, tally.EitherWay)
	slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Compare(b.gain, a.gain) })
	return trials
}

// setting makes advice concrete. What the run has tried counts as measured: a setting that really
// gained is advised, and a lever that did not is never advised again.
func (p *patient) setting(fix *Priority, levers []string) {
	trials, size := p.trials(levers...), levers[0]
	best := func(holds func(trial) bool) *trial {
		if at := slices.IndexFunc(trials, holds); at >= 0 {
			return &trials[at]
		}
		return nil
	}
	if t := best(func(t trial) bool { return t.order >= 0 && t.goal.Real && t.gain > 0 }); t != nil {
		fix.Gain, fix.Supplied, fix.Improves = t.gain, max(t.supplied, 0), "all."+t.goal.Metric
		fix.Try = []string{"--" + t.lever, t.value}
		fix.Fix += fmt.Sprintf(" Use `--%s %s`, which did that in this run.", t.lever, t.value)
		return
	}
	var untried []string
	now, _ := p.Params.Int(size, 0)
	if t := best(func(t trial) bool { return t.order > 0 }); t != nil {
		fix.Gain, fix.Supplied = min(fix.Gain, max(t.gain, 0)), min(fix.Supplied, max(t.supplied, 0))
		fix.Fix += fmt.Sprintf(" A larger %s is not shown to help: %s=%s brought the evidence for %s, and changed %s by %s (%s).",
			size, size, t.value, moreQuestions(t.supplied), say.Title(t.goal.Metric), t.goal.Amount(), cmp.Or(t.goal.Span(), "untested"))
	} else if t := best(func(t trial) bool { return t.order < 0 && t.gain >= 0 }); t != nil {
		fix.Gain = 0
		fix.Fix += fmt.Sprintf(" A larger %s is not shown to help: %s=%s scores no less.", size, size, t.value)
	} else if _, honoured := p.Arm.Param(size); honoured && now > 0 {
		fix.Try = []string{"--" + size, strconv.Itoa(2 * now)}
		untried = append(untried, fmt.Sprintf("`--%s %d`", size, 2*now))
	}
	for _, lever := range levers[1:] {
		_, honoured := p.Arm.Param(lever)
		if honoured && !slices.ContainsFunc(p.siblings(), func(c *tally.Cell) bool { return c.Params[lever] != p.Params[lever] }) {
			untried = append(untried, "another "+lever)
		}
	}
	if untried != nil {
		fix.Fix += fmt.Sprintf(" Try %s; `memeval sweep` compares settings.", english.WordSeries(untried, "or"))
	}
}
