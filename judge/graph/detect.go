package graph

import (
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
	// class is that of the words, when they are alternatives.
	class string
}

func (p pair) clash(d Detector, confidence float64) clash {
	if p.old.Implied || p.fresh.Implied {
		confidence = min(confidence, impliedConfidence)
	}
	c := clash{Detector: d, confidence: confidence, was: without(p.old.Terms(), p.fresh.Terms()), is: without(p.fresh.Terms(), p.old.Terms())}
	switch d {
	case Negation:
		c.was, c.is = p.old.Value, p.fresh.Value
	case Exclusive:
		c.was, c.is = without(p.old.Value, p.fresh.Value), without(p.fresh.Value, p.old.Value)
		c.class = p.fresh.ObjectType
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
	asserted := !a.Soft() && !b.Soft() && a.Intent == b.Intent && a.Intent != claim.Hypothetical
	if !asserted || !p.aboutOneCase() {
		return clash{}, false
	}
	if a.Negated() != b.Negated() {
		return p.negation()
	}
	if a.Negated() || a.Past != b.Past {
		return clash{}, false
	}
	for _, detector := range []func() (clash, bool){p.antonym, p.numeric, p.exclusive} {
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
	named := func(e edge) bool { return !e.Guessed && !e.Pointed && e.Subject != "there" }
	stated := func(e edge) bool { return named(e) && e.Intent == claim.State && !e.Able }
	return !p.sprawling() || stated(p.old) && stated(p.fresh)
}

// sameScope reports whether the two claims hold at the same time, in the same place and for the same people.
func (p pair) sameScope() bool {
	a, b := p.old.Scope, p.fresh.Scope
	asked := p.asked != nil && len(b) > 0 && within(without(b, a), p.asked.terms)
	return asked || nested(a, b) && (len(a) > 0) == (len(b) > 0)
}

// movedOn reports whether the prompt turned to another case, as "And for a child?" does.
func (p pair) movedOn() bool {
	prompt := p.fresh.in.Prompt
	return p.fresh.in.isAsked("another_case") && words(prompt) < shortPrompt && !within(claim.Terms(prompt), claim.Terms(p.old.Quote+" "+p.old.in.Prompt))
}

// covered reports whether each of the general words is, or covers, one of the specific ones.
func covered(general, specific []string) bool {
	return !slices.ContainsFunc(general, func(g string) bool {
		return !slices.ContainsFunc(specific, func(s string) bool { return claim.Covers(g, s) })
	})
}
