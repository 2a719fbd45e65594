package cache

import (
	"context"
	"fmt"
	"slices"
	"sync"
)

// memoChunk is how many values are computed between saves, and so how many a crash can lose.
const memoChunk = 256

// Memo remembers the values of a function that is best called in batches: the latest in memory,
// and all in a Store. Of the goroutines that want a value at once, one computes it. Set the
// exported fields before use.
type Memo[T any] struct {
	Store  *Store
	Bucket string
	Encode func(T) []byte
	Decode func([]byte) (T, bool)
	// Budget is roughly how many bytes of values stay in memory.
	Budget int

	mu sync.Mutex
	// Values move from old to recent when used, and old is dropped when recent is half the budget.
	recent, old map[Key]held[T]
	bytes       int
	flying      map[Key]*flight[T]
}

type held[T any] struct {
	value T
	bytes int
}

// flight is a value that some goroutine is fetching.
type flight[T any] struct {
	held[T]
	ok   bool
	done chan struct{}
}

// Get returns the value of each key. compute is given positions in keys, and returns their values
// in that order. It may be called several times, or never.
func (m *Memo[T]) Get(ctx context.Context, keys []Key, compute func(positions []int) ([]T, error)) ([]T, error) {
	values := make([]T, len(keys))
	wanted := make([]int, len(keys))
	for i := range wanted {
		wanted[i] = i
	}
	// What another goroutine failed to compute, perhaps by being cancelled, goes round again.
	for len(wanted) > 0 {
		flights := make([]*flight[T], len(keys))
		for chunk := range slices.Chunk(wanted, memoChunk) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if err := m.fetch(ctx, keys, m.claim(keys, chunk, values, flights), flights, compute); err != nil {
				return nil, err
			}
		}
		wanted = wanted[:0]
		for i, f := range flights {
			if f == nil {
				continue
			}
			select {
			case <-f.done:
			case <-ctx.Done():
				return nil, ctx.Err()
			}
			if values[i] = f.value; !f.ok {
				wanted = append(wanted, i)
			}
		}
	}
	return values, nil
}

// claim gives each position a value from memory or a flight, and returns those with new flights.
func (m *Memo[T]) claim(keys []Key, positions []int, values []T, flights []*flight[T]) (mine []int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.flying == nil {
		m.flying, m.recent = map[Key]*flight[T]{}, map[Key]held[T]{}
	}
	done := make(chan struct{})
	for _, i := range positions {
		if h, ok := m.recent[keys[i]]; ok {
			values[i] = h.value
		} else if h, ok := m.old[keys[i]]; ok {
			values[i] = h.value
			m.hold(keys[i], h)
		} else if flights[i] = m.flying[keys[i]]; flights[i] == nil {
			flights[i] = &flight[T]{done: done}
			m.flying[keys[i]] = flights[i]
			mine = append(mine, i)
		}
	}
	return mine
}

func (m *Memo[T]) hold(key Key, h held[T]) {
	const overhead = 96 // of a map entry
	if m.bytes += h.bytes + overhead; m.bytes > m.Budget/2 {
		m.old, m.recent, m.bytes = m.recent, map[Key]held[T]{}, h.bytes+overhead
	}
	m.recent[key] = h
}

// fetch ends the flights at the positions mine, with values from the store or from compute.
func (m *Memo[T]) fetch(ctx context.Context, keys []Key, mine []int, flights []*flight[T], compute func([]int) ([]T, error)) error {
	if len(mine) == 0 {
		return nil
	}
	defer m.land(keys, mine, flights)
	var missing []int
	for j, b := range m.Store.Get(ctx, m.Bucket, Pick(keys, mine)) {
		f := flights[mine[j]]
		if b != nil {
			f.bytes = len(b)
			f.value, f.ok = m.Decode(b)
		}
		if !f.ok {
			missing = append(missing, mine[j])
		}
	}
	if len(missing) == 0 {
		return nil
	}
	computed, err := compute(missing)
	if err != nil {
		return err
	}
	if len(computed) != len(missing) {
		return fmt.Errorf("got %d %s for %d inputs", len(computed), m.Bucket, len(missing))
	}
	encoded := make([][]byte, len(missing))
	for j, i := range missing {
		encoded[j] = m.Encode(computed[j])
		flights[i].held, flights[i].ok = held[T]{computed[j], len(encoded[j])}, true
	}
	m.Store.Put(ctx, m.Bucket, Pick(keys, missing), encoded)
	return nil
}

func (m *Memo[T]) land(keys []Key, mine []int, flights []*flight[T]) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, i := range mine {
		delete(m.flying, keys[i])
		if flights[i].ok {
			m.hold(keys[i], flights[i].held)
		}
	}
	close(flights[mine[0]].done) // One claim's flights share a channel.
}

// Pick returns the elements of all at the given positions.
func Pick[E any](all []E, positions []int) []E {
	some := make([]E, len(positions))
	for j, i := range positions {
		some[j] = all[i]
	}
	return some
}
