package rules

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

var offers = english.SetOf("or maybe perhaps")

// longestOption is the most words, filler included, that an item of "A, B or C" has.
const longestOption = 8

// alternative returns a rival that the reply offers beside the gold without choosing, as in
// "A, B or C".
func (m *match) alternative() (term, bool) {
	r, needs := m.reply, m.gold.needs
	if m.Rubric || len(needs) > 4 || slices.ContainsFunc(m.gold.tokens, func(t english.Word) bool { return t.Lower == "or" }) {
		return term{}, false
	}
	for or, tok := range r.tokens {
		if !offers[tok.Lower] || or == 0 || tok.Quoted || tok.Bracketed {
			continue
		}
		hasGold, rivals := false, []term(nil)
		for _, span := range r.optionsAround(or) {
			terms := where(m.said, func(x term) bool { return x.from >= span[0] && x.from < span[1] && !x.negated && !x.former })
			switch foreign := where(terms, m.foreign); {
			case slices.ContainsFunc(needs, func(want term) bool { return among(terms, want) }):
				hasGold = true
			case len(foreign) > 0:
				rivals = append(rivals, foreign[0])
			}
		}
		if hasGold && len(rivals) > 0 {
			return rivals[0], true
		}
	}
	return term{}, false
}

var opensComment = english.SetOf("where when which who with without for to as like such especially while so but")

// optionsAround returns the spans of tokens that the "or" at a position makes alternatives.
func (t *text) optionsAround(or int) [][2]int {
	end := or + 1
	goesOn := func(i int) bool { return t.tokens[i].Pause < english.Comma && !opensComment[t.word(i)] }
	for end < len(t.tokens) && end-or <= longestOption && (end == or+1 || goesOn(end)) {
		end++
	}
	spans := [][2]int{{or + 1, end}}
	for end = or; end > 0; {
		start := end - 1
		for start > 0 && end-start < longestOption && goesOn(start) {
			start--
		}
		spans = append(spans, [2]int{start, end})
		if t.tokens[start].Pause != english.Comma || opensComment[t.word(start)] {
			break
		}
		end = start
	}
	return spans
}

// otherCandidates returns the rivals of a reply that buries the gold in a list much longer than it.
func (m *match) otherCandidates(needs []term, goldItems int) []term {
	r := m.reply
	items := r.items(where(m.said, func(x term) bool { return !x.date.implied && !r.tokens[x.from].Bracketed }))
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
	for i := from; i < to; i++ {
		item := items[i]
		j := slices.IndexFunc(item, m.foreign)
		if j < 0 || isGold(item) || item[j].negated || item[j].former {
			continue
		}
		extra = append(extra, item[j])
	}
	limit := 1
	if m.question.several || goldItems > 1 || m.Descriptive {
		limit = 2*goldItems + 2
	}
	if len(extra) > limit {
		return extra
	}
	return nil
}

var listGlue = english.SetOf("and or a an the also her his their my your")

// listed reports whether item b follows item a as the next member of a list, and is not the start
// of a new thought.
func (t *text) listed(a, b []term) bool {
	from, end := a[len(a)-1].to, b[len(b)-1].to
	for i := from; i <= b[0].from; i++ {
		tok := t.tokens[i]
		if tok.Pause == english.FullStop && end-b[0].from > 1 || t.dashAt(i) && !t.afterSemicolon(i) {
			return false
		}
		if i < b[0].from && !tok.Bracketed && !listGlue[tok.Lower] {
			return false
		}
	}
	// A participle opens a comment: "a ring, symbolising trust".
	comment := len(b) > 1 && strings.HasSuffix(t.word(b[0].from), "ing") && !t.tokens[b[0].from].Capital
	return end-b[0].from <= 4 && !comment
}

// dashAt reports whether a dash, colon or semicolon, and no bracket, comes before token i.
func (t *text) dashAt(i int) bool {
	return t.tokens[i].Pause == english.Dash && !t.tokens[i].Bracketed && !t.tokens[i-1].Bracketed
}

func (t *text) afterSemicolon(i int) bool {
	return strings.Contains(t.source[t.tokens[i-1].End:t.tokens[i].Start], ";")
}
