//go:build !windows

package retrieval

import (
	"bytes"
	"context"
	"fmt"
	"math/rand"

	"github.com/coder/hnsw"
	"github.com/viterin/vek/vek32"

	"github.com/memeval/memeval/internal/cache"
)

const hasHNSW = true

const (
	// graphLinks is the library's M: the links of a node, and the width of the beam while building.
	graphLinks = 64
	// graphFetch is the least that is asked of a graph. It is the width of the beam while searching.
	// The library keeps little more than the first nodes that it visits, so the beam must be wide:
	// on real embeddings 160 finds 97% of the ten nearest and 200 finds 99%.
	graphFetch = 232
)

func init() { hnsw.RegisterDistanceFunc("memeval-dot", distance) }

func distance(a, b []float32) float32 { return 1 - vek32.Dot(a, b) }

// graph is an HNSW graph that never changes, keyed by position. Its searches may overlap.
type graph struct {
	*hnsw.Graph[int]
	key cache.Key
}

// sealGraph returns the graph of the vectors. Two builds differ, because the library walks Go
// maps, so the first is kept in the store for every later run.
func sealGraph(ctx context.Context, vectors [][]float32, store *cache.Store) *graph {
	key := []cache.Key{cache.KeyOf(fmt.Sprint("layout 1 ", graphLinks, len(vectors)), bitsOf(vectors...))}
	if kept := store.Get(ctx, graphBucket, key)[0]; kept != nil {
		g := &graph{&hnsw.Graph[int]{}, key[0]}
		if g.Import(bytes.NewReader(kept)) == nil && g.Len() == len(vectors) {
			return g
		}
	}
	g := buildGraph(vectors)
	g.key = key[0]
	var encoded bytes.Buffer
	if store != nil && g.Export(&encoded) == nil {
		store.Put(ctx, graphBucket, key, [][]byte{encoded.Bytes()})
	}
	return g
}

// buildGraph chooses each node's level itself. A search starts at a random node of the top layer,
// so only a top layer of one node makes a search repeatable.
func buildGraph(vectors [][]float32) *graph {
	var rises levels
	g := &hnsw.Graph[int]{M: graphLinks, Ml: 0.25, EfSearch: graphSize, Distance: distance, Rng: rand.New(&rises)}
	for i, v := range vectors {
		switch {
		case i == len(vectors)-1:
			rises = 2
		case i%8 == 0:
			rises = 1
		}
		g.Add(hnsw.MakeNode(i, v))
		rises = 0
	}
	return &graph{Graph: g}
}

// levels is a source of "random" numbers under which the next node rises that many layers.
type levels int

func (l *levels) Int63() int64 {
	if *l == 0 {
		return 1 << 62
	}
	*l--
	return 0
}

func (*levels) Seed(int64) {}

// search returns, in no order, the positions of at least n vectors near the query.
func (g *graph) search(query []float32, n int) []int {
	nodes := g.Search(query, min(max(n, graphFetch), g.Len()))
	keys := make([]int, len(nodes))
	for i, node := range nodes {
		keys[i] = node.Key
	}
	return keys
}
