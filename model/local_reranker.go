package model

import (
	"context"
	"errors"

	"github.com/memeval/memeval/internal/encoder"
	"github.com/memeval/memeval/internal/encoder/kernel"
	"github.com/memeval/memeval/internal/encoder/wordpiece"
)

// DefaultReranker is a small English cross-encoder.
const DefaultReranker = "cross-encoder/ms-marco-MiniLM-L6-v2"

// OpenReranker returns a cross-encoder that runs in this process, found as by [OpenEmbedder].
// Its scores are logits. A pair that is too long loses the end of its longer text.
func OpenReranker(ctx context.Context, name string, o LocalOptions) (Reranker, error) {
	l, err := openLocal(ctx, name, o, func(l *local, _ *modelFiles) error {
		if !l.savedAs("ForSequenceClassification") || l.config.Labels != 1 {
			return errors.New("a reranker must be a cross-encoder with one label, such as " + DefaultReranker)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return &localReranker{l, lazyHead(l, (*encoder.Model).Classifier)}, nil
}

type localReranker struct {
	*local
	head func() (func(kernel.Matrix) float32, error)
}

func (r *localReranker) Rerank(ctx context.Context, query string, passages []string) ([]float32, error) {
	classify, err := r.head()
	if err != nil {
		return nil, err
	}
	asked := r.tokenizer.Append(nil, query, -1)
	inputs := make([]encoder.Input, len(passages))
	var tokens []wordpiece.Token
	for i, passage := range passages {
		tokens = r.tokenizer.Append(tokens[:0], passage, max(r.maxTokens, len(asked)))
		inputs[i].IDs, inputs[i].Second = r.tokenizer.Pair(wordpiece.Truncate(asked, tokens, r.maxTokens-3))
	}
	scores := make([]float32, len(passages))
	err = r.run(ctx, inputs, encoder.Options{FirstOnly: true}, func(i int, states kernel.Matrix) { scores[i] = classify(states) })
	if err != nil {
		return nil, err
	}
	return scores, nil
}
