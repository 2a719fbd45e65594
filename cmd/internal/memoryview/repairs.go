package memoryview

import (
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/reports/render"
	"github.com/memeval/memeval/reports/repairreport"
	"github.com/memeval/memeval/timeline/repair"
)

// repairView is an outcome in a memory, with the words of both turns as they were said.
type repairView struct {
	repair.Outcome
	TargetText string `json:"target_text,omitempty"`
	RepairText string `json:"repair_text"`
}

func repairViews(m *memstore.Memory) []repairView {
	views := []repairView{}
	for _, o := range m.Repairs() {
		target, _ := m.Turn(o.BeforeSpan.Turn)
		source, _ := m.Turn(o.Source.Turn)
		views = append(views, repairView{o, target.Text, source.Text})
	}
	return views
}

func (v View) repairTable() render.Table {
	t := render.Table{Header: []string{"state", "said", "then", "result"}}
	for _, r := range v.Repairs {
		state, then := render.Cell{Text: string(r.State)}, render.Cell{Text: repairreport.Bracket(r.RepairText, 0, 0), Note: r.Source.Turn}
		if r.AfterSpan.Turn == r.Source.Turn {
			then.Text = repairreport.Bracket(r.RepairText, r.AfterSpan.Start, r.AfterSpan.End)
		}
		if r.State == repair.Proposed {
			said := render.Cell{Text: repairreport.Bracket(r.TargetText, r.BeforeSpan.Start, r.BeforeSpan.End), Note: r.BeforeSpan.Turn}
			t.Rows = append(t.Rows, []render.Cell{state, said, then, {Text: r.Before + " → " + r.After}})
			continue
		}
		if state.Note = "answered"; r.AnsweredBy == nil {
			state.Note, state.Tone = "open", render.Fair
		}
		t.Rows = append(t.Rows, []render.Cell{state, {Text: string(r.Reason)}, then, {Text: r.Question}})
	}
	return t
}
