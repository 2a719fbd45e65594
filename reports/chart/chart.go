// Package chart owns the charts of reports. Each is drawn once, as SVG in the colours of print, and
// serves both inside a web page and as a file for a paper. None relies on colour alone.
//
// Deprecated: It is for memeval's own use, and no library for others. Write a report with
// package reports, or draw its Rows with a library of your own.
package chart

import (
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/mattn/go-runewidth"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/memeval/memeval/reports/render"
)

// The style sheet of package render knows these colours, and swaps them in dark mode.
var (
	ink    = rgb(0x1F2328)
	soft   = rgb(0x59636E)
	rule   = rgb(0xDDE1E6)
	accent = rgb(0x0072B2)
)

// palette is Okabe and Ito's, which colour-blind readers can tell apart, with violet for their second blue.
var palette = []color.Color{accent, rgb(0xD55E00), rgb(0x009E73), rgb(0xCC79A7), rgb(0xE69F00), rgb(0x6A3DC0), soft}

var shapes = []draw.GlyphDrawer{draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, diamond{}, draw.SquareGlyph{}, draw.TriangleGlyph{}}

type diamond struct{}

// DrawGlyph implements draw.GlyphDrawer.
func (diamond) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	r := 1.3 * style.Radius
	c.FillPolygon(style.Color, []vg.Point{{X: at.X - r, Y: at.Y}, {X: at.X, Y: at.Y + r}, {X: at.X + r, Y: at.Y}, {X: at.X, Y: at.Y - r}})
}

func rgb(hex uint32) color.Color {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xFF}
}

// Axis describes a scale of numbers.
type Axis struct {
	Label string
	// Min and Max fix the range. When they are equal, the data decide it.
	Min, Max float64
	// Log makes the scale logarithmic, unless some value is not above zero.
	Log bool
}

func textStyle(size vg.Length, c color.Color) text.Style {
	return text.Style{Color: c, Font: font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}, Handler: plot.DefaultTextHandler}
}

func restyle(s *text.Style, size vg.Length, c color.Color) {
	s.Font, s.Color = textStyle(size, c).Font, c
}

// caption makes untrusted text safe and short enough for a chart.
func caption(s string, width int) string { return runewidth.Truncate(render.Plain(s), width, "…") }

// folded breaks a name into lines, where cutting it could make it the same as another.
func folded(name string, width int) string { return runewidth.Wrap(render.Plain(name), width) }

// tallest returns the lines of the name that takes most.
func tallest(names []string) vg.Length {
	lines := 1
	for _, name := range names {
		lines = max(lines, 1+strings.Count(folded(name, nameWidth), "\n"))
	}
	return vg.Length(lines)
}

// nameWidth is the most letters in a line of a name on an axis.
const nameWidth = 26

func newPlot(title string) *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	p.Title.Text, p.Title.Padding = folded(title, 52), 8
	restyle(&p.Title.TextStyle, 11, ink)
	for _, a := range []*plot.Axis{&p.X, &p.Y} {
		restyle(&a.Label.TextStyle, 9.5, soft)
		restyle(&a.Tick.Label, 9, ink)
		a.Color, a.Tick.Color, a.Tick.Length, a.Label.Padding = soft, soft, 3, 4
	}
	return p
}

// fit sets a plot's axis to cover the values, of which at least one is a number.
func (a Axis) fit(axis *plot.Axis, values []float64) {
	low, high := math.Inf(1), math.Inf(-1)
	for _, v := range values {
		if !math.IsNaN(v) {
			low, high = min(low, v), max(high, v)
		}
	}
	axis.Label.Text, axis.Tick.Marker = caption(a.Label, 60), plot.TickerFunc(linearTicks)
	switch {
	case low > high:
		axis.Min, axis.Max = 0, 1
	case a.Log && low > 0:
		axis.Min, axis.Max = low/1.25, high*1.25
		axis.Scale, axis.Tick.Marker = plot.LogScale{}, plot.TickerFunc(logTicks)
	case a.Min != a.Max:
		axis.Min, axis.Max = min(a.Min, low), max(a.Max, high)
	default:
		margin := max((high-low)*0.06, math.Abs(high)*0.01, 1e-6)
		axis.Min, axis.Max = low-margin, high+margin
	}
}

