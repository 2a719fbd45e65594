package retrieval

import (
	"fmt"
	"strings"

	"github.com/memeval/memeval/model"
)

// DefaultDepth is the number of windows that a search takes from the vector store.
const DefaultDepth = 100

// Options configure an Index. The zero value gives one that searches by BM25 alone.
type Options struct {
	// Embedder is needed by the Dense and Hybrid retrievers. It is not called until one is used.
	Embedder model.Embedder
	// Store is the kind of vector store. Empty means HNSW.
	Store Store
	// Depth is the number of windows taken from the vector store, whatever a search's k.
	// Zero means DefaultDepth.
	Depth int
	// Cache keeps sealed HNSW graphs between runs. It may be nil.
	Cache *model.Cache
}

// Retriever is a way of ranking.
type Retriever string

// The retrievers. Hybrid fuses the other two.
const (
	BM25   Retriever = "bm25"
	Dense  Retriever = "dense"
	Hybrid Retriever = "hybrid"
)

// ParseRetriever reads a retriever's name in any letter case.
func ParseRetriever(name string) (Retriever, error) {
	switch r := Retriever(strings.ToLower(strings.TrimSpace(name))); r {
	case BM25, Dense, Hybrid:
		return r, nil
	}
	return "", fmt.Errorf("unknown retriever %q: use bm25, dense or hybrid", name)
}

// Store is a kind of vector store.
type Store string

// The vector stores.
const (
	HNSW  Store = "hnsw"
	Exact Store = "exact"
)

// ParseStore reads a vector store's name in any letter case.
func ParseStore(name string) (Store, error) {
	switch s := Store(strings.ToLower(strings.TrimSpace(name))); s {
	case HNSW, Exact:
		return s, nil
	}
	return "", fmt.Errorf("unknown index %q: use hnsw or exact", name)
}

// Effective returns the store that is really used: Windows has only the exact one.
func (s Store) Effective() Store {
	if s == Exact || !hasHNSW {
		return Exact
	}
	return HNSW
}
