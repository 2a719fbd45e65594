package facts

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// bySign is the confidence of what was only shown. One such fact alone is never believed.
const bySign = 0.3

// signs returns the values of a field that the sentence implies of its speaker.
func (s *statement) signs(f *field) []draft {
	if len(f.signs) == 0 {
		return nil
	}
	var found []draft
	for _, value := range slices.Sorted(maps.Keys(f.signs)) {
		start, end := s.find(f.signs[value], 0, len(s.Tokens))
		if start < 0 {
			continue
		}
		c := s.clauseAt(start)
		d := draft{Fact: s.fact(span{start, end}, f.Name, bySign), field: f}
		affirmed := !c.Negated || s.Slice(start, end).Has("not")
		if asserted(c) && d.Subject == d.Speaker && affirmed {
			d.Value, _, _ = strings.Cut(value, "/")
			d.Implicit, d.Confidence, d.Exclusive = true, bySign, !f.Many
			found = append(found, d)
		}
	}
	return found
}

// topicCounts counts the nouns that each speaker uses in a session.
type topicCounts struct {
	order []*topicCount
	byKey map[[2]string]*topicCount
}

type topicCount struct {
	first Fact
	n     int
}

func (t *topicCounts) add(s *statement) {
	if t.byKey == nil {
		t.byKey = map[[2]string]*topicCount{}
	}
	for i, token := range s.Tokens {
		common := token.IsNoun() && !token.IsName() && !token.IsTime()
		vague := english.IsStop(token.Word) || verbs["vague"][token.Lemma]
		if !common || vague || len(token.Word) < 3 {
			continue
		}
		key := [2]string{s.turn.Who(), token.Lemma}
		if t.byKey[key] == nil {
			t.byKey[key] = &topicCount{}
			t.order = append(t.order, t.byKey[key])
		}
		c := t.byKey[key]
		if c.n++; c.n == 2 {
			c.first = s.fact(span{i, i + 1}, Topic, bySign)
			c.first.Subject, c.first.Value, c.first.Implicit, c.first.Confidence = key[0], key[1], true, bySign
			c.first.When, c.first.WhenLabel = Fact{}.When, ""
		}
	}
}

// facts returns the three nouns that each speaker came back to most.
func (t *topicCounts) facts() []Fact {
	slices.SortStableFunc(t.order, func(a, b *topicCount) int { return cmp.Compare(b.n, a.n) })
	var found []Fact
	taken := map[string]int{}
	for _, c := range t.order {
		if c.n >= 2 && taken[c.first.Subject] < 3 {
			taken[c.first.Subject]++
			found = append(found, c.first)
		}
	}
	return found
}
