package tally

import (
	"maps"
	"slices"

	"github.com/memeval/memeval/judge"
)

// Comparison is one cell less another, on each of the Compared measures.
type Comparison struct {
	Setting
	Versus      Setting     `json:"versus"`
	Differences []*Contrast `json:"differences"`

	A, B *Cell `json:"-"`
}

// Watched returns all that can get worse: each headline score with what was supplied for it, and the
// metrics that ask for it. A task that declares none of its metrics has them all watched.
func (r *Report) Watched() (measures []Measure) {
	add := func(m Measure) {
		if !slices.Contains(measures, m) {
			measures = append(measures, m)
		}
	}
	if r.Questions() {
		for _, m := range r.Headlines() {
			add(m)
			add(Measure{m.Slice, judge.MetricSupplied})
		}
	}
	for _, m := range judge.Metrics() {
		if m.Watched && m.Task == string(r.Task()) {
			add(Measure{All, m.Name})
		}
	}
	for _, metric := range r.Metrics {
		if Declared(metric).Unit == judge.UnknownUnit && !r.Questions() {
			add(Measure{All, metric})
		}
	}
	return measures
}

// Compared returns the watched measures that the report has figures for.
func (r *Report) Compared() []Measure {
	return slices.DeleteFunc(r.Watched(), func(m Measure) bool { return !r.Has(m) || r.Unremarkable(m) })
}

// Compare returns the comparisons of some pairs of cells, corrected as one family.
func (r *Report) Compare(pairs ...[2]*Cell) (comparisons []Comparison, family []*Contrast) {
	comparisons = []Comparison{}
	for _, pair := range pairs {
		a, b := pair[0], pair[1]
		c := Comparison{Setting: a.Setting(), Versus: b.Setting(), A: a, B: b}
		for _, m := range r.Compared() {
			c.Differences = append(c.Differences, ContrastOf(m, a.Series(m).Minus(b.Series(m))))
		}
		comparisons, family = append(comparisons, c), append(family, c.Differences...)
	}
	Correct(family, EitherWay)
	return comparisons, family
}

// Pairs chooses what to compare: a setting with the same setting in an earlier run, if there is
// one, or else the system of most interest with the best setting of each other system.
func (r *Report) Pairs() [][2]*Cell {
	if !r.Questions() {
		return nil
	}
	var pairs [][2]*Cell
	rivals := r.Rivals()
	for i, c := range rivals {
		if at := slices.IndexFunc(rivals[:i], func(o *Cell) bool { return o.Arm.Name == c.Arm.Name && maps.Equal(o.Params, c.Params) }); at >= 0 {
			pairs = append(pairs, [2]*Cell{c, rivals[at]})
		}
	}
	if len(pairs) > 0 || len(rivals) < 2 {
		return pairs
	}
	subject, champions := r.Subjects()[0], r.Champions()
	for _, c := range rivals {
		switch {
		case c == subject || !slices.Contains(champions, c):
		case c.Arm.Name == subject.Arm.Name && slices.Index(rivals, c) > slices.Index(rivals, subject):
			// A later run comes first, so that a change has its true sign.
			pairs = append(pairs, [2]*Cell{c, subject})
		default:
			pairs = append(pairs, [2]*Cell{subject, c})
		}
	}
	return pairs
}
