package regression

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
)

// Threshold is a bound on one figure, on the scale of JSON rows.
type Threshold struct {
	// System limits the bound to one system. Empty means every system but the ceiling.
	System        string
	Slice, Metric string
	Bound         float64
	// Upper makes the bound a maximum, as for a rate of errors.
	Upper bool
}

// ParseThreshold reads a minimum written as [SYSTEM:]SLICE.METRIC=X, such as all.accuracy=0.6.
func ParseThreshold(text string) (Threshold, error) {
	var t Threshold
	name, value, _ := strings.Cut(text, "=")
	if at := strings.LastIndex(name, ":"); at >= 0 {
		t.System, name = strings.TrimSpace(name[:at]), name[at+1:]
	}
	dot := strings.LastIndex(name, ".")
	bound, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
	isNumber := err == nil && sheet.Finite(bound) != nil
	if dot < 0 || !isNumber {
		return t, fmt.Errorf("threshold %q: write SLICE.METRIC=X, such as all.accuracy=0.6", text)
	}
	t.Slice, t.Metric, t.Bound = strings.TrimSpace(name[:dot]), strings.TrimSpace(name[dot+1:]), bound
	return t, nil
}

// checkThreshold holds each cell that a threshold concerns against it. A threshold that names
// nothing measured, or that no rate could break or meet, is a mistake and not a result.
func checkThreshold(r *tally.Report, t Threshold) ([]*check, error) {
	m, name := tally.Measure{Slice: t.Slice, Metric: t.Metric}, t.Slice+"."+t.Metric
	var systems []string
	cells := slices.DeleteFunc(r.Rivals(), func(c *tally.Cell) bool {
		systems = append(systems, c.Arm.Name)
		return t.System != "" && c.Arm.Name != t.System
	})
	if len(cells) == 0 {
		return nil, fmt.Errorf("threshold on %s: the run has no system %q; it has %s", name, t.System, strings.Join(slices.Compact(systems), ", "))
	}
	if !slices.ContainsFunc(cells, func(c *tally.Cell) bool { return c.Get(m).Known() }) {
		var measured []string
		for _, row := range r.Rows {
			if row.Value != nil {
				measured = append(measured, row.Slice+"."+row.Metric)
			}
		}
		return nil, fmt.Errorf("threshold on %s: the run has no such figure (--format csv lists them)%s", name, input.Suggest(name, measured...))
	}
	metric := tally.Declared(t.Metric)
	switch low, high := metric.Low, metric.High; {
	case !metric.Bounded():
	case metric.Unit == "" && (t.Bound < low || t.Bound > high):
		return nil, fmt.Errorf("threshold on %s: %g is outside 0 to 1; write 60%% as 0.6, and halve a judge's score", name, t.Bound)
	case t.Bound < low || t.Bound > high:
		return nil, fmt.Errorf("threshold on %s: %g is outside %g to %g; give a rating in points", name, t.Bound, low, high)
	case t.Upper && t.Bound == high, !t.Upper && t.Bound == low:
		return nil, fmt.Errorf("threshold on %s: no run can break a bound of %g, which is the end of the scale; give one that can fail", name, t.Bound)
	}
	var checks []*check
	for _, c := range cells {
		v := c.Get(m).Value
		out := &check{Setting: c.Setting(), Slice: t.Slice, Metric: t.Metric, Kind: "min", Value: sheet.Finite(v), Bound: &t.Bound, Status: statusPass, cell: c}
		side, margin := "below the minimum", v-t.Bound
		if t.Upper {
			out.Kind, side, margin = "max", "above the maximum", -margin
		}
		switch {
		case math.IsNaN(v):
			out.Status, out.Reason = statusFail, "not measured for this system"
		case margin < -tolerance:
			out.Status, out.Reason = statusFail, fmt.Sprintf("%.4g is %s of %g", v, side, t.Bound)
		}
		checks = append(checks, out)
	}
	return checks, nil
}
