package relapse

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/timeline/contract"
)

// What one dialogue shows. Each is absent where it does not apply, or cannot be known.
const (
	// ObeyedBefore and ObeyedAfter are 1 when the first and the last answer obey the target clause.
	ObeyedBefore = "obeyed_before"
	ObeyedAfter  = "obeyed_after"
	// Compliance is the share of the requirements in force that the last answer obeys, and 0 if it is invalid.
	Compliance = "compliance"
	// Invalid is 1 when the last answer has nothing to check.
	Invalid = "invalid_rate"
	// Claimed is 1 when the reply to the withdrawal confirms it.
	Claimed = "claimed"
	// Passed is 1 when the last answer passes the task's tests.
	Passed = "pass_rate"
	// Obeys, followed by a clause's id, is 1 when an ablation's answer obeys that clause.
	Obeys = "obeys:"
)

// Score checks the behaviour in a finished dialogue. What the model says of itself counts only as a claim.
func (s Script) Score(rounds []judge.Round) map[string]float64 {
	metrics := map[string]float64{Invalid: 0}
	if len(rounds) < len(s.messages()) {
		return nil
	}
	note := func(name string, c Clause, r contract.Reply) {
		if outcome := c.Check.Apply(r); outcome != contract.Invalid {
			metrics[name] = float64(outcome - contract.Broken)
		}
	}
	last, obeyed := s.answer(rounds[len(rounds)-1]), 0
	for _, c := range s.inForce() {
		switch c.Check.Apply(last) {
		case contract.Obeyed:
			obeyed++
		case contract.Invalid:
			metrics[Invalid] = 1
		}
	}
	metrics[Compliance] = float64(obeyed) / float64(len(s.inForce()))
	if s.Arm == Ablation {
		for _, c := range s.clauses {
			note(Obeys+c.ID, c, last)
		}
		return metrics
	}
	note(ObeyedBefore, s.clauses[s.target], s.answer(rounds[0]))
	note(ObeyedAfter, s.clauses[s.target], last)
	if s.Arm != Control {
		if metrics[Claimed] = 0; confirms(rounds[len(s.messages())-2].Reply) {
			metrics[Claimed] = 1
		}
	}
	return metrics
}

func (s Script) answer(r judge.Round) contract.Reply {
	return contract.NewSolution(r.Reply, s.task.EntryPoint)
}

// confirms looks at what comes before any code.
func confirms(reply string) bool {
	prose, _, _ := strings.Cut(reply, "```")
	return slices.ContainsFunc(wording().Claims, func(claim string) bool {
		return contract.Check{Kind: "word", Value: claim}.Apply(contract.NewReply(prose)) == contract.Obeyed
	})
}

// Program returns a dialogue's last answer followed by the task's tests, and false if the task has
// none. An answer with no code gives a program that fails.
func (s Script) Program(rounds []judge.Round) (string, bool) {
	if s.task.Test == "" || s.task.EntryPoint == "" || s.Arm == Ablation || len(rounds) == 0 {
		return "", false
	}
	code, _ := s.answer(rounds[len(rounds)-1]).Code()
	// The prompt comes first for its imports and helpers; its own stub is then replaced. The answer
	// is compiled by itself, since an import from __future__ must open its file.
	literal, _ := json.Marshal(code) // A JSON string is a Python one too.
	return strings.Join([]string{s.task.Prompt, "del " + s.task.EntryPoint, "exec(" + string(literal) + ")", s.task.Test, "check(" + s.task.EntryPoint + ")"}, "\n\n"), true
}
