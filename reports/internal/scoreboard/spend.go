package scoreboard

import (
	"fmt"
	"slices"

	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// SpendTable shows calls, tokens and money by account, with a total when there are several.
func SpendTable(spends []model.Spend) render.Table {
	t := render.Table{Header: []string{"Paid for", "Calls", "Input tokens", "Output tokens", "Cost"}}
	add := func(name string, s model.Spend) {
		cost := say.NotAvailable
		if s.Cost != nil {
			cost = money(*s.Cost)
		}
		t.Add(name, say.Whole(s.Calls), say.Whole(s.Input), say.Whole(s.Output), cost)
	}
	together := slices.Clone(spends)
	for i, s := range spends {
		add(s.Role+" "+s.Name, s)
		together[i].Account = model.Account{}
		if s.Total() == 0 {
			together[i].Cost = new(0.0) // no tokens need no price
		}
	}
	if len(spends) > 1 {
		total := model.SumSpends(together...)[0]
		if total.Total() == 0 {
			total.Cost = nil
		}
		add("total", total)
	}
	return t
}

func money(amount float64) string {
	if amount >= 1 {
		return fmt.Sprintf("%.2f", amount)
	}
	return fmt.Sprintf("%.4f", amount)
}

func SpendSection(r *tally.Report, d *render.Document) {
	for _, each := range r.Runs {
		if len(each.Spend) == 0 {
			continue
		}
		heading := "Spent"
		if len(r.Runs) > 1 {
			heading += " on " + each.Name
		}
		d.Add(render.Heading(heading), SpendTable(each.Spend))
		d.Notef("All that was paid for in this run's folder. Cached replies are free. n/a: no --price was given.")
	}
}
