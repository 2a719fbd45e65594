// Package schematest holds the JSON Schemas in docs/schemas to the structs that files are read into.
package schematest

import (
	"encoding"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/memeval/memeval/internal/input"
)

// Reads requires that a definition of a schema, or its root if that is "", has the keys that T is
// read from and no others, with their types, at every depth. Keys that only one side is meant to
// have are named in except.
func Reads[T any](t *testing.T, schema, definition string, except ...string) {
	t.Helper()
	if definition != "" {
		definition = "/$defs/" + definition
	}
	for _, fault := range compare(compile(t, schema, definition), reflect.TypeFor[T](), except) {
		t.Error(fault)
	}
}

// Lists requires that the enum at a JSON pointer into a schema holds exactly these values.
func Lists[S ~string](t *testing.T, schema, pointer string, values []S) {
	t.Helper()
	var want, got []string
	for _, v := range values {
		want = append(want, string(v))
	}
	if enum := compile(t, schema, pointer).Enum; enum != nil {
		for _, v := range enum.Values {
			got = append(got, fmt.Sprint(v))
		}
	}
	slices.Sort(want)
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("%s#%s lists %v, and the reader takes %v", schema, pointer, got, want)
	}
}

// Validate returns what a schema has against a file.
func Validate(t *testing.T, schema, path string) error {
	t.Helper()
	v, err := input.Load(path, input.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return compile(t, schema, "").Validate(v.Any())
}

// Accepts requires that some files match each pattern, and that all of them fit a schema.
func Accepts(t *testing.T, schema string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		paths, err := filepath.Glob(pattern)
		if len(paths) == 0 {
			t.Errorf("no file matches %s (%v)", pattern, err)
		}
		for _, path := range paths {
			if err := Validate(t, schema, path); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}

// Path returns the file of a schema, from the folder of any package.
func Path(t *testing.T, schema string) string {
	t.Helper()
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, missing := os.Stat(filepath.Join(dir, "go.mod")); missing == nil {
			return filepath.Join(dir, "docs", "schemas", schema+".schema.json")
		}
	}
	t.Fatalf("the test runs outside the module (%v)", err)
	return ""
}

func compile(t *testing.T, schema, pointer string) *jsonschema.Schema {
	t.Helper()
	compiled, err := jsonschema.NewCompiler().Compile(Path(t, schema) + "#" + pointer)
	if err != nil {
		t.Fatal(err)
	}
	return compiled
}

// compare returns each way in which a schema departs from how a type is read.
func compare(s *jsonschema.Schema, t reflect.Type, except []string) (faults []string) {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch reflect.New(t).Interface().(type) {
	case *input.Value, *any, *time.Time, *time.Duration, input.Unmarshaler, encoding.TextUnmarshaler, json.Unmarshaler:
		return nil // It reads itself.
	}
	want := "number"
	switch t.Kind() {
	case reflect.Struct, reflect.Map:
		want = "object"
	case reflect.Slice:
		want = "array"
	case reflect.String:
		want = "string"
	case reflect.Bool:
		want = "boolean"
	case reflect.Int, reflect.Int64:
		want = "integer"
	}
	branch := branchOf(s, want)
	switch {
	case branch == nil:
		return []string{fmt.Sprintf("%s is read as %s", s.Location, want)}
	case t.Kind() == reflect.Struct:
		return compareKeys(branch, t, except)
	case t.Kind() == reflect.Slice && branch.Items2020 != nil:
		return compare(branch.Items2020, t.Elem(), except)
	}
	return nil
}

func compareKeys(s *jsonschema.Schema, t reflect.Type, except []string) (faults []string) {
	unread := maps.Clone(s.Properties)
	for _, f := range input.Fields(t) {
		var listed []string
		for key, property := range s.Properties {
			if slices.ContainsFunc(f.Keys, func(name string) bool { return input.Fold(name) == input.Fold(key) }) {
				delete(unread, key)
				listed, faults = append(listed, key), append(faults, compare(property, f.Type, except)...)
			}
		}
		switch {
		case slices.Contains(except, f.Keys[0]):
		case listed == nil:
			faults = append(faults, fmt.Sprintf("%s lacks %q", s.Location, f.Keys[0]))
		case f.Required && !slices.ContainsFunc(listed, func(key string) bool { return slices.Contains(s.Required, key) }):
			faults = append(faults, fmt.Sprintf("%s does not require %q", s.Location, f.Keys[0]))
		}
	}
	for key := range unread {
		if key != input.SchemaKey && !slices.Contains(except, key) {
			faults = append(faults, fmt.Sprintf("%s has %q, which is not read", s.Location, key))
		}
	}
	return faults
}

// branchOf returns the part of a schema that admits a JSON type, or nil.
func branchOf(s *jsonschema.Schema, want string) *jsonschema.Schema {
	if s.Types != nil && slices.Contains(s.Types.ToStrings(), want) || s.Enum != nil && want == "string" || s.Const != nil {
		return s
	}
	for _, other := range append([]*jsonschema.Schema{s.Ref}, s.AnyOf...) {
		if other != nil {
			if branch := branchOf(other, want); branch != nil {
				return branch
			}
		}
	}
	return nil
}
