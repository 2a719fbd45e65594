package graph

import (
	"slices"

	"github.com/memeval/memeval/judge/graph/claim"
)

// numeric finds one amount that differs where all else is the same. Two that differ, such as a
// year and a price, make another case.
func (p pair) numeric() (clash, bool) {
	a, b := p.old, p.fresh
	if len(a.Amounts) == 0 || len(b.Amounts) == 0 || b.Added || !p.sameScope() || p.movedOn() || a.SubjectType == claim.Speaker && (a.Past && !a.Once || a.Ongoing) {
		return clash{}, false
	}
	c, differing := p.amounts()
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
	if !nested(a.Value, b.Value) && (p.asked == nil || !within(onlyB, p.asked.terms)) || p.sprawling() && (len(onlyA)+len(onlyB) > 0 || a.Verb != b.Verb) || a.Role != b.Role && a.Verb == b.Verb && a.Role != "" && b.Role != "" {
		return clash{}, false
	}
	plain := func(e edge) bool { return e.SubjectType != claim.Speaker && (e.Verb == be || e.Verb == have) }
	return c, a.Verb == b.Verb || !claim.Opposed(a.Verb, b.Verb) && ((plain(a) || plain(b)) && c.isAmount.Unit != "clock" && c.isAmount.Unit != "date" || p.relations() > p.RelationNumeric)
}

// overcount finds parts that add up to more than their whole: two siblings, and then two brothers
// and a further two sisters.
func (p pair) overcount() (clash, bool) {
	whole, part := p.old, p.fresh
	if len(whole.Amounts) != 1 || len(part.Amounts) != 1 || whole.Verb != have || part.Verb != have {
		return clash{}, false
	}
	if claim.Covers(part.Amounts[0].Unit, whole.Amounts[0].Unit) {
		whole, part = part, whole
	}
	total, sum, counted := whole.Amounts[0], 0.0, map[string]bool{}
	for _, c := range part.in.claims {
		if len(c.Amounts) == 1 && c.Subject == part.Subject && c.Verb == have && !c.Negated() && !counted[c.Object] && slices.Contains(claim.Broader(c.Amounts[0].Unit), total.Unit) {
			sum, counted[c.Object] = sum+c.Amounts[0].Value(), true
		}
	}
	return p.clash(Numeric, numericConfidence), counted[part.Object] && len(whole.Terms()) == 1 && sum > total.Value()
}

func sameUnit(a, b claim.Amount) bool {
	pounds := func(x, y claim.Amount) bool { return x.Unit == "pound" && (y.Unit == "money" || y.Unit == "mass") }
	return a.Limit == b.Limit && (a.Per == b.Per || a.Per == "" || b.Per == "") && (a.Unit == b.Unit || pounds(a, b) || pounds(b, a))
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
