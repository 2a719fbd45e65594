package search

import (
	"context"
	"maps"
	"math"
	"slices"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/retrieval"
)

const (
	// toldWithin is the days after which the news of an event has mostly been told.
	toldWithin = 7
	// keyScore is what bleve scores one mention in a unit of average length, for a rarity of 1.
	keyScore = 1.2 / 2.2
)

// signals holds, by name, one value from 0 to 1 for each turn. weights.json says what each is worth.
type signals map[string][]float64

// gather computes the signals, and fills in what the history says of the question's words.
func (x *Index) gather(ctx context.Context, q Query, a *Asked) (signals, *retrieval.Nearness, error) {
	s := signals{}
	var near *retrieval.Nearness
	embedder := x.opts.Embedder
	if q.Retriever == retrieval.BM25 {
		embedder = nil
	} else {
		var err error
		if near, err = x.said.Near(ctx, a.Put); err != nil {
			return nil, nil, err
		}
		s["meaning"] = near.Scores(x.said.Layout(chat.ByTurn))
	}
	if err := x.vocabulary.widen(ctx, embedder, a.Words); err != nil {
		return nil, nil, err
	}
	lexical, err := x.wordSignals(ctx, q, a.Words)
	if err != nil {
		return nil, nil, err
	}
	maps.Copy(s, lexical)
	if !q.Off[Neighbours] {
		x.share(s, "words")
		x.share(s, "meaning")
	}
	x.structureSignals(s, q, *a)
	return s, near, nil
}

// holding is where one word of a question occurs.
type holding struct {
	// likeness is that of the best form in each unit, and bm25 is the best of their weighted scores.
	likeness, bm25 map[int]float64
	rarity         float64
}

func hold(ctx context.Context, in *retrieval.Index, g chat.Granularity, words []Word) ([]holding, error) {
	held := make([]holding, len(words))
	for i, w := range words {
		matches, err := in.Match(ctx, g, slices.Sorted(maps.Keys(w.Forms)))
		if err != nil {
			return nil, err
		}
		h := holding{map[int]float64{}, map[int]float64{}, math.Inf(1)}
		for _, m := range matches {
			if w.Forms[m.Term] == 1 {
				h.rarity = min(h.rarity, m.Rarity)
			}
		}
		for _, m := range matches {
			// A rare form of a common word is no better a match than the word itself.
			like := w.Forms[m.Term]
			worth := like * like * min(1, h.rarity/m.Rarity)
			for _, u := range m.Units {
				h.likeness[u.At], h.bm25[u.At] = max(h.likeness[u.At], like), max(h.bm25[u.At], worth*u.Score)
			}
		}
		held[i] = h
	}
	return held, nil
}

// bm25 returns the score of each of so many units, as a share of the best.
func bm25(held []holding, units int) []float64 {
	scores := make([]float64, units)
	for _, h := range held {
		for at, score := range h.bm25 {
			scores[at] += score
		}
	}
	return scaled(scores)
}

func scaled(scores []float64) []float64 {
	if len(scores) > 0 {
		if top := slices.Max(scores); top > 0 {
			for i := range scores {
				scores[i] /= top
			}
		}
	}
	return scores
}

// cover returns the share of the question's words, weighted by rarity, that each of so many units
// holds. A unit lends its words to those that reach names.
func cover(held []holding, units int, reach func(at int) (from, to int)) []float64 {
	shares, total := make([]float64, units), 0.0
	for _, h := range held {
		total += h.rarity
	}
	for _, h := range held {
		best := map[int]float64{}
		for at, like := range h.likeness {
			from, to := reach(at)
			for i := from; i < to; i++ {
				best[i] = max(best[i], like)
			}
		}
		for at, like := range best {
			shares[at] += like * h.rarity / total
		}
	}
	return shares
}

func itself(at int) (from, to int) { return at, at + 1 }

// around returns the turns of the same session from so many before a turn to so many after it.
func (x *Index) around(at, before, after int) (from, to int) {
	to = at + 1
	for to <= at+after && to < len(x.notes) && x.notes[to].place > 0 {
		to++
	}
	return at - min(before, x.notes[at].place), to
}

// holdWithKeys counts a unit's keys among its words: "I'm a welder" holds "job" once a fact says
// that it gives one. It also returns the scores of the keys alone.
func (x *Index) holdWithKeys(ctx context.Context, q Query, g chat.Granularity, words []Word) ([]holding, []float64, error) {
	held, err := hold(ctx, x.said, g, words)
	if err != nil || q.Off[FactKeys] {
		return held, nil, err
	}
	keyed, err := hold(ctx, x.keys, g, words)
	if err != nil {
		return nil, nil, err
	}
	for i, h := range held {
		for at, like := range keyed[i].likeness {
			// Few units have keys, so that their own scores would overrate a word's rarity.
			h.likeness[at], h.bm25[at] = max(h.likeness[at], like), max(h.bm25[at], like*like*keyScore*h.rarity)
		}
	}
	return held, bm25(keyed, len(x.said.Layout(g).Units)), nil
}

