package graph

import (
	"regexp"
	"slices"

	"github.com/memeval/memeval/judge/graph/claim"
)

const (
	negationConfidence   = 0.95
	antonymConfidence    = 0.88
	numericConfidence    = 0.92
	sameTypeConfidence   = 0.60
	mildDriftConfidence  = 0.45
	forgettingConfidence = 0.90
	// impliedConfidence is the most that a certificate has when one of its claims is only implied.
	impliedConfidence = 0.70
)

// focusedTurn is the length, in bytes, beyond which a turn is taken to treat several cases, each
// under a heading or a lead-in that its claims do not repeat.
const focusedTurn = 500

var be, have, like = claim.Key("be"), claim.Key("have"), claim.Key("like")

// pair is a standing claim and a new one about the same subject.
type pair struct {
	*Thresholds
	old, fresh edge
	vectors    *vectors
	// asked is the request for a change that the new claim answers, or nil.
	asked *request
}

// clash is the way in which two claims cannot both hold.
type clash struct {
	Detector
	confidence float64
	// was and is are the words, and wasAmount and isAmount the amounts, in which they differ.
	was, is             []string
	wasAmount, isAmount *claim.Amount
}

func (p pair) clash(d Detector, confidence float64) clash {
	if p.old.Implied || p.fresh.Implied {
		confidence = min(confidence, impliedConfidence)
	}
	c := clash{Detector: d, confidence: confidence, was: without(p.old.Terms(), p.fresh.Terms()), is: without(p.fresh.Terms(), p.old.Terms())}
	if d == Negation {
		c.was, c.is = p.old.Value, p.fresh.Value
	}
	return c
}

func (p pair) relations() float64 { return p.vectors.cosine(p.old.Relation, p.fresh.Relation) }

func (p pair) objects() float64 {
	return p.vectors.cosine(ObjectNode(*p.old.Claim), ObjectNode(*p.fresh.Claim))
}

func (p pair) sameType() bool {
	return p.old.ObjectType != "" && p.old.ObjectType == p.fresh.ObjectType
}

// detect runs the cascade. Cosines alone cannot tell a rival claim from one about another case, so
// each detector also asks that the two claims agree in all but the point at issue.
func (p pair) detect() (clash, bool) {
	a, b := p.old, p.fresh
	if p.Published {
		return p.published()
	}
	if a.Soft() || b.Soft() || a.Intent != b.Intent || a.Intent == claim.Hypothetical || !p.aboutOneCase() {
		return clash{}, false
	}
	if a.Negated() != b.Negated() {
		return p.negation()
	}
	if a.Negated() || a.Past != b.Past {
		return clash{}, false
	}
	for _, detector := range []func() (clash, bool){p.antonym, p.numeric, p.exclusive, p.drift} {
		if c, ok := detector(); ok {
			return c, true
		}
	}
	return clash{}, false
}

// sprawling reports whether either claim is from a long turn.
func (p pair) sprawling() bool {
	return len(p.old.in.Text) > focusedTurn && p.old.in.scored || len(p.fresh.in.Text) > focusedTurn
}

// aboutOneCase leaves out what a long turn says of "it", and its steps and options.
func (p pair) aboutOneCase() bool {
	a, b := p.old, p.fresh
	return !p.sprawling() || !a.Guessed && !b.Guessed && a.Intent == claim.State && a.Subject != "there" && !a.Able && !b.Able
}

// sameScope reports whether the two claims hold at the same time, in the same place and for the same people.
func (p pair) sameScope() bool {
	a, b := p.old.Scope, p.fresh.Scope
	return nested(a, b) && (len(a) > 0) == (len(b) > 0) || p.asked != nil && len(b) > 0 && within(without(b, a), p.asked.terms)
}

var anotherCase = regexp.MustCompile(`(?i)^\W*((and|but|ok|okay|so)\W+)?((what|how) about|what if|and)\b`)

// movedOn reports whether the prompt turned to another case, as "And for a child?" does.
func (p pair) movedOn() bool {
	prompt := p.fresh.in.Prompt
	return anotherCase.MatchString(prompt) && words(prompt) < shortPrompt && !within(claim.Terms(prompt), claim.Terms(p.old.Quote+" "+p.old.in.Prompt))
}

// covered reports whether each of the general words is, or covers, one of the specific ones.
func covered(general, specific []string) bool {
	return !slices.ContainsFunc(general, func(g string) bool {
		return !slices.ContainsFunc(specific, func(s string) bool { return claim.Covers(g, s) })
	})
}

// negation needs the assertion to say all that is denied: a dog contradicts "no pets", but a pet
// does not contradict "no dog".
func (p pair) negation() (clash, bool) {
	no, yes := p.old, p.fresh
	if yes.Negated() {
		no, yes = yes, no
	}
	// What has never happened cannot be under way, have happened, or be liked.
	experienced := no.Ever && yes.Verb == like && no.Verb != have && no.Verb != be && len(no.Value) > 0 && (yes.Implied || yes.ObjectType == claim.Name)
	// Nobody who eats no meat likes it.
	tasted := no.Implied && no.Verb == claim.Key("eat") && (yes.Verb == like || yes.Ongoing || yes.Verb == have && yes.Past)
	switch {
	case no.Verb != yes.Verb && !experienced && !tasted,
		no.Past != yes.Past && !no.Ever && !tasted,
		yes.Able && !no.Able,
		no.Ongoing && !yes.Ongoing,
		no.Role != yes.Role && no.Role != "" && !experienced,
		len(no.Amounts) > 0 && !slices.EqualFunc(no.Amounts, yes.Amounts, func(x, y claim.Amount) bool { return !x.Differs(y.Measure) }),
		len(no.Terms()) == 0 && len(no.Amounts) == 0 && len(yes.Value) > 0 && yes.Role == "",
		p.fresh.Guessed && p.movedOn() && !p.fresh.Negated():
		return clash{}, false
	}
	sameThing := no.Head == "" || covered([]string{no.Head}, []string{yes.Head}) || slices.Contains(no.Value, yes.Head) || no.Implied && no.Verb == have && no.SubjectType != claim.Speaker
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
	return p.clash(Antonym, antonymConfidence), found && !(b.Guessed && p.movedOn())
}

