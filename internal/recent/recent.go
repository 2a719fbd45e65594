// Package recent owns a small memory of the latest results, for work that a sweep asks for again
// under each of its settings.
package recent

import (
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/memeval/memeval/model"
)

// Results keeps the latest values by key. It is safe for concurrent use.
type Results[K comparable, V any] struct{ kept *lru.Cache[K, timed[V]] }

type timed[V any] struct {
	value V
	took  time.Duration
}

// New returns a memory for so many results, and at least one.
func New[K comparable, V any](size int) Results[K, V] {
	kept, _ := lru.New[K, timed[V]](max(size, 1)) // Fails only for a size under 1.
	return Results[K, V]{kept}
}

// Get returns the kept value, or else computes and keeps it. Either way the work counts on the
// context's model.Stopwatch as long as it first took, so that no setting looks faster for coming later.
func (r Results[K, V]) Get(ctx context.Context, key K, compute func(context.Context) (V, error)) (V, error) {
	start := time.Now()
	result, ok := r.kept.Get(key)
	if !ok {
		inner, elapsed := model.Stopwatch(ctx)
		value, err := compute(inner)
		if err != nil {
			return value, err
		}
		result = timed[V]{value, elapsed()}
		r.kept.Add(key, result)
	}
	model.CorrectLatency(ctx, result.took-time.Since(start))
	return result.value, nil
}

// Clear forgets everything.
func (r Results[K, V]) Clear() { r.kept.Purge() }
