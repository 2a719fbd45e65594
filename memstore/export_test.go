package memstore

import "github.com/memeval/memeval/memstore/internal/evidence"

// Reading lets the refit see the phrases that were ranked.
func (e Explanation) Reading() evidence.Reading { return e.reading }