func (x *Index) wordSignals(ctx context.Context, q Query, words []Word) (signals, error) {
	turns, sessions := len(x.notes), len(x.said.Layout(chat.BySession).Units)
	held, keys, err := x.holdWithKeys(ctx, q, chat.ByTurn, words)
	if err != nil {
		return nil, err
	}
	for i, h := range held {
		for _, like := range h.likeness {
			words[i].Known = max(words[i].Known, like)
		}
	}
	s := signals{"words": bm25(held, turns), "cover": cover(held, turns, itself), "keys": keys}
	if !q.Off[Neighbours] {
		s["cover_near"] = cover(held, turns, func(at int) (int, int) { return x.around(at, 1, 2) })
		if held, _, err = x.holdWithKeys(ctx, q, chat.BySession, words); err != nil {
			return nil, err
		}
		s["words_session"] = x.perTurn(bm25(held, sessions))
		s["cover_session"] = x.perTurn(cover(held, sessions, itself))
	}
	if !q.Off[SummaryIndex] {
		if held, err = hold(ctx, x.summaries, chat.BySession, words); err != nil {
			return nil, err
		}
		s["summary"] = x.perTurn(bm25(held, sessions))
	}
	return s, nil
}

// perTurn gives each turn the value of its session.
func (x *Index) perTurn(ofSession []float64) []float64 {
	values := make([]float64, len(x.notes))
	for turn, session := range x.said.Layout(chat.BySession).OfTurn {
		values[turn] = ofSession[session]
	}
	return values
}

// share lends a signal to nearby turns and to the whole session. The answer to a question rarely
// repeats its words, so a turn that follows a question inherits the most.
func (x *Index) share(s signals, name string) {
	own := s[name]
	if own == nil {
		return
	}
	shifted := func(by int) []float64 {
		return x.each(func(at int, n note) float64 {
			if from := at + by; from >= 0 && from < len(own) && x.notes[from].session == n.session {
				return own[from]
			}
			return 0
		})
	}
	before := shifted(-1)
	s[name+"_before"], s[name+"_before2"], s[name+"_after"], s[name+"_after2"] = before, shifted(-2), shifted(1), shifted(2)
	s[name+"_asked"] = x.each(func(at int, n note) float64 { return before[at] * one(n.place > 0 && x.notes[at-1].asks) })
	layout := x.said.Layout(chat.BySession)
	best := make([]float64, len(layout.Units))
	for turn, session := range layout.OfTurn {
		best[session] = max(best[session], own[turn])
	}
	s[name+"_best"] = x.perTurn(best)
}

func (x *Index) structureSignals(s signals, q Query, a Asked) {
	if a.Subject != (Subject{}) {
		s["speaker"] = x.each(func(_ int, n note) float64 { return one(a.Subject.Spoke(n.Turn)) })
	}
	if !a.During.IsZero() {
		s["said_then"] = x.each(func(_ int, n note) float64 {
			if n.day.IsZero() {
				return 0
			}
			gap := float64(n.day.Gap(a.During))
			if n.day.From.Before(a.During.From) {
				gap *= 3 // Plans are told less often than news.
			}
			return math.Exp(-gap / toldWithin)
		})
		s["happened_then"] = x.each(func(_ int, n note) (fit float64) {
			for _, date := range n.dates {
				// A date that is much vaguer than the question's says little.
				if date.Overlaps(a.During) {
					fit = max(fit, min(1, toldWithin*float64(a.During.Days())/float64(date.Days())))
				}
			}
			return fit
		})
	}
	ofTime := a.Asks == english.AsksDate || a.Asks == english.AsksDuration || a.Asks == english.AsksOrder
	if !q.Off[DateRange] && ofTime {
		s["dated"] = x.each(func(_ int, n note) float64 { return one(len(n.dates) > 0) })
	}
	if !q.Off[Disclosure] && a.Subject.Role != chat.Assistant {
		s["length"] = x.each(func(_ int, n note) float64 {
			return one(n.ByPerson()) * min(1, math.Log1p(float64(n.words))/math.Log(60))
		})
		s["personal"] = x.each(func(_ int, n note) float64 { return one(n.ByPerson() && n.personal) })
		s["news"] = x.each(func(_ int, n note) float64 { return one(len(n.dates) > 0) })
		s["telling"] = x.each(func(_ int, n note) float64 { return one(!n.asks) })
	}
}

func (x *Index) each(value func(at int, n note) float64) []float64 {
	values := make([]float64, len(x.notes))
	for at, n := range x.notes {
		values[at] = value(at, n)
	}
	return values
}

func one(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
