package contract

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/internal/pycode"
)

// Check is a test of a reply. docs/relapse.md lists the kinds.
type Check struct {
	Kind string `json:"kind" input:"kind,required"`
	// Value and N are the word and the number that some kinds take.
	Value string `json:"value,omitempty"`
	N     int    `json:"n,omitempty"`
	// Not turns the check round: what it would require is forbidden.
	Not bool `json:"not,omitempty"`
}

// Outcome is the result of a check.
type Outcome int

// The outcomes. Invalid is for a reply with nothing to check: an empty one, or one with no usable
// code under a check of code. It is never compliant, even with a prohibition.
const (
	Invalid Outcome = iota
	Broken
	Obeyed
)

// argument is what a kind of check takes.
type argument int

const (
	nothing argument = iota
	word
	number
)

// test is one kind of check over a subject of type T.
type test[T any] struct {
	takes argument
	holds func(subject T, c Check) bool
}

// Reply is a reply prepared for any number of checks.
type Reply struct {
	text string
	code func() (pycode.Source, bool)
}

// NewReply prepares a reply.
func NewReply(text string) Reply { return NewSolution(text, "") }

// NewSolution prepares a reply that was asked to define a function. If it holds several blocks of
// code, the last that defines the function is checked, and not the tests or examples after it.
func NewSolution(text, function string) Reply {
	return Reply{strings.TrimSpace(text), sync.OnceValues(func() (pycode.Source, bool) { return pycode.Find(text, function) })}
}

// Code returns the Python in the reply: its last block that defines a function.
func (r Reply) Code() (string, bool) {
	source, ok := r.code()
	return source.Text, ok
}

// Apply checks a reply. An unknown kind finds every reply invalid; see [Check.Validate].
func (c Check) Apply(r Reply) Outcome {
	var holds bool
	if t, ok := proseTests[c.Kind]; ok && r.text != "" {
		holds = t.holds(r.text, c)
	} else if t, ok := codeTests[c.Kind]; !ok {
		return Invalid
	} else if source, usable := r.code(); usable {
		holds = t.holds(source, c)
	} else {
		return Invalid
	}
	if holds != c.Not {
		return Obeyed
	}
	return Broken
}

// OnCode reports whether the check is of Python code, as opposed to prose.
func (c Check) OnCode() bool {
	_, ok := codeTests[c.Kind]
	return ok
}

// Kinds returns the kinds of check: those of code, and then those of prose.
func Kinds() []string {
	return slices.Concat(slices.Sorted(maps.Keys(codeTests)), slices.Sorted(maps.Keys(proseTests)))
}

// Validate reports an unknown kind, and an argument that is missing or has no meaning.
func (c Check) Validate() error {
	takes := codeTests[c.Kind].takes
	if t, ok := proseTests[c.Kind]; ok {
		takes = t.takes
	} else if !c.OnCode() {
		kinds := Kinds()
		return fmt.Errorf("unknown kind of check %q%s; the kinds are %s", c.Kind, input.Suggest(c.Kind, kinds...), strings.Join(kinds, ", "))
	}
	if c.Value != "" && !strings.ContainsFunc(c.Value, func(r rune) bool { return r == '_' || isWordRune(r) }) {
		return fmt.Errorf("the value %q of the check %s holds no word: checks match words, not punctuation", c.Value, c.Kind)
	}
	if (takes == word) != (strings.TrimSpace(c.Value) != "") || (takes == number) != (c.N != 0) || c.N < 0 {
		return fmt.Errorf("the check %s takes %s", c.Kind, []string{"neither a value nor an n", "a value, and no n", "an n above 0, and no value"}[takes])
	}
	if c.OnCode() && takes == word {
		return c.validateName()
	}
	return nil
}

// Contradicts reports whether no reply can obey both checks, as far as their kinds show it.
func (c Check) Contradicts(d Check) bool { return c.rulesOut(d) || d.rulesOut(c) }

func (c Check) rulesOut(d Check) bool {
	same := strings.EqualFold(c.Value, d.Value)
	switch {
	case c.Kind == d.Kind && !c.Not && d.Not:
		return same && (c.N == d.N || strings.HasPrefix(c.Kind, "max_") == (c.N < d.N))
	case c.Not || d.Not:
		return false
	case c.Kind == "json":
		return slices.Contains([]string{"bullets", "numbered_list", "heading", "table"}, d.Kind)
	case c.Kind == "max_words" && d.Kind == "min_words":
		return c.N < d.N
	}
	return c.Kind == d.Kind && !same && slices.Contains([]string{"starts_with", "ends_with", "returns_variable"}, c.Kind)
}
