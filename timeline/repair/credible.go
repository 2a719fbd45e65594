package repair

import "slices"

// credible reports whether the turn's cues are enough for a pair. The weaker they are, the better
// the values must fit, and the less else the turn may be doing.
func (s *scene) credible(p pair, admitted bool) bool {
	t := p.next.of
	switch {
	case p.gradesOnly(), !p.named && (p.strays() || p.intends() || p.ofAnotherPerson()):
		return false
	case admitted:
		offered := prominence(p.next) > 0.2 && len(t.tokens) < 40
		fits := likeness(p.old, p.next) > 2 || parallel(p.old, p.next) >= 0.9
		return p.score >= afterAdmission && (p.named || offered || fits)
	case p.tellsNews(), !p.proposes():
		return false
	case p.named:
		return p.disowns()
	case s.supplies(p), p.addresses(), p.turnsToSelf(), p.concedes():
		return false
	}
	return s.restated(p) || !p.chats() && s.edited(p)
}

// chats reports whether what looks like a correction is ordinary talk.
func (p pair) chats() bool {
	t := p.next.of
	// "I actually met her" only stresses its verb.
	stresses := likeness(p.old, p.next) <= 2 && t.only("actually") &&
		slices.ContainsFunc(t.with(edits), func(c cue) bool { return t.at(c.to).IsVerb() && !opensPhrase(t.tokens, c.from) })
	// A word that opens a sentence and is shouted is a greeting, not a value: "Sorry. Cheers!"
	shouts := p.next.class.in(name, noun) && t.at(p.next.from-1).Is(".", "!") && t.at(p.next.to).Is("!")
	return stresses || shouts || p.changesSubject(p.claim())
}

// beside reports whether a cue is within some phrases of a value.
func (m mention) beside(reach int, roles ...role) bool {
	return slices.ContainsFunc(m.of.with(roles...), func(c cue) bool { return m.phrasesFrom(c) <= reach })
}

func (m mention) phrasesFrom(c cue) int {
	gap := m.of.phrase[c.from] - m.of.phrase[m.from]
	return max(gap, -gap)
}

// proposes reports whether the new value is stated, or put forward in a question: "Can we do Friday instead?"
func (p pair) proposes() bool {
	t := p.next.of
	suggests := p.named || t.at(p.next.phrase().to-1).Is("instead") || p.next.beside(0, leads)
	return !t.asking[p.next.from] || p.next.beside(2, edits) && suggests
}

// tellsNews reports whether the new value comes as a change or an addition, which leaves the old one true.
func (p pair) tellsNews() bool {
	t := p.next.of
	// "Bought, not sold" is no news of a sale.
	moved := slices.ContainsFunc(t.with(changed), func(c cue) bool {
		return p.next.phrasesFrom(c) <= 1 && !t.at(c.from-1).Is("not") && (!p.named || c.run != p.next.run)
	})
	// "And it's two nights, not three" adds a correction, not a claim.
	return moved || slices.ContainsFunc(t.with(adds), func(c cue) bool {
		follows := t.at(c.from).Is("another") && !p.named && t.phrase[c.from] == t.phrase[p.next.from]+1
		corrects := t.at(c.from).Is("and") && (p.named || t.at(c.to).Is("sorry", "oops", "whoops"))
		return follows || p.next.phrasesFrom(c) == 0 && !corrects
	})
}

// concedes reports the form of "It should be six, but…" and "The guide says six, but…".
func (p pair) concedes() bool {
	t, end := p.next.of, p.next.phrase().to
	ought := t.has(edits) && t.only("should", "supposed") || t.at(p.next.from-1).Is("say", "says")
	return ought && (t.at(end).Is("but") || t.at(end+1).Is("but"))
}

// disowns reports whether a turn that names the old value takes it back, by quoting it or by a "not".
func (p pair) disowns() bool {
	t, like := p.next.of, likeness(p.old, p.next)
	if len(t.tokens) <= 4 && t.contrasts(p) {
		return true
	}
	quoted := p.next.beside(1, quotes) && (p.next.phrasesFrom(t.with(quotes)[0]) > 0 || t.at(p.next.from-2).Is("should"))
	// "It came, but it's blue, not red" reports somebody else's mistake.
	reports := t.at(p.next.phrase().from-1).Is("but") && !t.has(edits)
	alike := like >= 1 || p.next.beside(2, edits) || len(t.tokens) < 7
	contrasted := t.contrasts(p) && !reports && alike
	fits := p.score >= afterEdit && (like > 2 || len(t.tokens) <= briefTurn)
	return fits && (quoted || contrasted)
}

