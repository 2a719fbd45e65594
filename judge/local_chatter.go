package judge

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/reasoning"
	"github.com/memeval/memeval/internal/script"
	"github.com/memeval/memeval/judge/internal/rules"
)

// examine has the rules read the answer alone: no working, and no greeting or offer around it. All
// that is judged afterwards is then the same for a terse system and a chatty one.
func (l *Local) examine(ctx context.Context, q datasets.Question, a Answer) (_ reading, err error) {
	if _, plain := plainVerdict(q, a); !plain && !isAccepted(q, a) && script.MostlyLatin(q.Query+a.Text) {
		isChatter := func(stretch string) bool {
			var chance float64
			if err == nil {
				chance, err = apply(ctx, "chatter", func(ctx context.Context) ([]float64, error) { return l.signsOfChatter(ctx, stretch) })
			}
			return chance > 0.5
		}
		final := reasoning.Answer(a.Text, func(text string) bool { return rules.Idle(caseOf(q), text, isChatter) })
		a.Text = rules.Trim(caseOf(q), final, isChatter)
	}
	return reading{Local: l, finding: examine(q, a), question: addressed(q.Query)}, err
}

func (l *Local) signsOfChatter(ctx context.Context, stretch string) ([]float64, error) {
	vectors, err := l.embedder.Embed(ctx, []string{strings.TrimRight(stretch, ",:—–- ")})
	if err != nil {
		return nil, err
	}
	words := english.ReadWords(stretch)
	anyWord := func(is func(english.Word) bool) float64 { return indicator(slices.ContainsFunc(words, is)) }
	endsIn := func(mark string) float64 { return indicator(strings.HasSuffix(stretch, mark)) }
	return appendVector([]float64{
		1, endsIn(":"), endsIn("!"), endsIn("?"), math.Log1p(float64(len(words))),
		anyWord(isNegator), anyWord(isSpeaker), anyWord(isNameOrFigure),
	}, vectors[0]), nil
}
