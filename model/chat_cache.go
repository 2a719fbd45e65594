package model

import (
	"context"
	"encoding/json"
	"strconv"
	"sync"
	"time"

	"github.com/memeval/memeval/internal/cache"
	"github.com/memeval/memeval/internal/reasoning"
)

const replyBucket = "replies"

// CacheChat returns c with its replies kept in a store, by endpoint, model, request and repeat.
// A hit has the tokens and latency of the first reply. Failures and empty replies are not kept, and equal requests
// that overlap are sent once. The stand-in replies of a dry run are not kept either.
// Only a model with an Identity method, as NewChat's has, is cached.
func CacheChat(c Chat, store *Cache) Chat {
	if store == nil || cacheIdentity(c) == "" {
		return c
	}
	metered, ok := c.(*meteredChat)
	return &cachedChat{Chat: c, store: store, readOnly: ok && metered.meter.DryRun}
}

type cachedChat struct {
	Chat
	store    *Cache
	readOnly bool
	// asking maps the key of each request under way to a channel that is closed when it ends.
	asking sync.Map
}

func (c *cachedChat) Identity() string { return cacheIdentity(c.Chat) }

func (c *cachedChat) Complete(ctx context.Context, req Request) (Response, error) {
	start, key := time.Now(), replyKey(ctx, c.Identity(), req)
	release, err := c.claim(ctx, key)
	if err != nil {
		return Response{}, err
	}
	defer release()

	var resp Response
	if !skipsCache(ctx) && json.Unmarshal(c.store.Get(ctx, replyBucket, []cache.Key{key})[0], &resp) == nil && !blank(reasoning.Strip(resp.Text)) {
		resp.Text, resp.Cached = reasoning.Strip(resp.Text), true
	} else {
		// The inner call's own correction is dropped: the one below covers the cache's time as well.
		inner, _ := Stopwatch(ctx)
		if resp, err = c.Chat.Complete(inner, req); err != nil {
			return resp, err
		}
		if value, err := json.Marshal(resp); err == nil && !c.readOnly && !blank(resp.Text) {
			c.store.Put(ctx, replyBucket, []cache.Key{key}, [][]byte{value})
		}
	}
	CorrectLatency(ctx, resp.Latency-time.Since(start))
	return resp, nil
}

// claim waits until no equal request is under way.
func (c *cachedChat) claim(ctx context.Context, key cache.Key) (release func(), err error) {
	mine := make(chan struct{})
	for {
		theirs, busy := c.asking.LoadOrStore(key, mine)
		if !busy {
			return func() { c.asking.Delete(key); close(mine) }, nil
		}
		select {
		case <-theirs.(chan struct{}):
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

func replyKey(ctx context.Context, identity string, req Request) cache.Key {
	parts := []string{
		identity, strconv.Itoa(repeatOf(ctx)), strconv.Itoa(req.MaxTokens),
		strconv.FormatFloat(float64(req.Temperature), 'g', -1, 32), string(req.Schema), req.User,
	}
	for _, m := range req.Messages {
		parts = append(parts, string(m.Role), m.Content)
	}
	return cache.KeyOf(parts...)
}