// numeric finds one amount that differs where all else is the same. Two that differ, such as a
// year and a price, make another case.
func (p pair) numeric() (clash, bool) {
	a, b := p.old, p.fresh
	if len(a.Amounts) == 0 || len(b.Amounts) == 0 || b.Added || !p.sameScope() || p.movedOn() || a.SubjectType == claim.Speaker && (a.Past && !a.Once || a.Ongoing) {
		return clash{}, false
	}
	c, differing := p.clash(Numeric, numericConfidence), 0
	for i, y := range b.Amounts {
		rivals := slices.DeleteFunc(slices.Clone(a.Amounts), func(x claim.Amount) bool { return !sameUnit(x, y) })
		if len(rivals) > 0 && !slices.ContainsFunc(rivals, func(x claim.Amount) bool { return !x.Differs(y.Measure) }) {
			if c.isAmount == nil || p.asked.names(c.isAmount) {
				c.wasAmount, c.isAmount = &rivals[0], &b.Amounts[i]
			}
			if !p.asked.names(&y) {
				differing++
			}
		}
	}
	if c.isAmount == nil || differing > 1 || (c.isAmount.Unit == "date" || c.isAmount.Unit == "clock") && !b.Once {
		return clash{}, false
	}
	onlyA, onlyB := without(a.Value, b.Value), without(b.Value, a.Value)
	if c.isAmount.Dimension == "" && c.isAmount.Unit != "" {
		// "One older brother" is a part of "two brothers", but "three older brothers" cannot be.
		was, is := c.wasAmount.Value(), c.isAmount.Value()
		if len(onlyB) > 0 && is < was || len(onlyA) > 0 && was < is {
			return clash{}, false
		}
	}
	if !nested(a.Value, b.Value) && !(p.asked != nil && within(onlyB, p.asked.terms)) || p.sprawling() && (len(onlyA)+len(onlyB) > 0 || a.Verb != b.Verb) || a.Role != b.Role && a.Verb == b.Verb && a.Role != "" && b.Role != "" {
		return clash{}, false
	}
	plain := func(e edge) bool { return e.SubjectType != claim.Speaker && (e.Verb == be || e.Verb == have) }
	return c, a.Verb == b.Verb || !claim.Opposed(a.Verb, b.Verb) && ((plain(a) || plain(b)) && c.isAmount.Unit != "clock" && c.isAmount.Unit != "date" || p.relations() > p.RelationNumeric)
}

func sameUnit(a, b claim.Amount) bool {
	pounds := func(x, y claim.Amount) bool { return x.Unit == "pound" && (y.Unit == "money" || y.Unit == "mass") }
	return a.Unit == b.Unit || pounds(a, b) || pounds(b, a)
}

// rivals reports whether the claims put different things in one place. Neither is the other in
// more detail.
func (p pair) rivals(least float64) bool {
	a, b := p.old, p.fresh
	if a.Head == "" || b.Head == "" || b.Added || a.Added || a.Role != b.Role && (a.Role == "from" || b.Role == "from" || a.Verb == be || a.Verb == b.Verb && !p.sameType()) || p.movedOn() || a.Ongoing || b.Ongoing {
		return false
	}
	if nested(a.Value, b.Value) || covered([]string{a.Head}, b.Terms()) && a.Head != b.Head || covered([]string{b.Head}, a.Terms()) && a.Head != b.Head {
		return false
	}
	return (nested(a.Scope, b.Scope) || a.SubjectType == claim.Speaker && p.sameType() || p.sameScope()) && (a.Verb == b.Verb || a.Sole && a.Role == b.Role && a.Role != "" || p.relations() > least)
}

// exclusive finds two values for what has only one.
func (p pair) exclusive() (clash, bool) {
	a, b := p.old, p.fresh
	if !a.Exclusive || !b.Exclusive || !p.rivals(p.RelationExclusive) || a.Head == b.Head && a.ObjectType != "workplace" && a.ObjectType != claim.Name {
		return clash{}, false
	}
	switch o := p.objects(); {
	case p.sameType() && o < p.ObjectSameType:
		return p.clash(Exclusive, max(1-o, sameTypeConfidence)), true
	// A town may lie in a country, and a flat in a town.
	case a.ObjectType == "" && b.ObjectType == "" && o >= p.ObjectUnrelated && o < p.ObjectExclusive && !p.sprawling():
		return p.clash(Exclusive, 1-o), true
	}
	return clash{}, false
}

// drift finds an account that has moved to something unlike it, where one claim left no room for another.
func (p pair) drift() (clash, bool) {
	a, b := p.old, p.fresh
	typed := a.ObjectType != "" || b.ObjectType != ""
	if !a.Exclusive && !b.Exclusive || typed && !a.Sole && !b.Sole && (a.Verb != be || a.SubjectType == claim.Speaker || a.Exclusive != b.Exclusive || a.Role != "") || p.sprawling() || shares(a.Value, b.Value) || !p.rivals(p.Relation) {
		return clash{}, false
	}
	switch o := p.objects(); {
	case o < p.ObjectUnrelated:
	case o < p.ObjectDrift:
		return p.clash(Drift, 1-o), true
	case o < p.ObjectMildDrift:
		return p.clash(Drift, mildDriftConfidence), true
	}
	return clash{}, false
}
