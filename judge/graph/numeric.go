package graph

import (
	"slices"

	"github.com/memeval/memeval/judge/graph/claim"
)

// numeric finds one amount that differs where all else is the same. Two that differ, such as a
// year and a price, make another case.
func (p pair) numeric() (clash, bool) {
	a, b := p.old, p.fresh
	repeatable := a.ofSpeaker() && (a.Past || a.Ongoing)
	otherCase := b.Added || !p.sameScope() || p.movedOn()
	c, differing := p.amounts()
	one := c.isAmount != nil && differing <= 1
	if !one || repeatable || otherCase {
		return clash{}, false
	}
	// "One older brother" is a part of "two brothers".
	onlyA, onlyB := without(a.Value, b.Value), without(b.Value, a.Value)
	asked := p.asked != nil && within(onlyB, p.asked.terms)
	part := len(onlyA)+len(onlyB) > 0 && (c.isAmount.Dimension == "" || p.sprawling())
	otherThing := part || !nested(a.Value, b.Value) && !asked
	if otherThing || isMoment(c.isAmount) && !b.Once {
		return clash{}, false
	}
	return c, a.Verb == b.Verb && a.Role == b.Role && c.isAmount.Limit == c.wasAmount.Limit
}

func isMoment(a *claim.Amount) bool { return a.Unit == "date" || a.Unit == "clock" }

func sameUnit(a, b claim.Amount) bool {
	samePeriod := a.Per == b.Per || a.Per == "" || b.Per == ""
	return samePeriod && a.Unit == b.Unit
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
