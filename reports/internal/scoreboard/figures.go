package scoreboard

import (
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/chart"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

func CapabilityCharts(r *tally.Report) render.Figures {
	var figures render.Figures
	for _, m := range r.Headlines() {
		if !r.Has(m) {
			continue
		}
		plot := chart.Intervals{Title: say.Capital(say.Title(m.Slice)), X: chart.Axis{Label: say.Title(m.Metric), Max: say.TopOf(m.Metric)}}
		caption := say.Capital(say.Title(m.Metric)) + " with 95% intervals"
		if n, same := r.Sizes(m); same {
			caption += ", n=" + say.Whole(n)
		}
		if m.Metric == judge.MetricAbstention {
			caption += "; in brackets, false refusals on answerable questions"
		}
		if r.Pick != nil {
			caption += "; a ring marks the recommended setting"
		}
		for _, c := range r.Cells {
			e := say.Shown(m.Metric, c.Get(m))
			text := say.Number(m.Metric, e.Value)
			if m.Metric == judge.MetricAbstention {
				text += " (" + say.Number(judge.MetricFalseRefusal, c.Overall(judge.MetricFalseRefusal).Value) + ")"
			}
			plot.Rows = append(plot.Rows, chart.Interval{Name: c.Label, Value: e.Value, Low: e.Low, High: e.High, Text: text, Reference: c.Arm.Ceiling, Chosen: c == r.Pick})
		}
		stem := ""
		if m.Slice == tally.All {
			stem = m.Metric + "_of_all_questions"
		}
		figures = append(figures, render.Figure{Name: m.Slice, Stem: stem, Caption: plot.Title + ". " + caption + ".", SVG: plot.SVG()})
	}
	return figures
}
