package encoder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/memeval/memeval/internal/encoder/kernel"
)

// batchTokens is enough to repay a pass over the weights, and few enough to stay in the cache.
const batchTokens = 240

// Input is one sequence of token ids.
type Input struct {
	IDs []int32
	// Second is where the second text of a pair begins, or 0.
	Second int
}

// Options say which states Run computes.
type Options struct {
	// Layers is how many layers to run. Zero means all of them.
	Layers int
	// FirstOnly asks for each input's first token alone, which spares most of the last layer.
	FirstOnly bool
}

var (
	// cores admits one batch for each core, over all models and callers. More would run no
	// faster, and each would need a workspace.
	cores      = sync.OnceValue(func() chan struct{} { return make(chan struct{}, runtime.GOMAXPROCS(0)) })
	workspaces = sync.Pool{New: func() any { return new(workspace) }}
)

// Run encodes the inputs on all cores and calls visit with the states of each, a row for each
// token. Calls come from several goroutines, and the states are valid only during the call.
// An input's states are the same to the last bit whatever the other inputs are.
func (m *Model) Run(ctx context.Context, inputs []Input, o Options, visit func(i int, states kernel.Matrix)) error {
	o.Layers = cmp.Or(o.Layers, len(m.layers))
	if err := m.check(inputs, o); err != nil {
		return err
	}
	starts := split(inputs, cap(cores()))
	batches := len(starts) - 1
	var next atomic.Int64
	g, ctx := errgroup.WithContext(ctx)
	for range min(batches, cap(cores())) {
		g.Go(func() error {
			for b := int(next.Add(1)) - 1; b < batches; b = int(next.Add(1)) - 1 {
				if err := m.runBatch(ctx, inputs[starts[b]:starts[b+1]], starts[b], o, visit); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return g.Wait()
}

func (m *Model) runBatch(ctx context.Context, batch []Input, first int, o Options, visit func(int, kernel.Matrix)) error {
	select {
	case cores() <- struct{}{}:
		defer func() { <-cores() }()
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	m.forward(w, batch, o)
	row := 0
	for i, in := range batch {
		n := len(in.IDs)
		if o.FirstOnly {
			n = 1
		}
		// Attention and normalisation spread a NaN to every element.
		if math.IsNaN(float64(w.states.Row(row)[0])) {
			return errors.New("the output is not a number, so the weights are damaged")
		}
		visit(first+i, w.states.RowRange(row, n))
		row += n
	}
	return nil
}

func (m *Model) check(inputs []Input, o Options) error {
	if o.Layers < 1 || o.Layers > len(m.layers) {
		return fmt.Errorf("there is no layer %d: the model has %d", o.Layers, len(m.layers))
	}
	for _, in := range inputs {
		if n := len(in.IDs); n == 0 || n > m.config.Positions {
			return fmt.Errorf("an input has %d tokens, and the model takes 1 to %d", n, m.config.Positions)
		}
		if slices.Min(in.IDs) < 0 || int(slices.Max(in.IDs)) >= m.config.Vocab {
			return fmt.Errorf("the tokenizer does not belong to this model, which has only %d tokens", m.config.Vocab)
		}
	}
	return nil
}

// split returns where each batch starts, and then len(inputs). Batches are about equal in
// tokens, and their number is a multiple of workers, so that the workers finish together.
func split(inputs []Input, workers int) []int {
	total := countTokens(inputs)
	batches := (total + batchTokens*workers - 1) / (batchTokens * workers) * workers
	var starts []int
	done, last := 0, -1
	for i, in := range inputs {
		if b := (done + len(in.IDs)/2) * batches / total; b > last {
			starts, last = append(starts, i), b
		}
		done += len(in.IDs)
	}
	return append(starts, len(inputs))
}

func countTokens(inputs []Input) (n int) {
	for _, in := range inputs {
		n += len(in.IDs)
	}
	return n
}
