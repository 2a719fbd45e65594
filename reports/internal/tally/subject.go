package tally

import (
	"cmp"
	"math"
	"slices"

	"github.com/memeval/memeval/datasets"
)

// builtIn names the systems that are there to be compared with.
var builtIn = []string{"none", "full", "rag", "memory"}

// rank is the mean merit of a cell over the capabilities, or its overall score when there are none.
func (r *Report) rank(c *Cell) float64 {
	var sum, n float64
	for _, capability := range datasets.Capabilities() {
		if v := c.Merit(r.Headline(string(capability))); !math.IsNaN(v) {
			sum, n = sum+v, n+1
		}
	}
	if n == 0 {
		return c.Get(r.Goal()).Value
	}
	return sum / n
}

// Champions returns one cell for each system in each run, best first: the recommended cell if it is
// that system's, or else its highest scoring.
func (r *Report) Champions() []*Cell {
	ranked := r.Rivals()
	slices.SortStableFunc(ranked, func(a, b *Cell) int { return cmp.Compare(r.rank(b), r.rank(a)) })
	if r.Pick != nil {
		ranked = slices.Insert(ranked, 0, r.Pick)
	}
	var champions []*Cell
	for _, c := range ranked {
		if !slices.ContainsFunc(champions, func(o *Cell) bool { return o.Arm.Name == c.Arm.Name && o.Run == c.Run }) {
			champions = append(champions, c)
		}
	}
	return champions
}

// Subjects returns the champions that get a diagnosis in words: the user's own systems, or else
// the best of the built-in ones.
func (r *Report) Subjects() []*Cell {
	champions := r.Champions()
	subjects := slices.DeleteFunc(slices.Clone(champions), func(c *Cell) bool { return slices.Contains(builtIn, c.Arm.Name) })
	if len(subjects) == 0 {
		return champions[:min(1, len(champions))]
	}
	return subjects
}

// Followed returns the figures that sum a run up, the one over all of it first: the headlines, or
// the watched metrics of another task.
func (r *Report) Followed() []Measure {
	if r.Questions() {
		headlines := r.Headlines()
		return slices.Concat(headlines[len(headlines)-1:], headlines[:len(headlines)-1])
	}
	var measures []Measure
	for _, metric := range r.Metrics {
		if m := (Measure{All, metric}); Declared(metric).Watched && r.Has(m) {
			measures = append(measures, m)
		}
	}
	return measures
}
