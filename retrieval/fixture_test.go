package retrieval

import (
	"context"
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"github.com/memeval/memeval/chat"
)

var (
	granularities = []chat.Granularity{chat.ByTurn, chat.ByRound, chat.BySession}
	retrievers    = []Retriever{BM25, Dense, Hybrid}
)

// bagEmbedder stands in for a model where a test is about bookkeeping: each word has a random
// direction, and a text is their sum. It counts how often it saw each text.
type bagEmbedder struct {
	mu    sync.Mutex
	seen  map[string]int
	spoil func(texts []string, vectors [][]float32) ([][]float32, error)
}

func (*bagEmbedder) Name() string { return "bag" }

func (e *bagEmbedder) Embed(_ context.Context, texts []string) ([][]float32, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.seen == nil {
		e.seen = map[string]int{}
	}
	vectors := make([][]float32, len(texts))
	for i, text := range texts {
		e.seen[text]++
		vectors[i] = make([]float32, 48)
		for _, word := range strings.Fields(text) {
			h := fnv.New64a()
			h.Write([]byte(word))
			rng := rand.New(rand.NewPCG(h.Sum64(), 1))
			for d := range vectors[i] {
				vectors[i][d] += float32(rng.NormFloat64())
			}
		}
		length := float32(math.Sqrt(dot(vectors[i], vectors[i])))
		for d := range vectors[i] {
			vectors[i][d] /= length
		}
	}
	if e.spoil != nil {
		return e.spoil(texts, vectors)
	}
	return vectors, nil
}

func session(id string, texts ...string) chat.Session {
	s := chat.Session{ID: id}
	for i, text := range texts {
		role := []chat.Role{chat.User, chat.Assistant}[i%2]
		s.Turns = append(s.Turns, chat.Turn{ID: fmt.Sprintf("%s.%d", id, i), Role: role, Text: text})
	}
	return s
}

// babble returns texts of 3 to 20 words, in which some words are common and most are rare.
func babble(seed uint64, n int) []string {
	rng := rand.New(rand.NewPCG(seed, 2))
	zipf := rand.NewZipf(rng, 1.1, 4, 3000)
	texts := make([]string, n)
	for i := range texts {
		for range 3 + rng.IntN(18) {
			texts[i] += fmt.Sprintf("w%d ", zipf.Uint64())
		}
	}
	return texts
}

func history(sessions, turns int) []chat.Session {
	h := make([]chat.Session, sessions)
	for i := range h {
		h[i] = session(fmt.Sprint("s", i), babble(uint64(i), turns)...)
	}
	return h
}

func indexOf(t testing.TB, opts Options, sessions ...chat.Session) *Index {
	x := New(opts)
	t.Cleanup(func() {
		if err := x.Close(); err != nil {
			t.Error(err)
		}
	})
	for _, s := range sessions {
		x.Add(s)
	}
	return x
}

func mustSearch(t testing.TB, x *Index, q Query, k int) []Hit {
	t.Helper()
	hits, err := x.Search(t.Context(), q, k)
	if err != nil {
		t.Fatal(err)
	}
	return hits
}

func sources(t testing.TB, x *Index, q Query, k int) []string {
	t.Helper()
	var ids []string
	for _, h := range mustSearch(t, x, q, k) {
		ids = append(ids, h.Source(q.Granularity))
	}
	return ids
}

// everyWay yields the text's query at each granularity under each retriever.
func everyWay(text string) (all []Query) {
	for _, g := range granularities {
		for _, r := range retrievers {
			all = append(all, Query{text, g, r})
		}
	}
	return all
}
