package graph

import (
	"slices"

	"github.com/memeval/memeval/judge/graph/claim"
)

var journeys = []string{claim.Key("go"), claim.Key("visit"), claim.Key("travel"), claim.Key("live"), "get back"}

// negation needs the assertion to say all that is denied: a dog contradicts "no pets", but a pet
// does not contradict "no dog".
func (p pair) negation() (clash, bool) {
	no, yes := p.old, p.fresh
	if yes.Negated() {
		no, yes = yes, no
	}
	experienced, tasted := experienced(no, yes), tasted(no, yes)
	// "The shop does not deliver" denies nothing in particular.
	objectless := len(no.Terms())+len(no.Amounts) == 0 && len(yes.Value) > 0 && yes.Role == ""
	switch {
	case no.Verb != yes.Verb && !experienced && !tasted,
		no.Past != yes.Past && !no.Ever && !tasted,
		yes.Able && !no.Able,
		no.Ongoing && !yes.Ongoing,
		no.Role != yes.Role && no.Role != "" && !experienced,
		len(no.Amounts) > 0 && !sameAmounts(no, yes),
		objectless && (!no.ofSpeaker() || no.Verb == claim.Key("drink")),
		p.fresh.Guessed && p.movedOn() && !p.fresh.Negated():
		return clash{}, false
	}
	lacks := no.Implied && no.Verb == have && !no.ofSpeaker()
	sameHead := no.Head == "" || claim.Covers(no.Head, yes.Head) || slices.Contains(no.Value, yes.Head)
	return p.clash(Negation, negationConfidence), covered(no.Terms(), yes.Terms()) && (sameHead || tasted || lacks)
}

func sameAmounts(a, b edge) bool {
	return slices.EqualFunc(a.Amounts, b.Amounts, func(x, y claim.Amount) bool { return !x.Differs(y.Measure) })
}

// experienced reports whether a speaker likes, or has been to, what they have never known.
func experienced(no, yes edge) bool {
	visit := no.Verb == be && no.Role == "to"
	liked := yes.Verb == like && (visit || no.Verb != have && no.Verb != be)
	never := no.Ever && no.ofSpeaker() && len(no.Value) > 0
	return never && (liked || visit && slices.Contains(journeys, yes.Verb))
}

// tasted reports whether a speaker likes, or has had, what they do not eat.
func tasted(no, yes edge) bool {
	had := yes.Verb == like || yes.Ongoing || yes.Verb == have && yes.Past
	return no.ofSpeaker() && no.Verb == claim.Key("eat") && had
}

func opposed(a, b []string) bool {
	return slices.ContainsFunc(a, func(x string) bool {
		return slices.ContainsFunc(b, func(y string) bool { return claim.Opposed(x, y) })
	})
}

// antonym finds opposite verbs with one object, or one verb with opposite qualities.
func (p pair) antonym() (clash, bool) {
	a, b := p.old, p.fresh
	otherRole := a.Role != b.Role && len(a.Value) > 0 && len(b.Value) > 0
	if a.Able || b.Able || !p.sameScope() || otherRole {
		return clash{}, false
	}
	onlyA, onlyB := without(a.Value, b.Value), without(b.Value, a.Value)
	var found bool
	switch {
	case a.Verb == b.Verb:
		// "A big dog" and "a small dog" may be two dogs, and a person may be fine today and ill tomorrow.
		describes := a.Verb == be || !a.ofSpeaker() && a.Verb != have
		found = describes && opposed(onlyA, onlyB) && len(onlyA)+len(onlyB) <= 3
	case claim.Opposed(a.Verb, b.Verb):
		// A shop opens at nine and closes at five.
		hours := len(a.Amounts) > 0 && len(b.Amounts) > 0 && isMoment(&a.Amounts[0]) && a.Amounts[0].Differs(b.Amounts[0].Measure)
		found = !hours && (len(onlyA)+len(onlyB) == 0 || a.Head == b.Head && nested(a.Value, b.Value))
	case a.Verb == be || b.Verb == be: // "is open" and "is closed", of which one reads as a passive
		found = len(onlyA)+len(onlyB) == 1 && opposed(append(onlyA, a.Verb), append(onlyB, b.Verb))
	}
	return p.clash(Antonym, antonymConfidence), found && (!b.Guessed || !p.movedOn())
}
