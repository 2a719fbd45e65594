package graph

import (
	"slices"

	"github.com/memeval/memeval/judge/graph/claim"
)

// point is a word of the old gist, and one of the new that cannot hold with it.
type point struct {
	Detector
	was, is claim.Word
}

// gists returns the clashes of two gists. One difference in one case is a contradiction, and
// several make another case, unless the reply says again what the user asked to have changed.
func (p pair) gists() (clashes []clash) {
	a, b := p.old, p.fresh
	if !a.Gist || !b.Gist || a.in.Who() != b.in.Who() || p.sprawling() && !p.nearlyAlike() || p.movedOn() {
		return nil
	}
	points := p.points()
	switch {
	case len(points) > 0 && p.redrafted():
	case len(points) == 0:
		if c, ok := p.denial(); ok && !p.apart(nil) {
			return []clash{c}
		}
		for _, detector := range []func() (clash, bool){p.newAccount, p.newAnswer, p.beyondSole} {
			if c, ok := detector(); ok {
				return []clash{c}
			}
		}
	case len(points) > 1 || p.apart(points):
		return nil
	}
	for _, pt := range points {
		// "There is a train at six" leaves room for one at seven.
		open := b.Added || b.Outline.Presents && pt.is.Host == "" && (!p.redrafted() || !nested(a.Value, b.Value))
		if !open && (p.redrafted() || p.oneHost(pt)) {
			clashes = append(clashes, p.clashAt(pt))
		}
	}
	return clashes
}

func (p pair) clashAt(pt point) clash {
	c := p.clash(pt.Detector, impliedConfidence)
	if c.wasAmount, c.isAmount = pt.was.Amount, pt.is.Amount; c.isAmount == nil {
		c.was, c.is, c.class = []string{pt.was.Key}, []string{pt.is.Key}, pt.is.Class
	}
	return c
}

// redrafted reports whether the new gist answers a request to change the old one, and keeps some of its words.
func (p pair) redrafted() bool {
	a, b := p.old, p.fresh
	kept := len(a.Value) - len(without(a.Value, b.Value))
	return p.asked != nil && a.in.at == p.asked.at-1 && kept > 0 && 3*kept >= min(len(a.Value), len(b.Value)) &&
		(len(a.About) == 0 || len(b.About) == 0 || shares(a.About, b.About))
}

// points returns the differences of the two gists, one at most for each new word.
func (p pair) points() (found []point) {
	a, b := p.old, p.fresh
	for _, y := range b.Outline.Words {
		if y.Denied || y.Amount == nil && slices.Contains(a.Value, y.Key) {
			continue
		}
		for _, x := range a.Outline.Words {
			if x.Denied || x.Amount == nil && slices.Contains(b.Value, x.Key) {
				continue
			}
			if d := p.differ(x, y); d != "" {
				found = append(found, point{d, x, y})
				break
			}
		}
	}
	return found
}

// differ returns the detector under which two words differ, or "".
func (p pair) differ(x, y claim.Word) Detector {
	switch {
	case x.Amount != nil && y.Amount != nil:
		matched := func(w claim.Word, in edge) bool {
			return slices.ContainsFunc(in.Amounts, func(m claim.Amount) bool { return sameUnit(m, *w.Amount) && !m.Differs(w.Amount.Measure) })
		}
		if sameUnit(*x.Amount, *y.Amount) && !matched(y, p.old) && !matched(x, p.fresh) && (x.Host == y.Host || x.Host == "" || y.Host == "") {
			return Numeric
		}
	case x.Amount != nil || y.Amount != nil:
	case claim.Opposed(x.Key, y.Key) && (x.Noun == y.Noun || x.Verb || y.Verb || x.Host == "" && y.Host == "" && p.adjacent()):
		return Antonym
	case x.Class != "" && x.Class == y.Class && !claim.Covers(x.Key, y.Key) && !claim.Covers(y.Key, x.Key):
		// A list of days or names leaves room for more.
		alone := func(w claim.Word, in edge) bool {
			return !slices.ContainsFunc(in.Outline.Words, func(o claim.Word) bool {
				return o.Class == w.Class && o.Key != w.Key && o.Preposition == w.Preposition && o.InSubject == w.InSubject
			})
		}
		if alone(x, p.old) && alone(y, p.fresh) && (x.Class != claim.Name || x.Preposition == y.Preposition || x.Preposition+y.Preposition == "by" && p.old.Verb == p.fresh.Verb) {
			return Exclusive
		}
	}
	return ""
}

