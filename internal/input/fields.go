package input

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// field is a struct field as its tag describes it.
type field struct {
	index []int
	// names are the keys that fill it, best first.
	names               []string
	required, raw, self bool
}

// shape is the fields of a struct, with each folded name's field and rank among that field's names.
type shape struct {
	fields []field
	byName map[string]struct{ field, rank int }
}

var shapes sync.Map

func shapeOf(t reflect.Type) *shape {
	if s, ok := shapes.Load(t); ok {
		return s.(*shape)
	}
	s := &shape{byName: map[string]struct{ field, rank int }{}}
	for _, sf := range reflect.VisibleFields(t) {
		tag, ok := sf.Tag.Lookup("input")
		if !ok {
			tag = cmp.Or(sf.Tag.Get("json"), sf.Tag.Get("yaml"))
		}
		embedded := sf.Anonymous && sf.Type.Kind() == reflect.Struct
		if !sf.IsExported() || tag == "-" || embedded {
			continue
		}
		parts := strings.Split(tag, ",")
		has := func(option string) bool { return slices.Contains(parts[1:], option) }
		f := field{index: sf.Index, required: has("required"), raw: has("raw"), self: has("self")}
		if parts[0] == "" {
			parts[0] = strings.ToLower(sf.Name)
		}
		if !f.self {
			f.names = strings.Split(parts[0], "|")
		}
		for rank, name := range f.names {
			s.byName[Fold(name)] = struct{ field, rank int }{len(s.fields), rank}
		}
		s.fields = append(s.fields, f)
	}
	shapes.Store(t, s)
	return s
}

// Field is a field of a struct as [Value.Decode] fills it.
type Field struct {
	// Keys are those that fill it, best first.
	Keys     []string
	Required bool
	Type     reflect.Type
}

// Fields returns the fields of a struct that some key fills.
func Fields(t reflect.Type) []Field {
	var fields []Field
	for _, f := range shapeOf(t).fields {
		if !f.self {
			fields = append(fields, Field{f.names, f.required, t.FieldByIndex(f.index).Type})
		}
	}
	return fields
}

// Keys returns every key that fills a field of the struct T, for Options.Columns.
func Keys[T any]() []string {
	var keys []string
	for _, f := range Fields(reflect.TypeFor[T]()) {
		keys = append(keys, f.Keys...)
	}
	return keys
}

// KeysOf returns the keys that fill the field of T with this name in Go.
func KeysOf[T any](name string) []string {
	t := reflect.TypeFor[T]()
	fields := shapeOf(t).fields
	return fields[slices.IndexFunc(fields, func(f field) bool { return t.FieldByIndex(f.index).Name == name })].names
}

func (s *shape) mainNames() []string {
	var names []string
	for _, f := range s.fields {
		names = append(names, f.names[:min(1, len(f.names))]...)
	}
	return names
}
