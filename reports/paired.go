package reports

import (
	"fmt"
	"math"
	"strings"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/reports/render"
)

// series is a score for each question. Repeats are averaged, so that they pair with anything.
type series struct {
	order  []question
	points map[question]point
}

type point struct {
	value float64
	// weight is the question's share in a mean.
	weight  float64
	repeats int
}

func (s *series) add(q question, value, weight float64) {
	if s.points == nil {
		s.points = map[question]point{}
	}
	p, seen := s.points[q]
	if !seen {
		s.order = append(s.order, q)
	}
	p.repeats++
	p.value, p.weight = p.value+(value-p.value)/float64(p.repeats), weight
	s.points[q] = p
}

func (s series) sample() *stats.Sample {
	sample := new(stats.Sample)
	for _, q := range s.order {
		sample.AddWeighted(q.user, s.points[q].value, s.points[q].weight)
	}
	return sample
}

// combine returns a·s + b·t over the questions that both have a score for.
func (s series) combine(a float64, t series, b float64) series {
	out := series{points: make(map[question]point, len(s.order))}
	for _, q := range s.order {
		if other, ok := t.points[q]; ok {
			out.add(q, a*s.points[q].value+b*other.value, s.points[q].weight)
		}
	}
	return out
}

// minus returns the paired differences.
func (s series) minus(t series) *stats.Sample { return s.combine(1, t, -1).sample() }

// series returns a cell's scores on a measure whose slice is a capability or the whole.
func (c *cell) series(m measure) series {
	var out series
	for _, s := range c.scores {
		if v, ok := valueOf(s, m.metric); ok && (m.slice == sliceAll || m.slice == string(s.Capability)) {
			out.add(questionOf(s), v, 1)
		}
	}
	return out
}

// headlines returns the measure of each capability that was scored, then that of the whole.
func (r *Report) headlines() []measure {
	var measures []measure
	for _, c := range datasets.Capabilities() {
		if m := r.headline(string(c)); r.has(m) {
			measures = append(measures, m)
		}
	}
	return append(measures, r.headline(sliceAll))
}

// contrast is a paired difference that is one of a family of comparisons.
type contrast struct {
	Slice  string `json:"slice"`
	Metric string `json:"metric"`
	Figure
	// P is corrected for the size of the family.
	P *float64 `json:"p"`
	// Real says that the difference is beyond noise.
	Real       bool     `json:"significant"`
	Detectable *float64 `json:"detectable"`

	diff stats.Difference
}

func contrastOf(m measure, differences *stats.Sample) *contrast {
	d := differences.Difference()
	d.Estimate = d.Clamped(-widthOf(m.metric), widthOf(m.metric))
	return &contrast{Slice: m.slice, Metric: m.metric, Figure: FigureOf(d.Estimate), diff: d}
}

// correct settles which of a family of comparisons are real, by the given p-value.
func correct(family []*contrast, pValue func(stats.Difference) float64) {
	p, tests := make([]float64, len(family)), 0
	for i, c := range family {
		if p[i] = pValue(c.diff); !math.IsNaN(p[i]) {
			tests++
		}
	}
	for i, corrected := range stats.Holm(p) {
		c := family[i]
		c.P, c.Real, c.Detectable = finite(corrected), corrected < stats.Alpha, finite(c.diff.Detectable(tests))
	}
}

func eitherWay(d stats.Difference) float64 { return d.P }

func signed(v float64) string {
	text := fmt.Sprintf("%+.2f", v)
	if text[1:] == "0.00" {
		text = fmt.Sprintf("%+.3f", v)
	}
	if text[1:] == "0.000" {
		return "0.00"
	}
	return text
}

// span returns a difference's interval in words, or nothing if it has none.
func (c *contrast) span() string {
	if e := shown(c.Metric, c.diff.Estimate); e.Bounded() {
		return signed(e.Low) + " to " + signed(e.High)
	}
	return ""
}

func (c *contrast) amount() string {
	if !c.diff.Known() {
		return notAvailable
	}
	return signed(shown(c.Metric, c.diff.Estimate).Value)
}

// cell shows the difference, or "~" when it is within noise.
func (c *contrast) cell() render.Cell {
	out := render.Cell{Text: c.amount(), Note: c.span()}
	switch {
	case !c.diff.Known():
	case c.P == nil:
		out.Note = "untested"
	case c.diff.Low == c.diff.High:
		out.Text, out.Note = "~", "identical"
	case !c.Real:
		out.Text = "~"
	case (c.diff.Value > 0) != lowerIsBetter(c.Metric):
		out.Tone = render.Good
	default:
		out.Tone = render.Poor
	}
	return out
}

// noise explains "~", and says how small a difference the family of comparisons could have shown.
func noise(family []*contrast) string {
	var whole, parts []float64
	tests := 0
	for _, c := range family {
		if c.P != nil {
			tests++
		}
		switch {
		case c.Detectable == nil || lowerIsBetter(c.Metric):
		case c.Slice == sliceAll:
			whole = append(whole, *c.Detectable/widthOf(c.Metric))
		default:
			parts = append(parts, *c.Detectable)
		}
	}
	if tests == 0 {
		return fmt.Sprintf("Too few users to tell a difference from noise: that takes %d.", stats.MinClusters)
	}
	text := fmt.Sprintf("Differences are paired by question and clustered by user. ~ is within noise after correcting for %s; the ranges are uncorrected.",
		count(tests, "comparison"))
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
