package profile

import (
	"fmt"
	"slices"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/facts"
)

// RebuildEvery is the number of sessions after which a model is rebuilt from all facts.
const RebuildEvery = 10

// Change is an entry of the log. Before is empty for a new value, and After for one that ended.
type Change struct {
	Session string    `json:"session"`
	Time    time.Time `json:"time,omitzero"`
	Person  string    `json:"person"`
	Field   string    `json:"field"`
	Before  string    `json:"before,omitempty"`
	After   string    `json:"after,omitempty"`
	Why     string    `json:"why"`
}

// Model holds a profile for each person who speaks. Reads may overlap each other, but not Update.
type Model struct {
	schema   *facts.Schema
	people   []string
	held     map[string][]Attribute
	log      []Change
	last     chat.Session
	sessions int
}

// New returns an empty model.
func New(schema *facts.Schema) *Model { return &Model{schema: schema, held: map[string][]Attribute{}} }

// People returns those who have spoken, in order of first appearance.
func (m *Model) People() []string { return slices.Clone(m.people) }

// Log returns every change, oldest first.
func (m *Model) Log() []Change { return slices.Clone(m.log) }

// Profile returns what is believed of a person now.
func (m *Model) Profile(person string) Profile {
	p := Profile{Person: person, AsOf: m.last.Time, Sessions: m.sessions, Static: []Attribute{}, Dynamic: []Attribute{}}
	var fields []string
	for _, f := range m.schema.Fields() {
		fields = append(fields, f.Name)
	}
	for _, a := range m.held[person] {
		if !slices.Contains(fields, a.Field) {
			fields = append(fields, a.Field)
		}
	}
	for _, field := range fields {
		for _, a := range m.held[person] {
			switch {
			case a.Field != field:
			case m.static(field):
				p.Static = append(p.Static, a)
			default:
				p.Dynamic = append(p.Dynamic, a)
			}
		}
	}
	return p
}

func (m *Model) static(field string) bool {
	f, _ := m.schema.Field(field)
	return f.Static || english.Token{Word: field}.IsKind("relative")
}

// fieldOf returns where a fact belongs in a profile, or "" when it is too slight for one.
func (m *Model) fieldOf(f facts.Fact) string {
	_, declared := m.schema.Field(f.Type)
	switch {
	case f.Stance != facts.Holds:
		return ""
	case declared, f.Type == facts.Goal, f.Type == facts.Topic, f.Exclusive, f.Confidence >= 0.9:
		return f.Type
	case f.Event && !f.When.IsZero():
		return RecentEvent
	}
	return ""
}

// Update takes in what a session changed in the table. Every RebuildEvery sessions it rebuilds.
func (m *Model) Update(s chat.Session, changes []facts.Change, table *facts.Table) {
	m.last, m.sessions = chat.Session{ID: s.ID, Time: s.Time}, m.sessions+1
	for _, t := range s.Turns {
		if t.ByPerson() && !slices.Contains(m.people, t.Who()) {
			m.people = append(m.people, t.Who())
		}
	}
	for _, c := range changes {
		if slices.Contains(m.people, c.Fact.Subject) {
			m.apply(c)
		}
	}
	if m.sessions%RebuildEvery == 0 {
		m.Rebuild(table)
	}
}

func (m *Model) apply(c facts.Change) {
	f, field := c.Fact, m.fieldOf(c.Fact)
	held := m.held[f.Subject]
	why := fmt.Sprintf("%s: %q", c.Action, f.Quote)
	before := ""
	for _, old := range c.Old {
		if at := slices.IndexFunc(held, func(a Attribute) bool { return a.Field == old.Type && a.Value == old.Value }); at >= 0 {
			if held = slices.Delete(held, at, at+1); old.Type == field && before == "" && c.Action != facts.Confirmed {
				before = old.Value
			} else {
				m.note(f.Subject, old.Type, old.Value, "", why)
			}
		}
	}
	m.held[f.Subject] = held
	idle := c.Action == facts.Awaiting || c.Action == facts.Recalled || c.Action == facts.Ignored
	if field == "" || idle {
		return
	}
	a := attributeOf(field, c.Row)
	if at := slices.IndexFunc(held, func(h Attribute) bool {
		return h.Field == field && (h.Value == a.Value || c.Action == facts.Elaborated)
	}); at >= 0 {
		if before = held[at].Value; before == a.Value && held[at].Hypothesis == a.Hypothesis {
			held[at].cite(f.Source.Session)
			return
		}
		held = slices.Delete(held, at, at+1)
	}
	m.held[f.Subject] = m.bound(append(held, a))
	m.note(f.Subject, field, before, a.Value, why)
}

// bound keeps the latest few values of each field, and of the fields that are not declared the
// latest few, so that a profile stays the size of a page.
func (m *Model) bound(held []Attribute) []Attribute {
	counts, own := map[string]int{}, 0
	var kept []Attribute
	for _, a := range slices.Backward(held) {
		if _, declared := m.schema.Field(a.Field); counts[a.Field] == 0 && !declared && !m.static(a.Field) {
			if own++; own > maxOwnFields {
				continue
			}
		}
		if counts[a.Field]++; counts[a.Field] <= maxValues {
			kept = append(kept, a)
		}
	}
	slices.Reverse(kept)
	return kept
}

// Rebuild makes every profile afresh from the facts that hold, and logs where the two differ. It
// brings back, for example, a value that newer ones had crowded out before they ended.
func (m *Model) Rebuild(table *facts.Table) {
	for _, person := range m.people {
		var fresh []Attribute
		for _, r := range table.Latest(person, 4*maxValues) {
			if field := m.fieldOf(r.Fact); field != "" {
				fresh = append(fresh, attributeOf(field, r))
			}
		}
		fresh = m.bound(fresh)
		missing := func(a Attribute, from []Attribute) bool {
			return !slices.ContainsFunc(from, func(b Attribute) bool { return a.Field == b.Field && a.Value == b.Value })
		}
		for _, a := range m.held[person] {
			if missing(a, fresh) {
				m.note(person, a.Field, a.Value, "", "rebuilt from all facts")
			}
		}
		for _, a := range fresh {
			if missing(a, m.held[person]) {
				m.note(person, a.Field, "", a.Value, "rebuilt from all facts")
			}
		}
		m.held[person] = fresh
	}
}

func (m *Model) note(person, field, before, after, why string) {
	m.log = append(m.log, Change{Session: m.last.ID, Time: m.last.Time, Person: person, Field: field, Before: before, After: after, Why: why})
}
