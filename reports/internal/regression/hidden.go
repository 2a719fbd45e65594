package regression

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/reports/internal/diagnosis"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
)

// title names a check's figure in a sentence.
func (c *check) title() string {
	if c.Slice == tally.All {
		return say.Title(c.Metric)
	}
	return say.Title(c.Metric) + " in " + say.Title(c.Slice)
}

// noteHidden gives a passed check of a rate the size of the drop that it could have missed, and
// marks it if its baseline has no room for such a drop.
func (c *check) noteHidden(tail float64) {
	metric := tally.Declared(c.Metric)
	if c.Status != statusPass || metric.Unit != "" {
		return
	}
	size, room := c.Difference.Diff.DetectableDrop(tail), *c.Baseline
	if metric.LowerIsBetter {
		room = 1 - room
	}
	if c.Bound != nil && !(size < *c.Bound) {
		size = *c.Bound
	}
	c.Hidden, c.TooLow = sheet.Finite(min(size, 1)), room <= size
}

func (v *Verdict) tooLow() (names []string) {
	for _, c := range v.checks {
		if c.TooLow && !slices.Contains(names, c.title()) {
			names = append(names, c.title())
		}
	}
	return names
}

// caveats say what a pass does not show.
func (v *Verdict) caveats() (lines []string) {
	if names := v.tooLow(); names != nil {
		lines = append(lines, fmt.Sprintf("Too low to fall, so that losing all of it might pass: %s.", english.WordSeries(names, "and")))
	}
	var sizes, parts []string
	var within []float64
	for _, c := range v.checks {
		switch {
		case c.Hidden == nil || c.TooLow || tally.Declared(c.Metric).LowerIsBetter:
		case c.Slice != tally.All:
			within = append(within, *c.Hidden)
		case !slices.Contains(parts, c.Metric):
			parts, sizes = append(parts, c.Metric), append(sizes, fmt.Sprintf("%.2f in %s", *c.Hidden, c.title()))
		}
	}
	if within != nil {
		sizes = append(sizes, fmt.Sprintf("%.2f in one capability", stats.Quantile(within, 0.5).Value))
	}
	if sizes != nil {
		lines = append(lines, fmt.Sprintf("A drop of up to about %s could have gone unseen.", english.WordSeries(sizes, "or")))
	}
	return lines
}

// cause returns the stage at which most of the questions that got worse now fail, in a sentence.
func (v *Verdict) cause() string {
	all, stage := 0, slices.MaxFunc(diagnosis.Stages, func(a, b bench.Stage) int { return v.worsened[a] - v.worsened[b] })
	for _, n := range v.worsened {
		all += n
	}
	if v.worsened[stage] == 0 || stage == bench.StageUnknown {
		return ""
	}
	return fmt.Sprintf("In %s of the %s that got worse, %s.", say.Whole(v.worsened[stage]), say.Count(all, "question"), diagnosis.Advice().Stages[stage].What)
}

// Change is how one watched figure moved.
type Change struct {
	*tally.Contrast
	Title    string  `json:"-"`
	Baseline float64 `json:"baseline"`
	TooLow   bool    `json:"too_low,omitempty"`
	// Growth is how many times the users would show a loss of this size four times in five. It is 0 if there is no loss.
	Growth float64 `json:"-"`
}

// Changes returns the figures that a verdict held against its baseline.
func Changes(v *Verdict) (changes []Change) {
	for _, c := range v.checks {
		if d := c.Difference; d != nil {
			change := Change{Contrast: d, Title: c.title(), Baseline: *c.Baseline, TooLow: c.TooLow}
			if d.Loss() > tolerance {
				change.Growth = float64(d.Diff.ClustersFor(d.Loss(), v.tail)) / float64(d.Diff.Clusters)
			}
			changes = append(changes, change)
		}
	}
	return changes
}
