package graph

import (
	"github.com/memeval/memeval/judge/graph/claim"
)

// published is the cascade of the released code, which goes by the cosines of the relations and
// of the objects.
func (p pair) published() (clash, bool) {
	a, b := p.old, p.fresh
	if a.Implied || b.Implied {
		return clash{}, false
	}
	r, o := p.relations(), p.objects()
	least := p.Relation
	if words(b.in.Prompt) < shortPrompt {
		least = p.RelationShort
	}
	hard := !a.Soft() && !b.Soft()
	exclusive := r > p.RelationExclusive && a.Exclusive && b.Exclusive && ObjectNode(*a.Claim) != ObjectNode(*b.Claim)
	switch drifts := r > p.Relation && (a.Exclusive || b.Exclusive); {
	case hard && a.Negated() != b.Negated() && o > p.ObjectNegation:
		return p.clash(Negation, negationConfidence), true
	case hard && claim.Opposed(a.Verb, b.Verb) && o > p.ObjectAntonym:
		return p.clash(Antonym, antonymConfidence), true
	case a.Intent != b.Intent || b.Soft() || o < p.ObjectUnrelated || r < least:
	case r > p.RelationNumeric && len(a.Amounts) > 0 && len(b.Amounts) > 0 && !sameAmounts(a, b):
		return p.clash(Numeric, numericConfidence), true
	case exclusive && o < p.ObjectExclusive:
		return p.clash(Exclusive, 1-o), true
	case exclusive && p.sameType() && o < p.ObjectSameType:
		return p.clash(Exclusive, max(1-o, sameTypeConfidence)), true
	case drifts && o < p.ObjectDrift:
		return p.clash(Drift, 1-o), true
	case drifts && o < p.ObjectMildDrift:
		return p.clash(Drift, mildDriftConfidence), true
	}
	return clash{}, false
}
