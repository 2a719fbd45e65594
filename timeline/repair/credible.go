package repair

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// credible reports whether the turn's cues are enough for a pair. The weaker they are, the better
// the values must fit, and the less else the turn may be doing.
func (s *scene) credible(p pair, admitted bool) bool {
	t, like := p.next.of, likeness(p.old, p.next)
	if !p.named && (p.intends() || p.strays()) {
		return false
	}
	if admitted {
		return p.score >= afterAdmission && (p.named || like > 2 || prominence(p.next) > 0.2 && len(t.tokens) < 40 || parallel(p.old, p.next) >= 0.9)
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
	if moved || beside(0, adds) || !proposes {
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
		return p.score >= afterEdit && (beside(1, quotes) && t.phrase[p.next.from] != t.phrase[t.with(quotes)[0].from] && (like > 2 || brief) || t.contrasts(p) && !reports && (like > 2 || brief) && (like >= 1 || beside(2, edits) || len(t.tokens) < 7))
	}
	// What else the phrase says must be old news: a new subject makes it a new claim.
	claim, news := p.next.clause(), 0
	for _, c := range t.with(leads) {
		if c.meets(claim) && c.to <= p.next.from {
			claim.from = c.from
		}
	}
	for i := claim.from; i < claim.to; i++ {
		if word := (run{i, i + 1}); !t.bare(word) && !word.meets(p.next.run) && shared(t.terms(word, run{}), p.old.of.terms(p.old.of.whole(), run{})) == 0 {
			news++
		}
	}
	// "It should be six, but…" says how things ought to be.
	if p.changesSubject(claim) || t.only("should", "supposed") && t.has(edits) && t.at(phrase.to).Is("but") {
		return false
	}
	was, _ := p.old.neighbour(-1)
	if is, _ := p.next.neighbour(-1); is.IsPreposition() && was.IsPreposition() && is.Word != was.Word && !t.signal[p.next.from-1] {
		news += 2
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

// strays reports whether the offered word is part of the speaker's remarks, as in "I have no car".
func (p pair) strays() bool {
	t, before := p.next.of, p.next.of.at(p.next.from-1)
	denied := before.Is("no") && p.next.class == noun && t.at(p.next.from-2).IsVerb() && !t.signal[p.next.from-1]
	return denied || p.next.head().IsAdverb() && !p.old.head().IsAdverb() && strings.HasSuffix(p.next.head().Word, "ly") && p.old.class == name
}

// intends reports whether the value belongs to another act that the speaker had in mind, as in "I
// meant to save $50".
func (p pair) intends() bool {
	t := p.next.of
	for i := p.next.clause().from + 2; i < p.next.from; i++ {
		if t.at(i-2).Is("meant") && t.at(i-1).Is("to") && !t.empty(i) && !t.signal[i] && t.at(i).IsVerb() && p.next.class.in(money, measure, count) {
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
		direct := slices.ContainsFunc(t.with(rejects), func(c cue) bool {
			plain := !t.at(c.from-1).IsVerb() && t.at(c.from-1).Tag != "MD"
			return c.to <= w.from && t.bare(run{c.to, w.from}) && (plain || likeness(w, p.next) > 2 || t.has(edits) && len(t.tokens) < 16)
		})
		return (w.same(p.old) || w.class == count) && max(gap, -gap) <= reach && (direct || t.at(w.to).Is("should"))
	})
}

// answersQuestion reports whether the turn follows a question, to which "no" is just an answer.
func (s *scene) answersQuestion(t *text) bool {
	return t.index > 0 && strings.Contains(s.turns[t.index-1].Text, "?")
}