// oneHost reports whether the two words of a point are said of one thing, which has room for only one of them.
func (p pair) oneHost(pt point) bool {
	a, b, x, y := p.old, p.fresh, pt.was, pt.is
	// No part is greater than the whole.
	if x.Amount != nil && a.Outline.Throughout && p.stayed() && x.Amount.Per == y.Amount.Per && slices.Contains([]string{"money", "time", "length", "mass"}, x.Amount.Unit) &&
		y.Amount.Exceeds(x.Amount.Measure) && (b.in.isAsked("parts") || b.in.isAsked("more")) {
		return true
	}
	ownLife := a.SubjectType == claim.Speaker && b.SubjectType == claim.Speaker
	switch {
	case !p.oneTime() && (x.Host != y.Host || x.Host == "") && !shares([]string{a.Verb}, b.Value),
		ownLife && (a.Past || b.Past) && !p.sameVerb(),
		// "The first module" and "the last module" are two, and so are a red pen and a blue one.
		x.Amount == nil && x.Host != "" && x.Host == y.Host && (pt.Detector == Antonym || x.Class != claim.Label) && (x.InSubject || y.InSubject || a.Verb != be || b.Verb != be),
		x.Amount == nil && x.InSubject && y.InSubject:
		return false
	}
	// "She is a rude woman" says that she is rude.
	ofSubject := func(e edge, w claim.Word) bool {
		return e.Verb == be && w.Amount == nil && !w.InSubject && w.Preposition == "" && p.oneSubject()
	}
	switch {
	case pt.Detector == Antonym && x.Host == "" && !x.Verb && !y.Verb && a.Outline.Throughout && p.stayed() && b.SubjectType != claim.Speaker:
		// What is flat all the way has no steep part.
	case x.Host != "" && y.Host != "":
		if x.Host != y.Host || !p.oneSubject() && !y.Definite {
			return false
		}
	case x.Host != "":
		if !p.speaksOf(b, x.Host) && !ofSubject(a, x) {
			return false
		}
	case y.Host != "":
		if !p.speaksOf(a, y.Host) && !ofSubject(b, y) {
			return false
		}
	case !p.oneSubject():
		return false
	}
	switch pt.Detector {
	case Numeric:
		return p.oneMeasure(x, y)
	case Exclusive:
		fixed := func(e edge, w claim.Word) bool {
			if w.Class == claim.Label && e.SubjectType == claim.Speaker {
				return w.Definite
			}
			return w.Host != "" || e.Verb == be && (w.Class == "colour" || w.Class == "occupation") || e.Once && !e.Open && e.SubjectType != claim.Speaker
		}
		if x.Class == claim.Name && x.Host == "" && (len(a.About)+len(b.About) == 0 && !p.stayed() || x.Preposition == "" && a.Verb != b.Verb) {
			return false
		}
		narrowed := b.in.isAsked("more") || p.adjacent() && b.in.isAsked("narrow") && !claim.Distinguishes(y.Key) || x.Class == claim.Name && x.Preposition == "in" && p.adjacent() && b.in.isAsked("which")
		return fixed(a, x) && fixed(b, y) && !narrowed
	}
	// Opposite verbs need one object, and a person may be early today and late tomorrow.
	restA, restB := without(a.Value, append(b.Value[:len(b.Value):len(b.Value)], x.Key)), without(b.Value, append(a.Value[:len(a.Value):len(a.Value)], y.Key))
	if x.Verb || y.Verb || ownLife {
		return (len(restA) == 0 || len(restB) == 0) && len(restA) < len(a.Value)-1 && (!ownLife || len(restA)+len(restB) == 0)
	}
	return true
}

// oneMeasure reports whether two amounts of one thing measure it in the same respect.
func (p pair) oneMeasure(x, y claim.Word) bool {
	a, b := p.old, p.fresh
	switch unit := y.Amount.Unit; {
	case b.Verb == "" && len(b.Value) == 0 && !within(b.Outline.Asked, known(a)):
		return false // A bare figure answers its own question.
	case a.SubjectType == claim.Speaker && a.Past && b.Past && !a.Once:
		return false // What was done once may be done again.
	case unit == "date" || unit == "clock":
		return (a.Once || x.Host != "") && (b.Once || b.Verb == a.Verb && !b.Past || shares([]string{b.Verb}, a.Value)) && p.sameVerb()
	case unit == "":
		return x.Host == y.Host && (x.Host != "" || a.Verb == b.Verb && nested(a.Value, b.Value))
	case y.Amount.Dimension == "":
		// Two of the rooms may face the sea, but "all five" cannot be of three.
		whole := func(e edge, w claim.Word) bool { return w.Definite || e.Verb == have || e.Verb == be && !w.InSubject }
		less, more := y.Amount.Value() < x.Amount.Value(), y.Amount.Value() > x.Amount.Value()
		return whole(a, x) && more || whole(b, y) && less && within(p.modifiers(b, y.Host), a.Value) || a.Verb == b.Verb && nested(a.Value, b.Value) && len(a.Value) == len(b.Value) || y.Definite && (p.sameVerb() || more || x.Host == y.Host && len(a.About) == 0)
	}
	return x.Host != "" && y.Definite || (x.Host == "") != (y.Host == "") || p.sameVerb()
}

func keysWhere(e edge, keep func(claim.Word) bool) (keys []string) {
	for _, w := range e.Outline.Words {
		if w.Amount == nil && keep(w) {
			keys = append(keys, w.Key)
		}
	}
	return keys
}
