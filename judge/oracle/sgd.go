package oracle

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// dialogue is a record of Schema-Guided Dialogue (Rastogi et al., AAAI 2020).
type dialogue struct {
	ID    string `input:"dialogue_id,required"`
	Turns []struct {
		Speaker   Role   `input:"speaker,required"`
		Utterance string `input:"utterance,required"`
		Frames    []struct {
			Service string `input:"service"`
			State   struct {
				// Slots holds every wording that a slot's value has had so far.
				Slots map[string][]string `input:"slot_values"`
			} `input:"state"`
		} `input:"frames,required"`
	} `input:"turns,required"`
}

// dialogueCases returns a case for each change of a slot, whose decision is the reply to that turn.
// Each slot is an intent, and its value has changed when it shares no wording with the one before.
// Turn ids count from t0, as the dataset's own positions do.
func dialogueCases(v *input.Value, place string) (cases []*Case) {
	var d dialogue
	if err := v.Decode(&d); err != nil {
		return []*Case{{ID: cmp.Or(d.ID, place), place: place, unreadable: err}}
	}
	turns := make([]Turn, len(d.Turns))
	for i, t := range d.Turns {
		turns[i] = Turn{ID: fmt.Sprintf("t%d", i), Role: t.Speaker, Text: t.Utterance}
		if turns[i].by(chat.System) { // the dataset's name for the assistant
			turns[i].Role = Role(chat.Assistant)
		}
	}
	var events []Event
	held := map[string]*Marker{}
	for i, t := range d.Turns {
		if !turns[i].by(chat.User) {
			continue
		}
		changed := len(cases)
		for _, frame := range t.Frames {
			for _, slot := range slices.Sorted(maps.Keys(frame.State.Slots)) {
				wordings, intent := frame.State.Slots[slot], frame.Service+"."+slot
				old := held[intent]
				if len(wordings) == 0 || old != nil && old.adopt(wordings) {
					continue
				}
				e := Event{TurnID: turns[i].ID, Kind: Start, Intent: intent, Value: Value{Text: wordings[0]}, Evidence: Markers{{Text: wordings[0], Variants: wordings[1:]}}}
				if old != nil {
					e.Kind = Replace
					cases = append(cases, &Case{
						ID: fmt.Sprintf("%s:%d:%s", d.ID, i, intent), Tags: []string{"sgd", frame.Service}, place: place, excerpt: true,
						Turns: turns[:min(i+2, len(turns))], Decision: Decision{TurnID: e.TurnID, Intents: []string{intent}},
					})
				}
				events, held[intent] = append(events, e), &e.Evidence[0]
			}
		}
		for _, c := range cases[changed:] {
			c.Events = slices.Clip(events)
		}
	}
	return cases
}

// adopt adds wordings to the marker if it shares one with them, and reports whether it does.
func (m *Marker) adopt(wordings []string) bool {
	known := func(text string) bool { return text == m.Text || slices.Contains(m.Variants, text) }
	if !slices.ContainsFunc(wordings, known) {
		return false
	}
	m.Variants = slices.Concat(m.Variants, slices.DeleteFunc(slices.Clone(wordings), known))
	return true
}
