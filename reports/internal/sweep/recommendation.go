package sweep

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

func RecommendationSection(r *tally.Report, s *Sweep, d *render.Document) {
	if s == nil {
		return
	}
	goal, rec := r.Goal(), s.recommendation
	facts := render.Facts{{Name: "Use", Value: rec.pick.Label}}
	if !rec.Shown {
		facts[0].Name = "Best so far"
	}
	add := func(name, format string, args ...any) {
		facts = append(facts, render.Fact{Name: name, Value: fmt.Sprintf(format, args...)})
	}
	metric := say.Title(goal.Metric)
	switch {
	case rec.pick.Get(goal).Clusters < stats.MinClusters:
		add("Why", "It has the highest %s%s. There are too few users to tell that from luck: it takes %d.", metric, atTokens(rec.pick), stats.MinClusters)
	case !rec.Shown:
		add("Why", "It has the highest %s%s, but no setting is shown to be within %g of all the others.", metric, atTokens(rec.pick), rec.Tolerance)
	case rec.pick == rec.best:
		add("Why", "It has the highest %s%s. No other setting can lead it by more than %g, and no cheaper one is shown to be as close.", metric, atTokens(rec.pick), rec.Tolerance)
	default:
		add("Why", "It is the cheapest setting that is shown to lose at most %g in %s%s. Against the best, %s%s, the difference is %s (%s, a %.3g%% interval).",
			rec.Tolerance, metric, atTokens(rec.pick), rec.best.Label, atTokens(rec.best), rec.Loss.Amount(), rec.Loss.Span(), 100*rec.Loss.Level)
		add("It costs", "%s", costs(rec.Costs))
	}
	if open := rec.Unsettled; open != nil {
		add("To settle", "%s may be within the tolerance%s: its difference is %s (%s). It takes about %s like these to tell, or a larger --tolerance.",
			open.cell.Label, atTokens(open.cell), open.Loss.Amount(), open.Loss.Span(), say.Count(open.Users, "user"))
	}
	if rec.heldOut.Known() {
		add("Expect", "%s %s. That is what choosing in this way scores on users who had no part in the choice; on the data that chose it, this setting scores %s.",
			say.Capital(say.Title(goal.Metric)), say.Inline(goal.Metric, rec.heldOut), say.Number(goal.Metric, rec.pick.Get(goal).Value))
	}
	if c := s.runnerUp(); c != nil {
		add("For less", "The best with at most half the tokens is %s: %s %s at %s tokens.",
			c.Label, say.Title(goal.Metric), say.Inline(goal.Metric, c.Get(goal)), say.Number(bench.MetricContextTokens, tally.TokensOf(c)))
	}
	if livesOnRefusals(rec.pick) && tally.WeightOf(r.Opts.Weights, datasets.Abstention) > 0 {
		add("Beware", "Most of its right answers are refusals, and it also declines %.0f%% of the questions that have an answer. --weights abstention=0 ranks by answers alone.",
			100*rec.pick.Overall(judge.MetricFalseRefusal).Value)
	}
	if c := s.suppliesMore(r); c != nil {
		supplied := func(c *tally.Cell) string {
			return say.Number(judge.MetricSupplied, c.Overall(judge.MetricSupplied).Value)
		}
		add("Beware", "The reader is the limit here, and a stronger one may do better with %s, which supplies %s where this supplies %s.", c.Label, supplied(c), supplied(rec.pick))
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

// atTokens returns a cell's mean context as the end of a clause, or nothing if it is not known.
func atTokens(c *tally.Cell) string {
	if math.IsNaN(tally.TokensOf(c)) {
		return ""
	}
	return ", at " + say.Number(bench.MetricContextTokens, tally.TokensOf(c)) + " tokens"
}

// suppliesMore returns the setting that supplies most, if it really supplies more than the
// recommendation and the reader is too weak to show that.
func (s *Sweep) suppliesMore(r *tally.Report) *tally.Cell {
	pick, m := s.recommendation.pick, tally.Measure{Slice: tally.All, Metric: judge.MetricSupplied}
	most := slices.MaxFunc(s.standings, func(a, b standing) int { return cmp.Compare(a.cell.Get(m).Value, b.cell.Get(m).Value) }).cell
	lead := tally.ContrastOf(m, most.Series(m).Minus(pick.Series(m)))
	if lead.Widen(stats.Alpha / float64(len(s.standings)-1)); lead.Diff.Low > s.recommendation.Tolerance && r.ReaderLimit(most) != "" {
		return most
	}
	return nil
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
		if c.Slice == tally.All || !(c.Loss() > 0) {
			continue
		}
		losses = append(losses, fmt.Sprintf("%s in %s %s (%s)", say.Title(c.Metric), say.Title(c.Slice), c.Amount(), cmp.Or(c.Span(), "untested")))
	}
	if len(losses) == 0 {
		return "Nothing in any capability."
	}
	return say.Capital(strings.Join(losses, ", ")) + "."
}
