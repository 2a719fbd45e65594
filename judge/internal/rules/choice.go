package rules

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
)

// choice is the two options that a question offers.
type choice struct {
	options [2][]term
	// direction is -1 when the question asks which came first, 1 for last, and else 0.
	direction int
	// events, for "before or after", are the terms of what is placed and of what it is placed against.
	events [2][]term
}

var directions = map[string]int{
	"first": -1, "earlier": -1, "earliest": -1, "before": -1, "prior": -1, "sooner": -1,
	"last": 1, "later": 1, "latest": 1, "after": 1, "afterwards": 1, "afterward": 1, "following": 1, "recently": 1,
}

// choice returns the options of a question such as "Which came first, the move or the wedding?".
func (q *question) choice() (choice, bool) {
	or := -1
	for i, tok := range q.tokens {
		if tok.Lower == "or" && !tok.Quoted {
			or = i
		}
	}
	if or < 1 {
		return choice{}, false
	}
	var c choice
	if directions[q.word(or-1)]*directions[q.word(or+1)] < 0 {
		c.events = distinct(where(q.terms, func(x term) bool { return x.from < or-1 }), where(q.terms, func(x term) bool { return x.from > or+1 }))
		c.direction = -1
		return c, true
	}
	right := where(q.terms, func(x term) bool { return x.from > or })
	start := or - 1
	for start > 0 && q.tokens[start].Pause < english.Comma {
		start--
	}
	left := where(q.terms, func(x term) bool { return x.from >= start && x.from < or })
	if start == 0 && !q.polar {
		// The "or" of "Which plant did she water or feed?" offers no choice.
		return choice{}, false
	} else if start == 0 {
		// With no comma to mark it, the first option is about as long as the second.
		right = where(right, func(x term) bool { return directions[q.word(x.from)] == 0 })
		left = left[max(0, len(left)-max(1, len(right))):]
	}
	for _, tok := range q.tokens {
		if c.direction == 0 {
			c.direction = directions[tok.Lower]
		}
	}
	c.options = distinct(left, right)
	return c, len(c.options[0]) > 0 && len(c.options[1]) > 0
}

func distinct(a, b []term) [2][]term {
	return [2][]term{where(a, func(x term) bool { return !among(b, x) }), where(b, func(x term) bool { return !among(a, x) })}
}

// The results of picking that are no option.
const (
	neither = -1
	either  = -2
)

func side(sides [2][]term, x term) int {
	return slices.IndexFunc(sides[:], func(terms []term) bool { return among(terms, x) })
}

// pick returns the option that a text chooses. For "before or after", before is 0.
func (c choice) pick(t *text) int {
	if len(c.options[0]) == 0 {
		return c.pickOrder(t)
	}
	named := where(t.stated(), func(x term) bool { return !x.negated && !t.clauses[x.clause].asks && side(c.options, x) >= 0 })
	if ranked := where(named, func(x term) bool { return c.direction != 0 && t.ranks(x.clause) }); len(ranked) > 0 {
		named = ranked
	}
	// A verb such as "take" names no option by itself.
	named = t.decisive(named)
	if !slices.ContainsFunc(named, func(x term) bool { return !light[x.key] || len(c.options[side(c.options, x)]) == 1 }) {
		return neither
	}
	first := named[0]
	picked := side(c.options, first)
	other := slices.IndexFunc(named, func(x term) bool { return side(c.options, x) != picked })
	end := t.clauses[first.clause].from + len(t.clauses[first.clause].tokens)
	if other > 0 {
		end = named[other].from
	}
	for i := t.clauses[first.clause].from; i < end; i++ {
		w := t.word(i)
		if d := directions[w]; d != 0 && c.direction != 0 && w != "recently" && english.Units[t.word(i+1)].Size == 0 {
			// "Before A, B" puts A on the other side from "A before B".
			if i < first.from && (w == "before" || w == "after") {
				d = -d
			}
			ranksAlone := !oneOf(w, "before", "after") && !among(c.options[picked], term{key: keyOf(w)})
			if d != c.direction && (other > 0 || ranksAlone) {
				return 1 - picked
			}
			return picked
		}
	}
	sideBySide := other > 0 && named[other].from-named[other-1].to <= 3 && t.parted(named[other-1], named[other])
	if sideBySide && !t.ranks(first.clause) && !named[other].former {
		return either
	}
	if other > 0 && t.joinedBy(named[:other], named[other:], "or") {
		return either
	}
	return picked
}

// ranks reports whether the sentence of clause i puts things in order.
func (t *text) ranks(i int) bool {
	return slices.ContainsFunc(t.clauses, func(c clause) bool {
		return c.sentence == t.clauses[i].sentence && slices.ContainsFunc([]string{"first", "before", "after", "then"}, c.has)
	})
}

func (c choice) pickOrder(t *text) int {
	marks := where(t.stated(), func(x term) bool { return directions[t.word(x.from)] != 0 && !t.clauses[x.clause].asks })
	if plain := where(marks, func(x term) bool { return t.word(x.from) == "before" || t.word(x.from) == "after" }); len(plain) > 0 {
		marks = plain
	}
	if marks = t.decisive(marks); len(marks) == 0 {
		return neither
	}
	mark := marks[0]
	d := directions[t.word(mark.from)]
	opposed := len(marks) > 1 && directions[t.word(marks[1].from)] != d && marks[1].from-mark.from <= 3
	if opposed && !mark.negated && !marks[1].negated {
		return either
	}
	if mark.negated {
		d = -d
	}
	// "B came after A" says that A came before B.
	votes := 0
	for _, x := range t.terms {
		if s := side(c.events, x); x.clause == mark.clause && s >= 0 && !x.name {
			if (s == 0) == (x.from < mark.from) {
				votes++
			} else {
				votes--
			}
		}
	}
	if votes < 0 && mark.from > t.clauses[mark.clause].from {
		d = -d
	}
	return (d + 1) / 2
}

// gradeChoice settles a question that offers two options, when the gold is one of them.
func gradeChoice(q *question, g *gold, r *text) (Verdict, bool) {
	c, ok := q.choice()
	if !ok {
		return Verdict{}, false
	}
	want := c.pick(g.text)
	// A gold that mostly says something else only happens to share a word with an option.
	if want < 0 || !q.polar && len(c.options[0]) > 0 && len(where(g.terms, q.holds))*4 < len(g.terms) {
		return Verdict{}, false
	}
	switch got := c.pick(r); got {
	case want:
		return settled(Right, "chooses the same option as the gold"), true
	case either:
		return settled(Wrong, "names both options and chooses neither"), true
	case neither:
		return settled(Wrong, "chooses neither option"), len(where(g.needs, q.holds)) == len(g.needs)
	}
	return settled(Wrong, "chooses the other option"), true
}
