// Package sweep ranks the settings of a grid by quality and tokens, and recommends one.
package sweep

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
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
	supplied := r.Has(tally.Measure{Slice: tally.All, Metric: judge.MetricSupplied})
	if supplied {
		t.Header = append(t.Header, say.Capital(say.Title(judge.MetricSupplied)))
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
		if supplied {
			row = append(row, render.Cell{Text: say.Number(judge.MetricSupplied, st.cell.Overall(judge.MetricSupplied).Value)})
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
