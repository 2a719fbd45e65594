package chart

import (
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
}

// Tile is one place of a heat map. A NaN value leaves it empty.
type Tile struct {
	Row, Column int
	Value       float64
	// Text is the value in words, and Note a smaller line under it.
	Text, Note string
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
	p.Add(layer(func(c draw.Canvas, at func(x, y float64) vg.Point) {
		for _, t := range tiles {
			x, y, depth := float64(t.Column), float64(len(h.Rows)-1-t.Row), 0.3
			if high > low {
				depth = (t.Value - low) / (high - low)
			}
			c.FillPolygon(shade(depth), []vg.Point{at(x-0.48, y-0.48), at(x+0.48, y-0.48), at(x+0.48, y+0.48), at(x-0.48, y+0.48)})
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
	return svg(max(linesWidth, 60+34*vg.Length(len(h.Columns))), 70+56*vg.Length(len(rows)), p.Draw)
}
