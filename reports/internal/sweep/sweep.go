// Package sweep ranks the settings of a grid by quality and tokens, and recommends one.
package sweep

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// GridSection ranks the settings, on a page under the charts.
func GridSection(r *tally.Report, s *Sweep, d *render.Document, web bool) {
	if s == nil {
		return
	}
	goal, rec := r.Goal(), s.recommendation
	t := render.Table{Header: []string{"Setting", "Tokens", say.Capital(say.Title(goal.Metric)), "95% interval", "Against the best", "Pareto front"}}
	refusals := r.Has(tally.Measure{Slice: tally.All, Metric: judge.MetricFalseRefusal})
	if refusals {
		t.Header = append(t.Header, say.Capital(say.Title(judge.MetricFalseRefusal)))
	}
	var family []*tally.Contrast
	for _, st := range s.standings {
		score := say.CellOf(goal.Metric, st.cell.Get(goal))
		gap, front := render.Cell{Text: "best"}, render.Cell{}
		if st.Gap != nil {
			gap, family = st.Gap.Cell(), append(family, st.Gap)
			if gap.Note != "" {
				gap.Text, gap.Note = fmt.Sprintf("%s (%s)", gap.Text, gap.Note), ""
			}
			gap.Tone, gap.Link = "", st.cell.Link(goal, "versus", rec.best.Label)
		}
		if st.Pareto {
			front.Text = "yes"
		}
		name := render.Cell{Text: st.cell.Label}
		if st.cell == rec.pick {
			name.Tone = render.Strong
		}
		row := []render.Cell{name, {Text: say.Number(bench.MetricContextTokens, tally.TokensOf(st.cell))}, {Text: score.Text, Link: st.cell.Link(goal)}, {Text: score.Note}, gap, front}
		if refusals {
			row = append(row, render.Cell{Text: say.Number(judge.MetricFalseRefusal, st.cell.Overall(judge.MetricFalseRefusal).Value)})
		}
		t.Rows = append(t.Rows, row)
	}
	d.Add(render.Heading("Quality against tokens"))
	if web {
		d.Add(Charts(r, s))
	}
	d.Add(t)
	d.Notef("Tokens are the mean size of the context. On the Pareto front, nothing else scores as well with fewer. %s", tally.Noise(family))
}

func EqualTokensSection(r *tally.Report, s *Sweep, d *render.Document) {
	if s == nil || len(s.matches) == 0 {
		return
	}
	goal := r.Goal()
	score := say.Capital(say.Title(goal.Metric))
	t := render.Table{Header: []string{"Setting", "Tokens", score, "Against", "Tokens", score, "Difference"}}
	var family []*tally.Contrast
	var hints render.List
	for _, m := range s.matches {
		against := render.Cell{Text: m.below.Label}
		if m.above != m.below {
			differing := slices.DeleteFunc(tally.ParamOrder(slices.Collect(maps.Keys(m.above.Params))), func(name string) bool {
				return m.above.Params[name] == m.below.Params[name]
			})
			against.Note = "blended with " + tally.Describe(m.above.Params, differing)
		}
		if !m.Equal {
			against.Note = "not equal: the nearest"
			if hint := m.hint(); hint != "" {
				hints = append(hints, hint)
			}
		}
		t.Rows = append(t.Rows, []render.Cell{
			{Text: m.cell.Label}, {Text: say.Number(bench.MetricContextTokens, m.Tokens)}, {Text: say.Number(goal.Metric, m.cell.Get(goal).Value)},
			against, {Text: say.Number(bench.MetricContextTokens, m.VersusTokens)}, {Text: say.Number(goal.Metric, m.versusScore)}, m.Difference.Cell(),
		})
		family = append(family, m.Difference)
	}
	d.Add(render.Heading("Granularities at equal tokens"), t)
	if len(hints) > 0 {
		d.Add(hints)
	}
	d.Notef("A blend mixes two settings in the shares that give the same mean tokens. %s", tally.Noise(family))
}

// hint names the k that would bring the smaller side of an unequal match up to the larger.
func (m match) hint() string {
	small, large := m.cell, m.below
	if tally.TokensOf(small) > tally.TokensOf(large) {
		small, large = large, small
	}
	k, err := small.Params.Int(agent.ParamK, 0)
	if err != nil || k == 0 || tally.TokensOf(small) == 0 {
		return ""
	}
	return fmt.Sprintf("To match %s, sweep %ss up to k=%.0f or more.", large.Label, small.Params[agent.ParamGranularity],
		math.Ceil(float64(k)*tally.TokensOf(large)/tally.TokensOf(small)))
}

