package model

import (
	"context"
	"sync/atomic"
	"time"
)

type (
	repeatKey    struct{}
	againKey     struct{}
	noCacheKey   struct{}
	stopwatchKey struct{}
)

// WithRepeat marks the calls made under the context as part of repeat n, counted from 0. Each
// repeat has its own entries in the cache of replies, so that repeats show the model's spread.
func WithRepeat(ctx context.Context, n int) context.Context {
	return context.WithValue(ctx, repeatKey{}, n)
}

func repeatOf(ctx context.Context) int {
	n, _ := ctx.Value(repeatKey{}).(int)
	return n
}

// WithoutCache makes the calls under the context go to the server even if a reply is cached. The
// new reply takes the place of the cached one.
func WithoutCache(ctx context.Context) context.Context {
	return context.WithValue(ctx, noCacheKey{}, true)
}

// AskingAgain marks the calls under the context as made because a reply could not be read. A dry
// run does not count them: no stand-in can be read, and real replies nearly always can.
func AskingAgain(ctx context.Context) context.Context {
	return context.WithValue(ctx, againKey{}, true)
}

func skipsCache(ctx context.Context) bool { return ctx.Value(noCacheKey{}) != nil }

// Stopwatch starts timing some work that calls models under the returned context. The function
// returns the time so far as if each call had taken just its [Response.Latency]: a cached reply
// counts as long as it first took, and waits for a rate limit or another try do not count.
func Stopwatch(ctx context.Context) (context.Context, func() time.Duration) {
	start, correction := time.Now(), new(atomic.Int64)
	return context.WithValue(ctx, stopwatchKey{}, correction), func() time.Duration {
		return max(time.Since(start)+time.Duration(correction.Load()), 0)
	}
}

// CorrectLatency adds to the time on the context's [Stopwatch], if it has one.
func CorrectLatency(ctx context.Context, by time.Duration) {
	if correction, ok := ctx.Value(stopwatchKey{}).(*atomic.Int64); ok {
		correction.Add(int64(by))
	}
}
