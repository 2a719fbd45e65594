package rules

import (
	"fmt"
	"slices"

	"github.com/memeval/memeval/internal/english"
)

// The shares of a gold's words that make a reply right. A gold that describes is met more loosely
// than one that names, since there are more ways to say it.
const (
	enough          = 0.75
	enoughIfNoMore  = 0.5 // when the reply says nothing that the gold does not
	enoughDescribed = 0.5
	enoughOfRubric  = 0.5
	enoughForCredit = 1.0 / 3
)

// gradeWords holds a reply to the gold's words, and to each member when the gold is a list.
func (m *match) gradeWords(needs []term) Verdict {
	missing := where(needs, func(x term) bool { return m.find(x) < 0 })
	if spared := func(x term) bool { return among(missing, x) && m.dispensable(x) }; len(missing) < len(needs) && !m.Rubric {
		kept := func(x term) bool { return !spared(x) }
		needs, missing = where(needs, kept), where(missing, kept)
	}
	share := 1 - float64(len(missing))/float64(len(needs))
	lacks := func(g Grade) Verdict { return Verdict{g, "lacks " + m.gold.quote(missing...), Lacking} }
	if !m.Rubric {
		if v, ok := m.conflict(needs, missing); ok {
			return v
		}
	}
	if share == 0 {
		return lacks(Wrong)
	}

	items := m.gold.items(needs)
	list := len(items) > 1 && len(needs) <= (1+min(len(items), 4))*len(items) && !m.Rubric && !m.Descriptive
	right := false
	switch {
	case m.Rubric:
		right = share >= enoughOfRubric
	case m.Descriptive && len(needs) >= 4:
		right = share >= enoughDescribed
	case list:
		right = !slices.ContainsFunc(items, func(item []term) bool { return !m.hasItem(item) }) && share > 0.5
	case share >= enough:
		// In a short gold every word counts, so one may be left out but not swapped.
		right = len(needs) > 4 || !m.substitutes(missing)
	case m.surname(needs, missing):
		right = true
	case len(needs) >= 3 && share >= enoughIfNoMore:
		// An abridgement adds nothing of its own. A reply that does is saying something else.
		added := len(where(m.said, func(x term) bool { return !light[x.key] && m.foreign(x) }))
		right = added == 0 || added == 1 && share > 0.6 && !m.substitutes(missing)
	}
	switch {
	case !right && share >= enoughForCredit && (list || !m.substitutes(missing)):
		return lacks(Partial)
	case !right:
		return lacks(Wrong)
	case len(missing) > 0 && !m.Rubric && !m.Descriptive && m.glossesOver(needs):
		return settled(Partial, "is vague where the gold has "+m.gold.quote(missing...))
	case m.question.ordered && len(items) > 1 && !m.inOrder(items):
		return settled(Wrong, "has the gold's items in another order")
	case m.swapsRoles():
		return settled(Wrong, "has the gold's people in each other's places")
	}
	if extra := m.otherCandidates(needs, len(items)); len(extra) > 0 && !m.Rubric {
		return Verdict{Wrong, "lists other candidates beside the gold: " + m.reply.quote(extra...), Listing}
	}
	return Verdict{Right, fmt.Sprintf("has %d of the gold's %d key words", len(needs)-len(missing), len(needs)), Matching}
}

// dispensable reports whether a word that the reply lacks only leads up to another of the gold, and
// nothing stands in its place.
func (m *match) dispensable(x term) bool {
	next := slices.IndexFunc(m.gold.terms, func(y term) bool { return y.from > x.from })
	leadsUp := next >= 0 && !m.gold.parted(x, m.gold.terms[next])
	slight := light[x.key] && !x.name && !x.negated
	return slight && leadsUp && !among(m.said, x) && len(m.inPlaceOf(x)) == 0
}

// glossesOver reports whether the clause with the gold's words has a placeholder such as "of some kind".
func (m *match) glossesOver(needs []term) bool {
	return !placeholderCue.In(m.gold.tokens) && !placeholderCue.In(m.question.tokens) &&
		slices.ContainsFunc(m.said, func(x term) bool { return among(needs, x) && placeholderCue.In(m.reply.clauses[x.clause].tokens) })
}

func (m *match) hasItem(item []term) bool {
	missing := where(item, func(x term) bool { return m.find(x) < 0 })
	return len(missing) == 0 || 2*len(missing) <= len(item) && !m.substitutes(missing)
}

