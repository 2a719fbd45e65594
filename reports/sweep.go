package reports

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/reports/render"
)

// gridSection ranks the settings, under the charts if there is something to draw them with.
func (r *Report) gridSection(d *render.Document, charts func() render.Figures) {
	if r.sweep == nil {
		return
	}
	goal, rec := r.goal(), r.sweep.recommendation
	t := render.Table{Header: []string{"Setting", "Tokens", capital(title(goal.metric)), "95% interval", "Against the best", "Pareto front"}}
	refusals := r.has(measure{sliceAll, metricFalseRefusal})
	if refusals {
		t.Header = append(t.Header, capital(title(metricFalseRefusal)))
	}
	var family []*contrast
	for _, st := range r.sweep.standings {
		score := CellOf(goal.metric, st.cell.get(goal))
		gap, front := render.Cell{Text: "best"}, render.Cell{}
		if st.Gap != nil {
			gap, family = st.Gap.cell(), append(family, st.Gap)
			if gap.Note != "" {
				gap.Text, gap.Note = fmt.Sprintf("%s (%s)", gap.Text, gap.Note), ""
			}
			gap.Tone = ""
		}
		if st.Pareto {
			front.Text = "yes"
		}
		name := render.Cell{Text: st.cell.label}
		if st.cell == rec.pick {
			name.Tone = render.Strong
		}
		row := []render.Cell{name, {Text: number(metricTokens, tokensOf(st.cell))}, {Text: score.Text}, {Text: score.Note}, gap, front}
		if refusals {
			row = append(row, render.Cell{Text: number(metricFalseRefusal, st.cell.overall(metricFalseRefusal).Value)})
		}
		t.Rows = append(t.Rows, row)
	}
	d.Add(render.Heading("Quality against tokens"))
	if charts != nil {
		d.Add(charts())
	}
	d.Add(t)
	d.Notef("Tokens are the mean size of the context. On the Pareto front, nothing else scores as well with fewer. %s", noise(family))
}

func (r *Report) equalTokensSection(d *render.Document) {
	if r.sweep == nil || len(r.sweep.matches) == 0 {
		return
	}
	goal := r.goal()
	score := capital(title(goal.metric))
	t := render.Table{Header: []string{"Setting", "Tokens", score, "Against", "Tokens", score, "Difference"}}
	var family []*contrast
	var hints render.List
	for _, m := range r.sweep.matches {
		against := render.Cell{Text: m.below.label}
		if m.above != m.below {
			differing := slices.DeleteFunc(paramOrder(slices.Collect(maps.Keys(m.above.params))), func(name string) bool {
				return m.above.params[name] == m.below.params[name]
			})
			against.Note = "blended with " + describe(m.above.params, differing)
		}
		if !m.Equal {
			against.Note = "not equal: the nearest"
			if hint := m.hint(); hint != "" {
				hints = append(hints, hint)
			}
		}
		t.Rows = append(t.Rows, []render.Cell{
			{Text: m.cell.label}, {Text: number(metricTokens, m.Tokens)}, {Text: number(goal.metric, m.cell.get(goal).Value)},
			against, {Text: number(metricTokens, m.VersusTokens)}, {Text: number(goal.metric, m.versusScore)}, m.Difference.cell(),
		})
		family = append(family, m.Difference)
	}
	d.Add(render.Heading("Granularities at equal tokens"), t)
	if len(hints) > 0 {
		d.Add(hints)
	}
	d.Notef("A blend mixes two settings in the shares that give the same mean tokens. %s", noise(family))
}

// hint names the k that would bring the smaller side of an unequal match up to the larger.
func (m match) hint() string {
	small, large := m.cell, m.below
	if tokensOf(small) > tokensOf(large) {
		small, large = large, small
	}
	k, err := small.params.Int(agent.ParamK, 0)
	if err != nil || k == 0 || tokensOf(small) == 0 {
		return ""
	}
	return fmt.Sprintf("To match %s, sweep %ss up to k=%.0f or more.", large.label, small.params[agent.ParamGranularity],
		math.Ceil(float64(k)*tokensOf(large)/tokensOf(small)))
}

