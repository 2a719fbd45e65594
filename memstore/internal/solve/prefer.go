package solve

import (
	"fmt"
	"slices"

	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/internal/english"
)

// alternatives returns the two sides of "Would I rather walk or drive?".
func alternatives(q Question) []english.Phrase {
	or := index(q.Phrase, 2, "or")
	switch {
	case q.Asks == english.AsksOrder || or < 0 || q.At(or+1).Is("not", "no"):
		return nil
	case len(q.Options) == 2 && (q.Asks != english.AsksYesNo || !q.Options[0].At(0).IsVerb() && q.Options[0].At(0).Tag != "MD"):
		return q.Options
	case q.Asks != english.AsksYesNo:
		return nil
	}
	right := q.Slice(or+1, len(q.Tokens))
	// The first side starts as the second does, or else is about as long.
	from := max(2, or-len(right.Tokens))
	for i := or - 1; i >= max(2, or-len(right.Tokens)-3); i-- {
		t, first := q.At(i), right.At(0)
		bothPrepositions := t.IsPreposition() && first.IsPreposition()
		sameClass := t.Tag == first.Tag && !t.IsNoun() || bothPrepositions
		if t.Word == first.Word || sameClass {
			from = i
			break
		}
	}
	if left := q.Slice(from, or); !left.IsZero() && !right.IsZero() {
		return []english.Phrase{left, right}
	}
	return nil
}

// prefer answers a choice between two alternatives with the one that the best statements come
// nearer to in meaning. A clause that denies or dislikes counts for the other.
func (s Solver) prefer(q Question, candidates []reader.Candidate) (Result, error) {
	sides := alternatives(q)
	if sides == nil || s.Likeness == nil {
		return Result{}, nil
	}
	var clauses []string
	var weights []float64
	var from []reader.Candidate
	for rank, c := range candidates {
		for _, sentence := range english.Analyse(c.Sentence) {
			if len(sentence.Clauses) == 0 {
				sentence.Clauses = []english.Clause{{Phrase: sentence.Phrase}}
			}
			for _, clause := range sentence.Clauses {
				weight := 2 / float64(2+rank)
				if (clause.Negated || clause.Ceased) != (clause.Leaning() < 0) {
					weight = -weight
				}
				clauses, weights, from = append(clauses, clause.Text), append(weights, weight), append(from, c)
			}
		}
	}
	var near [2][]float64
	for i, side := range sides {
		var err error
		if near[i], err = s.Likeness(side.Text, clauses); err != nil {
			return Result{}, err
		}
	}
	votes, sum := make([]float64, len(clauses)), 0.0
	for i, weight := range weights {
		votes[i] = weight * (near[0][i] - near[1][i]) * max(near[0][i], near[1][i], 0)
		sum += votes[i]
	}
	if sum == 0 {
		return Result{}, nil
	}
	side, ground := sides[0], from[slices.Index(votes, slices.Max(votes))]
	if sum < 0 {
		side, ground = sides[1], from[slices.Index(votes, slices.Min(votes))]
	}
	return Result{Text: side.Text, How: fmt.Sprintf("a hypothesis, mostly from %q", ground.Sentence), Turns: []string{ground.Turn.ID}}, nil
}
