package reader

import (
	"context"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/internal/english"
)

// rulesLines is how many of the best sentences are searched for a phrase.
const rulesLines = 12

// Rules is the offline reader that needs no model. From the sentences that best cover the question
// it picks the phrase of the type asked for, and it declines when none covers enough.
type Rules struct{}

// Name implements Reader.
func (Rules) Name() string { return "rules" }

// Read implements Reader.
func (r Rules) Read(ctx context.Context, q agent.Query, passages []agent.Passage) (agent.Reply, error) {
	return readFirst(ctx, r, q, passages)
}

// Propose implements Proposer.
func (Rules) Propose(_ context.Context, q agent.Query, passages []agent.Passage, prior Prior) ([]Candidate, error) {
	a, lines := rank(q, passages, prior)
	return a.phrases(lines), nil
}

// phrases returns a candidate from each of the first lines, best first.
func (a asked) phrases(lines []line) []Candidate {
	var found []Candidate
	for _, l := range lines[:min(len(lines), rulesLines)] {
		if text := a.typed(l); text != "" {
			found = append(found, l.candidate(text, true, a.typeBonus()))
		} else {
			text, bonus := a.untyped(l)
			found = append(found, l.candidate(text, false, bonus))
		}
	}
	return best(found)
}

// typeBonus is the worth of a phrase of the right type. A number is surer to be told than a thing.
func (a asked) typeBonus() float64 {
	switch a.Asks {
	case english.AsksNumber, english.AsksDuration, english.AsksFrequency, english.AsksName:
		return exactType
	}
	return rightType
}
