package profile

import (
	"math"
	"slices"

	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/chart"
	"github.com/memeval/memeval/reports/internal/lead"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

func (p profile) document() *render.Document {
	d := &render.Document{Title: "memeval profile: " + say.Count(len(p.parts), "dataset")}
	for _, part := range p.parts {
		for _, text := range part.Alerts {
			d.Add(render.Alert(part.Name + ": " + text))
		}
	}
	if answer := p.answer(); answer != nil {
		d.Add(answer)
	}
	d.Add(lead.Systems(p.systems)...)
	d.Add(render.Heading("Capabilities over all datasets"), p.overall())
	d.Notef("Each figure is the mean %s of the datasets that test the capability, weighted equally. Under it stand the lowest, the highest and how many there are.", say.Title(p.metric))
	d.Add(p.charts(), render.Heading("Each dataset"), p.byDataset())
	for _, system := range p.systems {
		d.Add(render.Heading("Capabilities of "+system.Label), p.capabilities(system))
	}
	d.Add(render.Heading("What was run"), p.provenance())
	d.Notef("Each dataset has a run folder of its own, with its full report.")
	return d
}

// provenance names each dataset, and every part that its figures depend on.
func (p profile) provenance() (facts render.Facts) {
	for _, part := range p.parts {
		facts = append(facts, render.Fact{Name: part.Name, Value: lead.Made(part.Report)})
	}
	return facts
}

// charts draws each system's mean in each capability, on the range of its datasets.
func (p profile) charts() (figures render.Figures) {
	for _, slice := range sliceNames() {
		plot, known := chart.Intervals{Title: say.Capital(say.Title(slice)), X: chart.Axis{Label: say.Title(p.metric), Max: 1}}, false
		for _, system := range p.systems {
			row := chart.Interval{Name: system.Label, Value: math.NaN(), Reference: system.Arm.Ceiling}
			if m := p.mean(system, tally.Measure{Slice: slice, Metric: p.metric}); m.Known() {
				row.Value, row.Low, row.High, row.Text, known = m.Value, slices.Min(m.values), slices.Max(m.values), say.Number(p.metric, m.Value), true
			}
			plot.Rows = append(plot.Rows, row)
		}
		if known {
			figures = append(figures, render.Figure{Name: slice, SVG: plot.SVG(),
				Caption: plot.Title + ". The dot is the mean over the datasets, and the line runs from the lowest to the highest."})
		}
	}
	return figures
}

// table starts a table with a column for each system.
func (p profile) table(first ...string) render.Table {
	for _, system := range p.systems {
		first = append(first, system.Label)
	}
	return render.Table{Header: first}
}

func (p profile) meanCell(system *tally.Cell, m tally.Measure) render.Cell {
	mean := p.mean(system, m)
	if !mean.Known() {
		return render.Cell{Text: say.NotAvailable}
	}
	return render.Cell{Text: say.Number(m.Metric, mean.Value), Note: mean.spread()}
}

func (p profile) overall() render.Table {
	t := p.table("Capability")
	add := func(name string, m tally.Measure) {
		row := []render.Cell{{Text: say.Capital(name)}}
		for _, system := range p.systems {
			row = append(row, p.meanCell(system, m))
		}
		t.Rows = append(t.Rows, row)
	}
	for _, slice := range sliceNames() {
		add(say.Title(slice), tally.Measure{Slice: slice, Metric: p.metric})
	}
	if p.metric == judge.MetricAccuracy {
		add("supplied to the reader", tally.Measure{Slice: tally.All, Metric: judge.MetricSupplied})
		// Abstention can be bought with these.
		add("false refusals, low is good", tally.Measure{Slice: tally.All, Metric: judge.MetricFalseRefusal})
	}
	return t
}

// byDataset gives the totals of each dataset, with what guessing would score where there are options.
func (p profile) byDataset() render.Table {
	t := p.table("Dataset", "Measure")
	for _, part := range p.parts {
		name := part.Name
		for _, metric := range []string{judge.MetricSupplied, p.metric, judge.MetricRubric, judge.MetricChance, judge.MetricLongestOption} {
			m := tally.Measure{Slice: tally.All, Metric: metric}
			if !part.Has(m) && metric != p.metric {
				continue
			}
			row := []render.Cell{{Text: name}, {Text: say.Title(metric)}}
			for _, system := range p.systems {
				cell := say.CellOf(metric, part.figure(system, m))
				cell.Link = part.link(system, m)
				row = append(row, cell)
			}
			t.Rows, name = append(t.Rows, row), ""
		}
	}
	return t
}

func (p profile) capabilities(system *tally.Cell) render.Table {
	t := render.Table{Header: []string{"Dataset", "Extraction", "Temporal", "Conflict", "Abstention", "User model", "All"}}
	for _, part := range p.parts {
		row := []render.Cell{{Text: part.Name}}
		for _, slice := range sliceNames() {
			e := part.figure(system, tally.Measure{Slice: slice, Metric: p.metric})
			cell := render.Cell{Text: say.Number(p.metric, e.Value)}
			if e.Known() {
				cell.Note, cell.Link = "n="+say.Whole(e.N), part.link(system, tally.Measure{Slice: slice, Metric: p.metric})
			}
			row = append(row, cell)
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}
