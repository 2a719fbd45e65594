package rules

import "github.com/memeval/memeval/internal/english"

var (
	// A negation reaches no further than these, since what they bring in is asserted.
	endsNegation  = english.SetOf("and until till when after before since while so as who that just only")
	keepsNegation = english.SetOf("not never think true")
)

// markStance notes which terms the text denies, puts in the past or calls current.
func (t *text) markStance() {
	rest := t.terms
	for ci, c := range t.clauses {
		n := 0
		for n < len(rest) && rest[n].clause == ci {
			n++
		}
		if n > 0 {
			t.markNegation(c, rest[:n])
			t.markTime(c, rest[:n])
		}
		rest = rest[n:]
	}
}

func (t *text) markNegation(c clause, terms []term) {
	if rejectedCue.In(c.tokens) {
		for i := range terms {
			terms[i].negated = true
		}
		return
	}
	on, i := false, c.from
	for k := range terms {
		for ; i <= terms[k].from; i++ {
			tok := t.tokens[i]
			if tok.Pause == english.Comma || endsNegation[tok.Lower] && !keepsNegation[t.word(i-1)] {
				on = false
			}
			on = on || t.tokens.Negates(i)
		}
		terms[k].negated = on
	}
}

// markTime works on the stretches between commas and "and", as in "used to row, now swims".
func (t *text) markTime(c clause, terms []term) {
	start := 0
	for i := 1; i <= len(c.tokens); i++ {
		if i < len(c.tokens) && !c.turnsAt(i) {
			continue
		}
		part, from, to := c.tokens[start:i], c.from+start, c.from+i
		past, current := to, currentCue.In(part)
		if _, end, ok := formerCue.Find(part); ok && !ongoing(part) {
			past = from + end
		}
		until := to
		for j := past + 1; j < to && until == to; j++ {
			if w := t.word(j); t.replacedAt(past, w) || w == "now" || w == "currently" {
				until = j
			}
		}
		if formerAfterCue.In(part) {
			past = from
		}
		for k := range terms {
			if x := &terms[k]; x.from >= from && x.from < to {
				x.former = x.from >= past && x.from < until
				x.current = !x.former && (current || x.from >= until)
			}
		}
		start = i
	}
}

// turnsAt reports whether a new stretch starts at token i. The comma of "Previously, tea" starts none.
func (c clause) turnsAt(i int) bool {
	return c.tokens[i].Lower == "and" || c.tokens[i].Pause == english.Comma && (i > 2 || !formerCue.In(c.tokens[:i]))
}

// replacedAt reports whether a word brings in the successor, as "to" does in "moved from A to B".
func (t *text) replacedAt(past int, word string) bool {
	switch t.word(past - 1) {
	case "from":
		return word == "to" || word == "into"
	case "replaced", "replacing":
		return word == "with" || word == "by"
	case "left", "leaving", "quit", "dropped", "ditched", "abandoned", "up":
		return word == "for" || word == "to"
	}
	return false
}

// ongoing tells "is used to", "mentioned previously" and "left knee" from the cues that they resemble.
func ongoing(part english.Words) bool {
	from, _, _ := formerCue.Find(part)
	before, after := "", ""
	if from > 0 {
		before = part[from-1].Lower
	}
	if from+1 < len(part) {
		after = part[from+1].Lower
	}
	switch part[from].Lower {
	case "used":
		return before == "is" || before == "are" || before == "get" || before == "got"
	case "previously", "previous":
		return reportCue.In(english.Words{{Lower: before}, {Lower: after}})
	case "left":
		opensPhrase := before == "" && from+1 < len(part) && !filler[after] && !part[from+1].Capital
		return opensPhrase || oneOf(before, "her", "his", "my", "your", "the")
	}
	return false
}
