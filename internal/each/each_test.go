package each

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/memeval/memeval/model"
)

func TestOnlyAFatalOrMarkedFailureStopsTheOthers(t *testing.T) {
	own, fatal := errors.New("own"), fmt.Errorf("no key: %w", model.ErrFatal)
	for _, c := range []struct{ given, recorded, stopped error }{{own, own, nil}, {fatal, fatal, fatal}, {Stop(own), own, own}, {Stop(nil), nil, nil}} {
		failures, stopped := Loop{}.Do(t.Context(), 3, func(ctx context.Context, i int) error {
			if i == 1 {
				return c.given
			}
			return context.Cause(ctx)
		})
		if want := []error{nil, c.recorded, c.stopped}; !slices.Equal(failures, want) || !errors.Is(stopped, c.stopped) {
			t.Errorf("after %v: failures %v, stopped by %v", c.given, failures, stopped)
		}
	}
}

func TestAnEndedContextIsWhyTheLoopStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, stopped := (Loop{}).Do(ctx, 2, func(context.Context, int) error { return nil }); !errors.Is(stopped, context.Canceled) {
		t.Errorf("stopped by %v", stopped)
	}
}

func TestJobsBoundTheItemsUnderWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var begun atomic.Int32
		var counts []int
		loop := Loop{Jobs: 3, Progress: func(done, _ int) { counts = append(counts, done) }}
		_, _ = loop.Do(t.Context(), 5, func(_ context.Context, i int) error {
			begun.Add(1)
			if time.Sleep(time.Second); i == 0 && begun.Load() != 3 {
				t.Errorf("%d items began at once", begun.Load())
			}
			time.Sleep(time.Second)
			return nil
		})
		if !slices.Equal(counts, []int{1, 2, 3, 4, 5}) {
			t.Errorf("progress was %v", counts)
		}
	})
}
