package english

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Patterns is a set of phrases to look for. In a list they are parted by commas or lines, and are
// written in lower case with contractions spelled out:
//
//	a|b|@name   any of these       a?   an optional word
//	^ and $     a phrase's edges   *3   up to three words of any kind
type Patterns struct {
	// byFirst files each pattern under the words that it can start with, so that most words cost one look-up.
	byFirst map[string][]pattern
	// anyFirst holds those that start with a gap.
	anyFirst []pattern
}

type pattern struct {
	opens bool
	steps []step
}

// step is a word from a set, a gap, or the end of a phrase.
type step struct {
	words         Set
	gap           int
	optional, end bool
}

// Text is what patterns are matched against.
type Text interface {
	Len() int
	Word(i int) string
	// Opens and Closes report whether a phrase starts at word i, and whether one ends before it.
	Opens(i int) bool
	Closes(i int) bool
	// Bars reports whether word i is one that a gap cannot take.
	Bars(i int) bool
}

// Patterns compiles a list.
func (l Lists) Patterns(name string) Patterns {
	var opening, others []pattern
	for _, line := range l.Lines(name) {
		for source := range strings.SplitSeq(strings.Join(line, " "), ", ") {
			if rest, opens := strings.CutPrefix(source, "^ "); opens {
				opening = append(opening, pattern{true, l.steps(rest)})
			} else {
				others = append(others, pattern{false, l.steps(source)})
			}
		}
	}
	p := Patterns{byFirst: map[string][]pattern{}}
	for _, one := range slices.Concat(opening, others) {
		if one.steps[0].gap > 0 {
			p.anyFirst = append(p.anyFirst, one)
		}
		for _, s := range one.steps {
			for word := range s.words {
				p.byFirst[word] = append(p.byFirst[word], one)
			}
			if !s.optional {
				break
			}
		}
	}
	return p
}

func (l Lists) steps(source string) (steps []step) {
	for field := range strings.FieldsSeq(source) {
		s := step{words: Set{}}
		field, s.optional = strings.CutSuffix(field, "?")
		switch {
		case field == "$":
			s.end = true
		case field[0] == '*':
			s.gap, _ = strconv.Atoi(field[1:])
		default:
			for name := range strings.SplitSeq(field, "|") {
				words := []string{name}
				if name[0] == '@' {
					words = l.Lines(name)[0]
				}
				for _, word := range words {
					s.words[word] = true
				}
			}
		}
		steps = append(steps, s)
	}
	return steps
}

// All yields the words [from, to) of every match, in order.
func (p Patterns) All(t Text) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		try := func(patterns []pattern, i int) bool {
			for _, one := range patterns {
				if one.opens && !t.Opens(i) {
					continue
				}
				if to := follow(one.steps, t, i); to > i && !yield(i, to) {
					return false
				}
			}
			return true
		}
		for i := range t.Len() {
			if !try(p.anyFirst, i) || !try(p.byFirst[t.Word(i)], i) {
				return
			}
		}
	}
}

// Find returns the first match, or ok false.
func (p Patterns) Find(t Text) (from, to int, ok bool) {
	for from, to := range p.All(t) {
		return from, to, true
	}
	return 0, 0, false
}

// In reports whether anything matches.
func (p Patterns) In(t Text) bool {
	_, _, ok := p.Find(t)
	return ok
}

// follow returns where the steps end if they match from word i on, or else -1.
func follow(steps []step, t Text, i int) int {
	if len(steps) == 0 {
		return i
	}
	s, rest := steps[0], steps[1:]
	switch {
	case s.end && t.Closes(i) && len(rest) == 0:
		return i
	case s.end && t.Closes(i): // The mark that ends the phrase is stepped over.
		return follow(rest, t, min(i+1, t.Len()))
	case i < t.Len() && s.words[t.Word(i)]:
		if to := follow(rest, t, i+1); to >= 0 {
			return to
		}
	}
	if !s.optional && s.gap == 0 {
		return -1
	}
	for j := i; ; j++ {
		if to := follow(rest, t, j); to >= 0 {
			return to
		}
		if j == min(i+s.gap, t.Len()) || t.Bars(j) {
			return -1
		}
	}
}
