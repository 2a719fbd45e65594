package judge

import (
	"cmp"
	"context"
	"slices"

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
	return examine(q, a).verdict(), nil
}

// Approximates reports whether [Rules] can only estimate a verdict, because the question's gold
// describes something that has no one wording.
func Approximates(q datasets.Question) bool {
	return !q.Unanswerable && (q.Rubric || q.Capability == datasets.UserModeling)
}

// Declines reports whether a text refuses to answer. A text that merely holds "not" or "unknown"
// does not, nor does an empty one, nor a refusal that goes on to guess.
func Declines(text string) bool { return rules.Declines(Answer{Text: text}.final().Text) }

// Stale reports whether an answer gives one of the question's outdated values as the current one.
func Stale(q datasets.Question, answer string) bool { return examine(q, Answer{Text: answer}).Stale }

// finding is what the rules make of an answer.
type finding struct {
	rules.Case
	rules.Finding
	// Answer is the reply without its working.
	Answer string
}

func (f finding) verdict() Verdict {
	v := Verdict{Grade: Grade(f.Grade), Reason: f.Reason, Declined: &f.Declined, Stale: &f.Stale}
	if (f.Rubric || f.Descriptive) && f.Core != "" && !f.Unanswerable && !f.Declined {
		v.Reason = "approximate: " + v.Reason
	}
	return v
}

// complete fills in what a judge left unsaid.
func (f finding) complete(v Verdict) Verdict {
	right := v.Grade == Right
	declined := f.Declined && !right
	if f.Unanswerable {
		declined = right
	}
	v.Declined, v.Stale = cmp.Or(v.Declined, &declined), cmp.Or(v.Stale, new(f.Stale && !right))
	return v
}

func caseOf(q datasets.Question) rules.Case {
	return rules.Case{
		Question: q.Query, Gold: q.Gold, Accepted: q.Accepted, Outdated: q.Outdated, Now: q.Time,
		Unanswerable: q.Unanswerable, Rubric: q.Rubric, Descriptive: q.Capability == datasets.UserModeling,
	}
}

func examine(q datasets.Question, a Answer) finding {
	f := finding{Case: caseOf(q), Answer: a.final().Text}
	if v, ok := plainVerdict(q, a); ok {
		f.Grade, f.Reason, f.Declined = rules.Grade(v.Grade), v.Reason, a.Declined
	} else if isAccepted(q, a) {
		f.Grade, f.Reason = rules.Right, reasonAccepted
	} else {
		f.Finding = rules.Examine(f.Case, f.Answer)
	}
	return f
}

const reasonAccepted = "equals an accepted answer"

// isAccepted reports whether an answer is the gold or another that the question accepts, word for word.
func isAccepted(q datasets.Question, a Answer) bool {
	final := a.final().Text
	equal := func(gold string) bool { return rules.Equal(gold, a.Text) || rules.Equal(gold, final) }
	return !q.Unanswerable && !a.Declined && (equal(q.Gold) || slices.ContainsFunc(q.Accepted, equal))
}

// plainVerdict settles the answers that need no reading: the flagged, and those with nothing to read.
func plainVerdict(q datasets.Question, a Answer) (Verdict, bool) {
	v := Verdict{Declined: &a.Declined}
	switch {
	case a.Declined && q.Unanswerable:
		v.Grade, v.Reason = Right, "declines a question that has no answer"
	case a.Declined:
		v.Reason = "declines a question that has an answer"
	case a.blank():
		v.Reason = "the reply is empty"
	case a.final().blank() && !isAccepted(q, a):
		v.Reason = "the working ends before any answer"
	}
	return v, v.Reason != ""
}
