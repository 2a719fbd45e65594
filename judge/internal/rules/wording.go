package rules

import (
	"fmt"
	"slices"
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
	lacks := func(g Grade) Verdict { return Verdict{g, "lacks " + m.gold.quote(missing...)} }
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
		return Verdict{Partial, "is vague where the gold has " + m.gold.quote(missing...)}
	case m.question.ordered && len(items) > 1 && !m.inOrder(items):
		return Verdict{Wrong, "has the gold's items in another order"}
	}
	if extra := m.otherCandidates(needs, len(items)); len(extra) > 0 && !m.Rubric {
		return Verdict{Wrong, "lists other candidates beside the gold: " + m.reply.quote(extra...)}
	}
	return Verdict{Right, fmt.Sprintf("has %d of the gold's %d key words", len(needs)-len(missing), len(needs))}
}

// dispensable reports whether a word that the reply lacks only leads up to another of the gold, and
// nothing stands in its place.
func (m *match) dispensable(x term) bool {
	next := slices.IndexFunc(m.gold.terms, func(y term) bool { return y.from > x.from })
	return light[x.key] && !x.name && !x.negated && next >= 0 && !m.gold.parted(x, m.gold.terms[next]) &&
		!among(m.said, x) && len(m.inPlaceOf(x)) == 0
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
			if group := rivalGroup[want.key]; group > 0 && group == rivalGroup[got.key] && !got.negated && !want.negated && m.foreign(got) && !among(m.said, want) {
				return Verdict{Wrong, "has " + m.reply.quote(got) + " where the gold has " + m.gold.quote(want)}, true
			}
		}
		if among(m.said, want) {
			opposed++
		}
	}
	if opposed > 0 && 3*opposed >= len(needs) {
		return Verdict{Wrong, "has the gold's words, but denies them or puts them in the past"}, true
	}
	if names := where(missing, func(x term) bool { return x.name }); m.substitutesName(names) {
		return Verdict{Wrong, "has another name in place of " + m.gold.quote(names...)}, true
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
			if j := i - max(-1, min(1, step)); j >= 0 && j < len(m.said) && got.from-m.said[j].from == step && meets(&neighbour, &got) && m.foreign(m.said[j]) {
				found = append(found, m.said[j])
			}
		}
	}
	return found
}

// surname reports whether the question asks who, and the reply gives one end of a full name.
func (m *match) surname(needs, missing []term) bool {
	capitals := where(needs, func(x term) bool { return m.gold.tokens[x.from].Capital })
	return m.question.word(0) == "who" && len(needs) == 2 && len(capitals) == 2 && len(missing) == 1 && !m.substitutes(missing)
}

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
