package rules

import (
	"slices"
	"time"

	"github.com/memeval/memeval/internal/english"
)

// question is what the wording of a question says of its answer.
type question struct {
	*text
	// polar says that it takes yes or no, past that it looks back, several that it may take a
	// list, and ordered that the list's order matters.
	polar, past, several, ordered bool
	// counted is the term after "how many", and unit is its measure when it is one.
	counted *term
	unit    english.Unit
}

var (
	auxiliaries = english.SetOf("am is are was were do does did has have had will would can could should might")
	openers     = english.SetOf("what which who whom whose where when why how")
)

func readQuestion(source string) *question {
	q := &question{text: parse(plain(source), time.Time{})}
	if len(q.clauses) == 0 {
		return q
	}
	q.past, q.ordered = asksPastCue.In(q.tokens), asksOrderCue.In(q.tokens)
	for i, tok := range q.tokens {
		if i > 0 && tok.Pause < english.Comma {
			continue
		}
		if openers[tok.Lower] || i == 0 && openers[q.word(1)] {
			q.polar, q.several = false, asksSeveralCue.In(q.tokens[i:]) || q.pluralAfter(i)
			break
		}
		q.polar = q.polar || auxiliaries[tok.Lower]
	}
	for i := range q.terms {
		if x := &q.terms[i]; q.word(x.from-1) == "many" && q.word(x.from-2) == "how" {
			q.counted, q.unit = x, english.Units[q.word(x.from)]
		}
	}
	return q
}

// pluralAfter reports whether the noun phrase after "what" or "which" ends in a plural.
func (q *question) pluralAfter(i int) bool {
	end := slices.IndexFunc(q.tokens[i:], func(t english.Word) bool { return auxiliaries[t.Lower] })
	w := q.word(i + end - 1)
	return end > 1 && len(w) > 3 && w[len(w)-1] == 's' && w[len(w)-2] != 's'
}

// holds reports whether the question itself already says a term.
func (q *question) holds(x term) bool {
	return slices.ContainsFunc(q.terms, func(y term) bool { return meets(&y, &x) && meets(&x, &y) })
}

func (q *question) has(word string) bool { return clause{tokens: q.tokens}.has(word) }

// restatedBy reports whether the terms say all that the question does, apart from names, for which
// a reply may have pronouns.
func (q *question) restatedBy(terms []term) bool {
	subject := where(q.terms, func(x term) bool { return !x.name })
	return len(subject) > 0 && !slices.ContainsFunc(subject, func(x term) bool { return !among(terms, x) })
}
