package repair

import "slices"

// credible reports whether the turn's cues are enough for a pair. The weaker they are, the better
// the values must fit, and the less else the turn may be doing.
func (s *scene) credible(p pair, admitted bool) bool {
	t, like := p.next.of, likeness(p.old, p.next)
	if p.gradesOnly() || !p.named && (p.intends() || p.strays() || p.ofAnotherPerson()) {
		return false
	}
	if admitted {
		return p.score >= afterAdmission && (p.named || like > 2 || prominence(p.next) > 0.2 && len(t.tokens) < 40 || parallel(p.old, p.next) >= 0.9)
	}
	if !p.named && (s.supplies(p) || p.addresses() || p.turnsToSelf()) {
		return false
	}
	phrase := p.next.phrase()
	beside := func(reach int, roles ...role) bool {
		return slices.ContainsFunc(t.with(roles...), func(c cue) bool {
			gap := t.phrase[c.from] - t.phrase[phrase.from]
			return max(gap, -gap) <= reach
		})
	}
	proposes := !t.asking[p.next.from] || beside(2, edits) && (p.named || t.at(phrase.to-1).Is("instead") || beside(0, leads))
	// "Bought, not sold" is no news of a sale.
	moved := slices.ContainsFunc(t.with(changed), func(c cue) bool {
		gap := t.phrase[c.from] - t.phrase[phrase.from]
		return max(gap, -gap) <= 1 && !t.at(c.from-1).Is("not") && (!p.named || c.run != p.next.run)
	})
	// "And it's two nights, not three" adds a correction, not a claim.
	added := slices.ContainsFunc(t.with(adds), func(c cue) bool {
		return t.at(c.from).Is("another") && !p.named && t.phrase[c.from] == t.phrase[phrase.from]+1 || t.phrase[c.from] == t.phrase[phrase.from] && (!t.at(c.from).Is("and") || !p.named && !t.at(c.to).Is("sorry", "oops", "whoops"))
	})
	if moved || added || !proposes {
		return false
	}
	// "It should be six, but…" and "The guide says six, but…" concede, and do not correct.
	ought := (t.has(edits) && t.only("should", "supposed") || t.at(p.next.from-1).Is("say", "says")) && (t.at(phrase.to).Is("but") || t.at(phrase.to+1).Is("but"))
	if !p.named && !ought && s.restated(p) {
		return true
	}
	// "I actually met her" only stresses its verb.
	if !p.named && like <= 2 && t.only("actually") && slices.ContainsFunc(t.with(edits), func(c cue) bool { return t.at(c.to).IsVerb() && !opensPhrase(t.tokens, c.from) }) {
		return false
	}
	// In a long turn some pair of ordinary words will always fit.
	brief := len(t.tokens) <= briefTurn
	if !brief && !p.named && like <= 2 {
		return false
	}
	// A word that opens a sentence and is shouted is a greeting, not a value: "Sorry. Cheers!"
	if !p.named && p.next.class.in(name, noun) && t.at(p.next.from-1).Is(".", "!") && t.at(p.next.to).Is("!") {
		return false
	}
	if p.named {
		// "It came, but it's blue, not red" reports somebody else's mistake.
		reports := t.at(phrase.from-1).Is("but") && !t.has(edits)
		return len(t.tokens) <= 4 && t.contrasts(p) || p.score >= afterEdit && (beside(1, quotes) && (t.phrase[p.next.from] != t.phrase[t.with(quotes)[0].from] || t.at(p.next.from-2).Is("should")) && (like > 2 || brief) || t.contrasts(p) && !reports && (like > 2 || brief) && (like >= 1 || beside(2, edits) || len(t.tokens) < 7))
	}
	claim, news := p.claim(), p.news()
	if p.changesSubject(claim) || ought {
		return false
	}
	if s.answersQuestion(t) && !slices.ContainsFunc(t.with(edits), func(c cue) bool { return !t.at(c.from).Is("no", "nope", "nah", "well", "hmm", "to") }) {
		return false
	}
	if slices.ContainsFunc(t.with(edits), func(c cue) bool { return t.at(c.from).Is("instead") && c.meets(phrase) }) && t.has(edits) && len(t.with(edits)) > 1 {
		return news <= 1 && p.score >= afterEdit-1
	}
	// "Sorry, downgrade": an apology and a bare value can be little else.
	if news == 0 && p.age == 0 && beside(1, edits) && t.any("mean", "sorry", "oops", "whoops", "rather") && p.next.phrase().to-phrase.from <= 4 && p.next.head().Tag != "JJ" &&
		(t.any("mean") || !s.answersQuestion(t)) && (like >= 1 || parallel(p.old, p.next) > 1) && p.score >= afterEdit-1.2 {
		return true
	}
	// "Oh wait, it was rye": one bare noun for another.
	if news == 0 && p.age == 0 && beside(1, edits) && t.any("wait", "oops", "whoops", "actually") && beside(0, leads) && p.next.alone() &&
		p.old.class == noun && p.next.class == noun && p.old.article() == p.next.article() && !s.answersQuestion(t) && p.score >= afterEdit-0.8 {
		return true
	}
	// A hedge and a bare figure of the same sort: "Well, 4".
	if news == 0 && beside(1, edits) && p.next.alone() && like > 2 && p.next.class.kind() != "entity" && !p.old.class.open() && p.age == 0 && !t.asking[p.next.from] && !s.answersQuestion(t) {
		return true
	}
	if beside(2, edits) && !t.only("well", "ugh", "hmm") && (!t.only("instead") || !p.old.class.open()) {
		return news <= 0 && p.score >= afterEdit && (like > 1.7 || parallel(p.old, p.next) >= 0.9 && !t.only("well", "ugh", "hmm", "should", "turns", "supposed")) || news == 1 && p.score >= afterEdit+1 && like > 2 && !p.old.class.open() && !t.any("says", "shows", "reads")
	}
	// "It's the 21st!" has no cue but its form: the same narrow class, straight after, unasked.
	return beside(0, leads) && news <= 0 && like > 3 && p.age == 0 && prominence(p.next) > 0.8 && !s.answersQuestion(t) && !t.has(changed)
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
			return c.to <= w.from && t.bare(run{c.to, w.from}) && (plain || likeness(w, p.next) > 2 || t.has(edits, hints) && len(t.tokens) < 20)
		})
		return (w.same(p.old) || w.class == count) && max(gap, -gap) <= reach && (direct || t.at(w.to).Is("should"))
	})
}