// conflict finds a reply that denies the gold, or swaps one of its words for a rival.
func (m *match) conflict(needs, missing []term) (Verdict, bool) {
	opposed := 0
	for _, want := range missing {
		for _, got := range m.said {
			rivals := rivalGroup[want.key] > 0 && rivalGroup[want.key] == rivalGroup[got.key]
			asserted := !got.negated && !want.negated
			if rivals && asserted && m.foreign(got) && !among(m.said, want) {
				return settled(Wrong, "has "+m.reply.quote(got)+" where the gold has "+m.gold.quote(want)), true
			}
		}
		if among(m.said, want) {
			opposed++
		}
	}
	if opposed > 0 && 3*opposed >= len(needs) {
		return Verdict{Wrong, "has the gold's words, but denies them or puts them in the past", Denying}, true
	}
	if names := where(missing, func(x term) bool { return x.name }); m.substitutesName(names) {
		return Verdict{Wrong, "has another name in place of " + m.gold.quote(names...), Renaming}, true
	}
	return Verdict{}, false
}

// substitutes reports whether a foreign word stands where a missing one should: next to the same
// neighbour, on the same side.
func (m *match) substitutes(missing []term) bool {
	return slices.ContainsFunc(missing, func(want term) bool { return len(m.inPlaceOf(want)) > 0 })
}

func (m *match) substitutesName(missing []term) bool {
	return slices.ContainsFunc(missing, func(want term) bool {
		return slices.ContainsFunc(m.inPlaceOf(want), func(x term) bool { return x.name })
	})
}

func (m *match) inPlaceOf(want term) []term {
	var found []term
	for _, neighbour := range m.gold.terms {
		step := neighbour.from - want.from
		if step == 0 || step < -2 || step > 2 {
			continue
		}
		for i, got := range m.said {
			j := i - max(-1, min(1, step))
			placed := j >= 0 && j < len(m.said) && got.from-m.said[j].from == step
			if placed && meets(&neighbour, &got) && m.foreign(m.said[j]) {
				found = append(found, m.said[j])
			}
		}
	}
	return found
}

// surname reports whether the question asks who, and the reply gives one end of a full name.
func (m *match) surname(needs, missing []term) bool {
	capitals := where(needs, func(x term) bool { return m.gold.tokens[x.from].Capital })
	fullName := len(needs) == 2 && len(capitals) == 2
	return m.question.word(0) == "who" && fullName && len(missing) == 1 && !m.substitutes(missing)
}

// swapsRoles reports whether the gold has a verb between two names, and the reply has it between the
// same two the other way round, in the same voice.
func (m *match) swapsRoles() bool {
	names := where(m.gold.terms, func(x term) bool { return x.kind == wordTerm && m.gold.tokens[x.from].Capital })
	if len(names) != 2 || names[0].clause != names[1].clause || m.gold.parted(names[0], names[1]) {
		return false
	}
	first := func(name term) int { return slices.IndexFunc(m.said, func(x term) bool { return meets(&name, &x) }) }
	from, to := first(names[1]), first(names[0])
	if from < 0 || to <= from || m.said[from].clause != m.said[to].clause {
		return false
	}
	links := func(x term) bool {
		return x.from > names[0].from && x.from < names[1].from && among(m.said[from:to], x)
	}
	sameVoice := m.gold.joinedBy(names[:1], names[1:], "by") == m.reply.joinedBy(m.said[from:from+1], m.said[to:], "by")
	mutual := m.gold.joinedBy(names[:1], names[1:], "with") || slices.ContainsFunc(m.gold.terms, func(x term) bool { return reciprocal[x.key] })
	return slices.ContainsFunc(m.gold.terms, links) && sameVoice && !mutual
}

// reciprocal holds the keys of the verbs whose two parties can change places.
var reciprocal = english.Set{keyOf("meet"): true, keyOf("marry"): true, keyOf("date"): true, keyOf("divorce"): true}

// inOrder compares the first mention of what is peculiar to each item.
func (m *match) inOrder(items [][]term) bool {
	last := -1
	for i, item := range items {
		at := len(m.said)
		for _, want := range item {
			shared := slices.ContainsFunc(slices.Concat(items[:i], items[i+1:]), func(other []term) bool { return among(other, want) })
			if found := m.find(want); found >= 0 && !shared && directions[m.gold.word(want.from)] == 0 {
				at = min(at, found)
			}
		}
		if at < last {
			return false
		}
		if at < len(m.said) {
			last = at
		}
	}
	return true
}
