package retrieval

import (
	"context"

	"github.com/memeval/memeval/internal/cache"
)

// coder/hnsw does not compile for Windows. There, every store is exact and no graph is sealed.
const hasHNSW = false

type graph struct{ key cache.Key }

func sealGraph(context.Context, [][]float32, *cache.Store) *graph {
	panic("retrieval: no HNSW on Windows")
}

func (*graph) search([]float32, int) []int { panic("retrieval: no HNSW on Windows") }
