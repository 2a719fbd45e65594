package sweep

import (
	"math"
	"slices"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
)

// maxFolds is the most groups into which users are split to check a recommendation.
const maxFolds = 10

// recommendation is the cheapest setting that cannot be told from the best.
type recommendation struct {
	tally.Setting
	Metric string        `json:"metric"`
	Best   tally.Setting `json:"best"`
	// Observed is the setting's score on the data that chose it, which flatters it. HeldOut is what
	// choosing in this way scores on users who had no part in the choice.
	Observed sheet.Figure `json:"observed"`
	HeldOut  sheet.Figure `json:"held_out"`
	// Costs is the setting less the best, on each headline score.
	Costs []*tally.Contrast `json:"costs"`

	pick, best *tally.Cell
	heldOut    stats.Estimate
}

// contest holds what is needed to choose among cells, on all users or on some.
type contest struct {
	goal    tally.Measure
	cells   []*tally.Cell
	quality []tally.Series
	scores  []*stats.Sample
	// tokens is each cell's mean context. It is infinite when unknown, since that is not cheap.
	tokens []float64
	gaps   map[[2]int]*stats.Sample
}

func contestOf(r *tally.Report) *contest {
	t := &contest{goal: r.Goal(), gaps: map[[2]int]*stats.Sample{}}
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

// choose finds the best cell and the one to recommend, without looking at the hidden users. It also
// returns each cell less the best, which is nil for the best itself.
func (t *contest) choose(hidden func(user string) bool) (pick, best int, gaps []*tally.Contrast) {
	means := make([]float64, len(t.cells))
	for i := range t.cells {
		means[i] = t.scores[i].Without(hidden).Mean().Value
		if means[i] > means[best] || math.IsNaN(means[best]) || means[i] == means[best] && t.tokens[i] < t.tokens[best] {
			best = i
		}
	}
	gaps = make([]*tally.Contrast, len(t.cells))
	var family []*tally.Contrast
	for i := range t.cells {
		if i == best {
			continue
		}
		pair := [2]int{i, best}
		if t.gaps[pair] == nil {
			t.gaps[pair] = t.quality[i].Minus(t.quality[best])
		}
		gaps[i] = tally.ContrastOf(t.goal, t.gaps[pair].Without(hidden))
		family = append(family, gaps[i])
	}
	tally.Correct(family, tally.EitherWay)
	pick = best
	for i, gap := range gaps {
		// With no test, nothing shows that a cheaper cell is as good.
		tied := gap != nil && gap.P != nil && !gap.Real
		if tied && (t.tokens[i] < t.tokens[pick] || t.tokens[i] == t.tokens[pick] && means[i] > means[pick]) {
			pick = i
		}
	}
	return pick, best, gaps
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
		pick, _, _ := t.choose(func(user string) bool { return foldOf[user] == fold })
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
	pick, best, gaps := t.choose(func(string) bool { return false })
	s := &Sweep{matches: t.equalTokens()}
	for i, c := range t.cells {
		s.standings = append(s.standings, standing{c.Setting(), sheet.FigureOf(c.Get(t.goal)), sheet.Finite(t.tokens[i]), t.pareto(i), gaps[i], c})
	}
	rec := recommendation{Metric: t.goal.Metric, Costs: []*tally.Contrast{}, pick: t.cells[pick], best: t.cells[best], heldOut: t.heldOut(r.Users())}
	rec.Setting, rec.Best = rec.pick.Setting(), rec.best.Setting()
	rec.Observed, rec.HeldOut = sheet.FigureOf(rec.pick.Get(t.goal)), sheet.FigureOf(rec.heldOut)
	if pick != best {
		_, rec.Costs = r.Compare([2]*tally.Cell{rec.pick, rec.best})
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
		cheap := limit > 0 && tokens <= limit
		if st.Pareto && cheap && (best == nil || tokens > tally.TokensOf(best)) {
			best = st.cell
		}
	}
	return best
}

// Findings returns the keys that a sweep adds to JSON.
func (s *Sweep) Findings() map[string]any {
	return map[string]any{"grid": s.standings, "equal_tokens": s.matches, "recommendation": s.recommendation}
}
