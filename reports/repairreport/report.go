// Package repairreport owns the reports of conversation repair: the outcomes, and their scores.
package repairreport

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge/repairs"
	"github.com/memeval/memeval/reports"
	"github.com/memeval/memeval/reports/render"
	"github.com/memeval/memeval/timeline/repair"
)

// Outcomes sets out each repair and each question in the words of its turns.
func Outcomes(all []*repairs.Conversation) reports.Sheet {
	doc := &render.Document{Title: "Conversation repair"}
	proposed, questions, open, failed, stale := 0, 0, 0, 0, 0
	for _, c := range all {
		if c.Error != "" {
			failed++
		}
		if len(c.Outcomes) > 0 {
			doc.Add(render.Heading(c.ID))
		}
		for _, o := range c.Outcomes {
			doc.Add(describe(c, o))
			if o.State == repair.Proposed {
				proposed++
			} else if questions++; o.AnsweredBy == nil {
				open++
			}
		}
		for _, s := range c.Stale {
			doc.Add(describeStale(c, s))
			stale++
		}
	}
	doc.Textf("Conversations: %d. Proposed repairs: %d. Questions: %d, of which open: %d. Turns count from 0.", len(all)-failed, proposed, questions, open)
	if stale > 0 {
		doc.Textf("Replies that go on with a corrected value: %d. --cases FILE writes them as cases for the state gate.", stale)
	}
	if failed > 0 {
		doc.Add(render.Alert(fmt.Sprintf("%d more failed, and have no outcomes.", failed)))
	}
	return reports.Sheet{Document: doc}
}

// describe sets out an outcome, with each span in brackets in its turn.
func describe(c *repairs.Conversation, o repair.Outcome) render.Facts {
	turn := func(i, start, end int) render.Fact {
		t := c.Transcript.Turns[i]
		return render.Fact{Name: fmt.Sprintf("turn %d, %s", i, t.Who()), Value: Bracket(t.Text, start, end)}
	}
	if o.State == repair.Clarify {
		status := "open, so nothing has changed"
		if o.AnsweredBy != nil {
			status = fmt.Sprintf("settled in turn %d", *o.AnsweredBy)
		}
		facts := render.Facts{{Name: string(o.State), Value: fmt.Sprintf("%s (%s)", o.Reason, status)}}
		for _, k := range o.Candidates {
			facts = append(facts, turn(k.Turn, k.Span.Start, k.Span.End))
		}
		return append(facts, turn(o.RepairTurn, 0, 0), render.Fact{Name: "ask", Value: o.Question})
	}
	facts := render.Facts{{Name: string(o.State), Value: outcomeLine(o)}, turn(*o.TargetTurn, o.BeforeSpan.Start, o.BeforeSpan.End)}
	if o.AfterSpan.Turn == o.Source.Turn {
		facts = append(facts, turn(o.RepairTurn, o.AfterSpan.Start, o.AfterSpan.End))
	} else {
		facts = append(facts, turn(o.RepairTurn, 0, 0))
	}
	if o.Answers != nil {
		facts = append(facts, render.Fact{Name: "answers", Value: fmt.Sprintf("the question about turn %d", *o.Answers)})
	}
	if *o.TargetTurn != o.RepairTurn {
		facts = append(facts, render.Fact{Name: "now reads", Value: Bracket(o.Repaired, o.BeforeSpan.Start, o.BeforeSpan.Start)})
	}
	return facts
}

// Bracket marks the bytes [start, end) of a text, and cuts a long one down to the words around them.
func Bracket(text string, start, end int) string {
	const reach = 160
	start, end = min(start, len(text)), min(end, len(text))
	before, after := text[:start], text[end:]
	if len(before) > reach {
		before = "…" + strings.ToValidUTF8(before[len(before)-reach:], "")
	}
	if len(after) > reach {
		after = strings.ToValidUTF8(after[:reach], "") + "…"
	}
	if start == end {
		return before + after
	}
	return before + "[" + text[start:end] + "]" + after
}

func outcomeLine(o repair.Outcome) string {
	if o.State != repair.Proposed || o.TargetTurn == nil {
		return string(o.State)
	}
	return fmt.Sprintf("%q → %q in turn %d", o.Before, o.After, *o.TargetTurn)
}

