// Package generate owns synthetic histories: it simulates a life, writes it as conversation, and
// asks questions whose gold is true by construction.
package generate

import (
	"cmp"
	"embed"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/memeval/memeval/internal/input"
)

//go:embed lives
var lives embed.FS

// World is what lives are made of. Wording may hold slots such as {value}, and choices such as
// [this|that|]. In a statement, " >> " parts the turns of the user, the assistant and the user again.
type World struct {
	// Use names attributes, events and traits of the built-in library.
	Use        []string    `json:"use"`
	Attributes []Attribute `json:"attributes"`
	Events     []Event     `json:"events"`
	Traits     []Trait     `json:"traits"`

	wording Wording
}

// Attribute is something that has one value at a time. Wording that is left out is made from Label.
type Attribute struct {
	Name   string   `input:"name,required"`
	Label  string   `json:"label"`
	Values []string `input:"values,required"`
	// Fixed marks an attribute that never changes. It is told early, late or never.
	Fixed bool `json:"fixed"`
	// Topic holds words that show a real transcript to touch the attribute already. The name of
	// another attribute among them ties the two, as where one lives may settle where one was born.
	Topic []string `json:"topic"`
	// Causes are noun phrases. LeadsTo names the attributes that a change may change in turn,
	// and Noun is what such a change is then called.
	Causes  []string `json:"causes"`
	LeadsTo []string `json:"leads_to"`
	Noun    string   `json:"noun"`
	// Event names a change in questions of order and duration.
	Event string `json:"event"`

	State   []string `json:"state"`
	Prompt  []string `json:"prompt"`
	Change  []string `json:"change"`
	Correct []string `json:"correct"`
	Recall  []string `json:"recall"`
	Plan    []string `json:"plan"`
	Other   []string `json:"other"`

	Ask       []string `json:"ask"`
	AskPast   []string `json:"ask_past"`
	AskWhen   []string `json:"ask_when"`
	AskWhy    []string `json:"ask_why"`
	AskStill  []string `json:"ask_still"`
	AskCourse []string `json:"ask_course"`
}

// Event is something that happens at most once in a life.
type Event struct {
	Name    string   `input:"name,required"`
	Event   string   `input:"event,required"`
	Tell    []string `input:"tell,required"`
	AskWhen []string `json:"ask_when"`
	LeadsTo []string `json:"leads_to"`
	Topic   []string `json:"topic"`
}

// Trait is something that a person shows and never states.
type Trait struct {
	Name  string   `input:"name,required"`
	Ask   []string `input:"ask,required"`
	Poles []Pole   `input:"poles,required"`
	Topic []string `json:"topic"`
}

// Pole is one value of a trait, with remarks that show it.
type Pole struct {
	Value string   `input:"value,required"`
	Shows []string `input:"shows,required"`
}

// phrasebook is the wording that every world shares.
type phrasebook struct {
	Generic                          Attribute
	AskFixed, AskOrder, AskGap       []string
	AskLatest                        string
	Names, Others, Introduce, Answer []string
	Because, LeadIn, LeadOut         []string
	Acknowledge, Greet, Welcome      []string
	SmallTalk                        [][]string
}

var (
	phrases = sync.OnceValue(func() *phrasebook { return embedded[phrasebook]("phrases") })
	library = sync.OnceValue(func() *World { return embedded[World]("library") })
)

func embedded[T any](name string) *T {
	var out T
	data, err := lives.ReadFile("lives/" + name + ".yaml")
	if err == nil {
		var v *input.Value
		if v, err = input.Parse(name+".yaml", data); err == nil {
			err = v.DecodeStrict(&out)
		}
	}
	if err != nil {
		panic(err)
	}
	return &out
}

// Worlds returns the names of the built-in worlds.
func Worlds() []string { return []string{"emotional-support", "coaching", "customer-support"} }

// OpenWorld returns a built-in world by name, or reads one from a YAML or JSON file.
func OpenWorld(source string) (*World, error) {
	w := &World{}
	if slices.Contains(Worlds(), source) {
		w = embedded[World](source)
	} else if _, err := os.Stat(source); err != nil {
		return nil, fmt.Errorf("no world %q: name a file, or one of %s", source, strings.Join(Worlds(), ", "))
	} else if v, err := input.Load(source, input.Options{}); err != nil {
		return nil, err
	} else if err := v.DecodeStrict(w); err != nil {
		return nil, err
	}
	w, err := w.resolve()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	return w, nil
}

// resolve returns a checked copy that names nothing of the library and lacks no wording.
func (w *World) resolve() (*World, error) {
	out := &World{Attributes: slices.Clone(w.Attributes), Events: slices.Clone(w.Events), Traits: slices.Clone(w.Traits)}
	for _, name := range w.Use {
		before := out.size()
		out.Attributes = append(out.Attributes, where(library().Attributes, func(a Attribute) bool { return a.Name == name })...)
		out.Events = append(out.Events, where(library().Events, func(e Event) bool { return e.Name == name })...)
		out.Traits = append(out.Traits, where(library().Traits, func(t Trait) bool { return t.Name == name })...)
		if out.size() == before {
			return nil, fmt.Errorf("use: the library has no %q; it has %s", name, strings.Join(library().names(), ", "))
		}
	}
	for i := range out.Attributes {
		out.Attributes[i].fill()
	}
	for i, e := range out.Events {
		if len(e.AskWhen) == 0 {
			out.Events[i].AskWhen = []string{"When was " + e.Event + "?"}
		}
	}
	return out, out.check()
}

func (w *World) size() int { return len(w.Attributes) + len(w.Events) + len(w.Traits) }

func (w *World) names() (names []string) {
	for _, a := range w.Attributes {
		names = append(names, a.Name)
	}
	for _, e := range w.Events {
		names = append(names, e.Name)
	}
	for _, t := range w.Traits {
		names = append(names, t.Name)
	}
	return names
}

// wording returns each list of templates, in a fixed order.
func (a *Attribute) wording() []*[]string {
	return []*[]string{&a.State, &a.Prompt, &a.Change, &a.Correct, &a.Recall, &a.Plan, &a.Other, &a.Ask, &a.AskPast, &a.AskWhen, &a.AskWhy, &a.AskStill, &a.AskCourse}
}

func (a *Attribute) fill() {
	generic := phrases().Generic
	if a.Fixed {
		generic.Ask = phrases().AskFixed
	}
	a.Label, a.Event = cmp.Or(a.Label, a.Name), cmp.Or(a.Event, generic.Event)
	a.Noun = cmp.Or(a.Noun, "the change of "+a.Label)
	for i, own := range a.wording() {
		if len(*own) == 0 {
			*own = *generic.wording()[i]
		}
	}
}

func where[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
