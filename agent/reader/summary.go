package reader

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/internal/english"
)

const (
	summarySentences = 5
	// shortestSummarySentence, in content words, keeps out "That went well".
	shortestSummarySentence = 4
)

// candidateSentence is something that a person said, with the content words of it and of its turn.
type candidateSentence struct {
	text        string
	time        time.Time
	position    int
	terms, turn []string
}

// summarise is the offline summary: up to five of the person's own sentences, in order of time and
// under their dates. As in SumBasic (Nenkova and Vanderwende 2005), a word's weight falls once it
// has been used, so that the sentences do not repeat each other.
func summarise(q agent.Query, passages []agent.Passage) agent.Reply {
	pool := candidateSentences(passages)
	if len(pool) == 0 {
		return Decline()
	}
	weights := topicWeights(english.Terms(q.Text), pool)
	var chosen []candidateSentence
	for len(chosen) < summarySentences && len(pool) > 0 {
		best, top := 0, -1.0
		for i, s := range pool {
			score := 0.0
			for _, term := range s.terms {
				score += weights[term]
			}
			score /= math.Sqrt(float64(len(s.terms)))
			// A summary tells a course of events, so another day is worth more than the same one.
			if slices.ContainsFunc(chosen, func(c candidateSentence) bool { return c.time.Equal(s.time) }) {
				score /= 2
			}
			if score > top {
				best, top = i, score
			}
		}
		picked := pool[best]
		for _, term := range picked.terms {
			weights[term] /= 2
		}
		chosen = append(chosen, picked)
		pool = slices.DeleteFunc(pool, func(s candidateSentence) bool { return s.text == picked.text })
	}

	slices.SortFunc(chosen, func(a, b candidateSentence) int {
		return cmp.Or(a.time.Compare(b.time), cmp.Compare(a.position, b.position))
	})
	var words []string
	for i, s := range chosen {
		if !s.time.IsZero() && (i == 0 || !s.time.Equal(chosen[i-1].time)) {
			words = append(words, s.time.Format("2 January 2006:"))
		}
		words = append(words, s.text)
	}
	return agent.Reply{Text: strings.Join(words, " ")}
}

func candidateSentences(passages []agent.Passage) []candidateSentence {
	var pool []candidateSentence
	add := func(text string, at time.Time) {
		turn := english.Terms(text)
		for _, s := range english.Split(text) {
			terms := slices.Compact(slices.Sorted(slices.Values(english.Terms(s.Text))))
			if len(terms) >= shortestSummarySentence && !s.IsQuestion() {
				pool = append(pool, candidateSentence{s.Text, at, len(pool), terms, turn})
			}
		}
	}
	for _, p := range passages {
		for _, t := range p.Turns {
			if t.ByPerson() {
				add(t.Text, p.Time)
			}
		}
	}
	// A system's own notes stand in when it quotes nobody.
	if len(pool) == 0 {
		for _, p := range passages {
			add(p.Text, p.Time)
		}
	}
	return pool
}

// topicWeights rates the words that were asked about highest, and then those that keep them
// company. Either counts for more the rarer it is.
func topicWeights(asked []string, pool []candidateSentence) map[string]float64 {
	everywhere, nearby := map[string]float64{}, map[string]float64{}
	for _, s := range pool {
		onTopic := slices.ContainsFunc(s.turn, func(term string) bool { return slices.Contains(asked, term) })
		for _, term := range s.terms {
			if everywhere[term]++; onTopic {
				nearby[term]++
			}
		}
	}
	if len(nearby) == 0 {
		nearby = maps.Clone(everywhere)
	}
	weights := map[string]float64{}
	for term, n := range everywhere {
		rarity := math.Log(1 + float64(len(pool))/n)
		if weights[term] = rarity * math.Log(1+nearby[term]); slices.Contains(asked, term) {
			weights[term] += 3 * rarity
		}
	}
	return weights
}
