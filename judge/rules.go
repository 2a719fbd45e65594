package judge

import (
	"context"
	"regexp"
	"slices"

	"github.com/memeval/memeval/datasets"
)

// Rules is the deterministic judge. It needs no model and never fails.
type Rules struct{}

// Name returns "rules".
func (Rules) Name() string { return "rules" }

// Judge grades an answer and says why.
func (Rules) Judge(_ context.Context, q datasets.Question, a Answer) (Verdict, error) {
	switch declined := a.abstains(); {
	case a.blank():
		return Verdict{Reason: "the reply is empty"}, nil
	case q.Unanswerable && declined:
		return Verdict{Grade: Right, Reason: "declines a question that has no answer"}, nil
	case q.Unanswerable:
		return Verdict{Reason: "answers a question that has no answer"}, nil
	case declined:
		return Verdict{Reason: "declines a question that has an answer"}, nil
	case holds(a.Text, q.Gold) || slices.ContainsFunc(q.Accepted, func(gold string) bool { return holds(a.Text, gold) }):
		return Verdict{Grade: Right, Reason: "holds the gold"}, nil
	}
	return Verdict{Reason: "lacks the gold"}, nil
}

// Stale reports whether an answer gives one of the question's outdated values as the current one.
func Stale(q datasets.Question, answer string) bool {
	return !holds(answer, q.Gold) && slices.ContainsFunc(q.Outdated, func(old string) bool { return holds(answer, old) })
}

var refusal = regexp.MustCompile(`(?i)^\W*unknown\W*$|\b(don't know|no information|not mentioned|no record)\b`)

// Declines reports whether a text refuses to answer.
func Declines(text string) bool { return refusal.MatchString(text) }

func holds(answer, gold string) bool {
	have, want, found := stems(plainWords(answer)), stems(plainWords(gold)), 0
	for _, w := range want {
		if slices.Contains(have, w) {
			found++
		}
	}
	return found > 0 && 4*found >= 3*len(want)
}
