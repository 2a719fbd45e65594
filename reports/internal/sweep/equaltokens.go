package sweep

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/reports/internal/tally"
)

// sameSize is the ratio of tokens within which two contexts count as equally large.
const sameSize = 1.03

// curve is the cells that differ only in how much they retrieve, from fewest tokens to most.
type curve struct {
	// family is equal for curves that differ only in granularity.
	family      [3]string
	granularity chat.Granularity
	cells       []*tally.Cell
}

func curvesOf(cells []*tally.Cell) []*curve {
	var curves []*curve
	for _, c := range cells {
		if math.IsNaN(tally.TokensOf(c)) {
			continue
		}
		rest := maps.Clone(c.Params)
		for _, name := range []string{agent.ParamGranularity, agent.ParamK, agent.ParamBudget} {
			delete(rest, name)
		}
		family, g := [3]string{c.Run, c.Arm.Name, rest.String()}, chat.Granularity(c.Params[agent.ParamGranularity])
		at := slices.IndexFunc(curves, func(v *curve) bool { return v.family == family && v.granularity == g })
		if at < 0 {
			at, curves = len(curves), append(curves, &curve{family: family, granularity: g})
		}
		curves[at].cells = append(curves[at].cells, c)
	}
	for _, v := range curves {
		slices.SortStableFunc(v.cells, func(a, b *tally.Cell) int { return cmp.Compare(tally.TokensOf(a), tally.TokensOf(b)) })
	}
	return curves
}

// around returns the cells on either side of a size, and the share of the larger in a blend of the
// two that has that size. Beyond the curve's ends, both are the nearest cell and ok is false.
func (v *curve) around(tokens float64) (below, above *tally.Cell, share float64, ok bool) {
	distance := func(c *tally.Cell) float64 { return math.Abs(math.Log((tally.TokensOf(c) + 1) / (tokens + 1))) }
	nearest := slices.MinFunc(v.cells, func(a, b *tally.Cell) int { return cmp.Compare(distance(a), distance(b)) })
	at := slices.IndexFunc(v.cells, func(c *tally.Cell) bool { return tally.TokensOf(c) >= tokens })
	if at <= 0 || distance(nearest) == 0 {
		return nearest, nearest, 0, distance(nearest) <= math.Log(sameSize)
	}
	below, above = v.cells[at-1], v.cells[at]
	return below, above, (tokens - tally.TokensOf(below)) / (tally.TokensOf(above) - tally.TokensOf(below)), true
}

// match compares a cell with another granularity at the cell's own number of tokens.
type match struct {
	tally.Setting
	Tokens float64 `json:"context_tokens"`
	// Versus is the one cell, or the two that are blended, on the other side.
	Versus       []tally.Setting `json:"versus"`
	VersusTokens float64         `json:"versus_context_tokens"`
	// Equal is false when the two granularities' sizes never meet, and these cells come nearest.
	Equal      bool            `json:"equal"`
	Difference *tally.Contrast `json:"difference"`

	cell, below, above *tally.Cell
	versusScore        float64
}

// equalTokens compares each pair of granularities wherever their sizes overlap.
func (t *contest) equalTokens() []match {
	order := []chat.Granularity{chat.BySession, chat.ByRound, chat.ByTurn}
	curves := curvesOf(t.cells)
	slices.SortStableFunc(curves, func(a, b *curve) int { return slices.Index(order, a.granularity) - slices.Index(order, b.granularity) })
	matches := []match{}
	for i, coarse := range curves {
		for _, fine := range slices.Backward(curves[i+1:]) {
			if coarse.family == fine.family {
				matches = append(matches, t.matchCurves(coarse, fine)...)
			}
		}
	}
	var family []*tally.Contrast
	for _, m := range matches {
		family = append(family, m.Difference)
	}
	tally.Correct(family, tally.EitherWay)
	return matches
}

// matchCurves matches each cell of the coarser curve that lies within the finer one's sizes; failing
// that, the other way round; failing that, the two cells that come nearest.
func (t *contest) matchCurves(coarse, fine *curve) []match {
	for _, sides := range [][2]*curve{{coarse, fine}, {fine, coarse}} {
		var found []match
		for _, c := range sides[0].cells {
			if _, _, _, ok := sides[1].around(tally.TokensOf(c)); ok {
				found = append(found, t.match(c, sides[1]))
			}
		}
		if len(found) > 0 {
			return found
		}
	}
	nearest := coarse.cells[0]
	if tally.TokensOf(nearest) < tally.TokensOf(fine.cells[0]) {
		nearest = coarse.cells[len(coarse.cells)-1]
	}
	return []match{t.match(nearest, fine)}
}

// match blends two cells by tokens. That is what a system scores if it picks between the two at
// random for each question, so it is a score that can be had, and no fitted curve.
func (t *contest) match(c *tally.Cell, other *curve) match {
	below, above, share, ok := other.around(tally.TokensOf(c))
	quality := func(c *tally.Cell) tally.Series { return t.quality[slices.Index(t.cells, c)] }
	blend := quality(below).Combine(1-share, quality(above), share)
	m := match{
		Setting: c.Setting(), Tokens: tally.TokensOf(c), Versus: []tally.Setting{below.Setting()}, Equal: ok,
		VersusTokens: (1-share)*tally.TokensOf(below) + share*tally.TokensOf(above),
		Difference:   tally.ContrastOf(t.goal, quality(c).Minus(blend)),
		cell:         c, below: below, above: above, versusScore: blend.Sample().Mean().Value,
	}
	if above != below {
		m.Versus = append(m.Versus, above.Setting())
	}
	return m
}
