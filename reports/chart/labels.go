package chart

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// The distances from a point at which its label is tried. Beyond the nearest, a line leads to it.
const nearest, farthest, stride = 9, 90, 9

func around(centre vg.Point, radius vg.Length) vg.Rectangle {
	return vg.Rectangle{Min: centre.Sub(vg.Point{X: radius, Y: radius}), Max: centre.Add(vg.Point{X: radius, Y: radius})}
}

func overlap(a, b vg.Rectangle) bool {
	across, upright := a.Min.X < b.Max.X && b.Min.X < a.Max.X, a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
	return across && upright
}

// distance is that of a point from the middle of a box.
func distance(box vg.Rectangle, to vg.Point) float64 {
	gap := box.Min.Add(box.Max).Scale(0.5).Sub(to)
	return math.Hypot(float64(gap.X), float64(gap.Y))
}

// labelLayer writes every label in its point's colour, at the nearest place that no mark or earlier label takes.
func labelLayer(points []Point, colours []color.Color) layer {
	return func(c draw.Canvas, at func(x, y float64) vg.Point) {
		var taken, bars []vg.Rectangle
		var marks []vg.Point
		for _, pt := range points {
			radius := vg.Length(4)
			if pt.Chosen {
				radius = 9
			} else if pt.Ringed {
				radius = 6
			}
			taken, marks = append(taken, around(at(pt.X, pt.Y), radius)), append(marks, at(pt.X, pt.Y))
			if pt.Low < pt.High {
				bars = append(bars, vg.Rectangle{Min: at(pt.X, pt.Low), Max: at(pt.X, pt.High)})
			}
		}
		for i, pt := range points {
			style, label := textStyle(8, colours[i]), folded(pt.Label, nameWidth)
			if pt.Chosen {
				label += "\nrecommended"
			}
			if label == "" {
				continue
			}
			centre := at(pt.X, pt.Y)
			box, anchor := place(c, centre, vg.Point{X: style.Width(label), Y: style.Height(label)}, taken, bars, marks)
			if gap := anchor.Sub(centre); gap.Dot(gap) > (nearest+1)*(nearest+1) {
				c.StrokeLines(draw.LineStyle{Color: soft, Width: 0.4}, []vg.Point{centre, anchor})
			}
			taken = append(taken, box)
			// Each line ends on the side of its point.
			from := box.Min
			if box.Max.X < centre.X {
				style.XAlign, from.X = draw.XRight, box.Max.X
			}
			c.FillText(style, from, label)
		}
	}
}

// place returns the best box of some size around a point, and the corner of it that is nearest.
// To cover a mark or a label is worst. To cross an error bar is like being a stride further off, and
// to lie nearer to another mark, whose label it would seem to be, like two.
func place(c draw.Canvas, centre, size vg.Point, taken, bars []vg.Rectangle, marks []vg.Point) (best vg.Rectangle, anchor vg.Point) {
	least := math.Inf(1)
	for reach := float64(nearest); reach <= farthest && reach < least; reach += stride {
		for _, angle := range []float64{135, 315, 45, 225, 110, 290, 70, 250, 165, 345, 15, 195} {
			sin, cos := math.Sincos(angle * math.Pi / 180)
			corner := centre.Add(vg.Point{X: vg.Length(reach * cos), Y: vg.Length(reach * sin)})
			box := vg.Rectangle{Min: corner, Max: corner.Add(size)}
			if cos < 0 {
				box.Min.X, box.Max.X = corner.X-size.X, corner.X
			}
			if sin < 0 {
				box.Min.Y, box.Max.Y = corner.Y-size.Y, corner.Y
			}
			cost, hits := reach, func(other vg.Rectangle) bool { return overlap(box, other) }
			if !c.Contains(box.Min) || !c.Contains(box.Max) {
				cost += 4 * farthest
			}
			if slices.ContainsFunc(taken, hits) {
				cost += 2 * farthest
			}
			if slices.ContainsFunc(bars, hits) {
				cost += stride
			}
			if slices.ContainsFunc(marks, func(other vg.Point) bool { return distance(box, other) < distance(box, centre) }) {
				cost += 2 * stride
			}
			if cost < least {
				least, best, anchor = cost, box, corner
			}
		}
	}
	return best, anchor
}
