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

// match is one reply held against one gold.
type match struct {
	Case
	question *question
	gold     *gold
	reply    *text
	said     []term
	// lone says that the gold is one value and little else.
	lone bool
}

// stands reports whether the reply holds a term in the way that the gold does.
func (m *match) stands(want, got term) bool {
	switch {
	case got.negated && !want.negated:
		return false
	case want.negated && !got.negated:
		return m.reply.denies(m.reply.clauses[got.clause])
	case got.former && !want.former:
		return (m.question.past || m.question.several) && !slices.ContainsFunc(m.gold.terms, func(x term) bool { return x.former })
	}
	return true
}

// find returns the position among the reply's terms of the first that says want, or -1.
func (m *match) find(want term) int {
	for i := range m.said {
		if got := &m.said[i]; (meets(&want, got) || m.compound(want, *got)) && m.stands(want, *got) {
			return i
		}
	}
	return -1
}

// compound matches "road trip" with "roadtrip" and "New York City" with "NYC", either way round.
func (m *match) compound(want, got term) bool {
	return want.kind == wordTerm && got.kind == wordTerm && (m.gold.partOf(want, m.reply, got) || m.reply.partOf(got, m.gold.text, want))
}

// partOf reports whether x, with its neighbours, spells the other text's word.
func (t *text) partOf(x term, other *text, whole term) bool {
	w, tok := t.word(x.from), other.tokens[whole.from]
	if n := len(tok.word); n > len(w) {
		before, after := t.word(x.from-1), t.word(x.from+1)
		if tok.word[0] == w[0] && after != "" && keyOf(w+after) == whole.key || before != "" && tok.word[0] == before[0] && keyOf(before+w) == whole.key {
			return true
		}
	}
	if !tok.capital || len(tok.word) < 2 || len(tok.word) > 5 || other.source[tok.end-1] >= 'a' || !t.tokens[x.from].capital {
		return false
	}
	for start := max(0, x.from-len(tok.word)-1); start <= x.from; start++ {
		i, n := start, 0
		for ; i < len(t.tokens) && n < len(tok.word); i++ {
			if t.word(i)[0] == tok.word[n] {
				n++
			} else if n == 0 || !filler[t.word(i)] {
				break
			}
		}
		if n == len(tok.word) && i > x.from {
			return true
		}
	}
	return false
}

// foreign reports whether a reply's term comes from neither the question nor the gold.
func (m *match) foreign(x term) bool {
	return !x.date.implied && !m.question.holds(x) && !slices.ContainsFunc(m.gold.terms, func(want term) bool { return meets(&want, &x) || m.compound(want, x) })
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
		if i > 1 && tok.pause < comma {
			continue
		}
		switch next := q.word(i + 1); {
		case tok.word == "how" && (next == "many" || next == "much" || next == "long" || next == "old" || next == "far"):
			return true
		case tok.word == "when", (tok.word == "what" || tok.word == "which") && (next == "date" || next == "year" || next == "month" || next == "time"):
			return x.kind == dateTerm || x.amount.unit.size > 0
		}
	}
	return false
}

// gradeLiterally is for a gold with no content word, such as "A" or "None".
func (m *match) gradeLiterally() Verdict {
	want, got := m.gold.tokens, m.reply.tokens
	same := func(a, b token) bool { return a.word == b.word && (a.capital || !b.capital || len(got) == len(want)) }
	for i := 0; len(want) > 0 && i+len(want) <= len(got); i++ {
		if slices.EqualFunc(got[i:i+len(want)], want, same) && (i > 0 || len(got) == len(want) || got[len(want)].pause >= comma) && !m.reply.negatedAt(i) {
			return Verdict{Right, "repeats the gold"}
		}
	}
	if len(want) == 0 && m.gold.source != "" && m.gold.source == m.reply.source {
		return Verdict{Right, "repeats the gold"}
	}
	if len(want) == 1 && negators[want[0].word] && len(got) > 0 && (m.reply.deniesPremise(m.question) || m.reply.word(0) == "0" || m.reply.word(0) == "zero") {
		return Verdict{Right, "says that there is none"}
	}
	return Verdict{Wrong, "lacks the gold's words"}
}

func (t *text) negatedAt(i int) bool { return i > 0 && t.negates(i-1) }

// gradeWords holds a reply to the gold's words, and to each member when the gold is a list.
func (m *match) gradeWords(needs []term) Verdict {
	missing := where(needs, func(x term) bool { return m.find(x) < 0 })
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
		right = true
	case m.surname(needs, missing):
		right = true
	case len(needs) >= 3 && share >= enoughIfNoMore:
		right = !slices.ContainsFunc(m.said, m.foreign) || share > 0.6 && !m.substitutes(missing)
	}
	switch {
	case !right && share >= enoughForCredit && (list || !m.substitutes(missing)):
		return lacks(Partial)
	case !right:
		return lacks(Wrong)
	case m.question.ordered && len(items) > 1 && !m.inOrder(items):
		return Verdict{Wrong, "has the gold's items in another order"}
	}
	if extra := m.otherCandidates(needs, len(items)); len(extra) > 0 && !m.Rubric {
		return Verdict{Wrong, "lists other candidates beside the gold: " + m.reply.quote(extra...)}
	}
	return Verdict{Right, fmt.Sprintf("has %d of the gold's %d key words", len(needs)-len(missing), len(needs))}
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
	capitals := where(needs, func(x term) bool { return m.gold.tokens[x.from].capital })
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
