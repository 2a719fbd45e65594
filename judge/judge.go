// Package judge owns scoring: it holds a reply against its gold and gives metrics and verdicts.
package judge

import (
	"context"
	"strings"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/reasoning"
	"github.com/memeval/memeval/judge/internal/rules"
	"github.com/memeval/memeval/model"
)

// ErrUnreadable marks a model's reply in which no verdict could be found, even on asking again.
// The item is unscored: it is neither right nor wrong.
var ErrUnreadable = model.ErrUnreadable

// Answer is what a system said to a question.
type Answer struct {
	Text string
	// Declined is the system's own flag that it chose not to answer.
	Declined bool
}

// final returns the answer without the working that led to it.
func (a Answer) final() Answer { return Answer{reasoning.Answer(a.Text, rules.Sociable), a.Declined} }

func (a Answer) blank() bool { return !a.Declined && strings.TrimSpace(a.Text) == "" }

// Grade is a mark on ES-MemEval's scale.
type Grade int

// The grades. A binary judge never gives Partial.
const (
	Wrong Grade = iota
	Partial
	Right
)

// Verdict is a judge's decision on one answer.
type Verdict struct {
	Grade  Grade
	Reason string
	// Votes are the grades of a panel's members, in their order. A lone judge leaves it nil.
	Votes []Grade
	// Declined says that the answer refuses, and Stale that it gives an outdated value as the
	// current one. Where a judge leaves one nil, it follows from the grade, or else from the rules.
	Declined, Stale *bool
}

// Judge decides whether an answer is right. It is safe for concurrent use.
type Judge interface {
	Name() string
	// Judge returns an error when it has no verdict. An error is never a wrong answer.
	Judge(ctx context.Context, q datasets.Question, a Answer) (Verdict, error)
}
