package reports

import (
	"cmp"
	"maps"
	"slices"

	"github.com/memeval/memeval/reports/internal/browser"
	"github.com/memeval/memeval/reports/internal/diagnosis"
	"github.com/memeval/memeval/reports/internal/lead"
	"github.com/memeval/memeval/reports/internal/length"
	"github.com/memeval/memeval/reports/internal/relapsereport"
	"github.com/memeval/memeval/reports/internal/scoreboard"
	"github.com/memeval/memeval/reports/internal/sweep"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// medium is where a document will be read.
type medium int

const (
	// text is all of a report's words and tables.
	text medium = iota
	// screen is the answer and the headline scores, in about one screen of a terminal.
	screen
	// page also has the charts and the question browser.
	page
)

// kind is one way to analyse and lay out runs.
type kind interface {
	// document lays the report out for people.
	document(m medium) (*render.Document, error)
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

func titleOf(r *tally.Report) string {
	return "memeval report: " + cmp.Or(r.Runs[0].Manifest.Dataset.Name, "unnamed dataset") + r.Basis.Title
}

// opening holds what undermines the figures, and then the answer.
func (b board) opening(answer render.Lead) *render.Document {
	d := &render.Document{Title: titleOf(b.r)}
	for _, alert := range b.r.Alerts {
		d.Add(render.Alert(alert))
	}
	if len(answer) > 0 {
		d.Add(answer)
	}
	return d
}

// closing adds the questions, on a page, and then what made the figures.
func (b board) closing(d *render.Document, m medium) (err error) {
	scoreboard.SpendSection(b.r, d)
	if m == page && len(b.r.Cells) > 0 {
		err = browser.Section(b.r, d)
	}
	d.Add(render.Heading("Provenance"), b.r.Provenance())
	return err
}

func (b board) document(m medium) (*render.Document, error) {
	r, web := b.r, m == page
	if len(r.Cells) == 0 {
		d := b.opening(nil)
		return d, b.closing(d, m)
	}
	var advice render.Document
	var recommended render.Facts
	sweep.RecommendationSection(r, b.sweep, &advice)
	for _, block := range advice.Blocks {
		if facts, ok := block.(render.Facts); ok {
			recommended = facts
		}
	}
	d := b.opening(lead.Of(r, recommended))
	if m == screen {
		lead.Glance(r, r.Cells, d)
		return d, nil
	}
	d.Add(lead.Systems(r.Cells)...)
	charts := func(draw func(*tally.Report) render.Figures) {
		if web && r.Questions() {
			if figures := draw(r); len(figures) > 0 {
				d.Add(figures)
			}
		}
	}
	d.Add(advice.Blocks...)
	sweep.GridSection(r, b.sweep, d, web)
	sweep.EqualTokensSection(r, b.sweep, d)
	if r.Questions() {
		d.Add(render.Heading("Capabilities"))
		scoreboard.CapabilityTable(r, d)
		charts(scoreboard.CapabilityCharts)
	}
	scoreboard.Differences(r, d)
	diagnosis.Section(r, d)
	scoreboard.MetricSection(r, d, web)
	if b.sweep == nil {
		charts(func(r *tally.Report) render.Figures { return sweep.Charts(r, nil) })
	}
	scoreboard.KindSection(r, d, web)
	scoreboard.RepeatSection(r, d)
	scoreboard.CostSection(r, d)
	charts(scoreboard.CostCharts)
	return d, b.closing(d, m)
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

func (b byLength) document(m medium) (*render.Document, error) {
	longest := length.Longest(b.curves)
	d := b.opening(lead.OfLengths(b.r, longest, length.Decays(b.r, b.curves)))
	if m == screen {
		lead.Glance(b.r, longest, d)
		return d, nil
	}
	d.Add(lead.Systems(b.r.Cells)...)
	length.Sections(b.r, b.curves, d, m == page)
	return d, b.closing(d, m)
}

func (b byLength) charts() render.Figures {
	var d render.Document
	length.Sections(b.r, b.curves, &d, true)
	figures := b.board.charts()
	for _, block := range d.Blocks {
		if more, ok := block.(render.Figures); ok {
			figures = append(figures, more...)
		}
	}
	return figures
}

func (b byLength) findings() map[string]any {
	return map[string]any{"curves": length.Findings(b.r, b.curves)}
}

// byArm sets the arms of a relapse experiment side by side.
type byArm struct{ board }

func (b byArm) document(m medium) (*render.Document, error) {
	d := relapsereport.Document(b.r, m == page)
	scoreboard.SpendSection(b.r, d)
	return d, nil
}

func (byArm) findings() map[string]any { return nil }
