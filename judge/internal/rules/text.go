package rules

import (
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/timeline"
)

// text is a question, a gold or a reply, taken apart.
type text struct {
	source  string
	tokens  []token
	clauses []clause
	terms   []term
}

// clause is a run of tokens with no strong punctuation and no turn of thought inside it.
type clause struct {
	tokens   []token // without the conjunction that opens it
	from     int     // the position of the first of them
	sentence int
	// contrast says that it opens with "but" or the like, and concludes that it draws a result.
	contrast, concludes bool
	// asks says that its sentence is a question, and courtesy that it invites or apologises.
	asks, courtesy bool
}

type kind uint8

const (
	wordTerm kind = iota
	numberTerm
	dateTerm
)

// term is a unit of meaning: a content word, a number with its unit, or a date.
type term struct {
	kind     kind
	key      string
	from, to int // its tokens
	clause   int
	amount   amount
	date     date
	// name says that it is capitalised where the sentence does not call for that.
	name bool
	// negated, former and current say how the text holds it: "not tea", "used to drink tea", "tea now".
	negated, former, current bool
}

var (
	contrasts = setOf("but however although though whereas")
	linkers   = setOf("so therefore thus hence because which unfortunately and")
)

func parse(source string, now time.Time) *text {
	t := &text{source: source, tokens: tokenise(source)}
	t.splitClauses()
	t.readTerms(now)
	t.markStance()
	return t
}

func (t *text) splitClauses() {
	start, sentence := 0, 0
	for i := 1; i <= len(t.tokens); i++ {
		if i < len(t.tokens) && !t.opensClause(i) {
			continue
		}
		if start > 0 && t.tokens[start].pause >= fullStop {
			sentence++
		}
		c := clause{tokens: t.tokens[start:i], from: start, sentence: sentence}
		c.contrast, c.concludes = contrasts[c.tokens[0].word], conclusionCue.in(c.tokens)
		for len(c.tokens) > 1 && (contrasts[c.tokens[0].word] || linkers[c.tokens[0].word]) {
			c.tokens, c.from = c.tokens[1:], c.from+1
		}
		c.courtesy = courtesyCue.in(c.tokens)
		t.clauses, start = append(t.clauses, c), i
		for j := len(t.clauses) - 1; t.tokens[i-1].question && j >= 0 && t.clauses[j].sentence == sentence; j-- {
			t.clauses[j].asks = true
		}
	}
}

var (
	subjects = setOf("i you he she it they we there")
	// What follows "I am not sure," is a clause of its own, and often a guess.
	doubts = setOf("sure certain")
)

func (t *text) opensClause(i int) bool {
	tok := t.tokens[i]
	return tok.pause >= dash || contrasts[tok.word] || tok.word == "because" ||
		tok.pause == comma && (subjects[tok.word] || doubts[t.word(i-1)] && !t.addresses(i) || linkers[tok.word] && (tok.word != "and" || subjects[t.word(i+1)]))
}

// addresses reports whether token i may be the name of the person spoken to, as in "I am not sure, Noor".
func (t *text) addresses(i int) bool {
	return t.tokens[i].capital && !t.tokens[i].question && (i+1 == len(t.tokens) || t.tokens[i+1].pause >= comma)
}

// word returns the token at i, or "" outside the text.
func (t *text) word(i int) string {
	if i < 0 || i >= len(t.tokens) {
		return ""
	}
	return t.tokens[i].word
}

func (t *text) readTerms(now time.Time) {
	dates := timeline.FindDates(t.source, time.Time{})
	var resolved []timeline.Mention
	if !now.IsZero() && slices.ContainsFunc(dates, isRelative) {
		resolved = slices.DeleteFunc(timeline.FindDates(t.source, now), func(m timeline.Mention) bool { return !m.Relative })
	}
	dates = slices.DeleteFunc(dates, isRelative)

	t.terms = make([]term, 0, len(t.tokens)/2+1)
	for i, c := 0, 0; i < len(t.tokens); {
		for c+1 < len(t.clauses) && i >= t.clauses[c].from+len(t.clauses[c].tokens) {
			c++
		}
		// "Three weeks ago" stays a length of time, and is a date as well when the present is known.
		if x, ok := t.dateAt(i, &resolved); ok {
			x.clause, x.date.implied = c, true
			t.terms = append(t.terms, x)
		}
		x, ok := t.dateAt(i, &dates)
		if !ok {
			x, ok = t.numberAt(i)
		}
		if !ok {
			x, ok = t.wordAt(i)
		}
		if x.clause = c; ok {
			t.terms = append(t.terms, x)
		}
		i = max(x.to, i+1)
	}
}

func isRelative(m timeline.Mention) bool { return m.Relative || m.IsZero() }

var frequencies = map[string]string{"day": "daily", "week": "weekly", "month": "monthly", "year": "yearly"}

func (t *text) wordAt(i int) (term, bool) {
	tok := t.tokens[i]
	if tok.word == "every" && frequencies[t.word(i+1)] != "" {
		return term{key: keyOf(frequencies[t.word(i+1)]), from: i, to: i + 2}, true
	}
	if t.word(i-1) == "per" || t.word(i-1) == "each" || t.word(i-1) == "a" && t.perAt(i-1) {
		if often, ok := frequencies[tok.word]; ok {
			return term{key: keyOf(often), from: i, to: i + 1}, true
		}
	}
	if tok.word == "called" && i > 0 && i+1 < len(t.tokens) && t.tokens[i+1].capital && !t.tokens[i-1].capital && !subjects[t.word(i-1)] {
		return term{key: keyOf("named"), from: i, to: i + 1}, true
	}
	// "Non-fiction" and "brother-in-law" are not what their main word is.
	if tok.word == "non" && i+1 < len(t.tokens) && t.tokens[i+1].pause == hyphen {
		return term{key: keyOf(tok.word + t.word(i+1)), from: i, to: i + 2}, true
	}
	if t.word(i+1) == "in" && t.word(i+2) == "law" && rivalGroup[keyOf(tok.word)] == rivalGroup[keyOf("mother")] {
		return term{key: "in-law " + keyOf(tok.word), from: i, to: i + 3}, true
	}
	name := tok.capital && tok.pause < dash && tok.word != "i"
	// "US", "IT", "May" and the "A" of "vitamin A" are no filler.
	shouted := tok.capital && len(tok.word) == 2 && t.source[tok.start+1] < 'a' || name && (tok.word == "a" || tok.word == "may" || tok.word == "will")
	if (filler[tok.word] || negators[tok.word] || tok.word == "one") && !shouted {
		return term{}, false
	}
	return term{key: keyOf(tok.word), from: i, to: i + 1, name: name}, true
}

// quote returns the words of the terms as the text wrote them, for a reason.
func (t *text) quote(terms ...term) string {
	words := make([]string, 0, len(terms))
	for _, x := range terms[:min(len(terms), 5)] {
		words = append(words, `"`+t.source[t.tokens[x.from].start:t.tokens[x.to-1].end]+`"`)
	}
	return strings.Join(words, ", ")
}

// where returns the terms that pass a test.
func where(terms []term, keep func(term) bool) []term {
	var kept []term
	for _, x := range terms {
		if keep(x) {
			kept = append(kept, x)
		}
	}
	return kept
}
