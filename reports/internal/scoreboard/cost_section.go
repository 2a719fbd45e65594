package scoreboard

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/reports/chart"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

func CostSection(r *tally.Report, d *render.Document) {
	if !r.Has(tally.Measure{Slice: tally.All, Metric: tally.MetricAnswerP50}) && !r.Has(tally.Measure{Slice: tally.All, Metric: tally.MetricAnswerTokens}) {
		return
	}
	t, metrics := render.Table{Header: []string{"System"}}, tally.CostMetrics[2:]
	note := "Model tokens and time for each session ingested and each question asked. n/a: none reported."
	if !r.Has(tally.Measure{Slice: tally.All, Metric: tally.MetricIngestTokens}) && !r.Has(tally.Measure{Slice: tally.All, Metric: tally.MetricAnswerTokens}) {
		metrics = slices.DeleteFunc(slices.Clone(metrics), func(metric string) bool { return tally.Declared(metric).Unit != "ms" })
		note = "Time for each session ingested and each question asked. No system reported model tokens."
	}
	if r.Has(tally.Measure{Slice: tally.All, Metric: tally.MetricFirstTokenP50}) {
		metrics = append(slices.Clone(metrics), tally.MetricFirstTokenP50, tally.MetricFirstTokenP95)
	}
	for _, metric := range metrics {
		t.Header = append(t.Header, say.Capital(strings.Replace(say.Title(metric), "latency ", "", 1)))
	}
	for _, c := range r.Cells {
		row := []string{c.Label}
		for _, metric := range metrics {
			if v := c.Overall(metric).Value; tally.Declared(metric).Unit == "ms" {
				row = append(row, say.Duration(v))
			} else {
				row = append(row, say.Number(metric, v))
			}
		}
		t.Add(row...)
	}
	d.Add(render.Heading("Cost"), t, render.Note(note))
}

func CostCharts(r *tally.Report) render.Figures {
	var figures render.Figures
	for _, spec := range []struct{ name, title, value, high string }{
		{"answer_latency", "Time for a question", tally.MetricAnswerP50, tally.MetricAnswerP95},
		{"ingest_latency", "Time to ingest a session", tally.MetricIngestP50, tally.MetricIngestP95},
		{"answer_tokens", "Model tokens for a question", tally.MetricAnswerTokens, ""},
		{"ingest_tokens", "Model tokens to ingest a session", tally.MetricIngestTokens, ""},
	} {
		if len(r.Cells) < 2 || !r.Has(tally.Measure{Slice: tally.All, Metric: spec.value}) {
			continue
		}
		plot, caption := chart.Intervals{Title: spec.title, X: chart.Axis{Label: tally.Declared(spec.value).Unit}}, "The mean with its 95% interval."
		for _, c := range r.Cells {
			e := c.Overall(spec.value)
			row := chart.Interval{Name: c.Label, Value: e.Value, Low: e.Low, High: e.High, Text: say.Number(spec.value, e.Value), Reference: c.Arm.Ceiling}
			if spec.high != "" {
				row.Low, row.High, row.Text = e.Value, c.Overall(spec.high).Value, say.Duration(e.Value)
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
