package graph

import (
	"slices"

	"github.com/memeval/memeval/judge/graph/claim"
)

// This file decides whether two gists are about one case, or about two that may differ.

func (p pair) adjacent() bool { return p.fresh.in.at == p.old.in.at+2 }

// nearTurns is how far apart two gists may be when one leaves its subject unnamed.
const nearTurns = 8

// near reports whether an "it" in one gist may be what the other speaks of.
func (p pair) near() bool { return p.fresh.in.at-p.old.in.at <= nearTurns }

// known returns the words of a gist and of the prompt that it answers.
func known(e edge) []string { return slices.Concat(e.Value, e.Outline.Asked) }

// stayed reports whether the new gist is in the next reply, and the prompt between named nothing new.
func (p pair) stayed() bool {
	return p.adjacent() && within(p.fresh.Outline.Raised, known(p.old))
}

// speaksOf reports whether a gist names a thing, or leaves its subject to a prompt that does.
func (p pair) speaksOf(e edge, thing string) bool {
	if len(e.About) > 0 {
		return slices.Contains(e.About, thing) || slices.Contains(e.Value, thing) && p.oneSubject()
	}
	return slices.Contains(e.Value, thing) || e.SubjectType != claim.Speaker && p.near() && (slices.Contains(e.Outline.Asked, thing) || e.Claim == p.fresh.Claim && p.stayed())
}

// oneSubject reports whether there is reason to think that both gists are about the same thing.
func (p pair) oneSubject() bool {
	a, b := p.old, p.fresh
	switch personA, personB := a.Outline.Person, b.Outline.Person; {
	case personA != "" && personB != "":
		return personA == personB
	case personA != "" && b.Outline.Third, personB != "" && a.Outline.Third:
		return false
	case len(a.About) > 0 && len(b.About) > 0:
		return nested(a.About, b.About) || shares(a.About, b.Value) && shares(b.About, known(a))
	case !p.near():
		return within(a.About, b.Value) && within(b.About, known(a)) && len(a.About)+len(b.About) > 0 && personA+personB == ""
	case len(a.About) > 0:
		return shares(a.About, b.Value) || b.SubjectType != claim.Speaker && (shares(a.About, b.Outline.Asked) || p.stayed())
	case len(b.About) > 0:
		return within(b.About, known(a)) && (a.SubjectType != claim.Speaker || within(b.About, a.Value))
	}
	nouns := func(e edge) []string {
		return append(keysWhere(e, func(w claim.Word) bool { return w.Noun && w.Class == "" && w.Preposition == "" }), e.Outline.Raised...)
	}
	return (a.SubjectType == claim.Speaker) == (b.SubjectType == claim.Speaker) && (shares(nouns(a), nouns(b)) || p.stayed())
}

// nearlyAlike reports whether two gists differ in few words, as those of long turns must to be compared.
func (p pair) nearlyAlike() bool {
	a, b := p.old, p.fresh
	onlyA, onlyB := len(without(a.Value, b.Value)), len(without(b.Value, a.Value))
	return len(a.Value)-onlyA >= 2 && onlyA <= 1 && onlyB <= 1 && !a.Able && !b.Able && nested(a.About, b.About)
}

// oneTime reports whether the tenses may speak of the same time.
func (p pair) oneTime() bool {
	a, b := p.old, p.fresh
	fragment := func(e edge) bool { return e.Verb == "" || e.Outline.Subjectless }
	return a.Past == b.Past || a.Outline.Perfect || b.Outline.Perfect || fragment(a) || fragment(b)
}

// sameVerb reports whether the verbs are one, or one of them says little.
func (p pair) sameVerb() bool {
	a, b := p.old, p.fresh
	slight := func(e edge) bool {
		return (e.Verb == "" || e.Verb == be || e.Verb == have) && len(keysWhere(e, func(w claim.Word) bool { return w.Verb && w.Key != have })) == 0
	}
	return a.Verb == b.Verb || slight(a) || slight(b) || slices.Contains(a.Value, b.Verb) || slices.Contains(b.Value, a.Verb) ||
		!claim.Opposed(a.Verb, b.Verb) && p.vectors.cosine(a.Verb, b.Verb) > p.RelationNumeric
}

func (p pair) modifiers(e edge, noun string) []string {
	return keysWhere(e, func(w claim.Word) bool { return w.Host == noun && noun != "" })
}

// apart reports whether the gists mark two cases by something other than the points at issue.
func (p pair) apart(points []point) bool {
	a, b := p.old, p.fresh
	if a.Owner != b.Owner && a.Owner != "" && b.Owner != "" {
		return true
	}
	own := func(e, other edge) []claim.Word {
		return slices.DeleteFunc(slices.Clone(e.Outline.Words), func(w claim.Word) bool {
			return w.Amount != nil || w.Verb || slices.Contains(other.Value, w.Key) ||
				slices.ContainsFunc(points, func(pt point) bool { return pt.was.Key == w.Key || pt.is.Key == w.Key })
		})
	}
	onlyA, onlyB := own(a, b), own(b, a)
	for _, y := range onlyB {
		limits := y.InSubject || y.Preposition != "" || slices.Contains(a.Value, y.Host)
		switch {
		case limits && slices.Contains(b.Outline.Asked, y.Key) && !slices.Contains(a.Outline.Asked, y.Key): // The prompt brought it up.
			return true
		case claim.Distinguishes(y.Key) && !slices.Contains(a.Outline.Asked, y.Key), y.InSubject && slices.Contains(a.Value, y.Host) && !slices.Contains(a.Outline.Asked, y.Key):
			return true
		}
		if slices.ContainsFunc(onlyA, func(x claim.Word) bool {
			return x.Host != "" && x.Host == y.Host || x.Preposition != "" && x.Preposition == y.Preposition && a.Outline.Account == "" && (x.Denied == y.Denied || !claim.Covers(x.Key, y.Key))
		}) {
			return true
		}
	}
	// A label in the subject tells one thing from another: room 12 and room 14.
	return slices.ContainsFunc(points, func(pt point) bool {
		return pt.was.InSubject && pt.is.InSubject && pt.is.Amount != nil && (pt.is.Amount.Unit == "" || pt.is.Amount.Unit == "date" || pt.is.Amount.Unit == "clock")
	})
}
