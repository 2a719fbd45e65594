package retrieval

import (
	"context"
	"slices"
	"sync"

	"github.com/memeval/memeval/internal/cache"
)

// tailShare divides the depth into how many windows of tails a search opens for each of its two reasons.
const tailShare = 8

// tails holds the windows after the first of each assistant's turn. They are most of a long history
// and few questions concern them, so each is embedded only when a search opens it.
type tails struct {
	texts  []string
	turnOf []int
	ofTurn map[int][]int
	words  lexicon

	mu       sync.Mutex
	embedded map[int][]float32
}

func (t *tails) add(turn int, texts []string) {
	for _, text := range texts {
		t.ofTurn[turn] = append(t.ofTurn[turn], len(t.texts))
		t.texts, t.turnOf = append(t.texts, text), append(t.turnOf, turn)
	}
}

// choose returns the windows that a search opens: all, if they are no more than the depth, and
// otherwise those that best match the text's words and those that go on from the nearest turns.
func (t *tails) choose(ctx context.Context, text string, nearest []Scored, depth int) (chosen []int, err error) {
	if len(t.texts) <= depth {
		for at := range t.texts {
			chosen = append(chosen, at)
		}
		return chosen, nil
	}
	most := max(1, depth/tailShare)
	for _, turn := range nearest {
		own := t.ofTurn[turn.At]
		chosen = append(chosen, own[:min(len(own), most-len(chosen))]...)
	}
	if err := t.words.grow(len(t.texts), func(at int) string { return t.texts[at] }); err != nil {
		return nil, err
	}
	matches, err := t.words.match(ctx, distinctTerms(text))
	if err != nil {
		return nil, err
	}
	ranked := Rank(wordScores(matches, len(t.texts)))
	for _, window := range ranked[:min(most, len(ranked))] {
		chosen = append(chosen, window.At)
	}
	slices.Sort(chosen)
	return slices.Compact(chosen), nil
}

// openTails returns the cosine of the query with each chosen window, embedding those that no search has opened.
func (d *dense) openTails(ctx context.Context, opts Options, query []float32, chosen []int) ([]Scored, error) {
	t := &d.tails
	t.mu.Lock()
	defer t.mu.Unlock()
	fresh := slices.DeleteFunc(slices.Clone(chosen), func(at int) bool { return t.embedded[at] != nil })
	if len(fresh) > 0 {
		embedded, err := embed(ctx, opts.Embedder, cache.Pick(t.texts, fresh))
		if err != nil {
			return nil, err
		}
		for i, vector := range embedded {
			if err := d.check(vector); err != nil {
				return nil, unusable(opts.Embedder, err)
			}
			t.embedded[fresh[i]] = vector
		}
	}
	scores := make([]Scored, len(chosen))
	for i, at := range chosen {
		scores[i] = Scored{at, dot(query, t.embedded[at])}
	}
	return scores, nil
}