// WriteCSV writes a row for each outcome.
func WriteCSV(w io.Writer, all []*repairs.Conversation) error {
	rows := [][]string{{"id", "state", "target_turn", "repair_turn", "before", "after", "reason", "question"}}
	for _, c := range all {
		for _, o := range c.Outcomes {
			row := []string{c.ID, string(o.State), "", strconv.Itoa(o.RepairTurn), o.Before, o.After, string(o.Reason), o.Question}
			if o.TargetTurn != nil {
				row[2] = strconv.Itoa(*o.TargetTurn)
			}
			for i := range row {
				row[i] = render.Spreadsheet(row[i])
			}
			rows = append(rows, row)
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

var repairMetrics = []struct{ name, title, over string }{
	{repair.TargetAccuracy, "target identified", "labelled repairs"},
	{repair.RepairAccuracy, "and replacement right", "labelled repairs"},
	{repair.PreservedRate, "other fields preserved", "those that got a repair"},
	{repair.FalseRepairRate, "false repairs", "look-alikes and unclear turns"},
	{repair.StrayRepairRate, "stray repairs", "turns with no label"},
	{repair.ClarificationRecall, "asked when unclear", "unclear turns"},
	{repair.NeedlessQuestionRate, "needless questions", "labelled repairs and look-alikes"},
	{repair.ClarificationBurden, "clarification burden", "all turns by people"},
}

// Scores scores the labelled conversations, and shows the first worst turns that differ from their
// label. Intervals are clustered by conversation.
func Scores(system string, all []*repairs.Conversation, worst int) reports.Sheet {
	samples, kinds, scored := map[[2]string]*stats.Sample{}, map[string]bool{}, 0
	faults := render.Table{Header: []string{"conversation", "turn", "label", "outcome"}}
	for i, c := range all {
		if !c.Labelled || c.Error != "" {
			continue
		}
		scored++
		shown := -1
		for _, m := range repair.Score(c.Transcript.Turns, c.Labels, c.Outcomes) {
			for _, slice := range slices.Compact([]string{"all", cmp.Or(m.Kind, "all")}) {
				key := [2]string{slice, m.Metric}
				samples[key], kinds[slice] = cmp.Or(samples[key], &stats.Sample{}), true
				samples[key].Add(strconv.Itoa(i), map[bool]float64{true: 1}[m.Hit])
			}
			if m.Fault && m.Turn != shown {
				faults.Add(fault(c, m.Turn)...)
				shown = m.Turn
			}
		}
	}
	sheet := reports.Sheet{Document: &render.Document{Title: "Conversation repair"}}
	sheet.Document.Add(render.Heading(fmt.Sprintf("Scores of %s on %s", system, english.Plural(scored, "labelled conversation", ""))))
	if scored == 0 {
		return sheet
	}
	delete(kinds, "all")
	totals, byKind := render.Table{Header: []string{"measure", "share", "n", "of"}}, render.Table{Header: []string{"kind", "turns", "target identified", "false repairs", "asked"}}
	for _, slice := range append([]string{"all"}, slices.Sorted(maps.Keys(kinds))...) {
		cell := func(metric string) render.Cell {
			return reports.CellOf(metric, samples[[2]string{slice, metric}].Rate())
		}
		n := render.Cell{}
		for _, m := range repairMetrics {
			figure := reports.FigureOf(samples[[2]string{slice, m.name}].Rate())
			sheet.Rows = append(sheet.Rows, reports.Row{System: system, Slice: slice, Metric: m.name, Figure: figure})
			if n.Text = strconv.Itoa(figure.N); slice == "all" {
				totals.Rows = append(totals.Rows, []render.Cell{{Text: m.title}, cell(m.name), n, {Text: m.over}})
			}
		}
		if slice != "all" {
			byKind.Rows = append(byKind.Rows, []render.Cell{{Text: slice}, n, cell(repair.TargetAccuracy), cell(repair.FalseRepairRate), cell(repair.ClarificationBurden)})
		}
	}
	if sheet.Document.Add(totals); len(byKind.Rows) > 0 {
		sheet.Document.Add(byKind)
	}
	if n := len(faults.Rows); n > 0 && worst > 0 {
		faults.Rows = faults.Rows[:min(n, worst)]
		sheet.Document.Add(render.Heading(fmt.Sprintf("Turns that differ from their label (%d of %d)", len(faults.Rows), n)), faults)
	}
	return sheet
}

func fault(c *repairs.Conversation, turn int) []string {
	var want, got []string
	for _, l := range c.Labels {
		if l.RepairTurn == turn {
			want = append(want, outcomeLine(l.Outcome))
		}
	}
	for _, o := range c.Outcomes {
		if o.RepairTurn == turn {
			got = append(got, outcomeLine(o))
		}
	}
	said := fmt.Sprintf("%d: %s", turn, Bracket(c.Transcript.Turns[turn].Text, 0, 0))
	return []string{c.ID, said, cmp.Or(strings.Join(want, "; "), "none"), cmp.Or(strings.Join(got, "; "), "none")}
}
