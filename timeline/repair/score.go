package repair

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
)

// UnmarshalJSON also takes a bare turn number, as labels and other systems write a candidate.
func (c *Candidate) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &c.Turn) == nil {
		return nil
	}
	type fields Candidate
	return json.Unmarshal(data, (*fields)(c))
}

// Label says what one turn should give. A person's turn without a label should give nothing.
type Label struct {
	Outcome
	// Preserved holds words of the target turn that a repair must leave alone.
	Preserved []string `json:"preserved,omitempty"`
}

// Check reports a label that does not fit its conversation.
func (l Label) Check(turns []chat.Turn) error {
	switch {
	case l.State != Proposed && l.State != Clarify && l.State != None:
		return fmt.Errorf("state is %q: use proposed-repair, clarify or none", l.State)
	case l.RepairTurn < 0 || l.RepairTurn >= len(turns):
		return fmt.Errorf("repair_turn is %d, but the %d messages count from 0", l.RepairTurn, len(turns))
	case l.State != Proposed:
		return nil
	case l.TargetTurn == nil || *l.TargetTurn < 0 || *l.TargetTurn > l.RepairTurn:
		return fmt.Errorf("a proposed-repair needs a target_turn from 0 to its repair_turn, %d", l.RepairTurn)
	}
	for _, words := range append([]string{l.Before}, l.Preserved...) {
		if words == "" || !strings.Contains(strings.ToLower(turns[*l.TargetTurn].Text), strings.ToLower(words)) {
			return fmt.Errorf("%q is not in turn %d: before and preserved must quote the target turn", words, *l.TargetTurn)
		}
	}
	return nil
}

// The metrics. Each is a share of the marks that carry its name.
const (
	// TargetAccuracy is over labelled repairs: the right turn, and the right words in it.
	TargetAccuracy = "target_accuracy"
	// RepairAccuracy also needs the right replacement.
	RepairAccuracy = "repair_accuracy"
	// PreservedRate is over labelled repairs that got a repair: no preserved words changed.
	PreservedRate = "preserved_rate"
	// FalseRepairRate is over turns labelled none or clarify: something was changed.
	FalseRepairRate = "false_repair_rate"
	// StrayRepairRate is the same over people's turns that have no label.
	StrayRepairRate = "stray_repair_rate"
	// ClarificationRecall is over turns labelled clarify: a question was asked, and nothing changed.
	ClarificationRecall = "clarification_recall"
	// NeedlessQuestionRate is over the other labelled turns: a question was asked.
	NeedlessQuestionRate = "needless_question_rate"
	// ClarificationBurden is over all people's turns: a question was asked.
	ClarificationBurden = "clarification_burden"
)

// Mark is one observation of a metric.
type Mark struct {
	Metric string
	// Kind is the label's, and Turn its repair turn.
	Kind string
	Turn int
	// Hit says that what the metric counts took place, and Fault that this was not as labelled.
	Hit, Fault bool
}

// Score marks any system's outcomes for a conversation against labels that have passed Check.
func Score(turns []chat.Turn, labels []Label, outcomes []Outcome) []Mark {
	var marks []Mark
	byTurn, labelsOf := map[int][]Outcome{}, map[int][]Label{}
	for _, o := range outcomes {
		byTurn[o.RepairTurn] = append(byTurn[o.RepairTurn], o)
	}
	for _, l := range labels {
		labelsOf[l.RepairTurn] = append(labelsOf[l.RepairTurn], l)
	}
	for i, t := range turns {
		asked := slices.ContainsFunc(byTurn[i], func(o Outcome) bool { return o.State == Clarify })
		repairs := slices.DeleteFunc(byTurn[i], func(o Outcome) bool { return o.State != Proposed })
		kind, labelled := "", false
		mark := func(metric string, hit, want bool) { marks = append(marks, Mark{metric, kind, i, hit, hit != want}) }
		for _, l := range labelsOf[i] {
			kind, labelled = l.Kind, true
			if l.State == Clarify {
				mark(ClarificationRecall, asked && len(repairs) == 0, true)
			} else {
				mark(NeedlessQuestionRate, asked, false)
			}
			if l.State != Proposed {
				mark(FalseRepairRate, len(repairs) > 0, false)
				continue
			}
			placed := func(o Outcome) bool {
				return o.TargetTurn != nil && *o.TargetTurn == *l.TargetTurn && agree(o.Before, l.Before)
			}
			mark(TargetAccuracy, slices.ContainsFunc(repairs, placed), true)
			mark(RepairAccuracy, slices.ContainsFunc(repairs, func(o Outcome) bool { return placed(o) && agree(o.After, l.After) }), true)
			if len(repairs) > 0 && len(l.Preserved) > 0 {
				mark(PreservedRate, !slices.ContainsFunc(repairs, func(o Outcome) bool { return harms(o, l, turns[*l.TargetTurn].Text) }), true)
			}
		}
		if t.ByPerson() && !labelled {
			mark(StrayRepairRate, len(repairs) > 0, false)
		}
		if t.ByPerson() {
			mark(ClarificationBurden, asked, asked)
		}
	}
	return marks
}

// agree reports whether one span's words lie within the other's, with at most three to spare, and
// are more than grammar: "the 9th" agrees with "9th", but a whole sentence agrees with nothing in it.
func agree(a, b string) bool {
	words := func(text string) (all []string) {
		for _, t := range english.Tokenise(text) {
			if t.IsWord() {
				all = append(all, t.Word)
			}
		}
		return all
	}
	short, long := words(a), words(b)
	if len(short) > len(long) {
		short, long = long, short
	}
	content := len(short) == len(long) || slices.ContainsFunc(short, func(w string) bool { return !english.IsStop(w) })
	return len(short) > 0 && content && len(long)-len(short) <= 3 && strings.Contains(" "+strings.Join(long, " ")+" ", " "+strings.Join(short, " ")+" ")
}

// harms reports whether a repair changes preserved words. Without a repaired text or a span, a
// system is taken to replace its words wherever they occur in the turn.
func harms(o Outcome, l Label, target string) bool {
	if o.TargetTurn == nil || *o.TargetTurn != *l.TargetTurn {
		return true // It changed a claim that nobody corrected.
	}
	repaired := o.Repaired
	switch at := o.BeforeSpan; {
	case repaired != "":
	case at.Start >= 0 && at.Start < at.End && at.End <= len(target):
		repaired = target[:at.Start] + o.After + target[at.End:]
	default:
		repaired = strings.ReplaceAll(target, o.Before, o.After)
	}
	return slices.ContainsFunc(l.Preserved, func(words string) bool { return !strings.Contains(strings.ToLower(repaired), strings.ToLower(words)) })
}
