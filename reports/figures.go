package reports

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/reports/chart"
	"github.com/memeval/memeval/reports/render"
)

// Charts returns the report's charts, each with a name of its own that is safe as a file name.
func (r *Report) Charts() []render.Figure {
	if len(r.cells) == 0 || !r.questions() {
		return nil
	}
	return slices.Concat(r.capabilityCharts(), r.tokenCharts(), r.costCharts())
}

func (r *Report) capabilityCharts() render.Figures {
	var figures render.Figures
	for _, m := range r.headlines() {
		if !r.has(m) {
			continue
		}
		plot := chart.Intervals{Title: capital(title(m.slice)), X: chart.Axis{Label: title(m.metric), Max: 1}}
		if m.metric == metricJudge {
			plot.X.Max = 2
		}
		caption := capital(title(m.metric)) + " with 95% intervals"
		if n, same := r.sizes(m); same {
			caption += ", n=" + whole(n)
		}
		if m.metric == metricAbstention {
			caption += "; in brackets, false refusals on answerable questions"
		}
		for _, c := range r.cells {
			e := shown(m.metric, c.get(m))
			text := number(m.metric, e.Value)
			if m.metric == metricAbstention {
				text += " (" + number(metricFalseRefusal, c.overall(metricFalseRefusal).Value) + ")"
			}
			plot.Rows = append(plot.Rows, chart.Interval{Name: c.label, Value: e.Value, Low: e.Low, High: e.High, Text: text, Reference: c.arm.Ceiling})
		}
		figures = append(figures, render.Figure{Name: m.slice, Caption: plot.Title + ". " + caption + ".", SVG: plot.SVG()})
	}
	return figures
}

func (r *Report) tokenCharts() render.Figures {
	goal, curves := r.goal(), curvesOf(r.rivals())
	if len(r.rivals()) < 2 || len(curves) == 0 || !r.has(goal) {
		return nil
	}
	plot := chart.Lines{
		Title: capital(title(goal.metric)) + " against context size",
		X:     chart.Axis{Label: "context tokens for a question", Log: true}, Y: chart.Axis{Label: title(goal.metric)},
	}
	along, across := []string{}, []string{}
	for _, name := range varied(r.cells) {
		if name == agent.ParamK || name == agent.ParamBudget {
			along = append(along, name)
		} else {
			across = append(across, name)
		}
	}
	for _, v := range curves {
		first := v.cells[0]
		s := chart.Series{Name: strings.Join(strings.Fields(first.arm.Name+" "+describe(first.params, across)+" "+first.run), " ")}
		for _, c := range v.cells {
			e := c.get(goal)
			s.Points = append(s.Points, chart.Point{X: tokensOf(c), Y: e.Value, Low: e.Low, High: e.High,
				Label: cmp.Or(describe(c.params, along), c.label), Ringed: r.sweep != nil && r.sweep.standingOf(c).Pareto})
		}
		plot.Series = append(plot.Series, s)
	}
	caption := plot.Title + ", with 95% intervals."
	if r.sweep != nil {
		caption += " Rings mark the Pareto front."
	}
	return append(render.Figures{{Name: "quality_tokens", Caption: caption, SVG: plot.SVG()}}, r.heatMaps()...)
}

// heatMaps draws granularity against k, once for each combination of the other settings.
func (r *Report) heatMaps() render.Figures {
	others := slices.DeleteFunc(varied(r.cells), func(name string) bool { return name == agent.ParamGranularity || name == agent.ParamK })
	var names []string
	groups := map[string][]*cell{}
	for _, c := range r.rivals() {
		if c.params[agent.ParamGranularity] == "" || c.params[agent.ParamK] == "" {
			continue
		}
		name := strings.Join(strings.Fields(c.arm.Name+" "+describe(c.params, others)+" "+c.run), " ")
		if groups[name] == nil {
			names = append(names, name)
		}
		groups[name] = append(groups[name], c)
	}
	goal := r.goal()
	var figures render.Figures
	for _, name := range names {
		if len(groups[name]) < 2 {
			continue
		}
		plot := chart.HeatMap{Title: fmt.Sprintf("%s of %s", capital(title(goal.metric)), name), XLabel: "k, the number of units retrieved"}
		ks := map[string]int{}
		for _, c := range groups[name] {
			ks[c.params[agent.ParamK]], _ = strconv.Atoi(c.params[agent.ParamK]) // what is no number sorts first
			if g := c.params[agent.ParamGranularity]; !slices.Contains(plot.Rows, g) {
				plot.Rows = append(plot.Rows, g)
			}
		}
		plot.Columns = slices.SortedFunc(maps.Keys(ks), func(a, b string) int { return cmp.Or(ks[a]-ks[b], cmp.Compare(a, b)) })
		for _, c := range groups[name] {
			plot.Tiles = append(plot.Tiles, chart.Tile{
				Row: slices.Index(plot.Rows, c.params[agent.ParamGranularity]), Column: slices.Index(plot.Columns, c.params[agent.ParamK]),
				Value: c.get(goal).Value, Text: number(goal.metric, c.get(goal).Value), Note: number(metricTokens, tokensOf(c)),
			})
		}
		figures = append(figures, render.Figure{Name: fmt.Sprint("heat_map_", len(figures)+1), SVG: plot.SVG(),
			Caption: plot.Title + " by granularity and k. The small figure is the context in tokens."})
	}
	return figures
}

func (r *Report) costCharts() render.Figures {
	var figures render.Figures
	for _, spec := range []struct{ name, title, value, high string }{
		{"answer_latency", "Time for a question", metricAnswerP50, metricAnswerP95},
		{"ingest_latency", "Time to ingest a session", metricIngestP50, metricIngestP95},
		{"answer_tokens", "Model tokens for a question", metricAnswerTokens, ""},
		{"ingest_tokens", "Model tokens to ingest a session", metricIngestTokens, ""},
	} {
		if len(r.cells) < 2 || !r.has(measure{sliceAll, spec.value}) {
			continue
		}
		plot, caption := chart.Intervals{Title: spec.title, X: chart.Axis{Label: costUnits[spec.value]}}, "The mean with its 95% interval."
		for _, c := range r.cells {
			e := c.overall(spec.value)
			row := chart.Interval{Name: c.label, Value: e.Value, Low: e.Low, High: e.High, Text: number(spec.value, e.Value), Reference: c.arm.Ceiling}
			if spec.high != "" {
				row.Low, row.High, row.Text = e.Value, c.overall(spec.high).Value, duration(e.Value)
				caption = "The dot is the median, and the line ends at the 95th percentile."
			}
			if e.Known() {
				plot.X.Max = max(plot.X.Max, 1.05*e.Value)
			}
			plot.Rows = append(plot.Rows, row)
		}
		figures = append(figures, render.Figure{Name: spec.name, Caption: spec.title + ". " + caption, SVG: plot.SVG()})
	}
	return figures
}
