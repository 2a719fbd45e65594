package judge

import (
	"context"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge/internal/rules"
)

// Rules is the deterministic judge. It compares dates, figures, choices and key words, needs no
// model and never fails. It reads English, and it rejects a right answer that shares no wording
// with the gold or its accepted answers.
type Rules struct{}

// Name returns "rules".
func (Rules) Name() string { return "rules" }

// Judge grades an answer and says why.
func (Rules) Judge(_ context.Context, q datasets.Question, a Answer) (Verdict, error) {
	return examine(q, a).Verdict, nil
}

// Approximates reports whether [Rules] can only estimate a verdict, because the question's gold
// describes something that has no one wording.
func Approximates(q datasets.Question) bool {
	return !q.Unanswerable && (q.Rubric || q.Capability == datasets.UserModeling)
}

// Declines reports whether a text refuses to answer. A text that merely holds "not" or "unknown"
// does not, nor does an empty one, nor a refusal that goes on to guess.
func Declines(text string) bool { return rules.Declines(text) }

// Stale reports whether an answer gives one of the question's outdated values as the current one.
func Stale(q datasets.Question, answer string) bool { return examine(q, Answer{Text: answer}).stale }

// finding is what the rules make of an answer. Its flags are reported under every judge.
type finding struct {
	Verdict
	abstained, stale bool
}

func examine(q datasets.Question, a Answer) finding {
	if v, ok := plainVerdict(q, a); ok {
		return finding{Verdict: v, abstained: a.Declined}
	}
	f := rules.Examine(rules.Case{
		Question: q.Query, Gold: q.Gold, Accepted: q.Accepted, Outdated: q.Outdated, Now: q.Time,
		Unanswerable: q.Unanswerable, Rubric: q.Rubric, Descriptive: q.Capability == datasets.UserModeling,
	}, a.Text)
	if Approximates(q) && !f.Declined {
		f.Reason = "approximate: " + f.Reason
	}
	return finding{Verdict{Grade: Grade(f.Grade), Reason: f.Reason}, f.Declined, f.Stale}
}

// plainVerdict settles the answers that need no reading: the empty and the flagged.
func plainVerdict(q datasets.Question, a Answer) (Verdict, bool) {
	switch {
	case a.Declined && q.Unanswerable:
		return Verdict{Grade: Right, Reason: "declines a question that has no answer"}, true
	case a.Declined:
		return Verdict{Reason: "declines a question that has an answer"}, true
	}
	return Verdict{Reason: "the reply is empty"}, a.blank()
}
