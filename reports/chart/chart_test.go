package chart

import (
	"encoding/xml"
	"fmt"
	"math"
	"os"
	"regexp"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

func ExampleLines() {
	svg := Lines{
		X: Axis{Label: "sessions", Log: true}, Y: Axis{Label: "accuracy", Max: 1},
		Series: []Series{{Name: "mine", Points: []Point{{X: 20, Y: 0.9}, {X: 200, Y: 0.7}}}},
	}.SVG()
	fmt.Println(strings.HasPrefix(svg, "<svg"), strings.Contains(svg, ">mine<"))
	// Output: true true
}

func TestOddDataStillMakesAChart(t *testing.T) {
	nan := math.NaN()
	for name, svg := range map[string]string{
		"no series":         Lines{}.SVG(),
		"zero on log scale": Lines{X: Axis{Log: true}, Series: []Series{{Points: []Point{{}, {X: 5, Y: 1}}}}}.SVG(),
		"one point":         Lines{X: Axis{Log: true}, Series: []Series{{Points: []Point{{X: 7}, {X: nan}}}}}.SVG(),
		"no rows":           Intervals{}.SVG(),
		"missing value":     Intervals{Rows: []Interval{{Name: "<a & b>", Value: nan, Low: nan, High: nan}}}.SVG(),
		"equal tiles":       HeatMap{Rows: []string{"a"}, Columns: []string{"1", "2"}, Tiles: []Tile{{}, {Column: 1}, {Value: nan}}}.SVG(),
	} {
		if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil || strings.Contains(svg, "NaN") || strings.Contains(svg, "Inf") {
			t.Errorf("%s: %v\n%s", name, err, svg)
		}
	}
}

func TestThePageCanRecolourEveryMarkForDarkMode(t *testing.T) {
	style, err := os.ReadFile("../render/page.css")
	if err != nil {
		t.Fatal(err)
	}
	svg := Intervals{Title: "t", X: Axis{Label: "x"}, Rows: []Interval{{"a", 1, 0, 2, "1", false, true}, {"b", 1, 0, 2, "1", true, false}}}.SVG() +
		Lines{Series: []Series{{"a", []Point{{1, 1, 0, 2, "k", true, true, false}, {2, 2, 0, 0, "", false, false, true}}}}}.SVG()
	paints := regexp.MustCompile(`(fill|stroke):#\w+`).FindAllString(svg, -1)
	if len(paints) == 0 {
		t.Fatal("the charts name no colour")
	}
	for _, paint := range paints {
		if !strings.Contains(string(style), paint) {
			t.Fatalf("page.css has no rule for %s", paint)
		}
	}
}

func TestEqualSeriesDoNotHideEachOther(t *testing.T) {
	points := []Point{{X: 1, Y: 1}, {X: 2, Y: 3}}
	svg := Lines{Series: []Series{{"a", points}, {"b", points}}}.SVG()
	lines := regexp.MustCompile(`d="([^"]+)"[^>]*stroke-width:1.3`).FindAllStringSubmatch(svg, -1)
	if len(lines) != 2 || lines[0][1] == lines[1][1] {
		t.Errorf("the lines are %q", lines)
	}
}

func TestALabelLiesNearestToItsOwnPoint(t *testing.T) {
	c := draw.Canvas{Rectangle: vg.Rectangle{Max: vg.Point{X: 300, Y: 300}}}
	own, other := vg.Point{X: 150, Y: 150}, vg.Point{X: 105, Y: 148}
	box, _ := place(c, own, vg.Point{X: 55, Y: 20}, []vg.Rectangle{around(own, 4), around(other, 4)}, nil, []vg.Point{own, other})
	if box.Min.X < own.X {
		t.Errorf("the label at %v would be read as that of the point to its left", box)
	}
}
