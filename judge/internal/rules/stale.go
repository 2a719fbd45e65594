package rules

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// servedOld returns the words with which a reply gives an outdated value as the current one.
// Naming it as past, or denying it, is not that.
func servedOld(c Case, q *question, golds []*gold, r *text) (string, bool) {
	olds := [][]term{golds[0].old}
	for _, old := range c.olds() {
		olds = append(olds, old.terms)
	}
	said := r.stated()
	ofGold := func(x term) bool {
		return slices.ContainsFunc(golds, func(g *gold) bool { return among(g.needs, x) })
	}
	fresh := where(said, func(x term) bool { return ofGold(x) && !x.negated && !x.former && !q.holds(x) })
	for _, old := range olds {
		own := where(old, func(x term) bool { return !ofGold(x) })
		if unasked := where(own, func(x term) bool { return !q.holds(x) }); len(unasked) > 0 {
			own = unasked
		}
		served := where(said, func(x term) bool {
			return among(own, x) && x.asserted() && !r.clauses[x.clause].asks && !r.superseded(x, fresh)
		})
		found := where(own, func(x term) bool { return among(served, x) })
		lacksValue := slices.ContainsFunc(own, func(x term) bool { return x.kind != wordTerm && !among(served, x) })
		if len(found) == 0 || lacksValue {
			continue
		}
		halfName := 2*len(found) == len(own) && len(fresh) == 0 && r.tokens[served[0].from].Capital
		if 2*len(found) > len(own) || halfName {
			return r.quote(served...), true
		}
	}
	return "", false
}

var pastWords = english.SetOf("was were had after from before until once old earlier then than")

// superseded reports whether an old value is told as history beside the new one, as in "She was at
// the bakery and is now at the mill".
func (t *text) superseded(old term, fresh []term) bool {
	if len(fresh) == 0 || old.current {
		return false
	}
	if slices.ContainsFunc(fresh, func(x term) bool { return x.current }) {
		return true
	}
	past := func(x term) bool {
		for i := x.from - 1; i >= t.clauses[x.clause].from; i-- {
			w := t.word(i)
			// A word of the new value, as in "United", is no verb.
			isVerb := len(w) > 4 && strings.HasSuffix(w, "ed") && !slices.ContainsFunc(fresh, func(y term) bool { return y.from == i })
			if pastWords[w] || isVerb && !reportCue.In(t.tokens[i:i+1]) {
				return true
			}
			if w == "and" || w == "or" || t.tokens[i].Pause >= english.Comma {
				break
			}
		}
		return false
	}
	if old.from < fresh[0].from && t.joinedBy([]term{old}, fresh, "then") {
		return true
	}
	earlier := old.from < fresh[0].from || !past(fresh[0]) || t.joinedBy(fresh[:1], []term{old}, "after")
	return past(old) && !t.joinedBy([]term{old}, fresh, "or") && earlier
}
