package tally

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/render"
)

// Series is a score for each question. Repeats are averaged, so that they pair with anything.
type Series struct {
	Order  []Question
	Points map[Question]point
}

type point struct {
	Value float64
	// Weight is the question's share in a mean.
	Weight  float64
	repeats int
}

func (s *Series) Add(q Question, value, weight float64) {
	if s.Points == nil {
		s.Points = map[Question]point{}
	}
	p, seen := s.Points[q]
	if !seen {
		s.Order = append(s.Order, q)
	}
	p.repeats++
	p.Value, p.Weight = p.Value+(value-p.Value)/float64(p.repeats), weight
	s.Points[q] = p
}

func (s Series) Sample() *stats.Sample {
	sample := new(stats.Sample)
	for _, q := range s.Order {
		sample.AddWeighted(q.User, s.Points[q].Value, s.Points[q].Weight)
	}
	return sample
}

// Combine returns a·s + b·t over the questions that both have a score for.
func (s Series) Combine(a float64, t Series, b float64) Series {
	out := Series{Points: make(map[Question]point, len(s.Order))}
	for _, q := range s.Order {
		if other, ok := t.Points[q]; ok {
			out.Add(q, a*s.Points[q].Value+b*other.Value, s.Points[q].Weight)
		}
	}
	return out
}

// Minus returns the paired differences.
func (s Series) Minus(t Series) *stats.Sample { return s.Combine(1, t, -1).Sample() }

// Series returns a cell's scores on a measure whose slice is a capability or the whole.
func (c *Cell) Series(m Measure) Series {
	var out Series
	for _, s := range c.Scores {
		if v, ok := ValueOf(s, m.Metric); ok && m.Covers(string(s.Capability)) {
			out.Add(QuestionOf(s), v, 1)
		}
	}
	return out
}

// Contrast is a paired difference that is one of a family of comparisons.
type Contrast struct {
	Slice  string `json:"slice"`
	Metric string `json:"metric"`
	sheet.Figure
	// P is corrected for the size of the family.
	P *float64 `json:"p"`
	// Real says that the difference is beyond noise.
	Real       bool     `json:"significant"`
	Detectable *float64 `json:"detectable"`
	// Level is the confidence of the interval, which is the one that settled Real.
	Level float64 `json:"level"`

	Diff stats.Difference `json:"-"`
}

func ContrastOf(m Measure, differences *stats.Sample) *Contrast {
	c := &Contrast{Slice: m.Slice, Metric: m.Metric, Diff: differences.Difference()}
	c.Widen(stats.Alpha / 2)
	return c
}

// Widen gives the contrast the interval that leaves out the chance tail on each side.
func (c *Contrast) Widen(tail float64) {
	c.Diff, c.Level = c.Diff.At(tail), 1-2*tail
	if Declared(c.Metric).Bounded() {
		c.Diff.Estimate = c.Diff.Clamped(-WidthOf(c.Metric), WidthOf(c.Metric))
	}
	c.Figure = sheet.FigureOf(c.Diff.Estimate)
}

// Sides is the number of directions in which a difference counts.
type Sides float64

const (
	Worse     Sides = 1
	EitherWay Sides = 2
)

// Correct settles which of a family of comparisons are real, by Holm's method, and gives each the
// interval at which that method stopped. So an interval leaves out zero, on a side that counts,
// exactly when the difference is real.
func Correct(family []*Contrast, sides Sides) {
	tests, differing := make([]stats.Test, len(family)), 0
	for i, c := range family {
		d := c.Diff
		if d.Value = -c.Loss(); sides == Worse && !d.Identical() {
			d.P, d.Least = d.PDrop(), d.Least/2
		}
		if tests[i] = (stats.Test{P: d.P, Least: d.Least}); d.Bounded() && !d.Identical() {
			differing++
		}
	}
	corrected, among := stats.Holm(tests)
	tail := func(tests int) float64 { return stats.Alpha / float64(sides) / float64(max(tests, 1)) }
	for i, c := range family {
		c.P, c.Real = sheet.Finite(corrected[i]), corrected[i] < stats.Alpha
		c.Detectable = sheet.Finite(c.Diff.Detectable(tail(differing)))
		c.Widen(tail(among))
	}
}

// Loss is how much worse the first side is: negative where it is better.
func (c *Contrast) Loss() float64 {
	if Declared(c.Metric).LowerIsBetter {
		return c.Diff.Value
	}
	return -c.Diff.Value
}

// Span returns a difference's interval in words, or nothing if it has none.
func (c *Contrast) Span() string {
	if e := say.Shown(c.Metric, c.Diff.Estimate); e.Bounded() {
		return end(e.Low) + " to " + end(e.High)
	}
	return ""
}

// end prints the end of an interval, and never rounds it to zero.
func end(v float64) string {
	if text := say.Signed(v); text != "0.00" || math.Abs(v) < 1e-9 {
		return text
	}
	return fmt.Sprintf("%+.1g", v)
}

func (c *Contrast) Amount() string {
	if !c.Diff.Known() {
		return say.NotAvailable
	}
	return say.Signed(say.Shown(c.Metric, c.Diff.Estimate).Value)
}

// Cell shows the difference, or "~" when it is within noise.
func (c *Contrast) Cell() render.Cell {
	out := render.Cell{Text: c.Amount(), Note: c.Span()}
	switch {
	case !c.Diff.Known():
	case c.P == nil:
		out.Note = "untested"
	case c.Diff.Low == c.Diff.High:
		out.Text, out.Note = "~", "identical"
	case c.Diff.Low <= 0 && c.Diff.High >= 0:
		out.Text = "~"
	case c.Loss() < 0:
		out.Tone = render.Good
	default:
		out.Tone = render.Poor
	}
	return out
}

// Noise explains "~", and says how small a difference the family of comparisons could have shown.
func Noise(family []*Contrast) string {
	var whole, parts []float64
	for _, c := range family {
		switch {
		case c.Detectable == nil || Declared(c.Metric).LowerIsBetter:
		case c.Slice == All:
			whole = append(whole, *c.Detectable/WidthOf(c.Metric))
		default:
			parts = append(parts, *c.Detectable)
		}
	}
	text := "Differences are paired by question and clustered by user. " + Ranges(family)
	var sizes []string
	for i, values := range [][]float64{whole, parts} {
		if e := stats.Quantile(values, 0.5); e.Known() {
			sizes = append(sizes, fmt.Sprintf("%.2f %s", min(e.Value, 1), []string{"overall", "in one capability"}[i]))
		}
	}
	if len(sizes) > 0 {
		text += " These data can detect a difference of about " + strings.Join(sizes, " and ") + "."
	}
	return text
}

// Ranges says which intervals stand beside a family of comparisons.
func Ranges(family []*Contrast) string {
	tested := slices.DeleteFunc(slices.Clone(family), func(c *Contrast) bool { return c.P == nil })
	if len(tested) == 0 {
		return fmt.Sprintf("Too few users to tell a difference from noise: that takes %d.", stats.MinClusters)
	}
	return fmt.Sprintf("The ranges are the %.3g%% intervals that decide among %s, and ~ marks one that holds zero.", 100*tested[0].Level, say.Count(len(tested), "comparison"))
}
