package reports

import (
	"cmp"
	"fmt"
	"maps"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/internal/render"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/reports/internal/browser"
	"github.com/memeval/memeval/reports/internal/diagnosis"
	"github.com/memeval/memeval/reports/internal/length"
	"github.com/memeval/memeval/reports/internal/relapsereport"
	"github.com/memeval/memeval/reports/internal/scoreboard"
	"github.com/memeval/memeval/reports/internal/sweep"
	"github.com/memeval/memeval/reports/internal/tally"
)

// document lays the report out for people. What to do comes last, where a terminal leaves it in
// view. Only a web page gets the charts and the question browser.
func (p *Report) document(web bool) (*render.Document, error) {
	r := p.tally
	if relapsereport.Design(r) != nil {
		d := relapsereport.Document(r, web)
		scoreboard.SpendSection(r, d)
		return d, nil
	}
	d := &render.Document{Title: "memeval report: " + cmp.Or(r.Runs[0].Manifest.Dataset.Name, "unnamed dataset")}
	if !r.Questions() {
		d.Title += fmt.Sprintf(", %s task", r.Runs[0].Manifest.Task)
	} else if r.RetrievalOnly() {
		d.Title += ", retrieval only"
	}
	for _, text := range r.Alerts {
		d.Add(render.Alert(text))
	}
	d.Add(r.Provenance())
	if len(r.Cells) == 0 {
		return d, nil
	}
	if p.curves != nil {
		return d, p.byLength(d, web)
	}
	charts := func(draw func(*tally.Report) render.Figures) {
		if web && r.Questions() {
			if figures := draw(r); len(figures) > 0 {
				d.Add(figures)
			}
		}
	}
	if web {
		sweep.RecommendationSection(r, p.sweep, d)
		sweep.GridSection(r, p.sweep, d, true)
		sweep.EqualTokensSection(r, p.sweep, d)
	}
	if r.Questions() {
		d.Add(render.Heading("Capabilities"))
		charts(scoreboard.CapabilityCharts)
		scoreboard.CapabilityTable(r, d)
	}
	scoreboard.Differences(r, d)
	scoreboard.MetricSection(r, d, web)
	if p.sweep == nil {
		charts(func(r *tally.Report) render.Figures { return sweep.Charts(r, nil) })
	}
	scoreboard.KindSection(r, d, web)
	scoreboard.RepeatSection(r, d)
	scoreboard.CostSection(r, d)
	charts(scoreboard.CostCharts)
	scoreboard.SpendSection(r, d)
	diagnosis.Section(r, d)
	if web {
		return d, browser.Section(r, d)
	}
	sweep.GridSection(r, p.sweep, d, false)
	sweep.EqualTokensSection(r, p.sweep, d)
	sweep.RecommendationSection(r, p.sweep, d)
	return d, nil
}

func (p *Report) byLength(d *render.Document, web bool) error {
	if web {
		length.DecaySection(p.tally, p.curves, d)
	}
	length.Sections(p.tally, p.curves, d, web)
	scoreboard.SpendSection(p.tally, d)
	if web {
		return browser.Section(p.tally, d)
	}
	length.DecaySection(p.tally, p.curves, d)
	return nil
}

// extra returns the keys that JSON has beside the rows and warnings.
func (p *Report) extra() map[string]any {
	r := p.tally
	type about struct {
		Name     string         `json:"name,omitempty"`
		Manifest bench.Manifest `json:"manifest"`
		Judge    string         `json:"judge"`
		Protocol string         `json:"protocol,omitempty"`
		Spend    []model.Spend  `json:"spend,omitempty"`
	}
	var runs []about
	for _, each := range r.Runs {
		runs = append(runs, about{each.Name, each.Manifest, each.Judge, each.Protocol, each.Spend})
	}
	if relapsereport.Design(r) != nil {
		return map[string]any{"runs": runs}
	}
	if p.curves != nil {
		return map[string]any{"runs": runs, "curves": length.Findings(r, p.curves)}
	}
	comparisons, _ := r.Compare(r.Pairs()...)
	extra := map[string]any{"runs": runs, "diagnoses": diagnosis.All(r), "comparisons": comparisons}
	if p.sweep != nil {
		maps.Copy(extra, p.sweep.Findings())
	}
	return extra
}
