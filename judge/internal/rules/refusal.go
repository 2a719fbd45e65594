package rules

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
)

// declines reports whether the text refuses to answer and leaves it at that. Beside the refusal it
// may apologise, invite more detail or recite what it does know, but not offer an answer. The
// question may be nil.
func (t *text) declines(q *question) bool {
	refused, qualified, spoke := false, false, false
	courteous := -1 // the sentence in which an invitation is under way
	for i, c := range t.clauses {
		if end, ok := c.refusal(); ok {
			// After an answer, "you did not mention their names" is a remark on something else.
			if !spoke || q == nil || t.aboutQuestion(i, end, q) && !t.qualifiesAnswer(i, end, q) {
				refused, qualified = true, qualified || precisionCue.In(c.tokens)
			}
			continue
		}
		terms := where(t.terms, func(x term) bool { return x.clause == i })
		if c.courtesy && !c.guesses() {
			courteous = c.sentence
		}
		hazards := c.guesses() || qualified && c.contrast && !c.has("only")
		carriesOn := i > 0 && !c.contrast && t.clauses[i-1].sentence == c.sentence && t.continues(i)
		switch {
		case !refused && t.polarityAt(c) != 0:
			return false
		case len(terms) == 0, c.sentence == courteous && (!c.contrast || c.courtesy), c.courtesy && c.asks:
		case refused && hazards && !t.denies(c):
			return false
		case refused && q != nil && t.suppliesAnswer(c, terms, q):
			return false
		case c.asks, t.denies(c):
		case reportCue.In(c.tokens), spoke && !refused && !c.guesses(), carriesOn:
			spoke = true
		case !refused, c.contrast, len(c.tokens) <= longestBareGuess:
			return false
		}
	}
	return refused
}

// asksBack reports whether a reply speaks only of its speaker, and then asks to be told the answer.
func (t *text) asksBack(q *question, golds []*gold) bool {
	spoke, asked := false, false
	for i, c := range t.clauses {
		terms := where(t.terms, func(x term) bool { return x.clause == i })
		offers := slices.ContainsFunc(terms, func(x term) bool {
			return !q.holds(x) && (t.isSpecific(x) || slices.ContainsFunc(golds, func(g *gold) bool { return among(g.needs, x) }))
		})
		onSubject := slices.ContainsFunc(terms, q.holds)
		ofSelf := oneOf(c.tokens[0].Lower, "i", "we") && !onSubject
		switch {
		case offers, c.guesses(), c.has("if"):
			return false
		case requestCue.In(c.tokens) && (onSubject || c.asks), c.asks && onSubject && openers[c.tokens[0].Lower]:
			// The request may be run on to what the speaker says first.
			asked, spoke = true, spoke || ofSelf
		case ofSelf:
			spoke = true
		case spoke && len(terms) > 0:
			return false
		}
	}
	return spoke && asked
}

// longestBareGuess is the length, in words, up to which a plain statement after a refusal is taken
// for an answer. Longer ones are nearly always background.
const longestBareGuess = 8

// refusal returns where the clause's refusing phrase ends, if it has one.
func (c clause) refusal() (int, bool) {
	_, end, ok := refusalCue.Find(c.tokens)
	return c.from + end, ok && !noRefusalCue.In(c.tokens)
}

// refuses reports whether a clause does, other than a condition such as "if that is unclear".
func (t *text) refuses() bool {
	return slices.ContainsFunc(t.clauses, func(c clause) bool { _, ok := c.refusal(); return ok && c.tokens[0].Lower != "if" })
}

func (c clause) guesses() bool { return guessCue.In(c.tokens) && !noGuessCue.In(c.tokens) }

func (c clause) has(word string) bool {
	return slices.ContainsFunc(c.tokens, func(t english.Word) bool { return t.Lower == word })
}

func (t *text) denies(c clause) bool {
	return slices.ContainsFunc(c.tokens, func(t english.Word) bool { return english.IsNegator(t.Lower) })
}

// continues reports whether clause i only carries on a report or a denial, or is a bracketed gloss.
func (t *text) continues(i int) bool {
	before := t.clauses[i-1]
	if _, refuses := before.refusal(); refuses {
		return t.clauses[i].tokens[0].Bracketed || t.word(t.clauses[i].from-1) == "because"
	}
	return true
}

// aboutQuestion reports whether what clause i says is unknown is what was asked.
func (t *text) aboutQuestion(i, from int, q *question) bool {
	object := where(t.terms, func(x term) bool {
		return x.clause == i && x.from >= from && !reportCue.In(t.tokens[x.from:x.to])
	})
	return len(object) == 0 || 2*len(where(object, q.holds)) >= len(object)
}

// qualifiesAnswer reports whether the refusal in clause i, which ends at a token, only softens or
// bounds an answer before it: "..., but I am not sure", "... I have no further details".
func (t *text) qualifiesAnswer(i, end int, q *question) bool {
	c := t.clauses[i]
	before := where(t.terms, func(x term) bool { return x.clause < i && !x.negated })
	answers := func(x term) bool {
		if x.kind == wordTerm {
			return x.name && !q.holds(x) && !q.wantsValue(term{kind: dateTerm})
		}
		return !q.holds(x) && q.wantsValue(x)
	}
	softens := c.contrast && end == c.from+len(c.tokens) && english.Doubts[t.word(end-1)]
	return slices.ContainsFunc(before, answers) && (softens || furtherCue.In(c.tokens) && q.restatedBy(before))
}

// suppliesAnswer reports whether a clause gives a name or a value for the very thing that was asked,
// as in "... his shoe size is 44", or floats one alone, as in "Porto?".
func (t *text) suppliesAnswer(c clause, terms []term, q *question) bool {
	at := slices.IndexFunc(terms, func(x term) bool { return (x.name || x.kind != wordTerm) && !x.negated && !q.holds(x) })
	switch {
	case at < 0 || t.denies(c):
		return false
	case c.asks:
		return at == 0 && terms[0].from == c.from && len(c.tokens) <= 3
	}
	return at > 0 && copulas[t.word(terms[at-1].to)] && q.holds(terms[at-1]) && q.restatedBy(terms[:at])
}

var copulas = english.SetOf("is are was were")

// deniesPremise reports whether the text opens by denying what an open question takes for granted:
// "Noor has no brother" to "Where does Noor's brother live?".
func (t *text) deniesPremise(q *question) bool {
	if q.polar || len(t.clauses) == 0 || !t.denies(t.clauses[0]) {
		return false
	}
	first := where(t.terms, func(x term) bool { return x.clause == 0 })
	denied := where(first, func(x term) bool { return x.negated })
	offered := where(first, func(x term) bool { return !x.negated && !q.holds(x) })
	guesses := slices.ContainsFunc(t.clauses, func(c clause) bool { return c.guesses() || c.contrast })
	return len(offered) == 0 && !guesses && 2*len(where(denied, q.holds)) >= max(len(denied), 1)
}
