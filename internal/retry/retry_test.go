package retry

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

var errBusy = errors.New("busy")

// gaps runs a call that always fails, on a fake clock, and returns the waits between its tries.
func gaps(t *testing.T, p Policy, try func(context.Context) error) (waits []time.Duration, err error) {
	synctest.Test(t, func(t *testing.T) {
		var last time.Time
		err = p.Do(t.Context(), func(ctx context.Context) error {
			if !last.IsZero() {
				waits = append(waits, time.Since(last))
			}
			defer func() { last = time.Now() }()
			return try(ctx)
		})
	})
	return waits, err
}

func TestBackoffDoublesAndOutlastsAMinute(t *testing.T) {
	waits, err := gaps(t, Policy{}, func(context.Context) error { return Transient(errBusy, 0) })
	if !errors.Is(err, errBusy) || len(waits) != DefaultAttempts-1 {
		t.Fatalf("%d waits, then %v", len(waits), err)
	}
	var total time.Duration
	for i, wait := range waits {
		total += wait
		if middle := DefaultBackoff << min(i, 6); wait < middle*3/4 || wait > middle*5/4 {
			t.Errorf("wait %d is %v, want about %v", i, wait, middle)
		}
	}
	if total < time.Minute {
		t.Errorf("gave up after %v", total)
	}
}

func TestRetryAfterIsSatOut(t *testing.T) {
	waits, _ := gaps(t, Policy{Attempts: 2}, func(context.Context) error {
		return ByStatus(errBusy, 429, http.Header{"Retry-After": {"90"}})
	})
	if len(waits) != 1 || waits[0] != 90*time.Second {
		t.Errorf("waited %v", waits)
	}
}

func TestAHangIsTriedFewerTimes(t *testing.T) {
	waits, err := gaps(t, Policy{}, func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() })
	if !errors.Is(err, ErrTimeout) || len(waits) != mostTimeouts-1 {
		t.Errorf("%d waits, then %v", len(waits), err)
	}
}

func TestALastingFailureIsNotTriedAgain(t *testing.T) {
	if waits, err := gaps(t, Policy{}, func(context.Context) error { return ByStatus(errBusy, 400, nil) }); len(waits) != 0 || !errors.Is(err, errBusy) {
		t.Errorf("%d waits, then %v", len(waits), err)
	}
}

func TestCancellingEndsAWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		start := time.Now()
		err := Policy{}.Do(ctx, func(context.Context) error { return Transient(errBusy, time.Minute) })
		if !errors.Is(err, context.DeadlineExceeded) || time.Since(start) != time.Second {
			t.Errorf("got %v after %v", err, time.Since(start))
		}
	})
}

func TestAfter(t *testing.T) {
	for _, c := range []struct {
		header http.Header
		want   time.Duration
	}{
		{http.Header{"Retry-After": {"1.5"}}, 1500 * time.Millisecond},
		{http.Header{"Retry-After": {"1"}, "Retry-After-Ms": {"20"}}, 20 * time.Millisecond},
		{http.Header{"Retry-After": {"Mon, 01 Jan 2001 00:00:30 GMT"}, "Date": {"Mon, 01 Jan 2001 00:00:00 GMT"}}, 30 * time.Second},
		{http.Header{"Retry-After": {"Mon, 01 Jan 2001 00:00:30 GMT"}}, 0},
		{http.Header{"Retry-After": {"1e30"}}, 365 * 24 * time.Hour},
		{http.Header{"Retry-After": {"NaN"}}, 0},
		{http.Header{"Retry-After": {"-3"}}, 0},
	} {
		if got := After(c.header); got != c.want {
			t.Errorf("%v: got %v, want %v", c.header, got, c.want)
		}
	}
}

func TestReadBodyStopsAtItsLimit(t *testing.T) {
	if data, err := ReadBody(strings.NewReader("1234"), 4); err != nil || string(data) != "1234" {
		t.Errorf("got %q, %v", data, err)
	}
	if _, err := ReadBody(strings.NewReader("12345"), 4); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
