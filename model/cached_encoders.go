package model

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"math"

	"github.com/memeval/memeval/internal/cache"
)

// How many bytes of results a caching wrapper keeps in memory.
const (
	vectorBudget = 32 << 20
	scoreBudget  = 8 << 20
)

// CacheEmbedder returns an embedder that asks e about each text once, even when many goroutines
// want it together. It keeps recent vectors in memory and all of them in store, which may be nil.
//
// Entries belong to the string that e's Identity method returns, which must change whenever its
// vectors may. An embedder without that method is cached in memory only.
func CacheEmbedder(e Embedder, store *Cache) Embedder {
	c := &cachedEmbedder{inner: e, memo: newMemo(e, store, "embeddings", vectorBudget, encodeFloats, decodeFloats)}
	c.queries = c
	if _, ok := e.(interface{ ForQueries() Embedder }); ok {
		c.queries = &cachedEmbedder{inner: ForQueries(e), memo: c.memo}
		c.queries.queries = c.queries
	}
	return c
}

type cachedEmbedder struct {
	inner   Embedder
	memo    *cache.Memo[[]float32]
	queries *cachedEmbedder
}

func (c *cachedEmbedder) Name() string         { return c.inner.Name() }
func (c *cachedEmbedder) Identity() string     { return cacheIdentity(c.inner) }
func (c *cachedEmbedder) ForQueries() Embedder { return c.queries }

func (c *cachedEmbedder) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	return c.memo.Get(ctx, textKeys(c.inner, "", texts), func(at []int) ([][]float32, error) {
		return c.inner.Embed(ctx, cache.Pick(texts, at))
	})
}

// CacheReranker does for each pair of query and passage what [CacheEmbedder] does for a text.
func CacheReranker(r Reranker, store *Cache) Reranker {
	return &cachedReranker{r, newMemo(r, store, "scores", scoreBudget, encodeResult[float32], decodeResult[float32])}
}

type cachedReranker struct {
	Reranker
	memo *cache.Memo[float32]
}

func (c *cachedReranker) Rerank(ctx context.Context, query string, passages []string) ([]float32, error) {
	return c.memo.Get(ctx, textKeys(c.Reranker, query, passages), func(at []int) ([]float32, error) {
		return c.Reranker.Rerank(ctx, query, cache.Pick(passages, at))
	})
}

// CacheExtractor does for each pair of question and passage what [CacheEmbedder] does for a text.
func CacheExtractor(x Extractor, store *Cache) Extractor {
	return &cachedExtractor{x, newMemo(x, store, "extracts", scoreBudget, encodeResult[Extract], decodeResult[Extract])}
}

type cachedExtractor struct {
	Extractor
	memo *cache.Memo[Extract]
}

func (c *cachedExtractor) Extract(ctx context.Context, question string, passages []string) ([]Extract, error) {
	return c.memo.Get(ctx, textKeys(c.Extractor, question, passages), func(at []int) ([]Extract, error) {
		return c.Extractor.Extract(ctx, question, cache.Pick(passages, at))
	})
}

// CacheNLI does for each pair of statements what [CacheEmbedder] does for a text.
func CacheNLI(n NLI, store *Cache) NLI {
	return &cachedNLI{n, newMemo(n, store, "contradictions", scoreBudget, encodeResult[float32], decodeResult[float32])}
}

type cachedNLI struct {
	NLI
	memo *cache.Memo[float32]
}

func (c *cachedNLI) Contradiction(ctx context.Context, pairs []Pair) ([]float32, error) {
	keys := make([]cache.Key, len(pairs))
	for i, p := range pairs {
		keys[i] = cache.KeyOf(cacheIdentity(c.NLI), p.Premise, p.Hypothesis)
	}
	return c.memo.Get(ctx, keys, func(at []int) ([]float32, error) { return c.NLI.Contradiction(ctx, cache.Pick(pairs, at)) })
}

// cacheIdentity returns a model's Identity, or "" if it has none.
func cacheIdentity(model any) string {
	if m, ok := model.(interface{ Identity() string }); ok {
		return m.Identity()
	}
	return ""
}

func newMemo[T any](model any, store *Cache, bucket string, budget int, encode func(T) []byte, decode func([]byte) (T, bool)) *cache.Memo[T] {
	if cacheIdentity(model) == "" {
		store = nil
	}
	return &cache.Memo[T]{Store: store, Bucket: bucket, Budget: budget, Encode: encode, Decode: decode}
}

func textKeys(model any, query string, texts []string) []cache.Key {
	shared := cache.KeyOf(cacheIdentity(model), query)
	keys := make([]cache.Key, len(texts))
	for i, text := range texts {
		keys[i] = cache.KeyOf(string(shared[:]), text)
	}
	return keys
}

func encodeFloats(v []float32) []byte {
	b := make([]byte, 0, 4*len(v))
	for _, x := range v {
		b = binary.LittleEndian.AppendUint32(b, math.Float32bits(x))
	}
	return b
}

func decodeFloats(b []byte) ([]float32, bool) {
	v := make([]float32, len(b)/4)
	for i := range v {
		v[i] = math.Float32frombits(binary.LittleEndian.Uint32(b[4*i:]))
	}
	return v, len(b) > 0 && len(b)%4 == 0
}

// encodeResult gives nothing for a value that JSON cannot hold, which is then never a hit.
func encodeResult[T any](v T) []byte {
	b, _ := json.Marshal(v)
	return b
}

func decodeResult[T any](b []byte) (v T, ok bool) {
	err := json.Unmarshal(b, &v)
	return v, err == nil
}
