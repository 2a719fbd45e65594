package sweep

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/reports/chart"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

func Charts(r *tally.Report, s *Sweep) render.Figures {
	goal, curves := r.Goal(), curvesOf(r.Rivals())
	if len(r.Rivals()) < 2 || len(curves) == 0 || !r.Has(goal) {
		return nil
	}
	plot := chart.Lines{
		Title: say.Capital(say.Title(goal.Metric)) + " against context size",
		X:     chart.Axis{Label: "context tokens for a question", Log: true}, Y: chart.Axis{Label: say.Title(goal.Metric)},
	}
	along, across := []string{}, []string{}
	for _, name := range tally.Varied(r.Cells) {
		if name == agent.ParamK || name == agent.ParamBudget {
			along = append(along, name)
		} else {
			across = append(across, name)
		}
	}
	for _, v := range curves {
		first := v.cells[0]
		line := chart.Series{Name: strings.Join(strings.Fields(first.Arm.Name+" "+tally.Describe(first.Params, across)+" "+first.Run), " ")}
		for _, c := range v.cells {
			e := c.Get(goal)
			line.Points = append(line.Points, chart.Point{X: tally.TokensOf(c), Y: e.Value, Low: e.Low, High: e.High,
				Label: cmp.Or(tally.Describe(c.Params, along), c.Label), Ringed: s != nil && s.standingOf(c).Pareto, Chosen: c == r.Pick})
		}
		plot.Series = append(plot.Series, line)
	}
	caption := plot.Title + ", with 95% intervals."
	if s != nil {
		caption += " Rings mark the Pareto front, and a square the recommended setting."
	}
	return append(render.Figures{{Name: "quality_tokens", Caption: caption, SVG: plot.SVG()}}, heatMaps(r)...)
}

// heatMaps draws granularity against k, once for each combination of the other settings.
func heatMaps(r *tally.Report) render.Figures {
	others := slices.DeleteFunc(tally.Varied(r.Cells), func(name string) bool { return name == agent.ParamGranularity || name == agent.ParamK })
	var names []string
	groups := map[string][]*tally.Cell{}
	for _, c := range r.Rivals() {
		if c.Params[agent.ParamGranularity] == "" || c.Params[agent.ParamK] == "" {
			continue
		}
		name := strings.Join(strings.Fields(c.Arm.Name+" "+tally.Describe(c.Params, others)+" "+c.Run), " ")
		if groups[name] == nil {
			names = append(names, name)
		}
		groups[name] = append(groups[name], c)
	}
	goal := r.Goal()
	// One scale serves every map, so that a shade means the same in each. It runs in whole tenths, so
	// that a hundredth does not span it.
	low, high := math.Inf(1), math.Inf(-1)
	for _, c := range slices.Concat(slices.Collect(maps.Values(groups))...) {
		if e := c.Get(goal); e.Known() {
			low, high = min(low, math.Floor(10*e.Value)/10), max(high, math.Floor(10*e.Value+1)/10)
		}
	}
	var figures render.Figures
	for _, name := range names {
		if len(groups[name]) < 2 {
			continue
		}
		plot := chart.HeatMap{Title: fmt.Sprintf("%s of %s", say.Capital(say.Title(goal.Metric)), name), XLabel: "k, the number of units retrieved", Min: min(low, 0.9), Max: min(high, 1)}
		ks := map[string]int{}
		for _, c := range groups[name] {
			ks[c.Params[agent.ParamK]], _ = strconv.Atoi(c.Params[agent.ParamK]) // what is no number sorts first
			if g := c.Params[agent.ParamGranularity]; !slices.Contains(plot.Rows, g) {
				plot.Rows = append(plot.Rows, g)
			}
		}
		plot.Columns = slices.SortedFunc(maps.Keys(ks), func(a, b string) int { return cmp.Or(ks[a]-ks[b], cmp.Compare(a, b)) })
		for _, c := range groups[name] {
			plot.Tiles = append(plot.Tiles, chart.Tile{
				Row: slices.Index(plot.Rows, c.Params[agent.ParamGranularity]), Column: slices.Index(plot.Columns, c.Params[agent.ParamK]),
				Value: c.Get(goal).Value, Text: say.Number(goal.Metric, c.Get(goal).Value), Note: say.Number(bench.MetricContextTokens, tally.TokensOf(c)),
				Chosen: c == r.Pick,
			})
		}
		figures = append(figures, render.Figure{Name: fmt.Sprint("heat_map_", len(figures)+1), SVG: plot.SVG(),
			Stem:    "heat_map_" + render.Slug(goal.Metric+" "+name, "_"),
			Caption: plot.Title + " by granularity and k, on the scale of every such map. The small figure is the context in tokens, and an outline marks the recommended setting."})
	}
	return figures
}
