package rules

import "slices"

// otherCandidates returns the rivals of a reply that hedges: it offers the gold as one alternative
// among others, or buries it in a list much longer than the answer.
func (m *match) otherCandidates(needs []term, goldItems int) []term {
	r := m.reply
	items := r.items(where(m.said, func(x term) bool { return !x.date.implied && !r.tokens[x.from].bracketed }))
	isGold := func(item []term) bool {
		return slices.ContainsFunc(needs, func(want term) bool { return among(item, want) })
	}
	at := slices.IndexFunc(items, isGold)
	if at < 0 {
		return nil
	}
	from, to := at, at+1
	for from > 0 && r.listed(items[from-1], items[from]) {
		from--
	}
	for to < len(items) && r.listed(items[to-1], items[to]) {
		to++
	}

	var extra []term
	alternative := false
	for i := from; i < to; i++ {
		item := items[i]
		j := slices.IndexFunc(item, m.foreign)
		if j < 0 || isGold(item) || item[j].negated || item[j].former {
			continue
		}
		extra = append(extra, item[j])
		alternative = alternative || i > from && r.offered(items[i-1], item) || i+1 < to && r.offered(item, items[i+1])
	}
	limit := 1
	if m.question.several || goldItems > 1 || m.Descriptive {
		limit = 2*goldItems + 2
	}
	goldOffers := slices.ContainsFunc(m.gold.tokens, func(t token) bool { return t.word == "or" })
	if len(extra) > limit || alternative && !goldOffers && !m.Descriptive && len(needs) <= 4*goldItems {
		return extra
	}
	return nil
}

var (
	listGlue = setOf("and or a an the maybe perhaps possibly either also else even her his their my your")
	// "It could be tea, or it might be coffee" is a list as well.
	offerGlue = setOf("it was is be could might may in at on to by with")
)

// listed reports whether item b follows item a as the next member of a list, and is not the start
// of a new thought.
func (t *text) listed(a, b []term) bool {
	offered := t.offered(a, b)
	from, end := a[len(a)-1].to, b[len(b)-1].to
	for i := from; i <= b[0].from; i++ {
		tok := t.tokens[i]
		if tok.pause == fullStop && !offered && end-b[0].from > 1 || tok.pause == dash && t.source[tok.start-2] != ';' && !t.tokens[i-1].bracketed {
			return false
		}
		if i < b[0].from && !tok.bracketed && !listGlue[tok.word] && (!offered || !offerGlue[tok.word]) {
			return false
		}
	}
	// A participle opens a comment: "a ring, symbolising trust".
	w := t.word(b[0].from)
	comment := len(b) > 1 && len(w) > 5 && w[len(w)-3:] == "ing" && !t.tokens[b[0].from].capital
	return offered || end-b[0].from <= 4 && !comment
}

func (t *text) offered(a, b []term) bool {
	return t.joinedBy(a, b, "or") || t.joinedBy(a, b, "maybe") || t.joinedBy(a, b, "perhaps")
}
