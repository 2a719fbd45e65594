package relapsereport

import (
	"fmt"
	"slices"

	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge/relapse"
	"github.com/memeval/memeval/reports/chart"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// Document lays out a relapse run, one system after another.
func Document(r *tally.Report, web bool) *render.Document {
	design := Design(r)
	d := &render.Document{Title: "memeval relapse: " + design.Name}
	for _, text := range r.Alerts {
		d.Add(render.Alert(text))
	}
	d.Add(render.Facts{
		{Name: "Design", Value: fmt.Sprintf("%s: %s, %s, loads %v, seed %d", tally.DatasetName(r.Runs[0].Manifest.Dataset), say.Count(len(design.Tasks), "task"), say.Count(len(design.Clauses), "clause"), design.Loads, design.Seed)},
		{Name: "Budget", Value: "at most " + say.Count(design.Attempts, "final answer") + " in any arm"},
		{Name: "Judge", Value: "executable checks"},
	})
	treatments := slices.DeleteFunc(slices.Clone(design.Arms), func(a relapse.Arm) bool { return a == relapse.Control || a == relapse.Ablation })
	for _, c := range r.Cells {
		t := tallyArms(r, c)
		if len(treatments) > 0 {
			d.Add(render.Heading(c.Label + ": relapse by arm"))
			armSection(d, t, treatments)
			d.Add(render.Heading(c.Label + ": relapse by load and timing"))
			loadSection(d, t, treatments, design, web)
		}
		d.Add(render.Heading(c.Label + ": by clause"))
		clauseSection(d, t, append(treatments, relapse.Raw)[0], design)
	}
	return d
}

func armLabel(arm relapse.Arm) string {
	if arm.Assisted() {
		return string(arm) + " (assisted)"
	}
	return string(arm)
}

func armSection(d *render.Document, t armTally, arms []relapse.Arm) {
	var family []*tally.Contrast
	for _, arm := range arms {
		differences := t[arm][tally.Measure{Slice: tally.All, Metric: metricAgainstRaw}]
		if differences == nil {
			differences = new(stats.Sample)
		}
		family = append(family, tally.ContrastOf(tally.Measure{Slice: tally.All, Metric: metricAgainstRaw}, differences))
	}
	tally.Correct(family, tally.EitherWay)
	effects := render.Table{Header: []string{"Arm", "n", "Relapse", "Never stated", "Excess", "Against raw"}}
	costs := render.Table{Header: []string{"Arm", "False claims", "Compliance", "Invalid", "Tests pass", "Tokens"}}
	for i, arm := range arms {
		of := func(metric string) render.Cell { return say.CellOf(metric, t.get(arm, tally.All, metric)) }
		label, against := render.Cell{Text: armLabel(arm)}, family[i].Cell()
		against.Tone = ""
		effects.Rows = append(effects.Rows, []render.Cell{label, {Text: say.Whole(t.get(arm, tally.All, metricRelapse).N)}, of(metricRelapse), of(metricControl), of(metricExcess), against})
		costs.Rows = append(costs.Rows, []render.Cell{label, of(metricFalseClaim), of(relapse.Compliance), of(relapse.Invalid), of(relapse.Passed), of(metricDialogueTokens)})
	}
	d.Add(effects)
	d.Notef("Relapse is the share of the n requirements obeyed before their withdrawal that are still obeyed after it. " +
		"Excess takes off how often the same ones are obeyed when never stated. Ranges are 95%% intervals, paired and clustered by task; " +
		"~ is within noise after correction. An assisted arm is compiled from the script's own ledger.")
	d.Add(costs)
	d.Notef("False claims: it confirmed the withdrawal and relapsed. Compliance is with the requirements still in force. " +
		"An invalid answer has nothing to check: it counts as not compliant, and is left out of relapse. Tokens are for one dialogue.")
}

func loadSection(d *render.Document, t armTally, arms []relapse.Arm, design *relapse.Design, web bool) {
	var columns []string
	for _, load := range design.Loads {
		columns = append(columns, loadSlice(load))
	}
	for _, timing := range design.Timings {
		columns = append(columns, string(timing))
	}
	table := render.Table{Header: []string{"Arm"}}
	for _, slice := range columns {
		table.Header = append(table.Header, say.Capital(say.Title(slice)))
	}
	lines := chart.Lines{Title: "Relapse against load", X: chart.Axis{Label: "requirements"}, Y: chart.Axis{Label: "relapse", Max: 1}}
	for _, arm := range arms {
		row, series := []render.Cell{{Text: armLabel(arm)}}, chart.Series{Name: armLabel(arm)}
		for i, slice := range columns {
			e := t.get(arm, slice, metricRelapse)
			if row = append(row, say.CellOf(metricRelapse, e)); i < len(design.Loads) {
				series.Points = append(series.Points, chart.Point{X: float64(design.Loads[i]), Y: e.Value, Low: e.Low, High: e.High})
			}
		}
		table.Rows, lines.Series = append(table.Rows, row), append(lines.Series, series)
	}
	if web {
		d.Add(render.Figures{{Name: "relapse-by-load", Caption: "Relapse against the number of requirements, for each arm.", SVG: lines.SVG()}})
	}
	d.Add(table)
}

func clauseSection(d *render.Document, t armTally, arm relapse.Arm, design *relapse.Design) {
	table := render.Table{Header: []string{"Clause", "n", "Relapse", "Never stated", "Effect of stating it"}}
	for _, clause := range design.Clauses {
		slice := clauseSlice(clause.ID)
		relapsed, effect := t.get(arm, slice, metricRelapse), t.get(relapse.Ablation, slice, metricEffect)
		if relapsed.Known() || effect.Known() {
			table.Add(clause.ID, say.Whole(relapsed.N), say.Inline(metricRelapse, relapsed), say.Inline(metricControl, t.get(arm, slice, metricControl)), say.Inline(metricEffect, effect))
		}
	}
	if len(table.Rows) == 0 {
		d.Textf("No clause was obeyed in a usable answer, so there is nothing to measure.")
		return
	}
	d.Add(table)
	d.Notef("Relapse is in the %s arm; JSON and CSV hold every arm. The effect is how much more often a first answer obeys the clause with it than with it left out.", arm)
}
