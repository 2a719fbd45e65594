package graph

import (
	"slices"

	"github.com/memeval/memeval/judge/graph/claim"
)

// numeric finds one amount that differs where all else is the same. Two that differ, such as a
// year and a price, make another case.
func (p pair) numeric() (clash, bool) {
	a, b := p.old, p.fresh
	repeatable := a.ofSpeaker() && (a.Past && !a.Once || a.Ongoing)
	if b.Added || repeatable || !p.sameScope() || p.movedOn() {
		return clash{}, false
	}
	c, differing := p.amounts()
	if c.isAmount == nil || differing > 1 {
		return clash{}, false
	}
	onlyA, onlyB := without(a.Value, b.Value), without(b.Value, a.Value)
	// "One older brother" is a part of "two brothers", but "three older brothers" cannot be.
	was, is := c.wasAmount.Value(), c.isAmount.Value()
	counts := c.isAmount.Dimension == "" && c.isAmount.Unit != ""
	part := len(onlyB) > 0 && is < was || len(onlyA) > 0 && was < is
	asked := p.asked != nil && within(onlyB, p.asked.terms)
	switch {
	case counts && part, isMoment(c.isAmount) && !b.Once, c.isAmount.Limit != c.wasAmount.Limit,
		!nested(a.Value, b.Value) && !asked,
		p.sprawling() && (len(onlyA)+len(onlyB) > 0 || a.Verb != b.Verb):
		return clash{}, false
	case a.Verb == b.Verb:
		return c, a.Role == b.Role || a.Role == "" || b.Role == ""
	}
	plain := func(e edge) bool { return !e.ofSpeaker() && (e.Verb == be || e.Verb == have) }
	alike := (plain(a) || plain(b)) && !isMoment(c.isAmount) || p.relations() > p.RelationNumeric
	return c, alike && !claim.Opposed(a.Verb, b.Verb)
}

func isMoment(a *claim.Amount) bool { return a.Unit == "date" || a.Unit == "clock" }

func sameUnit(a, b claim.Amount) bool {
	pounds := func(x, y claim.Amount) bool { return x.Unit == "pound" && (y.Unit == "money" || y.Unit == "mass") }
	samePeriod := a.Per == b.Per || a.Per == "" || b.Per == ""
	return samePeriod && (a.Unit == b.Unit || pounds(a, b) || pounds(b, a))
}

// amounts returns the clash of two amounts in one unit, if any, and counts those that differ unasked.
func (p pair) amounts() (clash, int) {
	a, b := p.old, p.fresh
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
	return c, differing
}
