package sweep

import (
	"cmp"
	"math"
	"slices"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
)

const (
	// maxFolds is the most groups into which users are split to check a recommendation.
	maxFolds         = 10
	defaultTolerance = 0.02
)

// recommendation is the cheapest setting that is shown to lose no more than the tolerance against
// any other, or else the best so far.
type recommendation struct {
	tally.Setting
	Metric    string        `json:"metric"`
	Best      tally.Setting `json:"best"`
	Tolerance float64       `json:"tolerance"`
	// Shown is false when no setting is shown to be within the tolerance.
	Shown bool `json:"shown"`
	// Loss is the setting less the best, with the interval that decided. It is nil for the best itself.
	Loss *tally.Contrast `json:"loss"`
	// Unsettled is the cheapest setting that more data may show to be as good.
	Unsettled *unsettled `json:"unsettled"`
	// Observed is the setting's score on the data that chose it, which flatters it. HeldOut is what
	// choosing in this way scores on users who had no part in the choice.
	Observed sheet.Figure `json:"observed"`
	HeldOut  sheet.Figure `json:"held_out"`
	// Costs is the setting less the best, on each score that rates a capability.
	Costs []*tally.Contrast `json:"costs"`

	pick, best *tally.Cell
	heldOut    stats.Estimate
}

type unsettled struct {
	tally.Setting
	Loss *tally.Contrast `json:"loss"`
	// Users is how many would show the loss to be within the tolerance, if it is as it seems.
	Users int `json:"users"`

	cell *tally.Cell
}

// contest holds what is needed to choose among cells, on all users or on some.
type contest struct {
	goal      tally.Measure
	tolerance float64
	cells     []*tally.Cell
	quality   []tally.Series
	scores    []*stats.Sample
	// tokens is each cell's mean context. It is infinite when unknown, since that is not cheap.
	tokens []float64
	gaps   map[[2]int]*stats.Sample
}

func contestOf(r *tally.Report) *contest {
	t := &contest{goal: r.Goal(), tolerance: defaultTolerance, gaps: map[[2]int]*stats.Sample{}}
	if r.Opts.Tolerance != nil {
		t.tolerance = *r.Opts.Tolerance
	}
	for _, c := range r.Rivals() {
		quality := r.Quality(c)
		// A cell that declines everything is cheap, and right on every abstention question, but no choice.
		if len(quality.Order) == 0 || c.Overall(judge.MetricFalseRefusal).Value == 1 {
			continue
		}
		tokens := math.Inf(1)
		if e := c.Overall(bench.MetricContextTokens); e.Known() {
			tokens = e.Value
		}
		t.cells, t.quality = append(t.cells, c), append(t.quality, quality)
		t.scores, t.tokens = append(t.scores, quality.Sample()), append(t.tokens, tokens)
	}
	return t
}

func nobody(string) bool { return false }

// gap returns cell i less cell j, without the hidden users.
func (t *contest) gap(i, j int, hidden func(user string) bool) *tally.Contrast {
	pair := [2]int{i, j}
	if t.gaps[pair] == nil {
		t.gaps[pair] = t.quality[i].Minus(t.quality[j])
	}
	return tally.ContrastOf(t.goal, t.gaps[pair].Without(hidden))
}

// tail is the chance that one cell which loses more than the tolerance passes against the true best.
// All the others might, so they share the 5%.
func (t *contest) tail() float64 { return stats.Alpha / float64(len(t.cells)-1) }

// loss is gap with the interval that decides whether it is within the tolerance.
func (t *contest) loss(i, j int, hidden func(user string) bool) *tally.Contrast {
	c := t.gap(i, j, hidden)
	c.Diff = c.Diff.Doubting(t.tolerance)
	c.Widen(t.tail())
	return c
}