func (r *Report) recommendationSection(d *render.Document) {
	if r.sweep == nil {
		return
	}
	goal, rec := r.goal(), r.sweep.recommendation
	facts := render.Facts{{Name: "Use", Value: rec.pick.label}}
	add := func(name, format string, args ...any) {
		facts = append(facts, render.Fact{Name: name, Value: fmt.Sprintf(format, args...)})
	}
	tokens := number(metricTokens, tokensOf(rec.pick))
	switch gap := r.sweep.standingOf(rec.pick).Gap; {
	case rec.pick.get(goal).Clusters < stats.MinClusters:
		add("Why", "It has the highest %s, at %s tokens. There are too few users to tell that from luck.", title(goal.metric), tokens)
	case gap == nil:
		add("Why", "It has the highest %s, at %s tokens, and no setting with fewer comes within noise of it.", title(goal.metric), tokens)
	default:
		add("Why", "It is the cheapest setting that cannot be told from the best, %s: %s tokens against %s, for a difference in %s of %s (%s).",
			rec.best.label, tokens, number(metricTokens, tokensOf(rec.best)), title(goal.metric), gap.amount(), gap.span())
		add("It costs", "%s", costs(rec.Costs))
	}
	if rec.heldOut.Known() {
		add("Expect", "%s %s. That is what choosing in this way scores on users who had no part in the choice; on the data that chose it, this setting scores %s.",
			capital(title(goal.metric)), inline(goal.metric, rec.heldOut), number(goal.metric, rec.pick.get(goal).Value))
	}
	if c := r.sweep.runnerUp(); c != nil {
		add("For less", "The best with at most half the tokens is %s: %s %s at %s.",
			c.label, title(goal.metric), inline(goal.metric, c.get(goal)), number(metricTokens, tokensOf(c)))
	}
	if rec.pick.livesOnRefusals() && weightOf(r.opts.Weights, datasets.Abstention) > 0 {
		add("Beware", "Most of its right answers are refusals, and it also declines %.0f%% of the questions that have an answer. --weights abstention=0 ranks by answers alone.",
			100*rec.pick.overall(metricFalseRefusal).Value)
	}
	if lost := rec.pick.failed + rec.pick.unscored; lost > 0 {
		add("Beware", "%s of its %s failed or got no verdict, and are in none of these figures.", whole(lost), count(len(rec.pick.scores), "call"))
	}
	if len(r.opts.Weights) > 0 {
		var weights []string
		for _, c := range slices.Sorted(maps.Keys(r.opts.Weights)) {
			weights = append(weights, fmt.Sprintf("%s %g", title(c), r.opts.Weights[c]))
		}
		add("Weights", "%s; any other capability 1.", capital(strings.Join(weights, ", ")))
	}
	d.Add(render.Heading("Recommendation"), facts)
}

// livesOnRefusals reports whether a cell owes most of its accuracy to declining, which a setting
// that starves the reader of context does well.
func (c *cell) livesOnRefusals() bool {
	right := func(e stats.Estimate) float64 { return e.Value * float64(e.N) }
	return c.overall(metricFalseRefusal).Value > 0 && 2*right(c.overall(metricAbstention)) > right(c.overall(metricAccuracy))
}

// costs lists the capabilities in which the recommendation trails the best.
func costs(differences []*contrast) string {
	var losses []string
	for _, c := range differences {
		if c.Slice == sliceAll || !(c.diff.Value < 0) {
			continue
		}
		verdict := "within noise"
		if c.Real {
			verdict = "a real loss"
		} else if c.P == nil {
			verdict = "untested"
		}
		losses = append(losses, fmt.Sprintf("%s %s (%s)", title(c.Slice), c.amount(), verdict))
	}
	if len(losses) == 0 {
		return "Nothing in any capability."
	}
	return capital(strings.Join(losses, ", ")) + "."
}
