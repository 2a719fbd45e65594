package reports

import (
	"cmp"
	"math"
	"slices"

	"github.com/memeval/memeval/datasets"
)

// builtIn names the systems that are there to be compared with.
var builtIn = []string{"none", "full", "rag", "memory"}

// rank is the mean merit of a cell over the capabilities, or its overall score when there are none.
func (r *Report) rank(c *cell) float64 {
	var sum, n float64
	for _, capability := range datasets.Capabilities() {
		if v := c.merit(r.headline(string(capability))); !math.IsNaN(v) {
			sum, n = sum+v, n+1
		}
	}
	if n == 0 {
		return c.get(r.goal()).Value
	}
	return sum / n
}

// champions returns one cell for each system in each run, best first: the recommended cell if it is
// that system's, or else its highest scoring.
func (r *Report) champions() []*cell {
	ranked := r.rivals()
	slices.SortStableFunc(ranked, func(a, b *cell) int { return cmp.Compare(r.rank(b), r.rank(a)) })
	if r.sweep != nil {
		ranked = slices.Insert(ranked, 0, r.sweep.recommendation.pick)
	}
	var champions []*cell
	for _, c := range ranked {
		if !slices.ContainsFunc(champions, func(o *cell) bool { return o.arm.Name == c.arm.Name && o.run == c.run }) {
			champions = append(champions, c)
		}
	}
	return champions
}

// subjects returns the champions that get a diagnosis in words: the user's own systems, or else
// the best of the built-in ones.
func (r *Report) subjects() []*cell {
	champions := r.champions()
	subjects := slices.DeleteFunc(slices.Clone(champions), func(c *cell) bool { return slices.Contains(builtIn, c.arm.Name) })
	if len(subjects) == 0 {
		return champions[:min(1, len(champions))]
	}
	return subjects
}
