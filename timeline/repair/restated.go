package repair

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/english/number"
)

// restated reports whether a turn with no firm cue is a correction by its form: straight after a
// claim it gives another value of the same narrow class, and says nothing new about that value.
func (s *scene) restated(p pair) bool {
	t, like := p.next.of, likeness(p.old, p.next)
	fits := like >= 2.1 && p.score >= afterEdit-1 && p.age == 0 && !p.listsValues()
	if !fits || len(t.tokens) > 2*briefTurn || t.asking[p.next.from] || p.news() > 0 {
		return false
	}
	reply := s.replyTo(p.old.of)
	if reply != nil && reply.says(reply.whole(), p.next) {
		return false // The speaker takes up what the reply said.
	}
	phrase := p.next.phrase()
	led := slices.ContainsFunc(t.with(leads), func(c cue) bool { return c.meets(phrase) && c.to <= p.next.from })
	echoed := reply != nil && reply.says(reply.whole(), p.old)
	regrets := slices.ContainsFunc(t.with(hints, edits), func(c cue) bool { return !t.hedge(c) && !c.meets(p.next.run) })
	switch {
	case p.old.class == name && !led && !p.next.afterPreposition() && !alike(p.old, p.next):
		return false // "Sorry, Sam" names the hearer.
	case regrets:
		return true
	case s.answersQuestion(t):
		return t.at(0).Is("no", "nope", "nah") && reply != nil && reply.readsBack(p.old)
	case p.old.class == name || p.old.class.open():
		return t.has(edits) && led && p.old.class != name
	}
	if led && (echoed || like > 2.95 || t.has(edits)) {
		return true
	}
	return p.next.alone() && (t.has(edits) || phrase.from == 0 && like > 2.5)
}

// hedge reports whether an editing term is one that opens ordinary answers as well.
func (t *text) hedge(c cue) bool {
	return c.role == edits && !t.at(c.to-1).Is("precise", "accurate") && t.at(c.from).Is("no", "nope", "nah", "well", "hmm", "actually", "in", "to", "really", "should", "supposed", "instead", "turns", "ugh", "oh", "ah", "if")
}

// listsValues reports whether the value is one of a series, as the ages in "They are 4 and 6".
func (p pair) listsValues() bool {
	t, u := p.next.of, p.old.of
	return slices.ContainsFunc(t.mentions, func(m mention) bool {
		joined := m.from == p.next.to+1 && t.at(p.next.to).Is("and", "or") || p.next.from == m.to+1 && t.at(m.to).Is("and", "or")
		return joined && m.class == p.next.class && !u.says(u.whole(), m)
	})
}

func (m mention) afterPreposition() bool { return m.of.at(m.from - 1).IsPreposition() }

// opensWithFigure reports whether a turn starts with a number, a day or a month. It needs no tags.
func opensWithFigure(tokens []english.Token) bool {
	if len(tokens) == 0 || len(tokens) > 2*briefTurn {
		return false
	}
	word := tokens[0].Word
	if word == "the" && len(tokens) > 1 {
		word = tokens[1].Word
	}
	_, isNumber := number.Parse(word)
	named := listed("currency", word) || listed("weekday", word) || listed("month", word)
	return isNumber || named || figureForm.MatchString(word)
}
