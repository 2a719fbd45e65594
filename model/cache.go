package model

import (
	"io"

	"github.com/memeval/memeval/internal/cache"
)

// Cache keeps embeddings, replies and vector graphs on disk between runs. Any number of goroutines
// and processes may share one, and its owner calls Close. A nil *Cache is valid and holds nothing.
type Cache = cache.Store

// OpenCache opens or creates the cache in a folder; "" means the one that the memeval command uses.
// A cache only saves time, so trouble is no error: it is written once to warn, which may be nil.
func OpenCache(dir string, warn io.Writer) *Cache {
	if dir == "" {
		dir = cache.Dir()
	}
	return cache.Open(dir, warn)
}
