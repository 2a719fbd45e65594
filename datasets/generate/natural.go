package generate

import (
	"fmt"
	"slices"
	"sync"
)

// Wording says how facts are put into words. The zero value is Plain.
type Wording string

// The wordings.
const (
	// Plain states each fact in one sentence, mostly in the words of its question.
	Plain Wording = "plain"
	// Natural tells facts in passing or over two turns, without the words of their questions.
	Natural Wording = "natural"
)

// Mark returns an origin, such as [Origin], as it is recorded under this wording.
func (w Wording) Mark(origin string) string {
	if w == Natural {
		return origin + ", in natural wording"
	}
	return origin
}

// tellings is the templates of one attribute or event that the natural bank has.
type tellings struct{ State, Prompt, Change, Correct, Tell []string }

type naturalBank struct {
	Answer, Because    []string
	Generic            tellings
	Attributes, Events map[string]tellings
}

var natural = sync.OnceValue(func() *naturalBank { return embedded[naturalBank]("natural") })

var naturalPhrases = sync.OnceValue(func() *phrasebook {
	p := *phrases()
	p.Answer, p.Because = natural().Answer, natural().Because
	return &p
})

// phrases returns the shared wording in which the world is told.
func (w *World) phrases() *phrasebook {
	if w.wording == Natural {
		return naturalPhrases()
	}
	return phrases()
}

// worded returns a resolved copy of the world in a wording. Templates that its author wrote stay.
func (w *World) worded(wording Wording) (*World, error) {
	out, err := w.resolve()
	switch {
	case err != nil, wording == "", wording == Plain:
		return out, err
	case wording != Natural:
		return nil, fmt.Errorf("there is no wording %q: use %s or %s", wording, Plain, Natural)
	}
	out.wording = wording
	for i := range out.Attributes {
		a := &out.Attributes[i]
		for _, known := range library().Attributes {
			if known.fill(); known.Name == a.Name && slices.Equal(known.Values, a.Values) {
				a.reword(known, natural().Attributes[a.Name])
			}
		}
		a.reword(phrases().Generic, natural().Generic)
	}
	for i, e := range out.Events {
		for _, known := range where(library().Events, func(known Event) bool { return known.Name == e.Name }) {
			swap(&out.Events[i].Tell, known.Tell, natural().Events[e.Name].Tell)
		}
	}
	return out, out.check()
}

func (a *Attribute) reword(plain Attribute, to tellings) {
	swap(&a.State, plain.State, to.State)
	swap(&a.Prompt, plain.Prompt, to.Prompt)
	swap(&a.Change, plain.Change, to.Change)
	swap(&a.Correct, plain.Correct, to.Correct)
}

func swap(templates *[]string, from, to []string) {
	if len(to) > 0 && slices.Equal(*templates, from) {
		*templates = to
	}
}
