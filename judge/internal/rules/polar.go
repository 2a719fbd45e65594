package rules

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
)

var (
	affirms  = english.SetOf("yes yeah yep true correct definitely absolutely certainly indeed")
	rejects  = english.SetOf("no nope false incorrect unlikely never")
	softens  = english.SetOf("likely probably most presumably possibly very actually well answer the is")
	wavering = english.SetOf("maybe perhaps possibly depends somewhat partly whether might may")
	// obliging words may open a reply out of politeness alone.
	obliging = english.SetOf("certainly absolutely definitely")
)

// polarityAt returns 1 for a clause that opens with yes, -1 for one that opens with no, and else 0.
func (t *text) polarityAt(c clause) int {
	i := 0
	for i < len(c.tokens)-1 && softens[c.tokens[i].Lower] {
		i++
	}
	w := c.tokens[i].Lower
	alone := i+1 == len(c.tokens) || c.tokens[i+1].Pause >= english.Slash
	switch {
	case affirms[w] && !alone && c.tokens[i+1].Lower == "not":
		return -1
	case affirms[w] && (alone || w == "yes"), alone && oneOf(w, "likely", "probably"):
		return 1
	case alone && (rejects[w] || w == "not"), w == "not" && oneOf(c.tokens.Word(i+1), "really", "likely", "yet"):
		return -1
	}
	return 0
}

// polarity returns the text's outright yes (1) or no (-1), or 0, and whether it says both.
func (t *text) polarity(q *question) (sign int, both bool) {
	for _, c := range t.clauses {
		p := t.polarityAt(c)
		if len(c.tokens) == 1 && obliging[c.tokens[0].Lower] && q.restatedBy(where(t.terms, func(x term) bool { return x.negated })) {
			continue
		}
		if p != 0 && sign == 0 {
			sign = p
			other := map[int]string{1: "no", -1: "yes"}[p]
			both = len(c.tokens) <= 4 && c.has(other)
		} else if p != 0 && p != sign {
			both = true
		}
	}
	return sign, both || len(t.tokens) > 2 && t.word(0) == "no" && t.word(2) == "yes"
}

// impliedPolarity reads a reply that restates the question, as "She does not" or "She has a dog" do.
func (t *text) impliedPolarity(q *question) int {
	for i, c := range t.clauses {
		terms := where(t.terms, func(x term) bool { return x.clause == i })
		shared := where(terms, q.holds)
		switch {
		case !c.asks && t.affirmsBeforeAnd(c, shared, q):
			return 1
		case c.wavers(q):
			return 0
		case c.asks, len(terms) > 0 && len(shared) == 0:
		case t.denies(c) || c.has("unlikely") || slices.ContainsFunc(shared, func(x term) bool { return x.former && !q.past }):
			return -1
		case len(terms) == 0 && auxiliaries[c.tokens[len(c.tokens)-1].Lower], len(terms) > 0 && 4*len(shared) >= 3*len(q.terms):
			return 1
		}
	}
	return 0
}

// wavers reports whether a clause has a word of doubt that is not the question's own, nor the month of May.
func (c clause) wavers(q *question) bool {
	return slices.ContainsFunc(c.tokens, func(t english.Word) bool {
		return wavering[t.Lower] && (t.Lower != "may" || !t.Capital) && !q.has(t.Lower)
	})
}

// affirmsBeforeAnd reports whether a clause says what the question asks and only then turns to
// something else, as in "She has a dog and no cat".
func (t *text) affirmsBeforeAnd(c clause, shared []term, q *question) bool {
	and := slices.IndexFunc(c.tokens, func(t english.Word) bool { return t.Lower == "and" })
	head := clause{tokens: c.tokens[:max(and, 0)]}
	affirms := !t.denies(head) && !head.wavers(q) && !head.has("unlikely")
	return affirms && q.restatedBy(where(shared, func(x term) bool { return x.from < c.from+and && !x.former }))
}

// undecided reports whether the text's first sentence takes back its yes or no.
func (t *text) undecided() bool {
	return slices.ContainsFunc(t.clauses, func(c clause) bool { return c.sentence == 0 && undecidedCue.In(c.tokens) })
}

// otherValue returns the gold's figure or date and the one that the reply gives in its place, as in
// "Yes, in 2022" for "Yes, in 2019".
func otherValue(q *question, g *gold, r *text) (want, got term, ok bool) {
	unasked := func(x term) bool {
		return x.kind != wordTerm && x.asserted() && !x.date.implied && !q.holds(x)
	}
	wants, gots := where(g.needs, unasked), where(r.stated(), unasked)
	if len(wants) != 1 || len(gots) != 1 {
		return term{}, term{}, false
	}
	want, got = wants[0], gots[0]
	alike := want.kind == got.kind && want.amount.Unit.Dimension == got.amount.Unit.Dimension
	return want, got, alike && !meets(&want, &got) && !vaguer(want, got) && !among(g.terms, got)
}

// gradePolar settles a question whose gold is yes or no. It leaves to the other rules a reply that
// says neither, when the gold goes on to give a fact.
func gradePolar(q *question, g *gold, r *text) (Verdict, bool) {
	if len(g.clauses) == 0 {
		return Verdict{}, false
	}
	want := g.polarityAt(g.clauses[0])
	if want == 0 && q.polar && !g.clauses[0].asks {
		want = g.impliedPolarity(q)
	}
	if want == 0 {
		return Verdict{}, false
	}
	got, both := r.polarity(q)
	if got == 0 {
		got = r.impliedPolarity(q)
	}
	name := map[int]string{1: "yes", -1: "no"}
	switch {
	case both:
		return settled(Wrong, "says both yes and no"), true
	case got == want && r.undecided() && !g.undecided():
		return settled(Partial, "leaves it open, where the gold says "+name[want]), true
	case got == want:
		if right, given, ok := otherValue(q, g, r); ok {
			return settled(Partial, "says "+name[got]+", but gives "+r.quote(given)+" where the gold has "+g.quote(right)), true
		}
		return settled(Right, "says "+name[got]+", as the gold does"), true
	case got != 0:
		return settled(Wrong, "says "+name[got]+" where the gold says "+name[want]), true
	}
	g.needs = where(g.needs, func(x term) bool { return !affirms[g.word(x.from)] && !rejects[g.word(x.from)] && !q.holds(x) })
	return settled(Wrong, "says neither yes nor no"), len(g.needs) == 0
}
