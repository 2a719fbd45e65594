package chart

import (
	"math"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Intervals compares named values: a dot for each, on a line that spans its interval.
type Intervals struct {
	Title string
	X     Axis
	Rows  []Interval
}

// Interval is one row. A NaN value shows as "n/a", and NaN bounds draw no line.
type Interval struct {
	Name             string
	Value, Low, High float64
	// Text stands to the right of the row, and usually gives the value.
	Text string
	// Reference draws the row hollow and grey, as something to compare with.
	Reference bool
	// Chosen circles the dot.
	Chosen bool
}

// SVG draws the chart.
func (in Intervals) SVG() string {
	p := newPlot(in.Title)
	names, values := make([]string, len(in.Rows)), []float64{}
	label := textStyle(9, ink)
	label.XAlign, label.YAlign = draw.XRight, draw.YCenter
	room := label.Width("n/a")
	for i, row := range in.Rows {
		names[len(names)-1-i], values = row.Name, append(values, row.Value, row.Low, row.High)
		room = max(room, label.Width(caption(row.Text, 16)))
	}
	room += 9
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = rule, nil
	p.Add(grid, layer(func(c draw.Canvas, at func(x, y float64) vg.Point) {
		for i, row := range in.Rows {
			y := float64(len(in.Rows) - 1 - i)
			margin := vg.Point{X: c.Max.X + room, Y: at(p.X.Max, y).Y}
			if math.IsNaN(row.Value) {
				c.FillText(label, margin, "n/a")
				continue
			}
			dot := draw.GlyphStyle{Color: accent, Radius: 3, Shape: draw.CircleGlyph{}}
			if row.Reference {
				dot.Color, dot.Shape = soft, draw.RingGlyph{}
			}
			if !math.IsNaN(row.Low + row.High) {
				c.StrokeLines(draw.LineStyle{Color: dot.Color, Width: 1.3}, []vg.Point{at(row.Low, y), at(row.High, y)})
			}
			c.DrawGlyphNoClip(dot, at(row.Value, y))
			if row.Chosen {
				c.DrawGlyphNoClip(ring, at(row.Value, y))
			}
			c.FillText(label, margin, caption(row.Text, 16))
		}
	}))
	in.X.fit(&p.X, values)
	named(&p.Y, names)
	return svg(290, 62+(4+11*tallest(names))*vg.Length(max(len(in.Rows), 1)), func(c draw.Canvas) { p.Draw(draw.Crop(c, 0, -room, 0, 0)) })
}
