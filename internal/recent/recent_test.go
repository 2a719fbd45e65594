package recent

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/memeval/memeval/model"
)

func TestAKeptResultCountsTheTimeItFirstTook(t *testing.T) {
	results, calls := New[string, int](1), 0
	get := func(key string, failure error) int {
		ctx, elapsed := model.Stopwatch(t.Context())
		got, err := results.Get(ctx, key, func(ctx context.Context) (int, error) {
			calls++
			model.CorrectLatency(ctx, time.Hour)
			return calls, failure
		})
		if !errors.Is(err, failure) || err == nil && elapsed().Round(time.Hour) != time.Hour {
			t.Errorf("%s: %v after %v", key, err, elapsed())
		}
		return got
	}
	get("a", errors.New("not kept"))
	if first, again := get("a", nil), get("a", nil); first != 2 || again != 2 {
		t.Errorf("got %d and %d", first, again)
	}
	if results.Clear(); get("a", nil) != 3 || get("b", nil) != 4 || get("a", nil) != 5 {
		t.Error("a result outlived Clear or its place")
	}
}
