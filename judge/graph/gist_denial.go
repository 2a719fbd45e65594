package graph

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/judge/graph/claim"
)

// denial finds a gist that says all that the other denies or rules out.
func (p pair) denial() (clash, bool) {
	for _, sides := range [][2]edge{{p.old, p.fresh}, {p.fresh, p.old}} {
		no, yes := sides[0], sides[1]
		denied, affirmed := keysWhere(no, func(w claim.Word) bool { return w.Denied }), keysWhere(yes, func(w claim.Word) bool { return !w.Denied })
		c := p.clash(Negation, impliedConfidence)
		c.was, c.is = denied, denied
		if len(denied) > 0 && len(affirmed) == len(yes.Value) && covered(denied[:1], affirmed) && covered(denied, slices.Concat(affirmed, yes.Outline.Asked)) && p.deniable(no, yes, denied) {
			return c, true
		}
		for _, key := range no.Outline.Excludes {
			// "Almond milk" is no milk, and "the vegan sausage" no meat.
			things := keysWhere(yes, func(w claim.Word) bool { return !w.Denied && !w.Verb && w.Host == "" && claim.Covers(key, w.Key) })
			c.was, c.is = things, things
			if len(things) > 0 && len(yes.Outline.Excludes) == 0 && no.Claim == p.old.Claim && yes.Verb != like && (!yes.Past || yes.SubjectType != claim.Speaker) && !yes.in.isAsked("search") && (p.oneSubject() || p.stayed() && yes.in.isAsked("more")) {
				return c, true
			}
		}
	}
	return clash{}, false
}

// deniable reports whether a denial and an assertion are of one subject, time and verb.
func (p pair) deniable(no, yes edge, denied []string) bool {
	// "I can't swim" is whole, and so is "I haven't seen it" just after it was named.
	needsNoObject := no.Outline.Person != "" && (no.Able || no.Ever && no.Verb != have && p.stayed() && no.Claim == p.fresh.Claim && len(p.fresh.Outline.Raised) == 0)
	named := func(e edge) []string { return append(slices.Clone(e.Value), e.Verb) }
	switch {
	case !p.oneTime() && !no.Ever, yes.Able && !no.Able,
		(no.SubjectType == claim.Speaker) != (yes.SubjectType == claim.Speaker),
		no.SubjectType == claim.Speaker && (no.Verb != yes.Verb || !covered(denied, yes.Value)),
		slices.ContainsFunc(no.Outline.Words, func(w claim.Word) bool { return w.Denied && w.Amount != nil }),
		// "Don't forget" and "I don't know" deny nothing that can be named.
		len(denied) == 1 && strings.HasPrefix(no.Verb, denied[0]) && len(no.About) == 0 && !needsNoObject:
		return false
	}
	return p.oneSubject() && within(without(no.Value, denied), slices.Concat(named(yes), yes.Outline.Asked, no.About, no.Outline.Asked, []string{no.Verb}))
}
