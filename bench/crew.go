package bench

import (
	"context"
	"sync"
)

// crew is like an errgroup with a limit, but its goroutines take one task after another: growing a
// new stack for each would cost a tenth of a short call. One goroutine hands out the tasks and waits.
type crew struct {
	tasks   chan func() error
	unused  int
	working sync.WaitGroup
	cancel  context.CancelCauseFunc
	failed  sync.Once
	err     error
}

// newCrew returns a crew of up to size goroutines, and a context that ends with the first error.
func newCrew(ctx context.Context, size int) (*crew, context.Context) {
	ctx, cancel := context.WithCancelCause(ctx)
	return &crew{tasks: make(chan func() error), unused: size, cancel: cancel}, ctx
}

// do returns once a goroutine has taken the task. Tasks still run after an error.
func (c *crew) do(task func() error) {
	if c.unused > 0 {
		c.unused--
		c.working.Go(c.work)
	}
	c.tasks <- task
}

func (c *crew) work() {
	for task := range c.tasks {
		if err := task(); err != nil {
			c.failed.Do(func() {
				c.err = err
				c.cancel(err)
			})
		}
	}
}

// wait returns the first error, once every task has ended.
func (c *crew) wait() error {
	close(c.tasks)
	c.working.Wait()
	c.cancel(nil)
	return c.err
}
