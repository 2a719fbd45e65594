package reports

import (
	"maps"
	"slices"

	"github.com/memeval/memeval/reports/render"
)

// comparison is one cell less another, on each headline score.
type comparison struct {
	Setting
	Versus      Setting     `json:"versus"`
	Differences []*contrast `json:"differences"`

	a, b *cell
}

// compared returns the headline measures, with false refusals after abstention: either can be bought
// with the other.
func (r *Report) compared() []measure {
	measures, refusals := r.headlines(), measure{sliceAll, metricFalseRefusal}
	if at := slices.IndexFunc(measures, func(m measure) bool { return m.metric == metricAbstention }); at >= 0 && r.has(refusals) {
		return slices.Insert(measures, at+1, refusals)
	}
	return measures
}

// compare returns the comparisons of some pairs of cells, corrected as one family.
func (r *Report) compare(pairs ...[2]*cell) (comparisons []comparison, family []*contrast) {
	comparisons = []comparison{}
	for _, pair := range pairs {
		a, b := pair[0], pair[1]
		c := comparison{Setting: a.setting(), Versus: b.setting(), a: a, b: b}
		for _, m := range r.compared() {
			c.Differences = append(c.Differences, contrastOf(m, a.series(m).minus(b.series(m))))
		}
		comparisons, family = append(comparisons, c), append(family, c.Differences...)
	}
	correct(family, eitherWay)
	return comparisons, family
}

// pairs chooses what to compare: a setting with the same setting in an earlier run, if there is
// one, or else the system of most interest with the best setting of each other system.
func (r *Report) pairs() [][2]*cell {
	if !r.questions() {
		return nil
	}
	var pairs [][2]*cell
	rivals := r.rivals()
	for i, c := range rivals {
		if at := slices.IndexFunc(rivals[:i], func(o *cell) bool { return o.arm.Name == c.arm.Name && maps.Equal(o.params, c.params) }); at >= 0 {
			pairs = append(pairs, [2]*cell{c, rivals[at]})
		}
	}
	if len(pairs) > 0 || len(rivals) < 2 {
		return pairs
	}
	subject, champions := r.subjects()[0], r.champions()
	for _, c := range rivals {
		if c != subject && slices.Contains(champions, c) {
			pairs = append(pairs, [2]*cell{subject, c})
		}
	}
	return pairs
}

func (r *Report) comparisonSection(d *render.Document) {
	comparisons, family := r.compare(r.pairs()...)
	if len(comparisons) == 0 {
		return
	}
	t := render.Table{Header: []string{comparisons[0].a.label + " minus"}}
	oneSubject := !slices.ContainsFunc(comparisons, func(c comparison) bool { return c.a != comparisons[0].a })
	for _, c := range comparisons {
		if oneSubject {
			t.Header = append(t.Header, c.b.label)
		} else {
			t.Header[0], t.Header = "Capability", append(t.Header, c.a.label+" minus "+c.b.label)
		}
	}
	for i, m := range r.compared() {
		row := []render.Cell{{Text: capital(title(m.slice)), Note: title(m.metric)}}
		if lowerIsBetter(m.metric) {
			row[0] = render.Cell{Text: capital(title(m.metric)), Note: "low is good"}
		}
		for _, c := range comparisons {
			row = append(row, c.Differences[i].cell())
		}
		t.Rows = append(t.Rows, row)
	}
	d.Add(render.Heading("Differences"), t, render.Note(noise(family)))
}
