package reports

import (
	"cmp"
	"maps"

	"slices"

	"github.com/memeval/memeval/reports/internal/browser"
	"github.com/memeval/memeval/reports/internal/diagnosis"
	"github.com/memeval/memeval/reports/internal/length"
	"github.com/memeval/memeval/reports/internal/relapsereport"
	"github.com/memeval/memeval/reports/internal/scoreboard"
	"github.com/memeval/memeval/reports/internal/sweep"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// kind is one way to analyse and lay out runs.
type kind interface {
	// document lays the report out for people. Only a web page gets charts and the question browser.
	document(web bool) (*render.Document, error)
	// findings returns the keys that the kind adds to JSON.
	findings() map[string]any
	charts() render.Figures
}

// analyse chooses the kind of report, and has it fill in the figures and rows.
func analyse(r *tally.Report) (kind, error) {
	if relapsereport.Design(r) != nil {
		return byArm{board{r: r}}, relapsereport.Analyse(r)
	}
	curves := length.Split(r)
	if r.Tabulate(); curves != nil {
		return byLength{board{r: r}, curves}, nil
	}
	return board{r, sweep.Analyse(r)}, nil
}

// board sets systems and settings side by side.
type board struct {
	r *tally.Report
	// sweep is nil when there is no choice to make.
	sweep *sweep.Sweep
}

func (b board) opening() *render.Document {
	d := &render.Document{Title: "memeval report: " + cmp.Or(b.r.Runs[0].Manifest.Dataset.Name, "unnamed dataset") + b.r.Basis.Title}
	for _, text := range b.r.Alerts {
		d.Add(render.Alert(text))
	}
	d.Add(b.r.Provenance())
	return d
}

func (b board) document(web bool) (*render.Document, error) {
	r, d := b.r, b.opening()
	if len(r.Cells) == 0 {
		return d, nil
	}
	charts := func(draw func(*tally.Report) render.Figures) {
		if web && r.Questions() {
			if figures := draw(r); len(figures) > 0 {
				d.Add(figures)
			}
		}
	}
	if web {
		sweep.RecommendationSection(r, b.sweep, d)
		sweep.GridSection(r, b.sweep, d, true)
		sweep.EqualTokensSection(r, b.sweep, d)
	}
	if r.Questions() {
		d.Add(render.Heading("Capabilities"))
		charts(scoreboard.CapabilityCharts)
		scoreboard.CapabilityTable(r, d)
	}
	scoreboard.Differences(r, d)
	scoreboard.MetricSection(r, d, web)
	if b.sweep == nil {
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
	sweep.GridSection(r, b.sweep, d, false)
	sweep.EqualTokensSection(r, b.sweep, d)
	sweep.RecommendationSection(r, b.sweep, d)
	return d, nil
}

func (b board) findings() map[string]any {
	comparisons, _ := b.r.Compare(b.r.Pairs()...)
	found := map[string]any{"diagnoses": diagnosis.All(b.r), "comparisons": comparisons}
	if b.sweep != nil {
		maps.Copy(found, b.sweep.Findings())
	}
	return found
}

func (b board) charts() render.Figures {
	return slices.Concat(scoreboard.CapabilityCharts(b.r), sweep.Charts(b.r, b.sweep), scoreboard.CostCharts(b.r))
}

// byLength follows each system as its histories grow.
type byLength struct {
	board
	curves []*length.Growth
}

func (b byLength) document(web bool) (*render.Document, error) {
	d := b.opening()
	if web {
		length.DecaySection(b.r, b.curves, d)
	}
	length.Sections(b.r, b.curves, d, web)
	scoreboard.SpendSection(b.r, d)
	if web {
		return d, browser.Section(b.r, d)
	}
	length.DecaySection(b.r, b.curves, d)
	return d, nil
}

func (b byLength) findings() map[string]any {
	return map[string]any{"curves": length.Findings(b.r, b.curves)}
}

// byArm sets the arms of a relapse experiment side by side.
type byArm struct{ board }

func (b byArm) document(web bool) (*render.Document, error) {
	d := relapsereport.Document(b.r, web)
	scoreboard.SpendSection(b.r, d)
	return d, nil
}

func (byArm) findings() map[string]any { return nil }
