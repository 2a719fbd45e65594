package rules

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
)

// gradeValue holds a reply to one number or date of the gold. A long reply has many, so only the
// one that it commits to counts.
func (m *match) gradeValue(want term) Verdict {
	r := m.reply
	alike := where(m.said, func(x term) bool {
		switch {
		case x.kind == wordTerm:
			return false
		case want.kind == dateTerm:
			return x.kind == dateTerm || meets(&want, &x)
		}
		return (x.kind == numberTerm || meets(&want, &x)) && m.measures(want, x)
	})
	hits := where(alike, func(x term) bool { return meets(&want, &x) && m.stands(want, x) })
	rival := func(x term) bool {
		allowed := meets(&want, &x) || m.question.holds(x) || among(m.gold.terms, x) || vaguer(want, x)
		return x.asserted() && !x.date.implied && !allowed
	}
	rivals := where(alike, rival)
	zero := want.kind == numberTerm && want.amount.Value == 0
	if zero && len(alike) == 0 && (oneOf(r.word(0), "none", "nothing") || r.deniesPremise(m.question)) {
		return settled(Right, "says that there is none")
	}
	if len(hits) == 0 {
		return m.missValue(want, alike, rivals)
	}
	if len(rivals) == 0 {
		return settled(Right, "gives "+r.quote(hits[0]))
	}

	chosen := r.decisive(where(alike, func(x term) bool { return rival(x) || meets(&want, &x) && m.stands(want, x) }))
	// A figure in the unit that was asked for outranks the bare counts around it.
	if exact := where(alike, func(x term) bool { return want.amount.Unit.Size > 0 && x.amount.Unit.Size > 0 && !m.question.holds(x) }); len(exact) > 0 && !slices.ContainsFunc(exact, rival) {
		chosen = exact
	}
	// A reply that opens with a figure has given its answer, and what follows breaks it down.
	if x := chosen[0]; x.from == 0 && rival(x) && want.kind == numberTerm && !r.clauses[x.clause].concludes {
		chosen = chosen[:1]
	}
	at := slices.IndexFunc(chosen, func(x term) bool { return meets(&want, &x) })
	if at < 0 && m.lone {
		return settled(Wrong, "settles on "+r.quote(chosen[0])+" where the gold has "+m.gold.quote(want))
	}
	for _, x := range rivals {
		for _, hit := range hits {
			if r.alternatives(hit, x) {
				return settled(Wrong, "offers both "+r.quote(hit, x))
			}
		}
		if at < 0 || r.clauses[x.clause].concludes || r.tokens[chosen[at].from].Equals {
			continue
		}
		if m.counts(x) && !m.counts(chosen[at]) && x.clause == chosen[at].clause {
			return settled(Wrong, "counts "+r.quote(x)+" where the gold has "+m.gold.quote(want))
		}
	}
	return settled(Right, "gives "+r.quote(hits[0]))
}

func (m *match) missValue(want term, alike, rivals []term) Verdict {
	for _, x := range alike {
		switch {
		case meets(&want, &x):
			return settled(Wrong, "denies "+m.reply.quote(x)+" or puts it in the past")
		case len(rivals) == 0 && !x.negated && vaguer(want, x) && !m.question.holds(x):
			return settled(Partial, m.reply.quote(x)+" is vaguer than "+m.gold.quote(want))
		}
	}
	if len(rivals) == 0 {
		return settled(Wrong, "lacks "+m.gold.quote(want))
	}
	given, how := m.reply.decisive(rivals)[0], ""
	if want.amount.otherPeriod(given.amount) {
		how = " over another period,"
	}
	return settled(Wrong, "gives "+m.reply.quote(given)+how+" where the gold has "+m.gold.quote(want))
}

// vaguer reports whether x is true as far as it goes, and says less than is wanted.
func vaguer(want, x term) bool {
	if want.kind == dateTerm && x.kind == dateTerm {
		return want.date.fit(x.date) == Partial
	}
	return want.amount.near(x.amount) && want.amount.blurredBy(x.amount)
}

// measures reports whether x is the kind of figure that is wanted: "3 years" is no count of dogs.
func (m *match) measures(want, x term) bool {
	percent := english.Units["%"]
	if (want.amount.Unit == percent) != (x.amount.Unit == percent) {
		return slices.ContainsFunc(m.question.tokens, func(w english.Word) bool { return oneOf(w.Lower, "%", "percent", "percentage") })
	}
	if want.amount.Unit == (english.Unit{}) && m.question.counted != nil && x.amount.Unit.Size > 0 {
		return x.amount.Unit.Dimension != "time" && x.amount.Unit.Dimension != "clock"
	}
	return want.amount.comparable(x.amount)
}

// counts reports whether the thing that the question counts comes straight after a number.
func (m *match) counts(x term) bool {
	counted := m.question.counted
	return counted != nil && slices.ContainsFunc(m.said, func(y term) bool { return y.from == x.to && meets(counted, &y) })
}

var betweenAlternatives = english.SetOf("or to and maybe perhaps possibly even else on in at it was is could be might either about around")

// alternatives reports whether two values are offered side by side: "3 or 4", "3-5", "May, June".
func (t *text) alternatives(a, b term) bool {
	if a.from > b.from {
		a, b = b, a
	}
	if b.from < a.to || b.from-a.to > 4 || t.tokens[b.from].Equals || t.tokens[b.from].Bracketed {
		return false
	}
	offered, others := b.from == a.to && t.tokens[b.from].Pause != english.NoPause && t.tokens[b.from].Pause != english.Dash && t.tokens[b.from].Pause != english.FullStop, 0
	for _, tok := range t.tokens[a.to:b.from] {
		if !betweenAlternatives[tok.Lower] {
			others++
		}
		offered = offered || oneOf(tok.Lower, "or", "maybe") || b.from-a.to == 1 && oneOf(tok.Lower, "to", "and")
	}
	// One other word may be the noun of "3 dogs or 4".
	return offered && others <= 1
}
