package repair

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// claim returns the words that offer the new value: its clause, from any "it is" on.
func (p pair) claim() run {
	claim := p.next.clause()
	for _, c := range p.next.of.with(leads) {
		if c.meets(claim) && c.to <= p.next.from {
			claim.from = c.from
		}
	}
	return claim
}

// news counts what the claim says that the target turn did not. A correction says little.
func (p pair) news() int {
	t, claim, known, news := p.next.of, p.claim(), p.old.of.terms(p.old.of.whole(), run{}), 0
	for i := claim.from; i < claim.to; i++ {
		word := run{i, i + 1}
		switch {
		case word.meets(p.next.run):
		case t.at(i).Is("second") && t.at(i-1).Is("the") && !t.at(i+1).Is("one"):
			news += 2
		case !t.bare(word) && shared(t.terms(word, run{}), known) == 0:
			news++
		}
	}
	was, _ := p.old.neighbour(-1)
	if is, _ := p.next.neighbour(-1); is.IsPreposition() && was.IsPreposition() && is.Word != was.Word && !t.signal[p.next.from-1] {
		news += 2
	}
	return news
}

// strays reports whether the offered word is part of the speaker's remarks, as in "I have no car".
func (p pair) strays() bool {
	t, before := p.next.of, p.next.of.at(p.next.from-1)
	denied := before.Is("no") && p.next.class == noun && t.at(p.next.from-2).IsVerb() && !t.signal[p.next.from-1]
	ownState := func(m mention) bool { return m.of.at(m.from-2).Is("i") && m.of.at(m.from-1).Lemma == "be" }
	// "I was wrong about it being hard" gives the old belief.
	belief := slices.ContainsFunc(t.with(admits), func(c cue) bool {
		return t.at(c.to).Is("about") && c.to < p.next.from && t.phrase[c.to] == t.phrase[p.next.from]
	})
	// "Downstairs it is fine" sets a topic.
	topic := t.at(p.next.to).Tag == "PRP" && t.at(p.next.to+1).Lemma == "be" && p.next.phrase().to > p.next.to+2
	feeling := p.next.class == adjective && ownState(p.next) && !ownState(p.old)
	adverb := p.next.head().IsAdverb() && strings.HasSuffix(p.next.head().Word, "ly")
	comment := adverb && !p.old.head().IsAdverb() && p.old.class == name
	aside := feeling || comment
	return denied || belief || topic || aside
}

// gradesOnly reports whether the offered word is a verdict on the old value: "Not Spain, too hot".
func (p pair) gradesOnly() bool {
	return p.next.class == adjective && p.old.class != adjective && p.next.of.at(p.next.from-1).Is("too", "so", "very")
}

// addresses reports whether a name is the hearer's, as in "Sorry, Ann, I have to go".
func (p pair) addresses() bool {
	t, m := p.next.of, p.next
	setOff := t.at(m.from-1).Is(",") && t.at(m.to).Is(",") && t.at(m.to+1).Tag == "PRP"
	hinted := slices.ContainsFunc(t.with(hints), func(c cue) bool { return c.from > m.from })
	sorry := t.only("sorry", "no", "apologies", "well") && !hinted
	return m.class == name && !alike(p.old, m) && setOff && sorry
}

// intends reports whether the value belongs to another act that the speaker had in mind, as in "I
// meant to save $50".
func (p pair) intends() bool {
	t := p.next.of
	for i := p.next.clause().from + 2; i < p.next.from; i++ {
		switch {
		case !t.at(i - 2).Is("meant"), !t.at(i - 1).Is("to"), t.signal[i]:
		case t.at(p.next.phrase().to).Is("but"):
			return true
		case !t.empty(i) && t.at(i).IsVerb() && p.next.class.in(money, measure, count):
			return !slices.Contains(p.old.of.stems, t.stems[i])
		}
	}
	return false
}

// subject returns the noun that stands before the verb of the clause that holds a value.
func (m mention) subject(from int) (english.Token, bool) {
	var found english.Token
	for i := from; i < m.from; i++ {
		switch token := m.of.tokens[i]; {
		case token.IsNoun() && !m.of.empty(i) && !m.of.signal[i]:
			found = token
		case token.IsVerb():
			return found, found.IsWord()
		}
	}
	return found, false
}

// ofAnotherPerson reports whether the new value is said of somebody whom the target turn never named.
func (p pair) ofAnotherPerson() bool {
	who, ok := p.next.subject(p.claim().from)
	return ok && who.IsPerson() && !slices.Contains(p.old.of.stems, english.Stem(who.Word))
}

// turnsToSelf reports whether a turn with no word of regret says what the speaker has, where the
// target spoke of something else: "The cake needs 3 eggs." "Oh no, I only have 2."
func (p pair) turnsToSelf() bool {
	t, claim := p.next.of, p.claim()
	_, had := p.old.subject(p.old.clause().from)
	owns := t.at(claim.from).Is("mine", "ours") || t.at(claim.from).Is("i", "we") && t.at(p.next.from-1).Is("have", "had")
	return had && owns && !slices.ContainsFunc(t.with(edits, hints), func(c cue) bool { return !t.hedge(c) })
}

// changesSubject reports whether the claim is about another person or thing than the old one was.
func (p pair) changesSubject(claim run) bool {
	now, ok := p.next.subject(claim.from)
	if !ok || slices.Contains(p.old.of.stems, english.Stem(now.Word)) {
		return false
	}
	_, had := p.old.subject(p.old.clause().from)
	return now.IsKind("relative") || now.IsKind("partner") || had && !namesField(now.Word)
}

func namesField(word string) bool {
	return slices.ContainsFunc([]class{date, clock, count, name, code}, func(c class) bool { return listed("names "+string(c), word) })
}

// article returns the determiner before a value, with "an" as "a".
func (m mention) article() string {
	switch before := m.of.at(m.from - 1); {
	case before.Is("a", "an"):
		return "a"
	case before.Is("the", "my", "our"):
		return "the"
	}
	return ""
}
