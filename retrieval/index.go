// Package retrieval owns the search of one user's sessions: by words with bleve, by meaning with
// coder/hnsw or an exact scan, or by both.
package retrieval

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/recent"
)

// remembered is how many recent searches are kept, so that a sweep over k and budgets searches once.
const remembered = 64

var (
	// ErrNoEmbedder is the failure of a search by meaning in an index that has no embedder.
	ErrNoEmbedder = errors.New("the dense and hybrid retrievers need an embedder: name one, or use the bm25 retriever")
	errClosed     = errors.New("the index is closed")
)

// Index holds one user's sessions. Results depend on which sessions were added and in what order,
// and never on earlier searches. Whatever a granularity or a retriever needs is built when it is
// first searched, and extended from then on. An Index is safe for concurrent use.
type Index struct {
	opts Options

	// mu is held for writing while sessions are added. Searches hold it for reading, and take a
	// structure's own lock to bring that structure up to date.
	mu       sync.RWMutex
	closed   bool
	sessions []chat.Session
	levels   map[chat.Granularity]*level
	dense    dense
	rankings recent.Results[Query, ranking]
	nearness recent.Results[string, *Nearness]
}

// Place is a unit of the session at a position.
type Place struct {
	Session int
	chat.Unit
}

// Layout numbers the units of one granularity from 0, in the order of adding.
// Callers must not modify it.
type Layout struct {
	Units []Place
	// OfTurn gives the unit that holds each turn.
	OfTurn []int
}

type level struct {
	Layout
	lexicon
}

// New returns an empty index, which must be closed.
func New(opts Options) *Index {
	if opts.Depth <= 0 {
		opts.Depth = DefaultDepth
	}
	return &Index{
		opts:   opts,
		levels: map[chat.Granularity]*level{chat.ByTurn: {}, chat.ByRound: {}, chat.BySession: {}},
		dense: dense{
			byText: map[string]int{}, probes: map[string]probe{},
			tails: tails{ofTurn: map[int][]int{}, embedded: map[int][]float32{}},
		},
		rankings: recent.New[Query, ranking](remembered),
		nearness: recent.New[string, *Nearness](remembered),
	}
}

// Add appends a session. Its id need not be new.
func (x *Index) Add(s chat.Session) {
	x.mu.Lock()
	defer x.mu.Unlock()
	s.Turns = slices.Clone(s.Turns)
	for g, l := range x.levels {
		for _, u := range s.Units(g) {
			for range u.To - u.From {
				l.OfTurn = append(l.OfTurn, len(l.Units))
			}
			l.Units = append(l.Units, Place{len(x.sessions), u})
		}
	}
	x.sessions = append(x.sessions, s)
	x.rankings.Clear()
	x.nearness.Clear()
}

// Sessions returns the sessions so far. Callers must not modify them.
func (x *Index) Sessions() []chat.Session {
	x.mu.RLock()
	defer x.mu.RUnlock()
	return slices.Clip(x.sessions)
}

// Layout returns the units so far. It is empty for an unknown granularity.
func (x *Index) Layout(g chat.Granularity) Layout {
	x.mu.RLock()
	defer x.mu.RUnlock()
	if l := x.levels[g]; l != nil {
		return l.Layout
	}
	return Layout{}
}

// Prepare builds now what the next search of that kind would otherwise build.
func (x *Index) Prepare(ctx context.Context, g chat.Granularity, r Retriever) error {
	x.mu.RLock()
	defer x.mu.RUnlock()
	l, err := x.level(g)
	if err == nil && r != Dense {
		_, err = x.match(ctx, l, nil)
	}
	if err == nil && r != BM25 {
		err = x.embed(ctx)
	}
	return err
}

// Match returns the units that hold each of some [Terms], for callers that rank in their own way.
func (x *Index) Match(ctx context.Context, g chat.Granularity, terms []string) ([]Match, error) {
	x.mu.RLock()
	defer x.mu.RUnlock()
	l, err := x.level(g)
	if err != nil {
		return nil, err
	}
	return x.match(ctx, l, terms)
}

// Near returns the turns nearest in meaning to a text, for callers that rank in their own way.
func (x *Index) Near(ctx context.Context, text string) (*Nearness, error) {
	x.mu.RLock()
	defer x.mu.RUnlock()
	if x.closed {
		return nil, errClosed
	}
	return x.near(ctx, text)
}

// Recall returns the share of the exact scan's ten nearest windows that the HNSW store finds, as
// a mean over n of the texts searched so far. With the exact store, or no such text, n is 0.
func (x *Index) Recall() (mean float64, n int) {
	x.mu.RLock()
	defer x.mu.RUnlock()
	if x.opts.Store.Effective() == Exact {
		return 0, 0
	}
	return x.dense.measure(x.opts.Depth)
}

// Close frees the index. Later searches fail.
func (x *Index) Close() error {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.closed {
		return nil
	}
	x.closed = true
	err := x.dense.tails.words.close()
	for _, l := range x.levels {
		err = errors.Join(err, l.close())
	}
	return err
}

func (x *Index) level(g chat.Granularity) (*level, error) {
	if x.closed {
		return nil, errClosed
	}
	g, err := chat.ParseGranularity(string(g))
	return x.levels[g], err
}

func (x *Index) match(ctx context.Context, l *level, terms []string) ([]Match, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if err := l.grow(len(l.Units), func(at int) string { return x.words(l.Units[at]) }); err != nil {
		return nil, err
	}
	return l.match(ctx, terms)
}

// words is what BM25 sees of a unit: its date, its speakers and what they said.
func (x *Index) words(p Place) string {
	s := x.sessions[p.Session]
	var b strings.Builder
	if !s.Time.IsZero() {
		b.WriteString(s.Time.Format("2 January 2006\n"))
	}
	for _, t := range s.Turns[p.From:p.To] {
		b.WriteString(t.Line())
		b.WriteByte('\n')
	}
	return b.String()
}

func (x *Index) embed(ctx context.Context) error {
	if x.opts.Embedder == nil {
		return ErrNoEmbedder
	}
	turns := x.levels[chat.ByTurn].Units
	return x.dense.grow(ctx, x.opts, len(turns), func(at int) chat.Turn {
		return x.sessions[turns[at].Session].Turns[turns[at].From]
	})
}

func (x *Index) near(ctx context.Context, text string) (*Nearness, error) {
	if err := x.embed(ctx); err != nil {
		return nil, err
	}
	return x.nearness.Get(ctx, text, func(ctx context.Context) (*Nearness, error) { return x.dense.near(ctx, x.opts, text) })
}
