package model

import (
	"context"
	"fmt"
	"strings"

	"github.com/memeval/memeval/internal/encoder"
	"github.com/memeval/memeval/internal/encoder/kernel"
)

// OpenReaderStates returns a reader as [OpenExtractor] does, and an embedder that shares its weights
// and shows what it makes of a passage. The embedder takes a question, a line break and the passage.
// It gives the mean state of the passage's tokens after a layer, counted from 1.
func OpenReaderStates(ctx context.Context, name string, layer int, o LocalOptions) (Extractor, Embedder, error) {
	x, err := OpenExtractor(ctx, name, o)
	if err != nil {
		return nil, nil, err
	}
	return x, readerStates{x.(*localExtractor), layer}, nil
}

type readerStates struct {
	*localExtractor
	layer int
}

func (r readerStates) Identity() string { return fmt.Sprint(r.identity, " states ", r.layer) }

func (r readerStates) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	size := min(windowTokens, r.maxTokens)
	inputs, vectors := make([]encoder.Input, len(texts)), make([][]float32, len(texts))
	for i, text := range texts {
		question, passage, _ := strings.Cut(text, "\n")
		asked, read := r.cut(question), r.cut(passage)
		inputs[i].IDs, inputs[i].Second = r.join(asked[:min(len(asked), size/6)], read[:min(len(read), size/2)])
	}
	return vectors, r.run(ctx, inputs, encoder.Options{Layers: r.layer}, func(i int, states kernel.Matrix) {
		vectors[i] = make([]float32, states.Cols)
		for t := inputs[i].Second; t < states.Rows; t++ {
			for j, v := range states.Row(t) {
				vectors[i][j] += v
			}
		}
		unitVector(vectors[i])
	})
}
