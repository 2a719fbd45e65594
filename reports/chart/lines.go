package chart

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Lines plots series of points against two scales. Each series has its own colour and shape.
type Lines struct {
	Title  string
	X, Y   Axis
	Series []Series
	// Names, when set, label the x axis at 0, 1, 2 and so on, as far as there is room.
	Names []string
	// Breaks are the places on the x axis where a dashed line says that figures do not compare.
	Breaks []float64
}

// Series is points that are joined in order.
type Series struct {
	Name   string
	Points []Point
}

// Point is left out if X or Y is NaN. It has an error bar if Low is below High.
type Point struct {
	X, Y, Low, High float64
	// Label stands beside the point.
	Label string
	// Ringed circles the point.
	Ringed bool
	// Chosen marks the point as the recommended one.
	Chosen bool
	// Apart leaves out the line from the point before.
	Apart bool
}

const (
	linesWidth = 370
	legendLine = 13
	// legendWidth is the most letters in a line of a series' name.
	legendWidth = 56
)

var ring = draw.GlyphStyle{Color: ink, Radius: 6, Shape: draw.RingGlyph{}}

func mark(series int) draw.GlyphStyle {
	return draw.GlyphStyle{Color: palette[series%len(palette)], Radius: 3, Shape: shapes[series%len(shapes)]}
}

// SVG draws the chart.
func (l Lines) SVG() string {
	p := newPlot(l.Title)
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = rule, rule
	p.Add(grid, layer(func(c draw.Canvas, at func(x, y float64) vg.Point) {
		for _, place := range l.Breaks {
			x := at(place, p.Y.Max).X
			c.StrokeLine2(draw.LineStyle{Color: soft, Width: 0.8, Dashes: []vg.Length{3, 2}}, x, c.Min.Y, x, c.Max.Y)
		}
	}))
	var xs, ys []float64
	var all []Point
	var colours []color.Color
	for i, s := range l.Series {
		points := slices.DeleteFunc(slices.Clone(s.Points), func(pt Point) bool { return math.IsNaN(pt.X + pt.Y) })
		for _, pt := range points {
			xs, ys = append(xs, pt.X), append(ys, pt.Y)
			if pt.Low < pt.High {
				ys = append(ys, pt.Low, pt.High)
			}
		}
		p.Add(seriesLayer(points, mark(i), l.dodge(i)))
		all, colours = append(all, points...), append(colours, slices.Repeat([]color.Color{mark(i).Color}, len(points))...)
	}
	p.Add(labelLayer(all, colours))
	l.X.fit(&p.X, xs)
	l.Y.fit(&p.Y, ys)
	if l.Names != nil {
		l.nameTicks(&p.X)
	}
	legend, height := l.legend()
	// Many labels need more room.
	labels := len(slices.DeleteFunc(slices.Clone(all), func(pt Point) bool { return pt.Label == "" }))
	return svg(linesWidth, 235+4*vg.Length(min(labels, 40))+height, func(c draw.Canvas) {
		p.Draw(draw.Crop(c, 0, -8, height, 0))
		style := textStyle(9, ink)
		style.YAlign = draw.YTop
		for i, offset := range legend {
			at := vg.Point{X: offset.X, Y: c.Min.Y + height - offset.Y}
			c.DrawGlyphNoClip(mark(i), at)
			c.FillText(style, at.Add(vg.Point{X: 7, Y: 4.5}), folded(l.Series[i].Name, legendWidth))
		}
	})
}

// dodge moves a series a little to one side, so that it hides no other with the same values. Series
// with labels are told apart by those, and stay in place.
func (l Lines) dodge(series int) vg.Length {
	longest := 1
	for _, s := range l.Series {
		if slices.ContainsFunc(s.Points, func(pt Point) bool { return pt.Label != "" }) {
			return 0
		}
		longest = max(longest, len(s.Points))
	}
	step := min(4, linesWidth/3/vg.Length(max(longest, 5)*len(l.Series)))
	return step * (vg.Length(series) - vg.Length(len(l.Series)-1)/2)
}

// nameTicks labels at most five places of an axis of names.
func (l Lines) nameTicks(axis *plot.Axis) {
	var ticks plot.ConstantTicks
	for i := 0; i < len(l.Names); i += (len(l.Names) + 4) / 5 {
		ticks = append(ticks, plot.Tick{Value: float64(i), Label: folded(l.Names[i], 12)})
	}
	axis.Tick.Marker, axis.Min, axis.Max = ticks, -0.5, float64(len(l.Names))-0.5
}

// legend places the series' names in rows under the plot, where they hide no data. Each offset is
// from the legend's top left corner.
func (l Lines) legend() (offsets []vg.Point, height vg.Length) {
	const left = 42
	next := vg.Point{X: left, Y: legendLine}
	for _, s := range l.Series {
		name := folded(s.Name, legendWidth)
		width := textStyle(9, ink).Width(name) + 22
		if next.X > left && next.X+width > linesWidth {
			next = vg.Point{X: left, Y: next.Y + legendLine}
		}
		offsets = append(offsets, next)
		if next.X += width; strings.Contains(name, "\n") {
			next = vg.Point{X: linesWidth, Y: next.Y + legendLine*vg.Length(strings.Count(name, "\n"))}
		}
	}
	return offsets, next.Y + legendLine/2
}

func seriesLayer(points []Point, glyph draw.GlyphStyle, dodge vg.Length) layer {
	return func(c draw.Canvas, exact func(x, y float64) vg.Point) {
		at := func(x, y float64) vg.Point { return exact(x, y).Add(vg.Point{X: dodge}) }
		var path []vg.Point
		for _, pt := range points {
			path = append(path, at(pt.X, pt.Y))
			if pt.Low < pt.High {
				c.StrokeLines(draw.LineStyle{Color: glyph.Color, Width: 0.7}, []vg.Point{at(pt.X, pt.Low), at(pt.X, pt.High)})
			}
		}
		from := 0
		for i := range points {
			if last := i == len(points)-1; last || points[i+1].Apart {
				c.StrokeLines(draw.LineStyle{Color: glyph.Color, Width: 1.3}, path[from:i+1])
				from = i + 1
			}
		}
		// A long series would be all marks.
		if len(points) > 40 {
			glyph.Radius = 1.2
		}
		for i, pt := range points {
			c.DrawGlyphNoClip(glyph, path[i])
			if pt.Chosen {
				c.DrawGlyphNoClip(draw.GlyphStyle{Color: ink, Radius: 10, Shape: draw.SquareGlyph{}}, path[i])
			}
			if pt.Ringed {
				c.DrawGlyphNoClip(ring, path[i])
			}
		}
	}
}
