package facts

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/viterin/vek/vek32"

	"github.com/memeval/memeval/model"
)

// meaning judges doubtful values by their nearness to a field's examples. It compares cosines
// with each other, and so needs no threshold for each embedder.
type meaning struct {
	embedder model.Embedder

	mu       sync.Mutex
	examples map[*field][][]float32
}

// margin is how much nearer to an example than to a counter-example a value must be.
const margin = 0.08

// confirm returns the facts that were sure or that the embedder bears out.
func (m *meaning) confirm(ctx context.Context, drafts []draft) ([]Fact, error) {
	var probes []string
	for _, d := range drafts {
		if d.probe != "" && m.embedder != nil {
			probes = append(probes, d.probe)
		}
	}
	var vectors [][]float32
	if len(probes) > 0 {
		var err error
		if vectors, err = m.embedder.Embed(ctx, probes); err != nil {
			return nil, fmt.Errorf("embedding doubtful values: %w", err)
		}
	}
	found := make([]Fact, 0, len(drafts))
	for _, d := range drafts {
		if d.probe == "" {
			found = append(found, d.Fact)
			continue
		}
		if m.embedder == nil {
			continue
		}
		examples, err := m.examplesOf(ctx, d.field)
		if err != nil {
			return nil, err
		}
		like, unlike := examples[:len(d.field.Examples)], examples[len(d.field.Examples):]
		if nearest(vectors[0], like) > max(nearest(vectors[0], unlike), 0.4)+margin {
			found = append(found, d.Fact)
		}
		vectors = vectors[1:]
	}
	return found, nil
}

func (m *meaning) examplesOf(ctx context.Context, f *field) ([][]float32, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.examples[f] == nil {
		vectors, err := m.embedder.Embed(ctx, slices.Concat(f.Examples, f.Unlike))
		if err != nil {
			return nil, fmt.Errorf("embedding the examples of field %q: %w", f.Name, err)
		}
		if m.examples == nil {
			m.examples = map[*field][][]float32{}
		}
		m.examples[f] = vectors
	}
	return m.examples[f], nil
}

func nearest(v []float32, among [][]float32) float32 {
	best := float32(-1)
	for _, w := range among {
		best = max(best, vek32.Dot(v, w))
	}
	return best
}
