package rules

import (
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/timeline"
)

// text is a question, a gold or a reply, taken apart.
type text struct {
	source  string
	tokens  english.Words
	clauses []clause
	terms   []term
}

// clause is a run of tokens with no strong punctuation and no turn of thought inside it.
type clause struct {
	tokens   english.Words // without the conjunction that opens it
	from     int           // the position of the first of them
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

// asserted reports whether the text holds the term to be so now.
func (x term) asserted() bool { return !x.negated && !x.former }

func parse(source string, now time.Time) *text {
	t := &text{source: source, tokens: english.ReadWords(source)}
	for i, tok := range t.tokens {
		if tok.Lower == "usa" {
			t.tokens[i].Lower = "us"
		}
	}
	t.splitClauses()
	t.readTerms(now)
	t.markStance()
	return t
}

func (t *text) splitClauses() {
	start, sentence := 0, 0
	for i := 1; i <= len(t.tokens); i++ {
		if i < len(t.tokens) && !t.tokens.OpensClause(i) && !t.endsCondition(start, i) {
			continue
		}
		if start > 0 && t.tokens[start].Pause >= english.FullStop {
			sentence++
		}
		c := clause{tokens: t.tokens[start:i], from: start, sentence: sentence}
		c.contrast, c.concludes = english.Contrasts[c.tokens[0].Lower], conclusionCue.In(c.tokens)
		for len(c.tokens) > 1 && (english.Contrasts[c.tokens[0].Lower] || english.Linkers[c.tokens[0].Lower]) {
			c.tokens, c.from = c.tokens[1:], c.from+1
		}
		c.courtesy = courtesyCue.In(c.tokens)
		t.clauses, start = append(t.clauses, c), i
		for j := len(t.clauses) - 1; t.tokens[i-1].Asked && j >= 0 && t.clauses[j].sentence == sentence; j-- {
			t.clauses[j].asks = true
		}
	}
}

// endsCondition reports whether the main clause starts at token i, after an "if" at start.
func (t *text) endsCondition(start, i int) bool {
	return t.tokens[i].Pause == english.Comma && (t.word(start) == "if" || t.word(start) == "unless")
}

// word returns the token at i, or "" outside the text.
func (t *text) word(i int) string { return t.tokens.Word(i) }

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

func (t *text) wordAt(i int) (term, bool) {
	if x, ok := t.signedLetterAt(i); ok {
		return x, true
	}
	tok := t.tokens[i]
	if tok.Lower == "every" && english.Frequencies[t.word(i+1)] != "" {
		return term{key: keyOf(english.Frequencies[t.word(i+1)]), from: i, to: i + 2}, true
	}
	if t.word(i-1) == "per" || t.word(i-1) == "each" || t.word(i-1) == "a" && t.tokens.PerAt(i-1) {
		if often, ok := english.Frequencies[tok.Lower]; ok {
			return term{key: keyOf(often), from: i, to: i + 1}, true
		}
	}
	afterNoun := i > 0 && !t.tokens[i-1].Capital && !english.Subjects[t.word(i-1)]
	if tok.Lower == "called" && afterNoun && i+1 < len(t.tokens) && t.tokens[i+1].Capital {
		return term{key: keyOf("named"), from: i, to: i + 1}, true
	}
	// "Non-fiction" and "brother-in-law" are not what their main word is.
	if tok.Lower == "non" && i+1 < len(t.tokens) && t.tokens[i+1].Pause == english.Hyphen {
		return term{key: keyOf(tok.Lower + t.word(i+1)), from: i, to: i + 2}, true
	}
	if t.word(i+1) == "in" && t.word(i+2) == "law" && rivalGroup[keyOf(tok.Lower)] == rivalGroup[keyOf("mother")] {
		return term{key: "in-law " + keyOf(tok.Lower), from: i, to: i + 3}, true
	}
	name := tok.Capital && tok.Pause < english.Dash && tok.Lower != "i"
	// "US", "IT", "May" and the "A" of "vitamin A" are no filler.
	initials := tok.Capital && len(tok.Lower) == 2 && t.source[tok.Start+1] < 'a'
	shouted := initials || name && oneOf(tok.Lower, "a", "may", "will")
	if (filler[tok.Lower] || english.IsNegator(tok.Lower) || tok.Lower == "one") && !shouted {
		return term{}, false
	}
	return term{key: keyOf(tok.Lower), from: i, to: i + 1, name: name}, true
}

// quote returns the words of the terms as the text wrote them, for a reason.
func (t *text) quote(terms ...term) string {
	words := make([]string, 0, len(terms))
	for _, x := range terms[:min(len(terms), 5)] {
		words = append(words, `"`+t.source[t.tokens[x.from].Start:t.tokens[x.to-1].End]+`"`)
	}
	return strings.Join(words, ", ")
}

func oneOf(word string, words ...string) bool { return slices.Contains(words, word) }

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

// plain drops accents and Markdown's emphasis, straightens quotes and spells out symbols.
func plain(s string) string {
	// The breve of й is no accent. Composing again keeps the voicing of kana.
	return spellSymbols(norm.NFC.String(strings.Map(func(r rune) rune {
		switch r {
		case '*', '`', '\\', '\r':
			return -1
		case '’', '‘':
			return '\''
		case '“', '”':
			return '"'
		case '_':
			return ' '
		}
		if r >= 0x300 && r <= 0x36f {
			return -1
		}
		return r
	}, strings.ReplaceAll(norm.NFKD.String(s), "и\u0306", "й"))))
}
