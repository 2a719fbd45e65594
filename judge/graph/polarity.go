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
	// What has never happened cannot be under way, have happened, or be liked.
	experienced := no.Ever && no.SubjectType == claim.Speaker && len(no.Value) > 0 && (yes.Verb == like && no.Verb != have && (no.Verb != be || no.Role == "to") || no.Verb == be && no.Role == "to" && slices.Contains(journeys, yes.Verb))
	// Nobody who eats no meat likes it.
	tasted := no.SubjectType == claim.Speaker && no.Verb == claim.Key("eat") && (yes.Verb == like || yes.Ongoing || yes.Verb == have && yes.Past)
	switch {
	case no.Verb != yes.Verb && !experienced && !tasted,
		no.Past != yes.Past && !no.Ever && !tasted,
		yes.Able && !no.Able,
		no.Ongoing && !yes.Ongoing,
		no.Role != yes.Role && no.Role != "" && !experienced,
		len(no.Amounts) > 0 && !slices.EqualFunc(no.Amounts, yes.Amounts, func(x, y claim.Amount) bool { return !x.Differs(y.Measure) }),
		len(no.Terms()) == 0 && len(no.Amounts) == 0 && len(yes.Value) > 0 && yes.Role == "" && (no.SubjectType != claim.Speaker || no.Verb == claim.Key("drink")),
		p.fresh.Guessed && p.movedOn() && !p.fresh.Negated():
		return clash{}, false
	}
	sameThing := no.Head == "" || covered([]string{no.Head}, []string{yes.Head}) || slices.Contains(no.Value, yes.Head) || tasted || no.Implied && no.Verb == have && no.SubjectType != claim.Speaker
	if covered(no.Terms(), yes.Terms()) && sameThing || len(no.Value) > 0 && len(no.Value) == len(yes.Value) && !shares(no.Value, yes.Value) && within(no.Scope, yes.Scope) && no.ObjectType == "" && p.objects() > p.ObjectNegation && !opposed(no.Value, yes.Value) {
		return p.clash(Negation, negationConfidence), true
	}
	return clash{}, false
}

func opposed(a, b []string) bool {
	return slices.ContainsFunc(a, func(x string) bool {
		return slices.ContainsFunc(b, func(y string) bool { return claim.Opposed(x, y) })
	})
}

// antonym finds opposite verbs with one object, or one verb with opposite qualities.
func (p pair) antonym() (clash, bool) {
	a, b := p.old, p.fresh
	if a.Able || b.Able || !p.sameScope() || a.Role != b.Role && len(a.Value) > 0 && len(b.Value) > 0 {
		return clash{}, false
	}
	onlyA, onlyB := without(a.Value, b.Value), without(b.Value, a.Value)
	wordsA, wordsB := append(slices.Clone(onlyA), a.Verb), append(slices.Clone(onlyB), b.Verb)
	var found bool
	switch {
	case a.Verb == b.Verb:
		// "A big dog" and "a small dog" may be two dogs, and a person may be fine today and ill tomorrow.
		found = opposed(onlyA, onlyB) && (a.Verb == be || a.SubjectType != claim.Speaker && a.Verb != have) && min(len(onlyA), len(onlyB)) == 1 && max(len(onlyA), len(onlyB)) <= 2
	case claim.Opposed(a.Verb, b.Verb):
		// A shop opens at nine and closes at five.
		hours := len(a.Amounts) > 0 && len(b.Amounts) > 0 && (a.Amounts[0].Unit == "clock" || a.Amounts[0].Unit == "date") && a.Amounts[0].Differs(b.Amounts[0].Measure)
		found = !hours && (len(onlyA)+len(onlyB) == 0 || a.Head == b.Head && nested(a.Value, b.Value) || a.Head != b.Head && a.ObjectType == "" && !shares(a.Value, b.Value) && p.objects() > p.ObjectAntonym)
	case a.Verb == be || b.Verb == be: // "is open" and "is closed", of which one reads as a passive
		found = len(onlyA)+len(onlyB) == 1 && opposed(wordsA, wordsB)
	}
	return p.clash(Antonym, antonymConfidence), found && (!b.Guessed || !p.movedOn())
}
