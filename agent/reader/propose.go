package reader

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
)

// Proposer is a reader that picks its answer out of the context, and can show the runners-up. Its
// Read gives the first candidate.
type Proposer interface {
	Reader
	// Propose returns candidates, best first. The prior may be nil.
	Propose(ctx context.Context, q agent.Query, passages []agent.Passage, prior Prior) ([]Candidate, error)
}

// Prior weighs turns by their ids, from 0 to 1, as a search that knows more than the words would.
type Prior map[string]float64

// Candidate is a possible answer with the sentence that it comes from.
type Candidate struct {
	Text string
	// Sentence starts at byte Start of Turn, which was said at Time.
	Sentence string
	Start    int
	Turn     chat.Turn
	Time     time.Time
	// Cover is the share of the question that the sentence and its surroundings hold.
	Cover float64
	// Typed says that Text is of the type asked for, such as a number for "how many".
	Typed bool
	// Score compares the candidates for one question.
	Score float64
	// Marked is a model's logit for Text, and NoAnswer its logit for there being no answer in the
	// turn. Both are 0 from a reader with no model, and Marked is for a Text that rules chose.
	Marked, NoAnswer float64
}

func (l line) candidate(text string, typed bool, bonus float64) Candidate {
	return Candidate{Text: text, Sentence: l.text, Start: l.start, Turn: l.turn, Time: l.time, Cover: l.cover, Typed: typed, Score: l.score + bonus}
}

func best(candidates []Candidate) []Candidate {
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(b.Score, a.Score) })
	return candidates
}