// ranked returns the best cell, and all the cells from the cheapest on.
func (t *contest) ranked(hidden func(user string) bool) (best int, byCost []int) {
	means := make([]float64, len(t.cells))
	for i := range t.cells {
		means[i], byCost = t.scores[i].Without(hidden).Mean().Value, append(byCost, i)
	}
	slices.SortStableFunc(byCost, func(a, b int) int {
		return cmp.Or(cmp.Compare(t.tokens[a], t.tokens[b]), cmp.Compare(means[b], means[a]))
	})
	return slices.MaxFunc(byCost, func(a, b int) int { return cmp.Compare(means[a], means[b]) }), byCost
}

// choose finds the best cell and the one to recommend, without looking at the hidden users. A cell
// is held against every other, since the best on these data may not be the true best. With none
// shown to be within the tolerance, the pick is the best.
func (t *contest) choose(hidden func(user string) bool, vetoed func(i, best int) bool) (pick, best int, shown bool) {
	best, byCost := t.ranked(hidden)
	for _, i := range byCost[:slices.Index(byCost, best)+1] {
		mayLose := func(j int) bool { return j != i && !(t.loss(i, j, hidden).Diff.Low >= -t.tolerance) }
		if !mayLose(best) && !slices.ContainsFunc(byCost, mayLose) && !vetoed(i, best) {
			return i, best, true
		}
	}
	return best, best, false
}

// costs returns cell i less the best on each score that rates a capability of the best.
func (t *contest) costs(r *tally.Report, i, best int) []*tally.Contrast {
	family := []*tally.Contrast{}
	for _, capability := range datasets.Capabilities() {
		if m := r.Rated(t.cells[best], string(capability)); i != best && r.Has(m) && tally.WeightOf(r.Opts.Weights, capability) > 0 {
			family = append(family, tally.ContrastOf(m, t.cells[i].Series(m).Minus(t.cells[best].Series(m))))
		}
	}
	tally.Correct(family, tally.EitherWay)
	return family
}

// unsettled returns the cheapest cell whose loss seems to be within the tolerance and is not shown
// to be. When not even the pick is shown to be, any rival will do.
func (t *contest) unsettled(pick, best int, shown bool) *unsettled {
	// needs returns how many users would show that cell i is within the tolerance of j, or 0 if that is not open.
	needs := func(i, j int) int {
		if loss := t.loss(i, j, nobody); i != j && loss.Diff.Low < -t.tolerance {
			return loss.Diff.ClustersFor(t.tolerance-loss.Loss(), t.tail())
		}
		return 0
	}
	rival := func(i, users int) *unsettled {
		if users == 0 {
			return nil
		}
		return &unsettled{t.cells[i].Setting(), t.loss(i, best, nobody), users, t.cells[i]}
	}
	_, byCost := t.ranked(nobody)
	for _, i := range byCost {
		if i == pick && shown {
			return nil
		}
		if open := rival(i, needs(i, best)); open != nil {
			return open
		}
	}
	// Every rival seems to lose more than the tolerance, so what is open is whether the best really leads.
	hardest := slices.MaxFunc(byCost, func(a, b int) int { return needs(best, a) - needs(best, b) })
	return rival(hardest, needs(best, hardest))
}

// heldOut cross-validates the choice: each user is scored under the cell that the others chose.
func (t *contest) heldOut(users []string) stats.Estimate {
	folds := min(len(users), maxFolds)
	if folds < 2 {
		return stats.Missing()
	}
	foldOf := map[string]int{}
	for i, user := range users {
		foldOf[user] = i % folds
	}
	var scores tally.Series
	for fold := range folds {
		pick, _, _ := t.choose(func(user string) bool { return foldOf[user] == fold }, func(int, int) bool { return false })
		for _, q := range t.quality[pick].Order {
			if p := t.quality[pick].Points[q]; foldOf[q.User] == fold {
				scores.Add(q, p.Value, p.Weight)
			}
		}
	}
	return scores.Sample().Rate()
}

