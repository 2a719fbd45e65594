package facts

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/input"
)

// Field declares an attribute, so that it is recognised in many wordings and has a place in the
// profile. Only Name is needed. The lists hold phrases, whose words match in any inflection.
type Field struct {
	Name string `json:"name" input:"name,required"`
	// Description tells a chat model what belongs in the field.
	Description string `json:"description,omitempty"`
	// Static fields seldom change. A field with Many has several values at once.
	Static bool `json:"static,omitempty"`
	Many   bool `json:"many,omitempty"`
	// Kind is what a value looks like: one of Kinds, or empty for any phrase. Values lists known ones.
	Kind   string   `json:"kind,omitempty"`
	Values []string `json:"values,omitempty"`

	// Whatever follows a phrase of After is a value, as is the subject of one of SubjectOf.
	After     []string `json:"after,omitempty"`
	SubjectOf []string `json:"subject_of,omitempty"`
	// Something of the right kind is a value when it follows a phrase of With, precedes one of
	// Before or Unit, is named as one of Nouns ("my wife Ana"), shares a sentence with one of
	// Cues, or in any case if Always is set. A phrase of Unless in the sentence rules it out.
	With   []string `json:"with,omitempty"`
	Before []string `json:"before,omitempty"`
	Unit   []string `json:"unit,omitempty"`
	Nouns  []string `json:"nouns,omitempty"`
	Cues   []string `json:"cues,omitempty"`
	Always bool     `json:"always,omitempty"`
	Unless []string `json:"unless,omitempty"`
	// Examples and Unlike let the embedder settle what the phrases cannot: a doubtful value is
	// taken when it is nearer to an example. For kinds of name they are whole sentences.
	Examples []string `json:"examples,omitempty"`
	Unlike   []string `json:"unlike,omitempty"`
	// Signs gives, for a value, phrases that imply it without stating it. Slashes part the value
	// from other words for it.
	Signs map[string][]string `json:"signs,omitempty"`
	// Ends holds phrases that end the value, and None is the answer once nothing is left.
	Ends []string `json:"ends,omitempty"`
	None string   `json:"none,omitempty"`
	// Opposite names a field from which a value is taken when it enters this one.
	Opposite string `json:"opposite,omitempty"`
	// Asked holds words, besides the name, that questions about the field use.
	Asked []string `json:"asked,omitempty"`
}

// Kinds returns the values that a field's Kind may have.
func Kinds() []string {
	return []string{"name", "person", "place", "organisation", "number", "occupation", "mood", "illness", "drug", "pastime", "sport",
		"animal", "colour", "instrument", "language", "food", "drink", "diet", "vehicle", "subject", "genre", "country"}
}

// Named reports whether the field's values are proper names.
func (f Field) Named() bool {
	return slices.Contains([]string{"name", "person", "place", "organisation"}, f.Kind)
}

//go:embed fields.yaml
var builtInFile []byte

var builtIn = sync.OnceValue(func() []Field {
	v, err := input.Parse("fields.yaml", builtInFile)
	if err != nil {
		panic(err) // The file is embedded.
	}
	fields, err := decodeFields(v)
	if err != nil {
		panic(err)
	}
	return fields
})

// LoadFields reads a profile file: JSON or YAML with a list under "fields".
func LoadFields(path string) ([]Field, error) {
	v, err := input.Load(path, input.Options{})
	if err != nil {
		return nil, err
	}
	return decodeFields(v)
}

func decodeFields(v *input.Value) ([]Field, error) {
	var file struct {
		Fields []*input.Value `input:"fields,required"`
	}
	if err := v.DecodeStrict(&file); err != nil {
		return nil, err
	}
	fields := make([]Field, len(file.Fields))
	for i, item := range file.Fields {
		if err := item.DecodeStrict(&fields[i]); err != nil {
			return nil, err
		}
		fields[i].Kind = input.Among(fields[i].Kind, Kinds()...)
		if err := fields[i].check(fields[:i]); err != nil {
			return nil, item.Errorf("%v", err)
		}
	}
	return fields, nil
}

