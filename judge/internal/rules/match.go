package rules

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
)

// match is one reply held against one gold.
type match struct {
	Case
	question *question
	// gold is the one that is being tried, of all golds.
	gold  *gold
	golds []*gold
	reply *text
	said  []term
	// lone says that the gold is one value and little else.
	lone bool
}

// stands reports whether the reply holds a term in the way that the gold does.
func (m *match) stands(want, got term) bool {
	switch {
	case got.negated && !want.negated:
		// A gold that denies something may be turned round: "he was not helped by her".
		return slices.ContainsFunc(m.gold.needs, func(x term) bool { return x.negated && x.clause == want.clause && x.from > want.from }) || m.answersByDenial(got)
	case want.negated && !got.negated:
		return m.reply.denies(m.reply.clauses[got.clause])
	case got.former && !want.former:
		return (m.question.past || m.question.several) && !slices.ContainsFunc(m.gold.terms, func(x term) bool { return x.former })
	}
	return true
}

// answersByDenial reports whether a denial is what the question asks for: "does not like figs"
// answers "What does he dislike?", and neither "not figs" nor "does not dislike figs" does.
func (m *match) answersByDenial(got term) bool {
	governed := where(m.said, func(x term) bool { return x.clause == got.clause && x.negated && x.from < got.from })
	denied := slices.ContainsFunc(governed, func(x term) bool { return asksNegativeCue.In(m.reply.tokens[x.from:x.to]) })
	return asksNegativeCue.In(m.question.tokens) && !denied && (len(governed) > 0 || m.reply.word(got.from-1) == "like")
}

// find returns the position among the reply's terms of the first that says want, or -1.
func (m *match) find(want term) int {
	for i := range m.said {
		got := &m.said[i]
		same := meets(&want, got) && !m.otherName(want, *got) || m.compound(want, *got)
		if same && m.stands(want, *got) && !m.ofAnother(*got) {
			return i
		}
	}
	return -1
}

// ofAnother reports whether a term answers the question for someone else, after the reply has
// answered it otherwise: "York. His sister lives in Leeds."
func (m *match) ofAnother(got term) bool {
	if got.clause == 0 {
		return false
	}
	r, c := m.reply, m.reply.clauses[got.clause]
	_, end, ok := otherPersonCue.Find(c.tokens)
	if !ok || got.from < c.from+end || m.question.word(0) == "who" {
		return false
	}
	person, verb := term{key: keyOf(c.tokens[end-1].Lower)}, r.word(c.from+end)
	return m.foreign(person) && (copulas[verb] || m.question.holds(term{key: keyOf(verb)})) &&
		slices.ContainsFunc(m.said, func(x term) bool {
			return x.clause < got.clause && !x.negated && m.foreign(x) && !r.clauses[x.clause].courtesy
		})
}

// foreign reports whether a reply's term comes from neither the question nor any right answer.
func (m *match) foreign(x term) bool {
	return !x.date.implied && !m.question.holds(x) && !slices.ContainsFunc(m.golds, func(g *gold) bool { return among(g.needs, x) }) &&
		!slices.ContainsFunc(m.gold.terms, func(want term) bool { return meets(&want, &x) || m.compound(want, x) })
}

func (m *match) grade() Verdict {
	needs := m.gold.needs
	if len(needs) == 0 {
		return m.gradeLiterally()
	}
	if m.Rubric {
		return m.gradeWords(m.gold.wishes(m.question))
	}
	values := where(needs, func(x term) bool { return x.kind != wordTerm })
	if len(values) > 0 && m.question.wantsValue(values[0]) {
		// The rest of the gold only dresses the figure up.
		if m.question.counted != nil || values[0].kind == numberTerm {
			values = values[:1]
		}
		needs = values
	}
	m.lone = len(values) == 1 && len(needs) <= 3
	var last Verdict
	for _, want := range values {
		if last = m.gradeValue(want); last.Grade != Right && (len(needs) <= 4 || m.contradicts(want)) {
			return last
		}
	}
	if len(values) == len(needs) {
		if last.Grade == Right && m.gold.isCode() && !m.inOrder(slices.Collect(slices.Chunk(values, 1))) {
			return settled(Wrong, "has the gold's figures in another order")
		}
		return last
	}
	return m.gradeWords(needs)
}

// contradicts reports whether the reply has a figure of its own in place of a long gold's.
func (m *match) contradicts(want term) bool {
	return slices.ContainsFunc(m.said, func(x term) bool { return x.kind == want.kind && m.foreign(x) })
}

// wantsValue reports whether the question asks for a figure or a date such as x.
func (q *question) wantsValue(x term) bool {
	for i, tok := range q.tokens {
		if i > 1 && tok.Pause < english.Comma {
			continue
		}
		switch next := q.word(i + 1); {
		case tok.Lower == "how" && oneOf(next, "many", "much", "long", "old", "far"):
			return true
		case tok.Lower == "when", oneOf(tok.Lower, "what", "which") && oneOf(next, "date", "year", "month", "time"):
			return x.kind == dateTerm || x.amount.Unit.Size > 0
		}
	}
	return false
}

// gradeLiterally is for a gold with no content word, such as "A" or "None".
func (m *match) gradeLiterally() Verdict {
	want, got := m.gold.tokens, m.reply.tokens
	same := func(a, b english.Word) bool {
		return a.Lower == b.Lower && (a.Capital || !b.Capital || len(got) == len(want))
	}
	for i := 0; len(want) > 0 && i+len(want) <= len(got); i++ {
		apart := i > 0 || len(got) == len(want) || got[len(want)].Pause >= english.Comma
		if slices.EqualFunc(got[i:i+len(want)], want, same) && apart && !m.reply.negatedAt(i) {
			return settled(Right, "repeats the gold")
		}
	}
	if len(want) == 0 && m.gold.source != "" && m.gold.source == m.reply.source {
		return settled(Right, "repeats the gold")
	}
	if len(want) == 1 && english.IsNegator(want[0].Lower) && (m.reply.deniesPremise(m.question) || oneOf(m.reply.word(0), "0", "zero")) {
		return settled(Right, "says that there is none")
	}
	return Verdict{Wrong, "lacks the gold's words", Lacking}
}

func (t *text) negatedAt(i int) bool { return i > 0 && t.tokens.Negates(i-1) }
