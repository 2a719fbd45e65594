// Package each owns the bounded loop of the work that does not go through a run, and its one
// policy for failures.
package each

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/memeval/memeval/model"
)

// Loop works through numbered items.
type Loop struct {
	// Jobs is how many items are under way at once. Zero means one.
	Jobs int
	// Progress, when set, is told of each finished item. Calls do not overlap.
	Progress func(done, total int)
}

// Do calls work for each item from 0 to n-1, and returns the error of each.
//
// An item's failure is its own, and the others go on. Only [model.ErrFatal], an error marked by
// [Stop] or the end of ctx stops the loop. That is returned as stopped, and is the cause of the
// ended context that the remaining items are given.
func (l Loop) Do(ctx context.Context, n int, work func(ctx context.Context, i int) error) (failures []error, stopped error) {
	failures = make([]error, n)
	var mu sync.Mutex
	done := 0
	g, working := errgroup.WithContext(ctx)
	g.SetLimit(max(l.Jobs, 1))
	for i := range n {
		g.Go(func() error {
			err := work(working, i)
			marked, stops := errors.AsType[stop](err)
			if stops {
				err = marked.error
			}
			failures[i] = err
			if l.Progress != nil {
				mu.Lock()
				defer mu.Unlock()
				done++
				l.Progress(done, n)
			}
			if stops || errors.Is(err, model.ErrFatal) {
				return err
			}
			return nil
		})
	}
	return failures, cmp.Or(g.Wait(), context.Cause(ctx))
}

type stop struct{ error }

// Stop marks a failure that makes the other items useless. Stop(nil) is nil.
func Stop(err error) error {
	if err == nil {
		return nil
	}
	return stop{err}
}
