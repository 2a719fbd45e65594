// Package search owns the retrieval that uses a memory's structure: who spoke, when, next to what,
// and which facts and summaries were drawn from it.
package search

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/recent"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
	"github.com/memeval/memeval/timeline"
)

// remembered is how many recent searches are kept, so that a sweep over units and k searches once.
const remembered = 16

// Options configure an Index. The zero value gives one that needs no model.
type Options struct {
	retrieval.Options
	// Reranker, if set, scores the best turns again.
	Reranker model.Reranker
	// Log, if set, is told of each search that found nothing relevant among the turns.
	Log *slog.Logger
}

// Key is more text under which a turn is found, such as a fact that was drawn from it.
type Key struct {
	// Turn is the id of a turn of the session that the key is added with.
	Turn string
	Text string
}

// Index holds one user's sessions. It is safe for concurrent use.
type Index struct {
	opts Options

	mu sync.RWMutex
	// said holds the sessions. In keys a turn's text is its keys, and in summaries a session is one
	// turn, so that all three number their turns or sessions alike.
	said, keys, summaries *retrieval.Index
	notes                 []note
	people
	vocabulary vocabulary
	recent     recent.Results[string, *scoring]
}

// note is what is known of a turn before any question.
type note struct {
	chat.Turn
	session int
	// place counts the turns of the session before this one.
	place int
	day   timeline.Range
	// dates are those that the turn mentions.
	dates []timeline.Range
	words int
	// personal says that it speaks in the first person, and asks that its last sentence is a question.
	personal, asks bool
}

// New returns an empty index, which must be closed.
func New(opts Options) *Index {
	return &Index{
		opts: opts, said: retrieval.New(opts.Options), keys: retrieval.New(retrieval.Options{}),
		summaries: retrieval.New(opts.Options), vocabulary: newVocabulary(), recent: recent.New[string, *scoring](remembered),
	}
}

// Add appends a session with its keys and its summary, either of which may be empty.
func (x *Index) Add(s chat.Session, keys []Key, summary string) {
	x.mu.Lock()
	defer x.mu.Unlock()
	keysOf := map[string]string{}
	for _, k := range keys {
		keysOf[k.Turn] += k.Text + "\n"
	}
	keyed := chat.Session{ID: s.ID}
	position := len(x.said.Sessions())
	for i, t := range s.Turns {
		keyed.Turns = append(keyed.Turns, chat.Turn{Text: keysOf[t.ID]})
		x.meet(t)
		words := wordsOf(t.Text)
		x.vocabulary.learn(words, t.ByPerson())
		n := note{
			Turn: t, session: position, place: i, day: timeline.On(s.TimeOf(t)), words: len(words),
			personal: slices.ContainsFunc(words, firstPerson), asks: endsAsking(t.Text),
		}
		if t.ByPerson() {
			for _, m := range timeline.FindDates(t.Text, s.TimeOf(t)) {
				n.dates = append(n.dates, m.Range)
			}
		}
		x.notes = append(x.notes, n)
	}
	x.said.Add(s)
	x.keys.Add(keyed)
	if len(s.Turns) > 0 {
		x.summaries.Add(chat.Session{ID: s.ID, Turns: []chat.Turn{{Role: "summary", Text: summary}}})
	}
	x.recent.Clear()
}

// Prepare builds now what the next search would otherwise build. All granularities share it.
func (x *Index) Prepare(ctx context.Context, _ chat.Granularity, r retrieval.Retriever) error {
	x.mu.RLock()
	defer x.mu.RUnlock()
	if r != retrieval.BM25 {
		if err := x.said.Prepare(ctx, chat.ByTurn, retrieval.Dense); err != nil {
			return err
		}
		if err := x.vocabulary.embed(ctx, x.opts.Embedder); err != nil {
			return err
		}
	}
	return cmp.Or(
		x.said.Prepare(ctx, chat.ByTurn, retrieval.BM25), x.said.Prepare(ctx, chat.BySession, retrieval.BM25),
		x.keys.Prepare(ctx, chat.ByTurn, retrieval.BM25), x.keys.Prepare(ctx, chat.BySession, retrieval.BM25),
		x.summaries.Prepare(ctx, chat.BySession, retrieval.BM25))
}

// Plain returns the index of the sessions alone, for plain searches and for its Recall.
// Callers must neither add to it nor close it.
func (x *Index) Plain() *retrieval.Index { return x.said }

// Close frees the index. Later searches fail.
func (x *Index) Close() error {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.recent.Clear()
	return errors.Join(x.said.Close(), x.keys.Close(), x.summaries.Close())
}

func firstPerson(word string) bool {
	return slices.Contains([]string{"i", "my", "we", "our"}, word)
}

func endsAsking(text string) bool {
	last := strings.LastIndexAny(text, ".!?")
	return last >= 0 && text[last] == '?'
}
