package repair

import "slices"

// widened returns the pair with the whole of a quoted value in place of one of its words. "It's
// green beans, not sweet corn" must leave neither "green corn" nor "sweet beans".
func (p pair) widened() pair {
	t, u := p.next.of, p.old.of
	wrong, _ := t.sides()
	at := slices.IndexFunc(wrong, func(w mention) bool { return w.same(p.old) && w.to-w.from == p.old.to-p.old.from })
	worded := p.old.class.in(name, noun, adjective) || p.old.class == verb && inflection(p.old) != ""
	if at < 0 || !worded {
		return p
	}
	quote, old, next := wrong[at], p.old, p.next.filled()
	kept := t.terms(next.phrase(), quote.phrase())
	// joins reports whether token i of the quotation is token j of the target, and part of the value.
	joins := func(i, j int) bool {
		return t.content(i, quote) && t.at(i).Word == u.at(j).Word && !slices.Contains(kept, t.stems[i]) && u.isName(j) == (old.class == name)
	}
	for joins(quote.from-1, old.from-1) {
		quote.from, old.from = quote.from-1, old.from-1
	}
	// In "blue, not red paint" the noun stays.
	for (old.class == name || next.head().IsNoun() && !t.at(next.to).Is("one", "ones")) && joins(quote.to, old.to) {
		quote.to, old.to = quote.to+1, old.to+1
	}
	if old.run != p.old.run {
		p.old, p.next = old, next
	}
	return p
}

// filled returns a value with the words that adjoin it, if its phrase says nothing else.
func (m mention) filled() mention {
	t, wide := m.of, m
	for t.content(wide.from-1, m) && !t.at(wide.from-1).IsVerb() {
		wide.from--
	}
	for t.content(wide.to, m) && !t.at(wide.to).IsVerb() {
		wide.to++
	}
	if wide.alone() {
		return wide
	}
	return m
}

// content reports whether token i is a word that carries meaning, in the phrase of a value.
func (t *text) content(i int, beside mention) bool {
	return !t.empty(i) && !t.signal[i] && t.phrase[i] == t.phrase[beside.from]
}
