package input

import (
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
			tag = sf.Tag.Get("json")
		}
		if !sf.IsExported() || tag == "-" || sf.Anonymous && sf.Type.Kind() == reflect.Struct {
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

// Keys returns every key that fills a field of the struct T, for Options.Columns.
func Keys[T any]() []string {
	var keys []string
	for _, f := range shapeOf(reflect.TypeFor[T]()).fields {
		keys = append(keys, f.names...)
	}
	return keys
}

func (s *shape) mainNames() []string {
	var names []string
	for _, f := range s.fields {
		names = append(names, f.names[:min(1, len(f.names))]...)
	}
	return names
}
