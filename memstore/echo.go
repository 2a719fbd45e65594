package memstore

import (
	"context"
	"slices"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/facts"
)

// echoQuotes bounds how many of a person's statements are embedded to judge a trait.
const echoQuotes = 500

// echo returns a person's latest distinct statements about themselves, with how near in meaning
// each comes to the nearest of some phrases.
func (m *Memory) echo(ctx context.Context, person string, phrases []string) (said []facts.Fact, nearness []float64, err error) {
	var quotes []string
	for _, r := range slices.Backward(m.records) {
		for _, f := range r.Facts {
			if f.Speaker == person && f.Subject == person && !f.Exclusive && len(quotes) < echoQuotes && len(english.Terms(f.Quote)) > 1 && !slices.Contains(quotes, f.Quote) {
				said, quotes = append(said, f), append(quotes, f.Quote)
			}
		}
	}
	nearness = make([]float64, len(quotes))
	for _, phrase := range phrases {
		scores, err := m.events.likeness(ctx, m.opts.Embedder)("I "+phrase, quotes)
		if err != nil {
			return nil, nil, err
		}
		for i, score := range scores {
			nearness[i] = max(nearness[i], score)
		}
	}
	return said, nearness, nil
}
