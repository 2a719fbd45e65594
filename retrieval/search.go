package retrieval

import (
	"context"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
)

// denseShare is the weight of meaning in a hybrid score. Words have the rest.
const denseShare = 0.35

// Query is a search.
type Query struct {
	Text        string
	Granularity chat.Granularity
	Retriever   Retriever
}

// Hit is a unit that was found.
type Hit struct {
	Session chat.Session
	Unit    chat.Unit
	// Score compares the hits of one search, from 1 down to 0.
	Score float64
}

// Source returns the id by which a reply names the hit: that of the session, or of the first turn
// of a smaller unit.
func (h Hit) Source(g chat.Granularity) string {
	if g == chat.BySession {
		return h.Session.ID
	}
	return h.Session.Turns[h.Unit.From].ID
}

// Search returns the k best units, best first and equals in their order. The hits for a smaller k
// are the first of those for a larger one. BM25 leaves out units that share no term with the text.
func (x *Index) Search(ctx context.Context, q Query, k int) ([]Hit, error) {
	x.mu.RLock()
	defer x.mu.RUnlock()
	l, err := x.level(q.Granularity)
	if err != nil {
		return nil, err
	}
	if q.Retriever, err = ParseRetriever(string(q.Retriever)); err != nil {
		return nil, err
	}
	if k < 1 || strings.TrimSpace(q.Text) == "" {
		return nil, nil
	}
	found, err := x.rankings.Get(ctx, q, func(ctx context.Context) (ranking, error) { return x.rank(ctx, l, q) })
	if err != nil {
		return nil, err
	}
	ranked := found.units
	if k > len(ranked) && found.near != nil {
		ranked = slices.Concat(ranked, remainder(l.Layout, found.near, ranked))
	}
	hits := make([]Hit, min(k, len(ranked)))
	for i := range hits {
		p := l.Units[ranked[i].At]
		hits[i] = Hit{x.sessions[p.Session], p.Unit, ranked[i].Score}
	}
	return hits, nil
}

// ranking is the candidates of one search, which serve every k.
type ranking struct {
	units []Scored
	near  *Nearness
}

// rank fuses by a weighted sum of scores that are each scaled to end at 1. Unlike a fusion of
// ranks, that keeps the lead of a unit that matches far better than the next.
func (x *Index) rank(ctx context.Context, l *level, q Query) (r ranking, err error) {
	share := map[Retriever]float64{BM25: 0, Dense: 1, Hybrid: denseShare}[q.Retriever]
	scores := make([]float64, len(l.Units))
	if share < 1 {
		matches, err := x.match(ctx, l, distinctTerms(q.Text))
		if err != nil {
			return r, err
		}
		for at, score := range wordScores(matches, len(l.Units)) {
			scores[at] += (1 - share) * score
		}
	}
	if share > 0 {
		if r.near, err = x.near(ctx, q.Text); err != nil {
			return r, err
		}
		for at, score := range r.near.Scores(l.Layout) {
			scores[at] += share * score
		}
	}
	r.units = Rank(scores)
	return r, nil
}

// wordScores returns the BM25 score of each of so many units, as a share of the best.
func wordScores(matches []Match, units int) []float64 {
	scores, top := make([]float64, units), 0.0
	for _, m := range matches {
		for _, u := range m.Units {
			scores[u.At] += u.Score
			top = max(top, scores[u.At])
		}
	}
	if top > 0 {
		for at := range scores {
			scores[at] /= top
		}
	}
	return scores
}

// Scores gives each unit the score of its nearest turn: 1 for the nearest of all, falling to 0 at
// the last candidate.
func (n *Nearness) Scores(l Layout) []float64 {
	scores := make([]float64, len(l.Units))
	for _, t := range n.Turns {
		at, score := l.OfTurn[t.At], 1.0
		if top, floor := n.Turns[0].Score, n.Turns[len(n.Turns)-1].Score; top > floor {
			score = (t.Score - floor) / (top - floor)
		}
		scores[at] = max(scores[at], score)
	}
	return scores
}

// Rank returns the positions whose score is above 0, in the order of [Sort].
func Rank(scores []float64) []Scored {
	ranked := make([]Scored, 0, len(scores))
	for at, score := range scores {
		if score > 0 {
			ranked = append(ranked, Scored{at, score})
		}
	}
	Sort(ranked)
	return ranked
}

// remainder orders the units that were no candidates by an exact scan, for a k beyond the depth.
func remainder(l Layout, near *Nearness, ranked []Scored) []Scored {
	if len(ranked) == len(l.Units) {
		return nil
	}
	closeness := make([]float64, len(l.Units))
	for turn, at := range l.OfTurn {
		closeness[at] = max(closeness[at], 2+near.Cosine(turn))
	}
	for _, r := range ranked {
		closeness[r.At] = 0
	}
	rest := Rank(closeness)
	for i := range rest {
		rest[i].Score = 0
	}
	return rest
}
