package chart

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// HeatMap shades a grid by value, darker for higher, and writes each value in its tile.
type HeatMap struct {
	Title, XLabel string
	// Rows run from the top.
	Rows, Columns []string
	// Tiles need not fill the grid.
	Tiles []Tile
	// Min and Max are the values of the palest and darkest shades, so that maps can share a scale.
	// When they are equal, the tiles decide.
	Min, Max float64
}

// Tile is one place of a heat map. A NaN value leaves it empty.
type Tile struct {
	Row, Column int
	Value       float64
	// Text is the value in words, and Note a smaller line under it.
	Text, Note string
	// Chosen outlines the tile.
	Chosen bool
}

// shade runs from pale to dark blue. Lightness alone carries the value.
func shade(t float64) color.Color {
	mix := func(from, to float64) uint8 { return uint8(from + (to-from)*t) }
	return color.RGBA{mix(0xE3, 0x08), mix(0xEF, 0x45), mix(0xF9, 0x85), 0xFF}
}

// SVG draws the chart.
func (h HeatMap) SVG() string {
	p := newPlot(h.Title)
	tiles := slices.DeleteFunc(slices.Clone(h.Tiles), func(t Tile) bool { return math.IsNaN(t.Value) })
	low, high := math.Inf(1), math.Inf(-1)
	for _, t := range tiles {
		low, high = min(low, t.Value), max(high, t.Value)
	}
	if h.Min != h.Max {
		low, high = min(low, h.Min), max(high, h.Max)
	}
	p.Add(layer(func(c draw.Canvas, at func(x, y float64) vg.Point) {
		for _, t := range tiles {
			x, y, depth := float64(t.Column), float64(len(h.Rows)-1-t.Row), 0.3
			if high > low {
				depth = (t.Value - low) / (high - low)
			}
			outline := corners(at(x-0.48, y-0.48), at(x+0.48, y+0.48))
			c.FillPolygon(shade(depth), outline)
			if t.Chosen {
				c.StrokeLines(draw.LineStyle{Color: palette[1], Width: 2.5}, append(outline, outline[:2]...))
			}
			// A tile keeps its shade in dark mode, so its text must not take the page's ink.
			style := textStyle(10, rgb(0x000814))
			if depth > 0.68 {
				style.Color = color.White
			}
			style.XAlign, style.YAlign = draw.XCenter, draw.YCenter
			c.FillText(style, at(x, y).Add(vg.Point{Y: 5}), caption(t.Text, 10))
			style.Font.Size = 7.5
			c.FillText(style, at(x, y).Add(vg.Point{Y: -7}), caption(t.Note, 10))
		}
	}))
	rows := slices.Clone(h.Rows)
	slices.Reverse(rows)
	named(&p.X, h.Columns)
	named(&p.Y, rows)
	p.X.Label.Text = caption(h.XLabel, 60)
	return svg(max(linesWidth, 60+34*vg.Length(len(h.Columns))), 70+keyHeight+56*vg.Length(len(rows)), func(c draw.Canvas) {
		p.Draw(draw.Crop(c, 0, 0, keyHeight, 0))
		if low < high {
			drawKey(c, low, high)
		}
	})
}

const keyHeight = 22

func corners(from, to vg.Point) []vg.Point {
	return []vg.Point{from, {X: to.X, Y: from.Y}, to, {X: from.X, Y: to.Y}}
}

// drawKey shows the shades from the lowest value to the highest, at the foot of the canvas.
func drawKey(c draw.Canvas, low, high float64) {
	const steps, step = 16, 9
	left := vg.Point{X: c.Center().X - steps*step/2, Y: c.Min.Y + 7}
	for i := range steps {
		from := left.Add(vg.Point{X: vg.Length(i * step), Y: -4})
		c.FillPolygon(shade(float64(i)/(steps-1)), corners(from, from.Add(vg.Point{X: step + 0.3, Y: 8})))
	}
	style := textStyle(9, ink)
	style.YAlign = draw.YCenter
	c.FillText(style, left.Add(vg.Point{X: steps*step + 5}), fmt.Sprintf("%.2f", high))
	style.XAlign = draw.XRight
	c.FillText(style, left.Add(vg.Point{X: -5}), fmt.Sprintf("%.2f", low))
}