// edited reports whether an editing term vouches for a pair.
func (s *scene) edited(p pair) bool {
	t, like, news := p.next.of, likeness(p.old, p.next), p.news()
	answers, phrase := s.answersQuestion(t), p.next.phrase()
	// In a long turn some pair of ordinary words will always fit.
	if len(t.tokens) > briefTurn && like <= 2 || answers && t.only("no", "nope", "nah", "well", "hmm", "to") {
		return false
	}
	instead := slices.ContainsFunc(t.with(edits), func(c cue) bool { return t.at(c.from).Is("instead") && c.meets(phrase) })
	if instead && len(t.with(edits)) > 1 {
		return news <= 1 && p.score >= afterEdit-1
	}
	// "Sorry, downgrade": an apology and a bare value can be little else.
	bare := news == 0 && p.age == 0 && phrase.to-phrase.from <= 4 && p.next.head().Tag != "JJ"
	sorry := p.next.beside(1, edits) && (t.any("mean") || !answers && t.any("sorry", "oops", "whoops", "rather"))
	fits := p.score >= afterEdit-1.2 && (like >= 1 || parallel(p.old, p.next) > 1)
	if bare && sorry && fits || !answers && p.swaps() {
		return true
	}
	if p.next.beside(2, edits) && !t.only("well", "ugh", "hmm") && (!t.only("instead") || !p.old.class.open()) {
		echoes := parallel(p.old, p.next) >= 0.9 && !t.only("well", "ugh", "hmm", "should", "turns", "supposed")
		narrow := like > 2 && !p.old.class.open() && !t.any("says", "shows", "reads")
		if news == 1 {
			return p.score >= afterEdit+1 && narrow
		}
		return news == 0 && p.score >= afterEdit && (like > 1.7 || echoes)
	}
	// "It's the 21st!" has no cue but its form: the same narrow class, straight after, unasked.
	unasked := p.age == 0 && !answers && !t.has(changed)
	offered := p.next.beside(0, leads) && prominence(p.next) > 0.8
	return unasked && offered && news == 0 && like > 3
}

// swaps reports whether a bare value stands beside a slight cue, straight after its like.
func (p pair) swaps() bool {
	t := p.next.of
	if p.news() != 0 || p.age != 0 || !p.next.beside(1, edits) || !p.next.alone() {
		return false
	}
	// "Oh wait, it was rye": one noun for another.
	nouns := p.old.class == noun && p.next.class == noun && p.old.article() == p.next.article()
	cued := t.any("wait", "oops", "whoops", "actually") && p.next.beside(0, leads)
	// "Well, 4": a figure of the same sort.
	figures := likeness(p.old, p.next) > 2 && p.next.class.kind() != "entity" && !p.old.class.open()
	fits := cued && p.score >= afterEdit-0.8
	return nouns && fits || figures && !t.asking[p.next.from]
}

// only reports whether every editing term of the turn is one of these words.
func (t *text) only(words ...string) bool {
	return !slices.ContainsFunc(t.with(edits), func(c cue) bool { return !t.at(c.from).Is(words...) })
}

// any reports whether some editing term of the turn ends in one of these words.
func (t *text) any(words ...string) bool {
	return slices.ContainsFunc(t.with(edits), func(c cue) bool { return t.at(c.to - 1).Is(words...) })
}

// contrasts reports whether the turn has the form "Y, not X" or "not X, Y", with X right after the "not".
func (t *text) contrasts(p pair) bool {
	wrong, _ := t.sides()
	reach := 1 + min(len(t.with(edits)), 1)
	return slices.ContainsFunc(wrong, func(w mention) bool {
		gap := t.phrase[w.from] - t.phrase[p.next.from]
		if between := (run{min(w.phrase().to, p.next.phrase().to), max(w.phrase().from, p.next.phrase().from)}); t.bare(between) {
			gap = min(max(gap, -gap), 1)
		}
		direct := slices.ContainsFunc(t.with(rejects), func(c cue) bool {
			plain := !t.at(c.from).Is("never") && !t.at(c.from-1).IsVerb() && t.at(c.from-1).Tag != "MD"
			vouched := likeness(w, p.next) > 2 || t.has(edits, hints) && len(t.tokens) < 20
			return c.to <= w.from && t.bare(run{c.to, w.from}) && (plain || vouched)
		})
		near := (w.same(p.old) || w.class == count) && max(gap, -gap) <= reach
		return near && (direct || t.at(w.to).Is("should"))
	})
}
