// Package retry owns how a call to a server is timed out, paced and tried again.
package retry

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"
)

// The values that a Policy's zero fields stand for. The waits between DefaultAttempts tries add
// up to over a minute, which outlasts a per-minute rate limit.
const (
	DefaultAttempts = 9
	DefaultTimeout  = 2 * time.Minute
	DefaultBackoff  = 500 * time.Millisecond
)

const (
	// longestBackoff is in units of Policy.Backoff.
	longestBackoff = 64
	// longestWait bounds the Retry-After that is sat out. Beyond it, stopping and resuming later
	// serves the user better than a run that seems to hang.
	longestWait = 10 * time.Minute
	// mostTimeouts is lower than the number of attempts because each time-out is slow, and the
	// server may have charged for it.
	mostTimeouts = 3
)

// ErrTimeout marks a try that got no whole reply in time.
var ErrTimeout = errors.New("no reply in time")

// ErrLongWait marks a server that asks for a longer wait than a run sits out.
var ErrLongWait = errors.New("the server asks for a long wait")

// Policy says how often and how patiently a call is tried. The zero value is the default policy.
type Policy struct {
	// Attempts is the most tries, the first included.
	Attempts int
	// Timeout bounds one try.
	Timeout time.Duration
	// Backoff is the wait after the first failure. It doubles after each further one.
	Backoff time.Duration
	// Pace, when set, is called before every try and blocks until the try may start.
	Pace func(context.Context) error
}

type transient struct {
	error
	after time.Duration
}

func (t transient) Unwrap() error { return t.error }

// Transient marks err as worth another try, no sooner than after.
func Transient(err error, after time.Duration) error { return transient{err, after} }

// Do calls try until it succeeds, fails with an error that is not Transient, or runs out of
// attempts. A try that outlasts the time-out is transient. Once ctx ends, Do returns its cause.
func (p Policy) Do(ctx context.Context, try func(context.Context) error) error {
	timeouts := 0
	for attempt := 1; ; attempt++ {
		err := p.once(ctx, try)
		if err == nil {
			return nil
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		t, ok := errors.AsType[transient](err)
		if !ok {
			return err
		}
		if errors.Is(err, ErrTimeout) {
			timeouts++
		}
		switch {
		case t.after > longestWait:
			return fmt.Errorf("%w (%v): %w", ErrLongWait, t.after.Round(time.Second), t.error)
		case attempt < cmp.Or(p.Attempts, DefaultAttempts) && timeouts < mostTimeouts:
		case attempt == 1:
			return t.error
		default:
			return fmt.Errorf("%w (tried %d times)", t.error, attempt)
		}
		select {
		case <-time.After(max(t.after, p.backoff(attempt))):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

func (p Policy) once(ctx context.Context, try func(context.Context) error) error {
	if p.Pace != nil {
		if err := p.Pace(ctx); err != nil {
			return err
		}
	}
	timeout := cmp.Or(p.Timeout, DefaultTimeout)
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	err := try(ctx)
	if err != nil && ctx.Err() != nil {
		return Transient(fmt.Errorf("%w: waited %v; raise --timeout if the server is just slow", ErrTimeout, timeout), 0)
	}
	return err
}

// backoff is spread by a quarter either way, so that jobs that failed together do not return together.
func (p Policy) backoff(attempt int) time.Duration {
	wait := cmp.Or(p.Backoff, DefaultBackoff) * time.Duration(min(1<<min(attempt-1, 30), longestBackoff))
	return time.Duration(float64(wait) * (0.75 + rand.Float64()/2))
}