func RecommendationSection(r *tally.Report, s *Sweep, d *render.Document) {
	if s == nil {
		return
	}
	goal, rec := r.Goal(), s.recommendation
	facts := render.Facts{{Name: "Use", Value: rec.pick.Label}}
	add := func(name, format string, args ...any) {
		facts = append(facts, render.Fact{Name: name, Value: fmt.Sprintf(format, args...)})
	}
	tokens := say.Number(bench.MetricContextTokens, tally.TokensOf(rec.pick))
	switch gap := s.standingOf(rec.pick).Gap; {
	case rec.pick.Get(goal).Clusters < stats.MinClusters:
		add("Why", "It has the highest %s, at %s tokens. There are too few users to tell that from luck.", say.Title(goal.Metric), tokens)
	case gap == nil:
		add("Why", "It has the highest %s, at %s tokens, and no setting with fewer comes within noise of it.", say.Title(goal.Metric), tokens)
	default:
		add("Why", "It is the cheapest setting that cannot be told from the best, %s: %s tokens against %s, for a difference in %s of %s (%s).",
			rec.best.Label, tokens, say.Number(bench.MetricContextTokens, tally.TokensOf(rec.best)), say.Title(goal.Metric), gap.Amount(), gap.Span())
		add("It costs", "%s", costs(rec.Costs))
	}
	if rec.heldOut.Known() {
		add("Expect", "%s %s. That is what choosing in this way scores on users who had no part in the choice; on the data that chose it, this setting scores %s.",
			say.Capital(say.Title(goal.Metric)), say.Inline(goal.Metric, rec.heldOut), say.Number(goal.Metric, rec.pick.Get(goal).Value))
	}
	if c := s.runnerUp(); c != nil {
		add("For less", "The best with at most half the tokens is %s: %s %s at %s.",
			c.Label, say.Title(goal.Metric), say.Inline(goal.Metric, c.Get(goal)), say.Number(bench.MetricContextTokens, tally.TokensOf(c)))
	}
	if livesOnRefusals(rec.pick) && tally.WeightOf(r.Opts.Weights, datasets.Abstention) > 0 {
		add("Beware", "Most of its right answers are refusals, and it also declines %.0f%% of the questions that have an answer. --weights abstention=0 ranks by answers alone.",
			100*rec.pick.Overall(judge.MetricFalseRefusal).Value)
	}
	if lost := rec.pick.Failed + rec.pick.Unscored; lost > 0 {
		add("Beware", "%s of its %s failed or got no verdict, and are in none of these figures.", say.Whole(lost), say.Count(len(rec.pick.Scores), "call"))
	}
	if len(r.Opts.Weights) > 0 {
		var weights []string
		for _, c := range slices.Sorted(maps.Keys(r.Opts.Weights)) {
			weights = append(weights, fmt.Sprintf("%s %g", say.Title(c), r.Opts.Weights[c]))
		}
		add("Weights", "%s; any other capability 1.", say.Capital(strings.Join(weights, ", ")))
	}
	d.Add(render.Heading("Recommendation"), facts)
}

// livesOnRefusals reports whether a cell owes most of its accuracy to declining, which a setting
// that starves the reader of context does well.
func livesOnRefusals(c *tally.Cell) bool {
	right := func(e stats.Estimate) float64 { return e.Value * float64(e.N) }
	return c.Overall(judge.MetricFalseRefusal).Value > 0 && 2*right(c.Overall(judge.MetricAbstention)) > right(c.Overall(judge.MetricAccuracy))
}

// costs lists the capabilities in which the recommendation trails the best.
func costs(differences []*tally.Contrast) string {
	var losses []string
	for _, c := range differences {
		if c.Slice == tally.All || !(c.Diff.Value < 0) {
			continue
		}
		verdict := "within noise"
		if c.Real {
			verdict = "a real loss"
		} else if c.P == nil {
			verdict = "untested"
		}
		losses = append(losses, fmt.Sprintf("%s %s (%s)", say.Title(c.Slice), c.Amount(), verdict))
	}
	if len(losses) == 0 {
		return "Nothing in any capability."
	}
	return say.Capital(strings.Join(losses, ", ")) + "."
}
