package tally

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/render"
)

// fewestReadings is the fewest questions with their evidence in view that say anything of a reader.
const fewestReadings = 5

// Unremarkable reports whether a measure is that of a leak, and no cell has any.
func (r *Report) Unremarkable(m Measure) bool {
	return m.Metric == judge.MetricOtherUser && !slices.ContainsFunc(r.Cells, func(c *Cell) bool { return c.Get(m).Value > 0 })
}

// Ceiling returns the arm that hands a cell's own reader the gold evidence, or nil.
func (r *Report) Ceiling(c *Cell) *Cell {
	for _, o := range r.Cells {
		sameReader := o.Run == c.Run && o.Part(RoleReader) == c.Part(RoleReader)
		if o.Arm.Ceiling && o != c && sameReader {
			return o
		}
	}
	return nil
}

// Readings counts a cell's questions in a slice whose context held what they need, and the right answers among them.
func (c *Cell) Readings(slice string) (right, n float64) {
	for _, s := range c.Scores {
		if v, judged := ValueOf(s, judge.MetricAccuracy); judged && (Measure{Slice: slice}).Covers(string(s.Capability)) && s.Metrics[judge.MetricSupplied] == 1 {
			right, n = right+v, n+1
		}
	}
	return right, n
}

// ReadsOffline reports whether a cell's answers come from a reader that only picks words out of the context.
func (c *Cell) ReadsOffline() bool { return c.Arm.OfflineReader || c.Part(RoleReader) == "rules" }

// readerLimits reports whether a capability is poor, and would be so with all the evidence: the
// ceiling shows that if there is one, and otherwise the questions that were supplied do.
func (r *Report) readerLimits(c *Cell, capability string) bool {
	poor := func(v float64) bool { return Rating(v) == render.Poor }
	own, supplied := c.Get(r.Headline(capability)), c.Get(Measure{capability, judge.MetricSupplied})
	rateable := r.Basis.Replies && !c.Arm.Ceiling && capability != All
	measured := own.Known() && supplied.Known()
	if !rateable || !measured || !poor(own.Value) {
		return false
	}
	right, n := c.Readings(capability)
	if ceiling := r.Ceiling(c); ceiling != nil && poor(right/max(n, 1)) {
		right, n = ceiling.Readings(capability)
	}
	if n < fewestReadings {
		// A trait that was never stated is in no span of the text.
		return capability == string(datasets.UserModeling) && c.ReadsOffline()
	}
	return poor(right / n)
}

// Rated returns the measure by which a cell is rated in a capability: the headline, or what was
// supplied where the reader is the limit.
func (r *Report) Rated(c *Cell, capability string) Measure {
	if r.readerLimits(c, capability) {
		return Measure{capability, judge.MetricSupplied}
	}
	return r.Headline(capability)
}

// ReaderLimit says in one sentence where the reader is the limit for any of some cells, or returns "".
func (r *Report) ReaderLimit(cells ...*Cell) string {
	var names []string
	for _, capability := range datasets.Capabilities() {
		if slices.ContainsFunc(cells, func(c *Cell) bool { return r.readerLimits(c, string(capability)) }) {
			names = append(names, say.Title(capability))
		}
	}
	if names == nil {
		return ""
	}
	return fmt.Sprintf("The reader gets most answers wrong in %s even with the evidence in view, so there the memory is rated by what it supplied.", english.WordSeries(names, "and"))
}
