package main

import (
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/memeval/memeval/bench"
)

func TestARunsSystemsAreSharedAndClosedOnceIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var opened, closed atomic.Int64
		p := players{open: func(contact) (*bench.Player, func(), error) {
			if opened.Add(1) == 1 {
				return nil, nil, errors.New("not yet")
			}
			return &bench.Player{}, func() { closed.Add(1) }, nil
		}}
		take := func() func() {
			_, release, err := p.take(contact{})
			if err != nil {
				t.Fatal(err)
			}
			return release
		}
		wantLater := func(opens, closes int64) {
			t.Helper()
			time.Sleep(2 * idleTime)
			if opened.Load() != opens || closed.Load() != closes {
				t.Fatalf("opened %d times and closed %d, want %d and %d", opened.Load(), closed.Load(), opens, closes)
			}
		}
		if _, _, err := p.take(contact{}); err == nil {
			t.Fatal("the failure to open was lost")
		}
		short, long := take(), take()
		short()
		wantLater(2, 0)
		long()
		take()()
		wantLater(2, 1)
		take()()
		p.close()
		wantLater(3, 2)
	})
}
