package chart

import (
	"encoding/xml"
	"fmt"
	"math"
	"os"
	"regexp"
	"strings"
	"testing"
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
