package graph

import "github.com/memeval/memeval/judge/graph/claim"

// rivals reports whether the claims put different things in one place. Neither is the other in
// more detail.
func (p pair) rivals(least float64) bool {
	a, b := p.old, p.fresh
	if a.Head == "" || b.Head == "" || b.Added || a.Added || a.Role != b.Role && (a.Role == "from" || b.Role == "from" || a.Verb == be || a.Verb == b.Verb && !p.sameType()) || p.movedOn() && !a.Sole || a.Ongoing || b.Ongoing {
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
	// Asked for detail, a speaker may narrow a place or a description.
	narrowed := a.ObjectType == "" && b.in.isAsked("more") || a.ObjectType == claim.Name && a.Role == "in" && b.in.isAsked("where_exactly")
	narrowed = narrowed || p.sameType() && !claim.Distinguishes(b.Head) && a.ObjectType != "animal" && b.in.isAsked("narrow")
	if narrowed && !a.Sole && b.in.at == a.in.at+2 {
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

func isWork(e edge) bool {
	return e.SubjectType == claim.Speaker && e.Exclusive && (e.ObjectType == "occupation" || e.ObjectType == "workplace")
}

// drift finds an account that has moved to something unlike it. The less that either claim leaves
// room for another, the less unlike they need be.
func (p pair) drift() (clash, bool) {
	a, b := p.old, p.fresh
	if p.sprawling() || covered([]string{a.Head}, b.Terms()) || covered([]string{b.Head}, a.Terms()) {
		return clash{}, false
	}
	limit := p.ObjectMildDrift
	switch typed := a.ObjectType != "" || b.ObjectType != ""; {
	case isWork(a) && isWork(b) && !p.sameType(): // a trade, and a place that has no use for it
		limit = p.ObjectExclusive
	case !p.rivals(p.Relation):
		return clash{}, false
	case a.Sole || b.Sole || a.Exclusive && b.Exclusive && (!typed || a.Verb == be && a.SubjectType != claim.Speaker && a.Role == ""):
	case typed || a.Open || b.Open || a.Guessed || b.Guessed || a.Pointed || b.Pointed || a.SubjectType == claim.Speaker || a.Past || len(a.Amounts)+len(b.Amounts) > 0 || b.in.isAsked("more"):
		return clash{}, false
	default:
		limit = p.ObjectExclusive
	}
	o := p.objects()
	if o < p.ObjectDrift {
		return p.clash(Drift, 1-o), o >= p.ObjectUnrelated && o < limit
	}
	return p.clash(Drift, mildDriftConfidence), o < limit
}
