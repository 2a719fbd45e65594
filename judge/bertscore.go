package judge

import (
	"context"
	"fmt"
	"strings"

	"github.com/memeval/memeval/model"
)

// BERTScore is the F-measure of greedy matching between two texts' token vectors (Zhang et al.
// 2020), with no IDF weights and no rescaling. Each token takes its nearest in the other text.
// [CLS] and [SEP] may be matched but are not averaged over, and an empty text scores 0, both as in
// the authors' package.
func BERTScore(ctx context.Context, e model.TokenEmbedder, candidate, reference string) (float64, error) {
	texts, err := e.EmbedTokens(ctx, []string{strings.TrimSpace(candidate), strings.TrimSpace(reference)})
	if err != nil {
		return 0, fmt.Errorf("BERTScore with %s: %w", e.Name(), err)
	}
	c, r := texts[0], texts[1]
	if len(c) <= 2 || len(r) <= 2 {
		return 0, nil
	}
	return fMeasure(meanNearest(c[1:len(c)-1], r), meanNearest(r[1:len(r)-1], c)), nil
}

func meanNearest(tokens, others [][]float32) float64 {
	sum := 0.0
	for _, t := range tokens {
		best := float32(-1)
		for _, o := range others {
			var dot float32
			for i, x := range t {
				dot += x * o[i]
			}
			best = max(best, dot)
		}
		sum += float64(best)
	}
	// Rounding takes a text's likeness to itself a little past 1.
	return min(sum/float64(len(tokens)), 1)
}
