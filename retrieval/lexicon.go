package retrieval

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"sync"

	"github.com/blevesearch/bleve/v2"
	"github.com/blevesearch/bleve/v2/document"
	"github.com/blevesearch/bleve/v2/index/scorch"
	"github.com/blevesearch/bleve/v2/search"
	"github.com/blevesearch/bleve/v2/search/searcher"
	index "github.com/blevesearch/bleve_index_api"
)

const (
	field = "text"
	// fanIn is how many segments of about one size are indexed again as one.
	fanIn = 8
)

// lexicon is a bleve index of the texts at positions 0 to size-1.
type lexicon struct {
	mu    sync.Mutex
	index bleve.Index
	// starts holds the first position of each bleve segment.
	starts []int
	size   int
	// length counts the terms of all texts.
	length int
	// searched holds the [Match] of each term that was looked up since the index last grew. A
	// user's questions share their commonest terms, such as names.
	searched sync.Map
}

// grow indexes the texts up to position size.
//
// Each batch becomes a segment, and an index in memory never merges them. Indexing a segment's
// texts again frees it, so the batch takes in the small segments before it.
func (l *lexicon) grow(size int, text func(int) string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if size == l.size {
		return nil
	}
	if l.index == nil {
		// bleve.NewMemOnly would pick an older, far slower engine that has no BM25.
		opened, err := bleve.NewUsing("", bleve.NewIndexMapping(), scorch.Name, scorch.Name, nil)
		if err != nil {
			return fmt.Errorf("open the BM25 index: %w", err)
		}
		l.index = opened
	}
	starts := merged(l.starts, l.size, size)
	batch := l.index.NewBatch()
	var fresh []*document.TextField
	for i := starts[len(starts)-1]; i < size; i++ {
		f := document.NewTextFieldCustom(field, nil, []byte(text(i)), index.IndexField, analyzer{})
		if err := batch.IndexAdvanced(document.NewDocument(strconv.Itoa(i)).AddField(f)); err != nil {
			return fmt.Errorf("fill the BM25 index: %w", err)
		}
		if i >= l.size {
			fresh = append(fresh, f)
		}
	}
	if err := l.index.Batch(batch); err != nil {
		return fmt.Errorf("fill the BM25 index: %w", err)
	}
	for _, f := range fresh {
		l.length += f.AnalyzedLength()
	}
	l.starts, l.size = starts, size
	l.searched.Clear()
	return nil
}

// merged returns the starts of the segments once the positions [from, to) have joined them.
func merged(starts []int, from, to int) []int {
	tier := func(n int) int { return bits.Len(uint(n)) / 3 }
	for {
		n := len(starts)
		switch {
		case n > 0 && tier(from-starts[n-1]) < tier(to-from):
			n--
		case n >= fanIn-1 && tier(starts[n-fanIn+2]-starts[n-fanIn+1]) <= tier(to-from):
			n -= fanIn - 1
		default:
			return append(starts[:n:n], from)
		}
		starts, from = starts[:n], starts[n]
	}
}

// Match is the units that hold one term. Callers must not modify it.
type Match struct {
	Term string
	// Rarity is the term's inverse document frequency. It is highest for a term that no unit holds.
	Rarity float64
	// Units holds each unit's BM25 score for the term.
	Units []Scored
}

// match runs one bleve term search for each term. One query of all terms would scale each score
// by the share of terms matched, and bleve's own average length depends on the batches.
func (l *lexicon) match(ctx context.Context, terms []string) ([]Match, error) {
	matches := make([]Match, len(terms))
	for i, term := range terms {
		m, ok := l.searched.Load(term)
		if !ok {
			units, err := l.search(ctx, term)
			if err != nil {
				return nil, fmt.Errorf("search the BM25 index: %w", err)
			}
			m = Match{Term: term, Rarity: rarity(l.size, len(units)), Units: units}
			// Terms that no text holds are endless in number, and quick to look up.
			if len(units) > 0 {
				l.searched.Store(term, m)
			}
		}
		matches[i] = m.(Match)
	}
	return matches, nil
}

func (l *lexicon) search(ctx context.Context, term string) (units []Scored, err error) {
	if l.length == 0 {
		return nil, nil
	}
	engine, err := l.index.Advanced()
	if err != nil {
		return nil, err
	}
	reader, err := engine.Reader()
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, reader.Close()) }()
	ctx = context.WithValue(ctx, search.GetScoringModelCallbackKey,
		search.GetScoringModelCallbackFn(func() string { return index.BM25Scoring }))
	ctx = context.WithValue(ctx, search.BM25StatsKey,
		&search.BM25Stats{DocCount: float64(l.size), FieldCardinality: map[string]int{field: l.length}})
	return searchTerm(ctx, reader, term)
}

func rarity(all, holding int) float64 {
	return math.Log(1 + (float64(all-holding)+0.5)/(float64(holding)+0.5))
}

func searchTerm(ctx context.Context, reader index.IndexReader, term string) (units []Scored, err error) {
	s, err := searcher.NewTermSearcher(ctx, reader, term, field, 1, search.SearcherOptions{})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	state := &search.SearchContext{DocumentMatchPool: search.NewDocumentMatchPool(s.DocumentMatchPoolSize()+1, 0)}
	for {
		hit, err := s.Next(state)
		if hit == nil || err != nil {
			return units, err
		}
		id, err := reader.ExternalID(hit.IndexInternalID)
		if err != nil {
			return nil, err
		}
		at, err := strconv.Atoi(id)
		if err != nil {
			return nil, err
		}
		units = append(units, Scored{At: at, Score: hit.Score})
		state.DocumentMatchPool.Put(hit)
	}
}

func (l *lexicon) close() error {
	if l.index == nil {
		return nil
	}
	return l.index.Close()
}