func (f Field) check(earlier []Field) error {
	switch {
	case len(english.Terms(f.Name)) == 0:
		return fmt.Errorf("the field name %q says nothing: use words such as \"plan tier\"", f.Name)
	case f.Kind != "" && !slices.Contains(Kinds(), f.Kind):
		return fmt.Errorf("field %q has the unknown kind %q: use %s", f.Name, f.Kind, strings.Join(Kinds(), ", "))
	case slices.ContainsFunc(earlier, func(e Field) bool { return strings.EqualFold(e.Name, f.Name) }):
		return fmt.Errorf("field %q is declared twice: merge the two", f.Name)
	}
	return nil
}

// Schema is the fields in force. It is safe for concurrent use.
type Schema struct{ fields []*field }

// field is a Field with its phrases compiled.
type field struct {
	Field
	own                                                              bool
	after, subjectOf, with, before, unit, cues, unless, ends, values cues
	signs                                                            map[string]cues
	asked                                                            []string
}

// DefaultSchema returns the built-in fields.
var DefaultSchema = sync.OnceValue(func() *Schema {
	s, _ := NewSchema(nil)
	return s
})

// NewSchema returns a domain's own fields together with the built-in ones. An own field replaces
// a built-in one of the same name, and wins where both fit the same words.
func NewSchema(own []Field) (*Schema, error) {
	s := &Schema{}
	for i, f := range own {
		if err := f.check(own[:i]); err != nil {
			return nil, err
		}
		f.Name = strings.ToLower(f.Name)
		spoken := strings.ReplaceAll(f.Name, "_", " ")
		f.After = append(slices.Clone(f.After), "my "+spoken+" be", "our "+spoken+" be")
		onlyListed := len(f.Values) > 0 && f.Kind == ""
		f.Always = f.Always || onlyListed && len(f.Cues)+len(f.With)+len(f.Before) == 0
		s.fields = append(s.fields, compileField(f, true))
	}
	for _, f := range builtIn() {
		at := slices.IndexFunc(s.fields, func(g *field) bool { return g.Name == f.Name })
		switch {
		case at < 0:
			s.fields = append(s.fields, compileField(f, false))
		case s.fields[at].Kind == "" && len(s.fields[at].Values) == 0:
			// A bare redeclaration adds to the built-in phrases instead of losing them.
			g := s.fields[at].Field
			f.Description, f.Many, f.Static = g.Description, g.Many || f.Many, g.Static
			f.After, f.Cues, f.Asked = slices.Concat(f.After, g.After), slices.Concat(f.Cues, g.Cues), slices.Concat(f.Asked, g.Asked)
			f.SubjectOf, f.Unless, f.Ends = slices.Concat(f.SubjectOf, g.SubjectOf), slices.Concat(f.Unless, g.Unless), slices.Concat(f.Ends, g.Ends)
			s.fields[at] = compileField(f, true)
		}
	}
	return s, nil
}

func compileField(f Field, own bool) *field {
	c := &field{
		Field: f, own: own, after: compile(f.After), subjectOf: compile(f.SubjectOf), with: compile(f.With), before: compile(f.Before),
		unit: compile(f.Unit), cues: compile(f.Cues), unless: compile(f.Unless), ends: compile(f.Ends), values: literal(f.Values),
		signs: map[string]cues{}, asked: english.Terms(strings.ReplaceAll(f.Name, "_", " ") + " " + strings.Join(f.Asked, " ")),
	}
	for value, phrases := range f.Signs {
		c.signs[value] = compile(phrases)
		if f.Static {
			c.asked = append(c.asked, english.Terms(value+" "+strings.Join(f.Values, " "))...)
		}
	}
	return c
}

// Fields returns the fields, a domain's own first.
func (s *Schema) Fields() []Field {
	out := make([]Field, len(s.fields))
	for i, f := range s.fields {
		out[i] = f.Field
	}
	return out
}

// Field returns the field of that name, and whether there is one.
func (s *Schema) Field(name string) (Field, bool) {
	for _, f := range s.fields {
		if f.Name == name {
			return f.Field, true
		}
	}
	return Field{}, false
}

// AskedBy returns the stems of the words with which a question asks for a field.
func (s *Schema) AskedBy(name string) []string {
	for _, f := range s.fields {
		if f.Name == name {
			return f.asked
		}
	}
	return english.Terms(name)
}
