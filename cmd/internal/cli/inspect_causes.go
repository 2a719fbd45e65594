package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports"
	"github.com/memeval/memeval/reports/render"
)

// causeTally gathers how well one way of linking events agrees with the labels.
type causeTally struct {
	name              string
	recall, precision stats.Sample
}

func (t *causeTally) add(u *datasets.User, links []judge.CausalLink) {
	found, right := judge.Causes(u, links)
	for sample, marks := range map[*stats.Sample][]bool{&t.recall: found, &t.precision: right} {
		for _, mark := range marks {
			sample.Add(u.ID, map[bool]float64{true: 1}[mark])
		}
	}
}

// scoreCauses sets the memory's links beside a control that always blames the session before.
func (in *inspector) scoreCauses(ctx context.Context, d *datasets.Dataset) error {
	memory, control := &causeTally{name: "memory"}, &causeTally{name: "previous session"}
	err := in.eachUser(d, func(u *datasets.User) error {
		if !slices.ContainsFunc(u.Events, func(e datasets.Event) bool { return len(e.CausedBy) > 0 }) {
			return nil
		}
		m, positions, err := in.remember(ctx, u, 0)
		if err != nil {
			return err
		}
		events, err := m.Timeline(ctx)
		var links, previous []judge.CausalLink
		for _, e := range events {
			for _, link := range e.Causes {
				links = append(links, judge.CausalLink{Cause: positions[events[link.Event].Source.Session], Effect: positions[e.Source.Session]})
			}
		}
		for i := 1; i < len(u.Sessions); i++ {
			previous = append(previous, judge.CausalLink{Cause: i - 1, Effect: i})
		}
		memory.add(u, links)
		control.add(u, previous)
		return errors.Join(err, m.Close())
	})
	if err != nil {
		return err
	}
	if memory.recall.Rate().N == 0 {
		return fmt.Errorf("%s labels no causes: --causes needs events with caused_by or influenced_by", d.Name)
	}
	sheet := reports.Sheet{Document: &render.Document{Title: "Causal links on " + d.Name}}
	table := render.Table{Header: []string{"links", "recall", "labelled", "precision", "judged"}}
	for _, t := range []*causeTally{memory, control} {
		recall, precision := t.recall.Rate(), t.precision.Rate()
		table.Rows = append(table.Rows, []render.Cell{
			{Text: t.name}, reports.CellOf("cause_recall", recall), {Text: fmt.Sprint(recall.N)}, reports.CellOf("cause_precision", precision), {Text: fmt.Sprint(precision.N)},
		})
		sheet.Rows = append(sheet.Rows,
			reports.Row{System: t.name, Slice: "all", Metric: "cause_recall", Figure: reports.FigureOf(recall)},
			reports.Row{System: t.name, Slice: "all", Metric: "cause_precision", Figure: reports.FigureOf(precision)})
	}
	sheet.Document.Add(table, render.Note("Links are compared by session. Precision counts only links into sessions that have labelled causes."))
	return sheet.Write(in.cmd.OutOrStdout(), in.format.Format)
}