// pareto reports whether no other cell scores as well with fewer tokens, or better with as few.
func (t *contest) pareto(i int) bool {
	mine := t.cells[i].Get(t.goal).Value
	for j, c := range t.cells {
		theirs := c.Get(t.goal).Value
		noWorse := theirs >= mine && t.tokens[j] <= t.tokens[i]
		better := theirs > mine || t.tokens[j] < t.tokens[i]
		if noWorse && better {
			return false
		}
	}
	return !math.IsInf(t.tokens[i], 1)
}

// standing is a cell's place in a sweep.
type standing struct {
	tally.Setting
	Score  sheet.Figure    `json:"score"`
	Tokens *float64        `json:"context_tokens"`
	Pareto bool            `json:"pareto"`
	Gap    *tally.Contrast `json:"versus_best"`

	cell *tally.Cell
}

// Sweep is what a grid of settings shows.
type Sweep struct {
	standings      []standing
	recommendation recommendation
	matches        []match
}

// Analyse returns nil unless the report has a choice to make: several settings of one system,
// or weights to choose among systems by.
func Analyse(r *tally.Report) *Sweep {
	if !r.Questions() || len(tally.Varied(r.Rivals())) == 0 && len(r.Opts.Weights) == 0 {
		return nil
	}
	t := contestOf(r)
	if len(t.cells) < 2 {
		return nil
	}
	// A mean can hide a real loss in one capability, and a weak reader can hide one in the memory.
	pick, best, shown := t.choose(nobody, func(i, best int) bool {
		return slices.ContainsFunc(t.costs(r, i, best), func(c *tally.Contrast) bool { return c.Real && c.Loss() > t.tolerance })
	})
	gaps := make([]*tally.Contrast, len(t.cells))
	for i := range gaps {
		if i != best {
			gaps[i] = t.gap(i, best, nobody)
		}
	}
	tally.Correct(slices.Delete(slices.Clone(gaps), best, best+1), tally.EitherWay)
	s := &Sweep{matches: t.equalTokens()}
	for i, c := range t.cells {
		s.standings = append(s.standings, standing{c.Setting(), sheet.FigureOf(c.Get(t.goal)), sheet.Finite(t.tokens[i]), t.pareto(i), gaps[i], c})
	}
	rec := recommendation{Metric: t.goal.Metric, Tolerance: t.tolerance, Shown: shown, pick: t.cells[pick], best: t.cells[best], heldOut: t.heldOut(r.Users())}
	rec.Setting, rec.Best = rec.pick.Setting(), rec.best.Setting()
	rec.Observed, rec.HeldOut = sheet.FigureOf(rec.pick.Get(t.goal)), sheet.FigureOf(rec.heldOut)
	rec.Costs, rec.Unsettled = t.costs(r, pick, best), t.unsettled(pick, best, shown)
	if pick != best {
		rec.Loss = t.loss(pick, best, nobody)
	}
	s.recommendation, r.Pick = rec, rec.pick
	return s
}

func (s *Sweep) standingOf(c *tally.Cell) standing {
	if at := slices.IndexFunc(s.standings, func(st standing) bool { return st.cell == c }); at >= 0 {
		return s.standings[at]
	}
	return standing{}
}

// runnerUp returns the best cell with at most half the recommendation's tokens, if there is one.
func (s *Sweep) runnerUp() (best *tally.Cell) {
	limit := tally.TokensOf(s.recommendation.pick) / 2
	for _, st := range s.standings {
		// Along the front, more tokens mean a higher score.
		tokens := tally.TokensOf(st.cell)
		cheap := st.Pareto && limit > 0 && tokens <= limit
		if cheap && (best == nil || tokens > tally.TokensOf(best)) {
			best = st.cell
		}
	}
	return best
}

// Findings returns the keys that a sweep adds to JSON.
func (s *Sweep) Findings() map[string]any {
	return map[string]any{"grid": s.standings, "equal_tokens": s.matches, "recommendation": s.recommendation}
}
