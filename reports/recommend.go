package reports

import (
	"math"
	"slices"

	"github.com/memeval/memeval/internal/stats"
)

// maxFolds is the most groups into which users are split to check a recommendation.
const maxFolds = 10

// recommendation is the cheapest setting that cannot be told from the best.
type recommendation struct {
	Setting
	Metric string  `json:"metric"`
	Best   Setting `json:"best"`
	// Observed is the setting's score on the data that chose it, which flatters it. HeldOut is what
	// choosing in this way scores on users who had no part in the choice.
	Observed Figure `json:"observed"`
	HeldOut  Figure `json:"held_out"`
	// Costs is the setting less the best, on each headline score.
	Costs []*contrast `json:"costs"`

	pick, best *cell
	heldOut    stats.Estimate
}

// contest holds what is needed to choose among cells, on all users or on some.
type contest struct {
	goal    measure
	cells   []*cell
	quality []series
	scores  []*stats.Sample
	// tokens is each cell's mean context. It is infinite when unknown, since that is not cheap.
	tokens []float64
	gaps   map[[2]int]*stats.Sample
}

func (r *Report) contest() *contest {
	t := &contest{goal: r.goal(), gaps: map[[2]int]*stats.Sample{}}
	for _, c := range r.rivals() {
		quality := r.quality(c)
		// A cell that declines everything is cheap, and right on every abstention question, but no choice.
		if len(quality.order) == 0 || c.overall(metricFalseRefusal).Value == 1 {
			continue
		}
		tokens := math.Inf(1)
		if e := c.overall(metricTokens); e.Known() {
			tokens = e.Value
		}
		t.cells, t.quality = append(t.cells, c), append(t.quality, quality)
		t.scores, t.tokens = append(t.scores, quality.sample()), append(t.tokens, tokens)
	}
	return t
}

// choose finds the best cell and the one to recommend, without looking at the hidden users. It also
// returns each cell less the best, which is nil for the best itself.
func (t *contest) choose(hidden func(user string) bool) (pick, best int, gaps []*contrast) {
	means := make([]float64, len(t.cells))
	for i := range t.cells {
		means[i] = t.scores[i].Without(hidden).Mean().Value
		if means[i] > means[best] || math.IsNaN(means[best]) || means[i] == means[best] && t.tokens[i] < t.tokens[best] {
			best = i
		}
	}
	gaps = make([]*contrast, len(t.cells))
	var family []*contrast
	for i := range t.cells {
		if i == best {
			continue
		}
		pair := [2]int{i, best}
		if t.gaps[pair] == nil {
			t.gaps[pair] = t.quality[i].minus(t.quality[best])
		}
		gaps[i] = contrastOf(t.goal, t.gaps[pair].Without(hidden))
		family = append(family, gaps[i])
	}
	correct(family, eitherWay)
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
	var scores series
	for fold := range folds {
		pick, _, _ := t.choose(func(user string) bool { return foldOf[user] == fold })
		for _, q := range t.quality[pick].order {
			if p := t.quality[pick].points[q]; foldOf[q.user] == fold {
				scores.add(q, p.value, p.weight)
			}
		}
	}
	return scores.sample().Rate()
}

// pareto reports whether no other cell scores as well with fewer tokens, or better with as few.
func (t *contest) pareto(i int) bool {
	mine := t.cells[i].get(t.goal).Value
	for j, c := range t.cells {
		if theirs := c.get(t.goal).Value; theirs >= mine && t.tokens[j] <= t.tokens[i] && (theirs > mine || t.tokens[j] < t.tokens[i]) {
			return false
		}
	}
	return !math.IsInf(t.tokens[i], 1)
}

// standing is a cell's place in a sweep.
type standing struct {
	Setting
	Score  Figure    `json:"score"`
	Tokens *float64  `json:"context_tokens"`
	Pareto bool      `json:"pareto"`
	Gap    *contrast `json:"versus_best"`

	cell *cell
}

// sweep is what a grid of settings shows.
type sweep struct {
	standings      []standing
	recommendation recommendation
	matches        []match
}

// analyseSweep returns nil unless the report has a choice to make: several settings of one system,
// or weights to choose among systems by.
func (r *Report) analyseSweep() *sweep {
	if !r.questions() || len(varied(r.rivals())) == 0 && len(r.opts.Weights) == 0 {
		return nil
	}
	t := r.contest()
	if len(t.cells) < 2 {
		return nil
	}
	pick, best, gaps := t.choose(func(string) bool { return false })
	s := &sweep{matches: t.equalTokens()}
	for i, c := range t.cells {
		s.standings = append(s.standings, standing{c.setting(), FigureOf(c.get(t.goal)), finite(t.tokens[i]), t.pareto(i), gaps[i], c})
	}
	rec := recommendation{Metric: t.goal.metric, Costs: []*contrast{}, pick: t.cells[pick], best: t.cells[best], heldOut: t.heldOut(r.users())}
	rec.Setting, rec.Best = rec.pick.setting(), rec.best.setting()
	rec.Observed, rec.HeldOut = FigureOf(rec.pick.get(t.goal)), FigureOf(rec.heldOut)
	if pick != best {
		_, rec.Costs = r.compare([2]*cell{rec.pick, rec.best})
	}
	s.recommendation = rec
	return s
}

func (s *sweep) standingOf(c *cell) standing {
	if at := slices.IndexFunc(s.standings, func(st standing) bool { return st.cell == c }); at >= 0 {
		return s.standings[at]
	}
	return standing{}
}

// runnerUp returns the best cell with at most half the recommendation's tokens, if there is one.
func (s *sweep) runnerUp() (best *cell) {
	limit := tokensOf(s.recommendation.pick) / 2
	for _, st := range s.standings {
		// Along the front, more tokens mean a higher score.
		if tokens := tokensOf(st.cell); st.Pareto && limit > 0 && tokens <= limit && (best == nil || tokens > tokensOf(best)) {
			best = st.cell
		}
	}
	return best
}
