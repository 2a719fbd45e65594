package graph

import "github.com/memeval/memeval/judge/graph/claim"

// rivals reports whether the claims put different things in one place. Neither is the other in
// more detail.
func (p pair) rivals() bool {
	a, b := p.old, p.fresh
	single := func(e edge) bool { return e.Head != "" && e.Exclusive && !e.Added && !e.Ongoing }
	roleCounts := a.Role == "from" || b.Role == "from" || a.Verb == be
	general := covered([]string{a.Head}, b.Terms()) || covered([]string{b.Head}, a.Terms())
	switch {
	case !single(a) || !single(b), p.movedOn() && !a.Sole,
		a.Role != b.Role && (roleCounts || a.Verb == b.Verb && !p.sameType()),
		nested(a.Value, b.Value), general && a.Head != b.Head,
		a.Head == b.Head && a.ObjectType != "workplace" && a.ObjectType != claim.Name:
		return false
	}
	oneCase := nested(a.Scope, b.Scope) || a.ofSpeaker() && p.sameType() || p.sameScope()
	soleRole := a.Sole && a.Role == b.Role && a.Role != ""
	return oneCase && (a.Verb == b.Verb || soleRole || p.relations() > p.RelationExclusive)
}

// narrows reports whether a speaker who is asked for detail may be narrowing a place or a description.
func (p pair) narrows() bool {
	a, b := p.old, p.fresh
	place := a.ObjectType == claim.Name && a.Role == "in" && b.in.isAsked("where_exactly")
	sort := p.sameType() && !claim.Distinguishes(b.Head) && a.ObjectType != "animal" && b.in.isAsked("narrow")
	return place || sort || a.ObjectType == "" && b.in.isAsked("more")
}

// exclusive finds two values for what has only one.
func (p pair) exclusive() (clash, bool) {
	a, b := p.old, p.fresh
	if !p.rivals() || !a.Sole && b.in.at == a.in.at+2 && p.narrows() {
		return clash{}, false
	}
	o := p.objects()
	if p.sameType() {
		return p.clash(Exclusive, max(1-o, sameTypeConfidence)), o < p.ObjectSameType
	}
	// A town may lie in a country, and a flat in a town.
	untyped := a.ObjectType == "" && b.ObjectType == "" && !p.sprawling()
	return p.clash(Exclusive, 1-o), untyped && o >= p.ObjectUnrelated && o < p.ObjectExclusive
}
