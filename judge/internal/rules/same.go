package rules

import (
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// among reports whether any of the terms means what x does.
func among(terms []term, x term) bool {
	for i := range terms {
		if meets(&x, &terms[i]) {
			return true
		}
	}
	return false
}

// meets reports whether a reply's term says what a gold's term does, stance apart.
func meets(want, got *term) bool {
	switch {
	case want.kind == wordTerm || got.kind == wordTerm:
		return want.kind == got.kind && sameWord(want.key, got.key)
	case want.kind == dateTerm && got.kind == dateTerm:
		return want.date.fit(got.date) == Right
	}
	return want.amount.equals(got.amount)
}

var derivations = english.SetOf("ship er ist ful li i ion")

// sameWord forgives what stemming leaves behind ("mentor", "mentorship") and, in a long word,
// one letter too many.
func sameWord(a, b string) bool {
	if a == b {
		return true
	}
	if len(a) > len(b) {
		a, b = b, a
	}
	if len(a) < 5 || a[0] != b[0] {
		return false
	}
	common := 0
	for common < len(a) && a[common] == b[common] {
		common++
	}
	if common == len(a) {
		return derivations[b[common:]]
	}
	return len(a) >= 6 && a[common:] == b[common+1:]
}

// otherName reports whether a question asks for a name and gets one that only stems like the gold's,
// as "Danielle" does for "Daniel".
func (m *match) otherName(want, got term) bool {
	a, b := m.gold.tokens[want.from], m.reply.tokens[got.from]
	names := want.kind == wordTerm && a.Capital && b.Capital
	if !names || len(m.gold.needs) > 2 || strings.TrimSuffix(a.Lower, "s") == strings.TrimSuffix(b.Lower, "s") {
		return false
	}
	return !hasSynonyms(a.Lower) && asksNameCue.In(m.question.tokens)
}

// compound matches "road trip" with "roadtrip" and "New York City" with "NYC", either way round.
func (m *match) compound(want, got term) bool {
	return want.kind == wordTerm && got.kind == wordTerm && (m.gold.partOf(want, m.reply, got) || m.reply.partOf(got, m.gold.text, want))
}

// partOf reports whether x, with its neighbours, spells the other text's word.
func (t *text) partOf(x term, other *text, whole term) bool {
	w, tok := t.word(x.from), other.tokens[whole.from]
	if len(tok.Lower) > len(w) || whole.to-whole.from == 2 {
		before, after := t.word(x.from-1), t.word(x.from+1)
		spells := func(a, b string) bool { return a != "" && b != "" && tok.Lower[0] == a[0] && keyOf(a+b) == whole.key }
		if spells(w, after) || spells(before, w) {
			return true
		}
	}
	acronym := tok.Capital && len(tok.Lower) >= 2 && len(tok.Lower) <= 5 && other.source[tok.End-1] < 'a'
	if !acronym || !t.tokens[x.from].Capital {
		return false
	}
	for start := max(0, x.from-len(tok.Lower)-1); start <= x.from; start++ {
		i, n := start, 0
		for ; i < len(t.tokens) && n < len(tok.Lower); i++ {
			if t.word(i)[0] == tok.Lower[n] {
				n++
			} else if n == 0 || !filler[t.word(i)] {
				break
			}
		}
		if n == len(tok.Lower) && i > x.from {
			return true
		}
	}
	return false
}
