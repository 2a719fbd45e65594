package reports

import (
	"cmp"
	"fmt"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/reports/render"
)

// document lays the report out for people. What to do comes last, where a terminal leaves it in
// view. Only a web page gets the charts and the question browser.
func (r *Report) document(web bool) (*render.Document, error) {
	if r.design() != nil {
		return r.relapseDocument(web), nil
	}
	d := &render.Document{Title: "memeval report: " + cmp.Or(r.runs[0].Manifest.Dataset.Name, "unnamed dataset")}
	if !r.questions() {
		d.Title += fmt.Sprintf(", %s task", r.runs[0].Manifest.Task)
	} else if r.retrievalOnly() {
		d.Title += ", retrieval only"
	}
	for _, text := range r.alerts {
		d.Add(render.Alert(text))
	}
	d.Add(r.provenance())
	if len(r.cells) == 0 {
		return d, nil
	}
	if r.curves != nil {
		return d, r.lengthSections(d, web)
	}
	charts := func(draw func() render.Figures) {
		if web && r.questions() {
			if figures := draw(); len(figures) > 0 {
				d.Add(figures)
			}
		}
	}
	if web {
		r.recommendationSection(d)
		r.gridSection(d, r.tokenCharts)
		r.equalTokensSection(d)
	}
	if r.questions() {
		d.Add(render.Heading("Capabilities"))
		charts(r.capabilityCharts)
		r.capabilityTable(d)
	}
	r.comparisonSection(d)
	r.metricSection(d, web)
	if r.sweep == nil {
		charts(r.tokenCharts)
	}
	r.kindSection(d, web)
	r.repeatSection(d)
	r.costSection(d)
	charts(r.costCharts)
	r.spendSection(d)
	r.diagnosisSection(d)
	if web {
		return d, r.browserSection(d)
	}
	r.gridSection(d, nil)
	r.equalTokensSection(d)
	r.recommendationSection(d)
	return d, nil
}

// extra returns the keys that JSON has beside the rows and warnings.
func (r *Report) extra() map[string]any {
	type about struct {
		Name     string         `json:"name,omitempty"`
		Manifest bench.Manifest `json:"manifest"`
		Judge    string         `json:"judge"`
		Protocol string         `json:"protocol,omitempty"`
		Spend    []model.Spend  `json:"spend,omitempty"`
	}
	var runs []about
	for _, each := range r.runs {
		runs = append(runs, about{each.name, each.Manifest, each.Judge, each.Protocol, each.Spend})
	}
	if r.design() != nil {
		return map[string]any{"runs": runs}
	}
	if r.curves != nil {
		return map[string]any{"runs": runs, "curves": r.curveFindings()}
	}
	comparisons, _ := r.compare(r.pairs()...)
	extra := map[string]any{"runs": runs, "diagnoses": r.diagnoses(), "comparisons": comparisons}
	if r.sweep != nil {
		extra["grid"], extra["equal_tokens"], extra["recommendation"] = r.sweep.standings, r.sweep.matches, r.sweep.recommendation
	}
	return extra
}
