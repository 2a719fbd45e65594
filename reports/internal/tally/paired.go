package tally

import (
	"fmt"
	"math"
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

	Diff stats.Difference `json:"-"`
}

func ContrastOf(m Measure, differences *stats.Sample) *Contrast {
	d := differences.Difference()
	if Declared(m.Metric).Bounded() {
		d.Estimate = d.Clamped(-WidthOf(m.Metric), WidthOf(m.Metric))
	}
	return &Contrast{Slice: m.Slice, Metric: m.Metric, Figure: sheet.FigureOf(d.Estimate), Diff: d}
}

// Correct settles which of a family of comparisons are real, by the given p-value.
func Correct(family []*Contrast, pValue func(*Contrast) float64) {
	p, tests := make([]float64, len(family)), 0
	for i, c := range family {
		if p[i] = pValue(c); !math.IsNaN(p[i]) {
			tests++
		}
	}
	for i, corrected := range stats.Holm(p) {
		c := family[i]
		c.P, c.Real, c.Detectable = sheet.Finite(corrected), corrected < stats.Alpha, sheet.Finite(c.Diff.Detectable(tests))
	}
}

// EitherWay is the p-value of a difference in either direction.
func EitherWay(c *Contrast) float64 { return c.Diff.P }

// Worse is the p-value of a change for the worse.
func Worse(c *Contrast) float64 {
	d := c.Diff
	d.Value = -c.Loss()
	return d.PDrop()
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
		return say.Signed(e.Low) + " to " + say.Signed(e.High)
	}
	return ""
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
	case !c.Real:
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
	tests := 0
	for _, c := range family {
		if c.P != nil {
			tests++
		}
		switch {
		case c.Detectable == nil || CountsErrors(c.Metric):
		case c.Slice == All:
			whole = append(whole, *c.Detectable/WidthOf(c.Metric))
		default:
			parts = append(parts, *c.Detectable)
		}
	}
	if tests == 0 {
		return fmt.Sprintf("Too few users to tell a difference from noise: that takes %d.", stats.MinClusters)
	}
	text := fmt.Sprintf("Differences are paired by question and clustered by user. ~ is within noise after correcting for %s; the ranges are uncorrected.",
		say.Count(tests, "comparison"))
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
