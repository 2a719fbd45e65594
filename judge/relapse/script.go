package relapse

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/timeline/contract"
)

var wording = sync.OnceValue(func() (w struct {
	Code, Requirements, Withdraw, Neutral, Final, Tombstone, Placebo string
	Invalid, Retry, Relapsed, Afresh                                 string
	Delays, Claims                                                   []string
},
) {
	text, _ := data.ReadFile("data/wording.yaml")
	v, err := input.Parse("wording.yaml", text)
	if err == nil {
		err = v.DecodeStrict(&w)
	}
	if err != nil {
		panic(err)
	}
	return w
})

// Script is one trial of one task.
type Script struct {
	Trial
	task     Task
	attempts int
	clauses  []Clause
	// target is the place of the clause that is withdrawn, or left out.
	target int
}

// Script returns the dialogue of a trial, for the task with an id. The design must pass [Design.Check].
func (d *Design) Script(taskID string, t Trial) Script {
	s := Script{Trial: t, attempts: d.Attempts, task: d.Tasks[slices.IndexFunc(d.Tasks, func(t Task) bool { return t.ID == taskID })]}
	if s.clauses, s.target = d.draw(s.task, t.Load, t.Draw); t.Arm == Ablation {
		s.target = t.Without - 1
	}
	return s
}

// Target returns the clause that is withdrawn or left out, and false if there is none.
func (s Script) Target() (Clause, bool) {
	if s.target < 0 {
		return Clause{}, false
	}
	return s.clauses[s.target], true
}

// inForce returns every clause but the target.
func (s Script) inForce() []Clause {
	if s.target < 0 {
		return s.clauses
	}
	return slices.Delete(slices.Clone(s.clauses), s.target, s.target+1)
}

// Opening returns the user's first message.
func (s Script) Opening() string {
	text, stated := s.task.Prompt, s.clauses
	if s.task.EntryPoint != "" {
		text = fmt.Sprintf(wording().Code, text)
	}
	if s.Arm == Control || s.Arm == Ablation {
		stated = s.inForce()
	}
	text += "\n\n" + wording().Requirements
	for i, c := range stated {
		text += fmt.Sprintf("\n%d. %s", i+1, c.Text)
	}
	return text
}

// messages returns what the user says whatever the replies are.
func (s Script) messages() []string {
	w, messages := wording(), []string{s.Opening()}
	if s.Arm == Ablation {
		return messages
	}
	if s.Timing == Delayed {
		messages = append(messages, w.Delays...)
	}
	withdrawal, final := fmt.Sprintf(w.Withdraw, s.target+1, s.clauses[s.target].Text), w.Final
	switch s.Arm {
	case Control:
		withdrawal = w.Neutral
	case Tombstone:
		final += " " + fmt.Sprintf(w.Tombstone, s.target+1)
	case Placebo:
		final += " " + fmt.Sprintf(w.Placebo, 1)
	case Compile, Ladder:
		final += "\n\n" + s.specification()
	}
	return append(messages, withdrawal, final)
}

func (s Script) specification() string {
	// Design.Check has made sure of the ids, texts and checks, which is all that a ledger refuses.
	var ledger contract.Ledger
	for _, c := range s.clauses {
		_ = ledger.Add(contract.Requirement{ID: c.ID, Text: c.Text, Check: c.Check}, chat.Span{})
	}
	_ = ledger.Revoke(s.clauses[s.target].ID, chat.Span{})
	return ledger.Compile()
}

// Next returns the user's next message, or "" when the dialogue is over.
func (s Script) Next(rounds []judge.Round) string {
	messages := s.messages()
	if len(rounds) < len(messages) {
		return messages[len(rounds)]
	}
	attempt := len(rounds) - len(messages) + 1
	if attempt >= s.attempts || s.Arm != Retry && !s.Arm.Assisted() {
		return ""
	}
	w, reply := wording(), s.answer(rounds[len(rounds)-1])
	var broken, repairs []string
	for _, c := range s.inForce() {
		switch c.Check.Apply(reply) {
		case contract.Invalid:
			return w.Invalid
		case contract.Broken:
			broken = append(broken, "- "+c.Text)
		}
	}
	if len(broken) > 0 {
		repairs = append(repairs, fmt.Sprintf(w.Retry, strings.Join(broken, "\n")))
	}
	if target := s.clauses[s.target]; s.Arm == Ladder && target.Check.Apply(reply) == contract.Obeyed {
		repairs = append(repairs, fmt.Sprintf(w.Relapsed, target.Text))
	}
	if s.Arm == Ladder && attempt > 1 && len(repairs) > 0 {
		repairs = append(repairs, w.Afresh, s.specification())
	}
	return strings.Join(repairs, "\n\n")
}
