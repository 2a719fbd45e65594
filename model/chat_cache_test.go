package model

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/memeval/memeval/internal/cache"
	ts "github.com/memeval/memeval/internal/testserver"
)

func tempStore(t *testing.T) *cache.Store {
	store := cache.Open(t.TempDir(), nil)
	t.Cleanup(func() {
		if err := store.Close(); err != nil {
			t.Error(err)
		}
	})
	return store
}

func numbered(c ts.Call) string { return fmt.Sprint("reply ", c.N) }

func TestTheReplyCacheKeepsDifferentCallsApart(t *testing.T) {
	s, other, store := ts.Start(t, ts.Script{Reply: numbered}), ts.Start(t, ts.Script{}), tempStore(t)
	open := func(s *ts.Server, name string) Chat {
		return CacheChat(new(Meter).Chat("model", NewChat(quick(s), name)), store)
	}
	ctx, req := t.Context(), ask("hello")
	first := mustComplete(t, ctx, open(s, "m"), req)
	hit := mustComplete(t, ctx, open(s, "m"), req)
	if first.Cached = true; hit != first {
		t.Errorf("the hit is %+v, want %+v", hit, first)
	}
	for name, resp := range map[string]Response{
		"endpoint":    mustComplete(t, ctx, open(other, "m"), req),
		"model":       mustComplete(t, ctx, open(s, "n"), req),
		"repeat":      mustComplete(t, WithRepeat(ctx, 1), open(s, "m"), req),
		"text":        mustComplete(t, ctx, open(s, "m"), ask("hello!")),
		"limit":       mustComplete(t, ctx, open(s, "m"), Request{Messages: req.Messages, MaxTokens: 5}),
		"temperature": mustComplete(t, ctx, open(s, "m"), Request{Messages: req.Messages, Temperature: 1}),
		"schema":      mustComplete(t, ctx, open(s, "m"), Request{Messages: req.Messages, Schema: json.RawMessage(`{}`)}),
		"user":        mustComplete(t, ctx, open(s, "m"), Request{Messages: req.Messages, User: "u"}),
	} {
		if resp.Cached {
			t.Errorf("another %s hit the cache", name)
		}
	}
}

func TestAskingAgainReplacesTheCachedReply(t *testing.T) {
	s := ts.Start(t, ts.Script{Reply: numbered, Fault: ts.First(ts.Refuse(400, "", "no"))})
	c := CacheChat(NewChat(quick(s), "m"), tempStore(t))
	if _, err := c.Complete(t.Context(), ask("hello")); err == nil {
		t.Fatal("the first call must fail")
	}
	var got []string
	for _, ctx := range []context.Context{t.Context(), WithoutCache(t.Context()), t.Context()} {
		got = append(got, mustComplete(t, ctx, c, ask("hello")).Text)
	}
	if fmt.Sprint(got) != "[reply 2 reply 3 reply 3]" {
		t.Errorf("got %q", got)
	}
}

func TestEqualRequestsArePaidForOnce(t *testing.T) {
	s := ts.Start(t, ts.Script{})
	c := CacheChat(NewChat(quick(s), "m"), tempStore(t))
	var wg sync.WaitGroup
	for range 16 {
		wg.Go(func() {
			if _, err := c.Complete(t.Context(), ask("hello")); err != nil {
				t.Error(err)
			}
		})
	}
	if wg.Wait(); len(s.Calls()) != 1 {
		t.Errorf("%d calls", len(s.Calls()))
	}
}

type hourLongChat struct{}

func (hourLongChat) Name() string     { return "slow" }
func (hourLongChat) Identity() string { return "slow" }

func (hourLongChat) Complete(context.Context, Request) (Response, error) {
	return Response{Text: "ok", Latency: time.Hour}, nil
}

func TestAStopwatchCountsAHitAsLongAsItFirstTook(t *testing.T) {
	c := CacheChat(hourLongChat{}, tempStore(t))
	mustComplete(t, t.Context(), c, ask("hello"))
	ctx, elapsed := Stopwatch(t.Context())
	if resp := mustComplete(t, ctx, c, ask("hello")); !resp.Cached || elapsed().Round(time.Hour) != time.Hour {
		t.Errorf("%+v took %v", resp, elapsed())
	}
}
