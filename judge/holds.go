package judge

import (
	"context"
	"slices"
	"strings"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge/internal/rules"
)

// Held is what a text has of a question's values.
type Held struct{ Answer, Outdated bool }

// Holds reports whether a text, such as the context that a memory supplied, has a question's answer
// somewhere in it, and whether it has an outdated value. Unlike a reply, it need not choose between
// them. The judge is asked only about the sentences that come closest, and only when the rules find
// some of the gold's words and not enough.
func (s Scorer) Holds(ctx context.Context, q datasets.Question, text string) (Held, error) {
	c := caseOf(q)
	c.Outdated = nil
	sentences := rules.Sentences(c, text)
	mentioned := func(value string) bool {
		old := rules.Case{Question: q.Query, Gold: value}
		ranked := rules.Sentences(old, text)
		return len(ranked) > 0 && rules.Compare(old, ranked[0]).Recall == 1
	}
	held := Held{Outdated: slices.ContainsFunc(q.Outdated, mentioned)}
	if q.Unanswerable || len(sentences) == 0 {
		return held, nil
	}
	// The members of a list may have been told apart.
	closest := sentences[:min(len(sentences), 3)]
	whole := rules.Compare(c, strings.Join(closest, "\n"))
	if whole.Items > 1 && whole.Recall < 1 {
		whole = rules.Compare(c, strings.Join(sentences[:min(len(sentences), 100)], "\n"))
	}
	held.Answer = whole.Items > 1 && whole.Recall == 1 || rules.Compare(c, closest[0]).Recall == 1 ||
		slices.ContainsFunc(closest, func(sentence string) bool { return rules.Examine(c, sentence).Grade == rules.Right })
	if held.Answer || whole.Recall == 0 || s.Judge == nil {
		return held, nil
	}
	q.Outdated = nil
	grade := s.Judge.Judge
	if l, ok := s.Judge.(*Local); ok {
		// Whether the sentence declines is of no use here, and costs most of the time.
		grade = func(ctx context.Context, q datasets.Question, a Answer) (Verdict, error) {
			_, v, err := l.grade(ctx, q, a)
			return v, err
		}
	}
	v, err := grade(ctx, q, Answer{Text: closest[0]})
	held.Answer = err == nil && v.Grade == Right
	return held, err
}
