package bench

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestACrewKeepsItsSizeAndItsFirstError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first, start := errors.New("first"), time.Now()
		c, ctx := newCrew(t.Context(), 3)
		for i := range 9 {
			c.do(func() error {
				if time.Sleep(time.Second); i < 6 {
					return map[int]error{1: first}[i]
				}
				if !errors.Is(context.Cause(ctx), first) {
					t.Errorf("task %d was not told of the error", i)
				}
				return errors.New("later")
			})
		}
		if err := c.wait(); !errors.Is(err, first) || time.Since(start) != 3*time.Second {
			t.Errorf("nine tasks of a second gave %v after %v on the fake clock", err, time.Since(start))
		}
	})
}
