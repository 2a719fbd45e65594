package facts

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
)

// succession reads the new holder of a role where the speaker is not its subject: "Y replaced X as
// my dentist", and "I have a new dentist: Y".
func (s *statement) succession() []Fact {
	value, old, name := s.takesOver()
	if name == "" {
		value, name = s.introduced()
	}
	if name == "" || value.to-value.from > 5 || len(english.Terms(s.text(value))) == 0 || s.IsQuestion() {
		return nil
	}
	f := s.fact(value, name, byContext)
	f.Subject, f.Exclusive, f.Event, f.Replaces = s.turn.Who(), true, true, old
	if len(s.dates) > 0 && f.When.IsZero() {
		f.When, f.WhenLabel = s.dates[0].Range, s.dates[0].Label
	}
	return []Fact{f}
}

// meant reports whether the clause at token i says that something is so.
func (s *statement) meant(i int) bool {
	c := s.clauseAt(i)
	return s.real(span{i, i + 1}, c) && !c.Negated && c.Modal == "" && !s.has(general["bygone"])
}

func (s *statement) takesOver() (value span, old, name string) {
	verb, after := s.find(general["taking over"], 0, len(s.Tokens))
	as := slices.IndexFunc(s.Tokens, func(t english.Token) bool { return t.Is("as") })
	if verb < 1 || as <= after || !s.At(as+1).Is("my", "our") || as+2 >= len(s.Tokens) || !s.meant(verb) {
		return span{}, "", ""
	}
	for value.to = verb; s.At(value.to-1).Is("has", "have", "just", "now", "finally"); {
		value.to--
	}
	for value.from = value.to; s.At(value.from-1).IsWord() && !english.IsStop(s.At(value.from-1).Word) && !s.inDate(value.from-1); {
		value.from--
	}
	name, _ = attributeName(s.Slice(as+1, s.phraseFrom(as+2, false).to))
	return value, s.text(span{after, as}), name
}

func (s *statement) introduced() (value span, name string) {
	at := slices.IndexFunc(s.Tokens, func(t english.Token) bool { return t.Is("new") })
	colon := slices.IndexFunc(s.Tokens, func(t english.Token) bool { return t.Is(":") })
	if at < 1 || colon <= at+1 || !s.At(at-1).Is("a", "my") || !s.At(at+1).IsNoun() || !s.meant(at) {
		return span{}, ""
	}
	if c := s.clauseAt(at); c.Person != english.First || !slices.Contains([]string{"", "have", "get", "find"}, c.Verb) {
		return span{}, ""
	}
	role := s.Slice(at+1, min(colon, s.phraseFrom(at+1, false).to))
	if value = s.nameFrom(colon + 1); several(role.Head()) && !role.Head().IsKind("occupation") || s.At(value.to).IsWord() {
		return span{}, ""
	}
	name, _ = attributeName(role)
	return value, name
}
