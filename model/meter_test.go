package model

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	ts "github.com/memeval/memeval/internal/testserver"
)

func TestACapHoldsUnderManyJobsAndStopsWithNothingInFlight(t *testing.T) {
	prices := map[string]Price{"m": {Input: 1e4, Output: 1e5}}
	for name, m := range map[string]*Meter{"tokens": {MaxTokens: 1050}, "money": {MaxCost: 20, Prices: prices}} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var inFlight, most, refused atomic.Int32
				var wg sync.WaitGroup
				for range 64 {
					wg.Go(func() {
						err := m.Charge(t.Context(), Account{"model", "m"}, Usage{Input: 90}, func() (Usage, error) {
							if inFlight.Add(1) > 1 {
								most.Store(2)
							}
							time.Sleep(time.Second)
							inFlight.Add(-1)
							return Usage{90, 10}, nil
						})
						if errors.Is(err, ErrCap) && errors.Is(err, ErrFatal) && inFlight.Load() == 0 {
							refused.Add(1)
						}
					})
				}
				wg.Wait()
				if got := m.Total()[0]; got.Calls != 10 || got.Total() != 1000 || refused.Load() != 54 || most.Load() < 2 {
					t.Errorf("spent %+v; %d refused cleanly; overlap %d", got, refused.Load(), most.Load())
				}
			})
		})
	}
}

func TestAMoneyCapNeedsPrices(t *testing.T) {
	m := &Meter{MaxCost: 1}
	charge := func(name string, used Usage) error {
		return m.Charge(t.Context(), Account{"system", name}, Usage{}, func() (Usage, error) { return used, nil })
	}
	if err := errors.Join(charge("free", Usage{}), charge("free", Usage{}), charge("bot", Usage{5, 5})); err != nil {
		t.Fatal(err)
	}
	if err := charge("bot", Usage{5, 5}); !errors.Is(err, ErrFatal) || !strings.Contains(err.Error(), "--price bot=") {
		t.Errorf("got %v", err)
	}
}

func TestMeterPricesWhatWasPaidFor(t *testing.T) {
	withheld := ts.Raw(200, `{"choices":[{"message":{},"finish_reason":"content_filter"}],"usage":{"prompt_tokens":3,"completion_tokens":50}}`)
	s := ts.Start(t, ts.Script{Fault: ts.First(ts.Refuse(400, "", "no"), withheld)})
	m := &Meter{Prices: map[string]Price{"m": {Input: 2e6, Output: 1e6}}}
	c := m.Chat("judge", NewChat(quick(s), "m"))
	for i := range 3 {
		if _, err := c.Complete(t.Context(), ask("one two three")); (err == nil) != (i == 2) {
			t.Fatalf("call %d: %v", i, err)
		}
	}
	if _, err := m.Embedder("embedder", NewRemoteEmbedder(quick(s), "e")).Embed(t.Context(), []string{"one two"}); err != nil {
		t.Fatal(err)
	}
	got := m.Draw()
	if e := got[0]; e.Usage != (Usage{2, 0}) || e.Cost != nil {
		t.Errorf("the embedder spent %+v", e)
	}
	if j := got[1]; j.Calls != 2 || j.Usage != (Usage{6, 51}) || *j.Cost != 63 {
		t.Errorf("the judge spent %+v", j)
	}
	if len(m.Draw()) != 0 || len(m.Total()) != 2 {
		t.Error("drawing must empty the undrawn spend, and leave the total")
	}
}

func TestACallThatIsCutOffIsCountedAndOneThatNeverLeftIsNot(t *testing.T) {
	m, req := &Meter{}, ask("one two three")
	for _, call := range []func(context.Context, Server) error{
		func(ctx context.Context, s Server) error {
			_, err := m.Chat("judge", NewChat(s, "m")).Complete(ctx, req)
			return err
		},
		func(ctx context.Context, s Server) error {
			_, err := m.Embedder("embedder", NewRemoteEmbedder(s, "e")).Embed(ctx, []string{"one two"})
			return err
		},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		s := quick(ts.Start(t, ts.Script{Fault: func(ts.Call) http.HandlerFunc { cancel(); return ts.Hang }}))
		if underWay, late := call(ctx, s), call(ctx, s); underWay == nil || late == nil {
			t.Fatal(underWay, late)
		}
	}
	want := []Spend{{Account{"embedder", "e"}, 1, Usage{2, 0}, nil}, {Account{"judge", "m"}, 1, Usage{req.InputTokens(), 0}, nil}}
	if got := m.Total(); !slices.Equal(got, want) {
		t.Errorf("spent %+v, want %+v", got, want)
	}
}

func TestADryRunCountsAndSendsAndStoresNothing(t *testing.T) {
	s, store := ts.Start(t, ts.Script{}), tempStore(t)
	live := CacheChat(NewChat(quick(s), "m"), store)
	mustComplete(t, t.Context(), live, ask("cached"))

	m := &Meter{DryRun: true, MaxTokens: 1}
	dry := CacheChat(m.Chat("model", NewChat(quick(s), "m")), store)
	for _, text := range []string{"cached", "new", "new", "other"} {
		mustComplete(t, t.Context(), dry, ask(text))
	}
	vectors, err := m.Embedder("embedder", NewRemoteEmbedder(quick(s), "e")).Embed(t.Context(), []string{"a", "b", "a"})
	if err != nil || len(vectors) != 3 || math.Abs(innerProduct(vectors[0], vectors[2])-1) > 1e-6 {
		t.Errorf("got %v, %v", vectors, err)
	}
	want := []Spend{
		{Account: Account{"embedder", "e"}, Calls: 1, Usage: Usage{2, 0}},
		{Account: Account{"model", "m"}, Calls: 2, Usage: Usage{2 * (1 + messageOverhead), 2 * DryRunReplyTokens}},
	}
	if fmt.Sprint(m.Total()) != fmt.Sprint(want) || len(s.Calls()) != 1 {
		t.Errorf("counted %+v, and the server had %d calls", m.Total(), len(s.Calls()))
	}
	if resp := mustComplete(t, t.Context(), live, ask("new")); resp.Cached {
		t.Errorf("the cache kept %q", resp.Text)
	}
}
