package model

import (
	"context"
	"fmt"
	"slices"

	"github.com/memeval/memeval/internal/encoder"
	"github.com/memeval/memeval/internal/encoder/kernel"
)

// The model and layer that BERTScore is usually reported with for uncased English.
const (
	DefaultTokenEmbedder = "google-bert/bert-base-uncased"
	DefaultTokenLayer    = 9
)

// TokenEmbedder gives each token of a text a vector of length 1, as BERTScore needs. It is safe
// for concurrent use.
type TokenEmbedder interface {
	Name() string
	// EmbedTokens returns the vectors of each text's tokens. The first is always that of [CLS]
	// and the last that of [SEP], so an empty text has two.
	EmbedTokens(ctx context.Context, texts []string) ([][][]float32, error)
}

// OpenTokenEmbedder returns the hidden states after a layer, counted from 1, of a model that runs
// in this process, found as by [OpenEmbedder]. Layer 0 stands for the last.
func OpenTokenEmbedder(ctx context.Context, name string, layer int, o LocalOptions) (TokenEmbedder, error) {
	l, err := openLocal(ctx, name, o, func(l *local, _ *modelFiles) error {
		if layer < 0 || layer > l.config.Layers {
			return fmt.Errorf("there is no layer %d: choose from 1 to %d", layer, l.config.Layers)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return &localTokenEmbedder{l, layer}, nil
}

type localTokenEmbedder struct {
	*local
	layer int
}

func (e *localTokenEmbedder) Identity() string { return fmt.Sprint(e.identity, " layer ", e.layer) }

func (e *localTokenEmbedder) EmbedTokens(ctx context.Context, texts []string) ([][][]float32, error) {
	vectors := make([][][]float32, len(texts))
	inputs := e.inputs(texts, func(text string) string { return text })
	err := e.run(ctx, inputs, encoder.Options{Layers: e.layer}, func(i int, states kernel.Matrix) {
		all := make([]float32, 0, states.Rows*states.Cols)
		for t := range states.Rows {
			all = append(all, states.Row(t)...)
			unitVector(all[t*states.Cols:])
		}
		vectors[i] = slices.Collect(slices.Chunk(all, states.Cols))
	})
	if err != nil {
		return nil, err
	}
	return vectors, nil
}
