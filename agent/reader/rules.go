package reader

import (
	"context"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/internal/english"
)

// rulesLines is how many of the best sentences are searched for a phrase.
const rulesLines = 12

// minCover is the share of a question that some statement must hold for there to be an answer.
const minCover = 0.25

// Rules is the offline reader that needs no model. From the sentences that best cover the question
// it picks the phrase of the type asked for, and it declines when none covers enough.
type Rules struct{}

// Name implements Reader.
func (Rules) Name() string { return "rules" }

// Read implements Reader.
func (r Rules) Read(ctx context.Context, q agent.Query, passages []agent.Passage) (agent.Reply, error) {
	candidates, err := r.Propose(ctx, q, passages, nil)
	if !slices.ContainsFunc(candidates, func(c Candidate) bool { return c.Cover >= minCover }) {
		return Decline(), err
	}
	return agent.Reply{Text: candidates[0].Text}, nil
}

// Propose implements Proposer.
func (Rules) Propose(_ context.Context, q agent.Query, passages []agent.Passage, prior Prior) ([]Candidate, error) {
	a, lines := rank(q, passages, prior)
	return a.phrases(slices.DeleteFunc(lines, func(l line) bool { return l.cover == 0 && prior[l.turn.ID] == 0 })), nil
}

// phrases returns a candidate from each of the first lines, best first.
func (a asked) phrases(lines []line) []Candidate {
	var found []Candidate
	for _, l := range lines[:min(len(lines), rulesLines)] {
		found = append(found, a.phrase(l))
	}
	return best(found)
}

func (a asked) phrase(l line) Candidate {
	if text := a.typed(l); text != "" {
		return l.candidate(text, true, a.typeBonus())
	}
	text, bonus := a.untyped(l)
	return l.candidate(text, false, bonus)
}

// typeBonus is the worth of a phrase of the right type. A number is surer to be told than a thing.
func (a asked) typeBonus() float64 {
	switch a.Asks {
	case english.AsksNumber, english.AsksDuration, english.AsksFrequency, english.AsksName:
		return exactType
	}
	return rightType
}
