package graph

import (
	"slices"

	"github.com/memeval/memeval/judge/graph/claim"
)

var knowing = []string{like, claim.Key("go"), claim.Key("visit"), claim.Key("travel"), claim.Key("live")}

// negation needs the assertion to say all that is denied: a dog contradicts "no pets", but a pet
// does not contradict "no dog".
func (p pair) negation() (clash, bool) {
	no, yes := p.old, p.fresh
	if yes.Negated() {
		no, yes = yes, no
	}
	// Who has never known a thing cannot like it, nor have been there.
	known := no.Ever && len(no.Value) > 0 && slices.Contains(knowing, yes.Verb)
	// "The shop does not deliver" denies nothing in particular.
	objectless := len(no.Terms())+len(no.Amounts) == 0 && len(yes.Value) > 0 && yes.Role == ""
	switch {
	case no.Verb != yes.Verb && !known, no.Past != yes.Past && !no.Ever,
		yes.Able && !no.Able, no.Ongoing && !yes.Ongoing,
		no.Role != yes.Role && no.Role != "" && !known,
		len(no.Amounts) > 0 && !sameAmounts(no, yes),
		objectless && !no.ofSpeaker(), p.fresh.Guessed && p.movedOn():
		return clash{}, false
	}
	return p.clash(Negation, negationConfidence), covered(no.Terms(), yes.Terms())
}

func sameAmounts(a, b edge) bool {
	return slices.EqualFunc(a.Amounts, b.Amounts, func(x, y claim.Amount) bool { return !x.Differs(y.Measure) })
}

func opposed(a, b []string) bool {
	return slices.ContainsFunc(a, func(x string) bool {
		return slices.ContainsFunc(b, func(y string) bool { return claim.Opposed(x, y) })
	})
}

// antonym finds opposite verbs with one object, or one verb with opposite qualities.
func (p pair) antonym() (clash, bool) {
	a, b := p.old, p.fresh
	if a.Able || b.Able || !p.sameScope() {
		return clash{}, false
	}
	onlyA, onlyB := without(a.Value, b.Value), without(b.Value, a.Value)
	// "A big dog" and "a small dog" may be two dogs. Of "is open" and "is closed", one reads as a passive.
	described := (a.Verb == be || b.Verb == be) && len(onlyA)+len(onlyB) <= 2
	// A shop opens at nine and closes at five.
	oneObject := len(onlyA)+len(onlyB) == 0 && sameAmounts(a, b)
	return p.clash(Antonym, antonymConfidence), (described || oneObject) && opposed(append(onlyA, a.Verb), append(onlyB, b.Verb))
}

// exclusive finds two values of one type for what has only one. Neither is the other in more detail.
func (p pair) exclusive() (clash, bool) {
	a, b := p.old, p.fresh
	single := func(e edge) bool { return e.Exclusive && !e.Added && !e.Ongoing }
	general := covered([]string{a.Head}, b.Terms()) || covered([]string{b.Head}, a.Terms())
	switch {
	case !single(a), !single(b), !p.sameType(), a.Verb != b.Verb, a.Role != b.Role && a.Verb == be,
		nested(a.Value, b.Value), general && a.ObjectType != "workplace",
		!nested(a.Scope, b.Scope) && !a.ofSpeaker(), p.movedOn(), b.in.isAsked("narrow"):
		return clash{}, false
	}
	o := p.objects()
	return p.clash(Exclusive, max(1-o, sameTypeConfidence)), o < p.ObjectSameType
}
