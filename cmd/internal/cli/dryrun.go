package cli

import (
	"maps"
	"slices"

	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/reports"
	"github.com/memeval/memeval/reports/render"
)

// offerDryRun adds --dry-run. Under it the models give stand-in replies, so the verb must store
// nothing, and call endDryRun in place of printing its results.
func (m *models) offerDryRun() {
	m.flags.BoolVar(&m.meter.DryRun, "dry-run", false, "count calls and tokens and list who would receive text, sending none")
	m.flags.BoolVar(&m.yes, "yes", false, "do not ask before making many calls")
}

// destination is a host or a program that receives text.
type destination struct {
	Role    string `json:"role"`
	Address string `json:"address"`
}

// endDryRun prints what the verb would have sent, and where, unless it failed.
func (m *models) endDryRun(format reports.Format, failed error) error {
	if failed != nil {
		return failed
	}
	spends, destinations := append([]model.Spend{}, m.meter.Total()...), []destination{}
	for _, role := range slices.Sorted(maps.Keys(m.endpoints)) {
		destinations = append(destinations, destination{role, m.endpoints[role]})
	}
	destinations = append(destinations, m.recipients...)
	if format == reports.Answers {
		format = reports.JSON
	}
	return reports.Sheet{
		Document: dryRunDocument(spends, destinations),
		Rows:     spendRows(spends),
		Extra:    map[string]any{"dry_run": true, "spend": spends, "destinations": destinations},
	}.Write(m.cmd.OutOrStdout(), format)
}

func dryRunDocument(spends []model.Spend, destinations []destination) *render.Document {
	d := &render.Document{Title: "Dry run: no text was sent and no run was stored"}
	if len(destinations) == 0 {
		d.Add(render.Text("This command would make no paid call, and no text would leave memeval."))
		return d
	}
	var where render.Facts
	for _, to := range destinations {
		where = append(where, render.Fact{Name: to.Role, Value: to.Address})
	}
	d.Add(render.Heading("Text would go to"), where, render.Heading("Calls"))
	if len(spends) == 0 {
		d.Add(render.Text("None: every reply is already in the run folder or the cache."))
		return d
	}
	d.Add(reports.SpendTable(spends))
	if slices.ContainsFunc(spends, func(s model.Spend) bool { return s.Role == "system" }) {
		d.Notef("A system's input is the text that it would be sent. It may spend more on models of its own, and pass the text on to them.")
	}
	d.Notef("Estimates, in o200k_base tokens, with replies of up to %d tokens. "+
		"Stored and cached replies are left out. n/a: no --price was given.", model.DryRunReplyTokens)
	return d
}

func spendRows(spends []model.Spend) (rows []reports.Row) {
	for _, s := range spends {
		add := func(metric, unit string, value float64) {
			rows = append(rows, reports.Row{
				System: s.Name, Params: reports.Params{"role": s.Role}, Slice: "all",
				Metric: metric, Unit: unit, Figure: reports.FigureOf(stats.Exact(value, s.Calls)),
			})
		}
		add("calls", "calls", float64(s.Calls))
		add("input_tokens", "tokens", float64(s.Input))
		add("output_tokens", "tokens", float64(s.Output))
		if s.Cost != nil {
			add("cost", "money", *s.Cost)
		}
	}
	return rows
}