func tick(v float64) plot.Tick {
	if math.Abs(v) >= 1000 {
		return plot.Tick{Value: v, Label: humanize.Comma(int64(math.Round(v)))}
	}
	return plot.Tick{Value: v, Label: strconv.FormatFloat(v, 'g', 6, 64)}
}

// linearTicks marks the multiples of a round step. gonum's default gives as few as three.
func linearTicks(low, high float64) []plot.Tick {
	step := math.Pow(10, math.Floor(math.Log10((high-low)/6)))
	for _, factor := range []float64{1, 2, 5, 10} {
		if (high-low)/(step*factor) <= 6.001 {
			step *= factor
			break
		}
	}
	var ticks []plot.Tick
	for i := int(math.Ceil(low/step - 1e-9)); float64(i) <= high/step+1e-9; i++ {
		mark := tick(min(max(float64(i)*step, low), high))
		if step < 1 {
			mark.Label = strconv.FormatFloat(float64(i)*step, 'f', int(math.Ceil(-math.Log10(step)-1e-9)), 64)
		}
		ticks = append(ticks, mark)
	}
	return ticks
}

// logTicks marks 1, 2 and 5 times each power of ten, with fewer marks on a long axis and more on a
// short one.
func logTicks(low, high float64) []plot.Tick {
	factors := []float64{1, 2, 5}
	if high/low > 500 {
		factors = factors[:1]
	} else if high/low < 15 {
		factors = []float64{1, 1.5, 2, 3, 5, 7}
	}
	var ticks []plot.Tick
	for power := math.Floor(math.Log10(low)); math.Pow(10, power) <= high; power++ {
		for _, factor := range factors {
			if v := factor * math.Pow(10, power); v >= low && v <= high {
				ticks = append(ticks, tick(v))
			}
		}
	}
	if len(ticks) < 2 {
		return linearTicks(low, high)
	}
	return ticks
}

// named makes an axis of names at 0, 1, 2 and so on.
func named(axis *plot.Axis, names []string) {
	ticks := make(plot.ConstantTicks, len(names))
	for i, name := range names {
		ticks[i] = plot.Tick{Value: float64(i), Label: strings.ReplaceAll(folded(name, nameWidth), "\n", " \n") + " "}
	}
	axis.Tick.Marker, axis.Min, axis.Max = ticks, -0.5, float64(len(names))-0.5
	axis.Width, axis.Tick.Width, axis.Tick.Length = 0, 0, 0
}

// layer lets a function draw in a plot's data area.
type layer func(c draw.Canvas, at func(x, y float64) vg.Point)

// Plot implements plot.Plotter.
func (l layer) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	l(c, func(a, b float64) vg.Point { return vg.Point{X: x(a), Y: y(b)} })
}

// svg returns what paint draws as an svg element.
func svg(width, height vg.Length, paint func(draw.Canvas)) string {
	canvas := vgsvg.New(width, height)
	paint(draw.Crop(draw.New(canvas), 2, -6, 2, -2))
	var b strings.Builder
	if _, err := canvas.WriteTo(&b); err != nil {
		panic(fmt.Sprint("chart: writing to memory failed: ", err))
	}
	markup := b.String()
	// Arial and Helvetica have the widths that the layout was computed with.
	return strings.ReplaceAll(markup[strings.Index(markup, "<svg"):],
		"font-family:Liberation Sans;font-variant:normal;font-weight:normal;font-style:normal",
		"font-family:Liberation Sans,Arial,Helvetica,sans-serif")
}
