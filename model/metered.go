package model

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"github.com/memeval/memeval/internal/cache"
	"github.com/memeval/memeval/internal/tokens"
)

// DryRunReplyTokens is the length that a dry run assumes for a reply, unless the request caps it lower.
const DryRunReplyTokens = 100

// Chat returns c with its calls charged to the meter under a role. A cache belongs outside it, so
// that hits cost nothing.
func (m *Meter) Chat(role string, c Chat) Chat {
	if m == nil {
		return c
	}
	return &meteredChat{Chat: c, meter: m, account: Account{role, c.Name()}}
}

type meteredChat struct {
	Chat
	meter   *Meter
	account Account
	// rehearsed holds the requests of a dry run. A real run would find a repeated one in the cache.
	rehearsed sync.Map
}

func (c *meteredChat) Identity() string { return cacheIdentity(c.Chat) }

func (c *meteredChat) Complete(ctx context.Context, req Request) (resp Response, err error) {
	if c.meter.DryRun {
		return c.rehearse(ctx, req)
	}
	var expected Usage
	if c.meter.capped() {
		expected = Usage{req.InputTokens(), req.MaxTokens}
	}
	err = c.meter.Charge(ctx, c.account, expected, func() (_ Usage, err error) {
		live := ctx.Err() == nil
		resp, err = c.Chat.Complete(ctx, req)
		if err != nil && live && ctx.Err() != nil { // No count came back, but the prompt has gone out.
			resp.Usage.Input = max(resp.Usage.Input, req.InputTokens())
		}
		return resp.Usage, err
	})
	return resp, err
}

func (c *meteredChat) rehearse(ctx context.Context, req Request) (Response, error) {
	key := replyKey(ctx, c.Identity(), req)
	resp := Response{
		// Different requests get different replies, so that each goes on to a judge as a real one would.
		Text:  fmt.Sprintf("stand-in %.6x", key),
		Usage: Usage{req.InputTokens(), min(cmp.Or(req.MaxTokens, DryRunReplyTokens), DryRunReplyTokens)},
	}
	if _, again := c.rehearsed.LoadOrStore(key, true); again || ctx.Value(againKey{}) != nil {
		return resp, nil
	}
	return resp, c.meter.Charge(ctx, c.account, Usage{}, func() (Usage, error) { return resp.Usage, nil })
}

// Embedder returns e with its calls charged to the meter, in o200k_base tokens. A cache belongs
// outside it, and has no place in a dry run.
func (m *Meter) Embedder(role string, e Embedder) Embedder {
	if m == nil {
		return e
	}
	return &meteredEmbedder{Embedder: e, meter: m, account: Account{role, e.Name()}}
}

type meteredEmbedder struct {
	Embedder
	meter     *Meter
	account   Account
	rehearsed sync.Map
}

func (e *meteredEmbedder) Identity() string { return cacheIdentity(e.Embedder) }

func (e *meteredEmbedder) Embed(ctx context.Context, texts []string) (vectors [][]float32, err error) {
	paid := texts
	if e.meter.DryRun {
		paid = slices.DeleteFunc(slices.Clone(texts), func(text string) bool {
			_, again := e.rehearsed.LoadOrStore(cache.KeyOf(text), true)
			return again
		})
		for _, text := range texts {
			vectors = append(vectors, standInVector(text))
		}
	}
	for batch := range slices.Chunk(paid, remoteBatchTexts) {
		var used Usage
		for _, text := range batch {
			used.Input += tokens.Count(text)
		}
		err := e.meter.Charge(ctx, e.account, used, func() (Usage, error) {
			if e.meter.DryRun {
				return used, nil
			}
			live := ctx.Err() == nil
			got, err := e.Embedder.Embed(ctx, batch)
			if err != nil && live && ctx.Err() != nil {
				return used, err
			} else if err != nil {
				return Usage{}, err
			}
			vectors = append(vectors, got...)
			return used, nil
		})
		if err != nil {
			return nil, err
		}
	}
	return vectors, nil
}

// standInVector has length 1 and is as good as random, so a dry run retrieves passages of typical size.
func standInVector(text string) []float32 {
	digest := sha256.Sum256([]byte(text))
	vector := make([]float32, 64)
	for i := range vector {
		vector[i] = (float32(digest[i/8]>>(i%8)&1)*2 - 1) / 8
	}
	return vector
}
