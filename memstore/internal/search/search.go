package search

import (
	"context"
	_ "embed"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/logistic"
	"github.com/memeval/memeval/retrieval"
)

// The parts that Query.Off can switch off.
const (
	FactKeys     = "fact-keys"
	Neighbours   = "neighbours"
	DateRange    = "date-range"
	Speaker      = "speaker"
	Disclosure   = "disclosure"
	SummaryIndex = "summary-index"
	Reranker     = "reranker"
)

// Parts returns the names of the parts that can be switched off.
func Parts() []string {
	return []string{FactKeys, Neighbours, DateRange, Speaker, Disclosure, SummaryIndex, Reranker}
}

// bestTurns is how many single turns a result holds, and how many the reranker reads.
const bestTurns = 30

// Query is a search.
type Query struct {
	retrieval.Query
	// Time is the moment of asking, against which the question's dates are read. It may be zero.
	Time time.Time
	K    int
	// Off holds the Parts that are switched off. Other names are ignored.
	Off map[string]bool
}

// Result is what a search found. Callers must not modify it.
type Result struct {
	Asked Asked
	// Hits are the K best units. The hits for a smaller K are the first of them. A very long
	// session is cut down to its best window.
	Hits []retrieval.Hit
	// Turns are the best single turns, best first, whatever the granularity and K.
	Turns []Turn
	// Embedder names the model behind Turn.Cosine and Word.Forms, and is empty under BM25.
	Embedder string
	// Missed says that no turn was relevant, so that the summaries were searched instead.
	Missed bool
}

// Turn is a turn that was found.
type Turn struct {
	Session chat.Session
	// At is the turn's position in the session, and Order in the whole history.
	At, Order int
	// Score is the estimated chance that this, of all the turns, holds the answer.
	Score float64
	// Cosine is its closeness in meaning to the question.
	Cosine float64
	// Cover is the share of the question's words, by rarity, that it and its neighbours hold.
	Cover float64
}

// Said returns the turn itself.
func (t Turn) Said() chat.Turn { return t.Session.Turns[t.At] }

// scoring is the part of a search that serves every granularity and K.
type scoring struct {
	Result
	// odds are proportional to the chance of each turn, and 0 for a turn that nothing points to.
	odds []float64
}

//go:embed weights.json
var weightsFile []byte

// weights holds what each signal adds to a turn's log odds, for each retriever.
// `go run ./tools/fit search` fits them.
var weights = logistic.MustParse[map[retrieval.Retriever]logistic.Weights](weightsFile)

// Search ranks the turns by all signals together, and a larger unit by the sum of its turns' odds.
func (x *Index) Search(ctx context.Context, q Query) (Result, error) {
	x.mu.RLock()
	defer x.mu.RUnlock()
	var err error
	if q.Granularity, err = chat.ParseGranularity(string(q.Granularity)); err != nil {
		return Result{}, err
	}
	if q.Retriever, err = retrieval.ParseRetriever(string(q.Retriever)); err != nil {
		return Result{}, err
	}
	if strings.TrimSpace(q.Text) == "" {
		return Result{}, nil
	}
	key := fmt.Sprint(q.Retriever, q.Time, q.Off, q.Text)
	s, err := x.recent.Get(ctx, key, func(ctx context.Context) (*scoring, error) { return x.score(ctx, q) })
	if err != nil {
		return Result{}, err
	}
	result := s.Result
	result.Hits = x.units(s.odds, q.Granularity, q.K)
	return result, nil
}

func (x *Index) score(ctx context.Context, q Query) (*scoring, error) {
	s := &scoring{Result: Result{Asked: x.understand(q)}}
	found, near, err := x.gather(ctx, q, &s.Asked)
	if err != nil {
		return nil, err
	}
	if s.Missed = missed(found); s.Missed {
		if err := x.fallBack(ctx, q, found); err != nil {
			return nil, err
		}
	}
	logistic.Show(ctx, "search", map[string][]float64(found))
	s.odds = found.odds(weights[q.Retriever], len(x.notes))
	if q.Retriever == retrieval.BM25 {
		found.dropUnmatched(s.odds)
	}
	if x.opts.Reranker != nil && !q.Off[Reranker] {
		if err := x.rerank(ctx, q.Text, s.odds); err != nil {
			return nil, err
		}
	}
	total, sessions := 0.0, x.said.Sessions()
	for _, odds := range s.odds {
		total += odds
	}
	for _, t := range first(s.odds, bestTurns) {
		turn := Turn{Session: sessions[x.notes[t.At].session], At: x.notes[t.At].place, Order: t.At, Score: t.Score / total}
		if turn.Cover = found["cover"][t.At]; found["cover_near"] != nil {
			turn.Cover = found["cover_near"][t.At]
		}
		if near != nil {
			turn.Cosine, s.Embedder = near.Cosine(t.At), x.opts.Embedder.Name()
		}
		s.Turns = append(s.Turns, turn)
	}
	return s, nil
}

func (s signals) odds(weight map[string]float64, turns int) []float64 {
	odds := make([]float64, turns)
	for _, name := range slices.Sorted(maps.Keys(s)) {
		w := weight[name]
		for at, value := range s[name] {
			odds[at] += w * value
		}
	}
	for at := range odds {
		odds[at] = math.Exp(odds[at])
	}
	return odds
}

// dropUnmatched leaves out the turns that neither a word nor a date of the question points to.
func (s signals) dropUnmatched(odds []float64) {
	for at := range odds {
		if !slices.ContainsFunc([]string{"words", "words_session", "keys", "summary", "fallback", "said_then", "happened_then"}, func(name string) bool {
			return s[name] != nil && s[name][at] > 0.01
		}) {
			odds[at] = 0
		}
	}
}

func first(scores []float64, n int) []retrieval.Scored {
	ranked := retrieval.Rank(scores)
	return ranked[:max(0, min(n, len(ranked)))]
}
