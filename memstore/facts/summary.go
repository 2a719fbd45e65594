package facts

import (
	"cmp"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/timeline"
)

const summaryQuotes = 5

// summarise writes a session's summary from the speakers' own words: its weightiest facts in the
// order said, with relative dates spelled out.
func summarise(found []Fact, schema *Schema) string {
	weight := func(f Fact) float64 {
		w := f.Confidence + float64(min(len(english.Terms(f.Quote)), 6))/10
		if _, declared := schema.Field(f.Type); declared && f.Exclusive || f.Event {
			w += 0.4
		}
		if !f.When.IsZero() {
			w += 0.3
		}
		return w
	}
	var order []int
	weights := make([]float64, len(found))
	for i, f := range found {
		if !f.Implicit && !slices.ContainsFunc(order, func(j int) bool { return found[j].Source == f.Source }) {
			order, weights[i] = append(order, i), weight(f)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(weights[b], weights[a]) })
	order = order[:min(len(order), summaryQuotes)]
	slices.Sort(order)
	lines := make([]string, len(order))
	for n, i := range order {
		lines[n] = found[i].Speaker + ": " + timeline.Annotate(found[i].Quote, found[i].Said) + "."
	}
	return strings.Join(lines, " ")
}
