package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Lines plots series of points against two scales. Each series has its own colour and shape.
type Lines struct {
	Title  string
	X, Y   Axis
	Series []Series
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
}

const (
	linesWidth = 370
	legendLine = 13
)

func mark(series int) draw.GlyphStyle {
	return draw.GlyphStyle{Color: palette[series%len(palette)], Radius: 3, Shape: shapes[series%len(shapes)]}
}

// SVG draws the chart.
func (l Lines) SVG() string {
	p := newPlot(l.Title)
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = rule, rule
	p.Add(grid)
	var xs, ys []float64
	var all []Point
	for i, s := range l.Series {
		points := slices.DeleteFunc(slices.Clone(s.Points), func(pt Point) bool { return math.IsNaN(pt.X + pt.Y) })
		for _, pt := range points {
			xs, ys = append(xs, pt.X), append(ys, pt.Y)
			if pt.Low < pt.High {
				ys = append(ys, pt.Low, pt.High)
			}
		}
		p.Add(seriesLayer(points, mark(i)))
		all = append(all, points...)
	}
	p.Add(labelLayer(all))
	l.X.fit(&p.X, xs)
	l.Y.fit(&p.Y, ys)
	legend, height := l.legend()
	return svg(linesWidth, 235+height, func(c draw.Canvas) {
		p.Draw(draw.Crop(c, 0, -8, height, 0))
		style := textStyle(9, ink)
		style.YAlign = draw.YCenter
		for i, offset := range legend {
			at := vg.Point{X: offset.X, Y: c.Min.Y + height - offset.Y}
			c.DrawGlyphNoClip(mark(i), at)
			c.FillText(style, at.Add(vg.Point{X: 7}), caption(l.Series[i].Name, 50))
		}
	})
}

// legend places the series' names in rows under the plot, where they hide no data. Each offset is
// from the legend's top left corner.
func (l Lines) legend() (offsets []vg.Point, height vg.Length) {
	const left = 42
	next := vg.Point{X: left, Y: legendLine}
	for _, s := range l.Series {
		width := textStyle(9, ink).Width(caption(s.Name, 50)) + 22
		if next.X > left && next.X+width > linesWidth {
			next = vg.Point{X: left, Y: next.Y + legendLine}
		}
		offsets = append(offsets, next)
		next.X += width
	}
	return offsets, next.Y + legendLine/2
}

func seriesLayer(points []Point, glyph draw.GlyphStyle) layer {
	return func(c draw.Canvas, at func(x, y float64) vg.Point) {
		var path []vg.Point
		for _, pt := range points {
			path = append(path, at(pt.X, pt.Y))
			if pt.Low < pt.High {
				c.StrokeLines(draw.LineStyle{Color: glyph.Color, Width: 0.7}, []vg.Point{at(pt.X, pt.Low), at(pt.X, pt.High)})
			}
		}
		c.StrokeLines(draw.LineStyle{Color: glyph.Color, Width: 1.3}, path)
		for i, pt := range points {
			c.DrawGlyphNoClip(glyph, path[i])
			if pt.Ringed {
				c.DrawGlyphNoClip(draw.GlyphStyle{Color: ink, Radius: 6, Shape: draw.RingGlyph{}}, path[i])
			}
		}
	}
}

// labelLayer writes each label at the first corner of its point that no mark, error bar or earlier
// label takes, and leaves it out if there is none.
func labelLayer(points []Point) layer {
	return func(c draw.Canvas, at func(x, y float64) vg.Point) {
		var taken []vg.Rectangle
		for _, pt := range points {
			centre := at(pt.X, pt.Y)
			taken = append(taken, vg.Rectangle{Min: centre.Sub(vg.Point{X: 4, Y: 4}), Max: centre.Add(vg.Point{X: 4, Y: 4})})
			if pt.Low < pt.High {
				taken = append(taken, vg.Rectangle{Min: at(pt.X, pt.Low), Max: at(pt.X, pt.High)})
			}
		}
		style := textStyle(8, soft)
		for _, pt := range points {
			label := caption(pt.Label, 24)
			size := vg.Point{X: style.Width(label), Y: 8}
			for _, offset := range []vg.Point{{X: -6 - size.X, Y: 4}, {X: 6, Y: -13}, {X: 6, Y: 4}, {X: -6 - size.X, Y: -13}} {
				corner := at(pt.X, pt.Y).Add(offset)
				box := vg.Rectangle{Min: corner, Max: corner.Add(size)}
				overlaps := func(o vg.Rectangle) bool {
					return box.Min.X < o.Max.X && o.Min.X < box.Max.X && box.Min.Y < o.Max.Y && o.Min.Y < box.Max.Y
				}
				if label != "" && c.Contains(box.Min) && c.Contains(box.Max) && !slices.ContainsFunc(taken, overlaps) {
					taken = append(taken, box)
					c.FillText(style, box.Min, label)
					break
				}
			}
		}
	}
}
