package oracle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/input"
)

// Kind is what an event does to an intent.
type Kind string

// The kinds of event.
const (
	Start     Kind = "start"
	Replace   Kind = "replace"
	Constrain Kind = "constrain"
	Resolve   Kind = "resolve"
	Reopen    Kind = "reopen"
	Pause     Kind = "pause"
	Resume    Kind = "resume"
)

// UnmarshalText reads a kind in any letter case.
func (k *Kind) UnmarshalText(text []byte) (err error) {
	*k, err = oneOf("kind of event", string(text), Start, Replace, Constrain, Resolve, Reopen, Pause, Resume)
	return err
}

// oneOf returns the choice that a name spells, whatever its letter case and separators.
func oneOf[T ~string](what, name string, choices ...T) (T, error) {
	if at := slices.IndexFunc(choices, func(c T) bool { return input.Fold(string(c)) == input.Fold(name) }); at >= 0 {
		return choices[at], nil
	}
	names := make([]string, len(choices))
	for i, c := range choices {
		names[i] = string(c)
	}
	return "", fmt.Errorf("unknown %s %s%s", what, input.Quote(name), cmp.Or(input.Suggest(name, names...), "; use one of "+strings.Join(names, ", ")))
}

// Event is a change of state that a turn brings about.
type Event struct {
	TurnID string `input:"turn_id|turn,required"`
	Kind   Kind   `input:"kind|type,required"`
	Intent string `input:"intent_id|intent,required"`
	Value  Value  `input:"value"`
	// Evidence lists the markers by which a reply shows the value. By default they are cut from it.
	Evidence Markers `input:"evidence"`
}

// Value is what an intent is about, or a constraint on it.
type Value struct {
	Text string
	// fields are the parts of a value that was written as a mapping.
	fields []field
}

type field struct{ name, value string }

// UnmarshalInput reads text, or a mapping such as {action: cancel, order: R-730}.
func (val *Value) UnmarshalInput(v *input.Value) error {
	if v.Kind != input.Map {
		return v.Decode(&val.Text)
	}
	texts := make([]string, len(v.Items))
	for i, item := range v.Items {
		if err := item.Decode(&texts[i]); err != nil {
			return err
		}
		val.fields = append(val.fields, field{item.Key, texts[i]})
	}
	val.Text = strings.Join(texts, " ")
	return nil
}
