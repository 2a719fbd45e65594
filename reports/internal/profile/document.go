package profile

import (
	"fmt"
	"slices"

	"github.com/memeval/memeval/judge"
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
	d.Add(render.Heading("Each dataset"), p.byDataset())
	for _, system := range p.systems {
		d.Add(render.Heading("Capabilities of "+system.Label), p.capabilities(system))
	}
	d.Add(render.Heading("What was run"))
	var facts render.Facts
	for _, part := range p.parts {
		m := part.Runs[0].Manifest
		n := 0
		if len(part.Cells) > 0 { // A shard may hold none of a small dataset's users.
			n = len(part.Cells[0].Asked())
		}
		asked := fmt.Sprintf("%s of %s", say.Whole(n), say.Count(m.Dataset.Questions, "question"))
		facts = append(facts, render.Fact{Name: part.Name, Value: fmt.Sprintf("%s; hash %.12s; %s", asked, m.Dataset.Hash, tally.Scoring(part.Runs[0]))})
		for _, fact := range part.Provenance() {
			if slices.Contains([]string{"Reader", "Embedder", "Index"}, fact.Name) && !slices.Contains(facts, fact) {
				facts = append(facts, fact)
			}
		}
	}
	d.Add(facts)
	d.Notef("Each dataset has a run folder of its own, with its full report.")
	return d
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
		for _, metric := range []string{"supplied", p.metric, judge.MetricRubric, judge.MetricChance, judge.MetricLongestOption} {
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
