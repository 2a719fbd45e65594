package rules

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/internal/english"
)

// gold is one right answer, reduced to what a reply must say.
type gold struct {
	*text
	// needs are the terms that are no remark and that the question does not give away.
	needs []term
	// old are the values that a remark calls outdated, as in "tea (changed from coffee)".
	old []term
}

// spacedCode is an identifier such as "BA 117" or "K-552", which a reply may write as one word.
var spacedCode = regexp.MustCompile(`\b([A-Z]{1,3})[ -](\d{2,})\b`)

// readGolds returns the answers that a gold allows: itself, and any that it names as acceptable.
func readGolds(source string, q *question, now time.Time) []*gold {
	t := parse(plain(source), now)
	var golds []*gold
	main := t.terms
	for _, c := range t.clauses {
		if from, _, ok := alsoRightCue.Find(c.tokens); ok && c.sentence > 0 {
			inSentence := func(x term) bool { return t.clauses[x.clause].sentence == c.sentence }
			golds = append(golds, newGold(t, where(main, func(x term) bool { return inSentence(x) && x.from < c.from+from }), q))
			main = where(main, func(x term) bool { return !inSentence(x) })
		}
	}
	for i, c := range t.clauses {
		if c.tokens[0].Bracketed && c.tokens[0].Lower == "or" {
			if terms := where(main, func(x term) bool { return x.clause == i }); len(terms) > 0 {
				golds = append(golds, &gold{text: t, needs: firstStretch(t, terms)})
			}
		}
	}
	if implied := where(main, func(x term) bool { return x.date.implied }); len(implied) == 1 && implied[0].to-implied[0].from+1 >= len(t.tokens) {
		golds = append(golds, &gold{text: t, needs: implied})
	}

	first := newGold(t, main, q)
	// "Tea or coffee" allows either.
	if options := t.items(first.needs); len(options) == 2 && t.joinedBy(options[0], options[1], "or") {
		for _, option := range options {
			golds = append(golds, &gold{text: t, needs: option})
		}
	}
	if slices.ContainsFunc(first.needs, func(x term) bool { return x.kind == numberTerm }) && spacedCode.MatchString(source) {
		joined := parse(plain(spacedCode.ReplaceAllString(source, "$1$2")), now)
		golds = append(golds, newGold(joined, joined.terms, q))
	}
	return append([]*gold{first}, golds...)
}

func firstStretch(t *text, terms []term) []term { return t.items(terms)[0] }

var reasons = english.SetOf("because since although though")

func newGold(t *text, terms []term, q *question) *gold {
	g := &gold{text: t}
	terms = where(terms, func(x term) bool { return !x.date.implied })
	// Each step sets a kind of remark aside, unless that would leave nothing.
	narrow := func(remark func(term) bool) []term {
		rest := where(terms, func(x term) bool { return !remark(x) })
		if len(rest) == 0 {
			return nil
		}
		dropped := where(terms, remark)
		terms = rest
		return dropped
	}
	if q.ordered {
		narrow(func(x term) bool { return directions[t.word(x.from)] != 0 })
	}
	narrow(q.holds)
	for _, x := range narrow(func(x term) bool { return t.tokens[x.from].Bracketed }) {
		if x.former || t.clauses[x.clause].tokens[0].Lower == "was" {
			g.old = append(g.old, x)
		}
	}
	if !q.past && !q.several {
		g.old = append(g.old, narrow(func(x term) bool { return x.former })...)
	}
	if len(terms) > 0 {
		lead := terms[0]
		end := t.remarkAfter(lead, q)
		narrow(func(x term) bool { return x.from >= end })
		if !lead.negated {
			narrow(func(x term) bool { return x.negated && t.contrasted(x) })
		}
	}
	g.needs = terms
	if q.unit.Size > 0 {
		for i := range g.needs {
			if a := &g.needs[i].amount; g.needs[i].kind == numberTerm && a.Unit == (english.Unit{}) {
				a.Unit = q.unit
			}
		}
	}
	return g
}

// isCode reports whether the gold is figures alone whose order matters, as in a score or a telephone number.
func (g *gold) isCode() bool {
	return len(g.needs) > 1 && len(g.needs) == len(g.tokens) && !slices.ContainsFunc(g.tokens[1:], func(t english.Word) bool { return t.Pause > english.Hyphen })
}

// wishes returns the distinct subjects of a rubric: not its talk of replies, nor what it rules out.
func (g *gold) wishes(q *question) []term {
	var terms []term
	for _, x := range g.terms {
		if !rubricTalk[x.key] && !g.denies(g.clauses[x.clause]) && !q.holds(x) && !among(terms, x) {
			terms = append(terms, x)
		}
	}
	if len(terms) == 0 {
		return g.needs
	}
	return terms
}

// remarkAfter returns the token at which the gold turns from the answer to a reason for it, or to
// the author of a title.
func (t *text) remarkAfter(lead term, q *question) int {
	for i := lead.to; i < len(t.tokens); i++ {
		tok := t.tokens[i]
		author := tok.Lower == "by" && t.tokens[i-1].Capital && i+1 < len(t.tokens) && t.tokens[i+1].Capital
		reason := reasons[tok.Lower] && (tok.Pause >= english.Comma || tok.Lower == "because") && q.word(0) != "why"
		gloss := t.dashAt(i) && !q.several && !strings.Contains(t.source[tok.Start:], ";")
		if author || reason || gloss {
			return i
		}
	}
	return len(t.tokens)
}

// contrasted reports whether a denied term stands in a tail such as ", not coffee".
func (t *text) contrasted(x term) bool {
	for i := x.from - 1; i >= max(0, x.from-4); i-- {
		if t.tokens.Negates(i) {
			return t.tokens[i].Pause >= english.Comma || !english.IsNegator(t.word(i))
		}
	}
	return false
}

// items groups terms into the members of a list.
func (t *text) items(terms []term) [][]term {
	var items [][]term
	start := 0
	for i := 1; i <= len(terms); i++ {
		if i == len(terms) || t.parted(terms[i-1], terms[i]) {
			items, start = append(items, terms[start:i]), i
		}
	}
	return items
}

func (t *text) parted(a, b term) bool {
	for i := a.to; i <= b.from; i++ {
		if tok := t.tokens[i]; tok.Pause >= english.Slash || tok.Lower == "and" || tok.Lower == "or" || tok.Lower == "then" {
			return true
		}
	}
	return false
}

// joinedBy reports whether a word stands between two neighbouring items.
func (t *text) joinedBy(a, b []term, word string) bool {
	from := a[len(a)-1].to
	return slices.ContainsFunc(t.tokens[from:max(from, b[0].from)], func(t english.Word) bool { return t.Lower == word })
}
