package search

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/memeval/memeval/internal/english"
)

// rerankWeight is what one logit of the reranker adds to a turn's log odds.
const rerankWeight = 0.3

// rerank raises the odds of the best turns by how much the reranker prefers each to the worst of
// them, so that none falls behind a turn that it has not read.
func (x *Index) rerank(ctx context.Context, question string, odds []float64) error {
	best := first(odds, bestTurns)
	if len(best) == 0 {
		return nil
	}
	passages := make([]string, len(best))
	for i, t := range best {
		passages[i] = x.inContext(t.At)
	}
	scores, err := x.opts.Reranker.Rerank(ctx, question, passages)
	if err != nil {
		return err
	}
	if len(scores) != len(best) {
		return fmt.Errorf("the reranker %s gave %d scores for %d passages", x.opts.Reranker.Name(), len(scores), len(best))
	}
	worst := slices.Min(scores)
	for i, t := range best {
		odds[t.At] *= math.Exp(rerankWeight * min(100, float64(scores[i]-worst)))
	}
	return nil
}

// inContext returns a turn after the question that it answers, if there is one.
func (x *Index) inContext(at int) string {
	n := x.notes[at]
	if n.place == 0 || !x.notes[at-1].asks {
		return n.Line()
	}
	for _, s := range slices.Backward(english.Split(x.notes[at-1].Text)) {
		if s.IsQuestion() {
			return s.Text + " " + n.Line()
		}
	}
	return n.Line()
}
