package config

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/memeval/memeval/internal/input"
)

type object = map[string]any

// Schema returns the JSON Schema of the file for root's verbs, with one setting on each line.
func Schema(root *cobra.Command) []byte {
	settings := object{
		input.SchemaKey: object{"type": "string"},
		argsKey:         object{"description": "the verb's arguments"},
		datasetKey:      object{"description": "the argument of each verb that starts with DATASET"},
	}
	sections := object{}
	for _, verb := range verbs(root) {
		for _, f := range flagsOf(verb) {
			if settings[f.Name] == nil {
				_, usage := pflag.UnquoteUsage(f)
				settings[f.Name] = object{"description": verb.Name() + ": " + usage, "type": typesOf(root, f.Name)}
			}
		}
	}
	for _, sub := range root.Commands() {
		sections[sub.Name()] = sectionSchema(sub)
	}
	top := append(append(keysOf(root), namesBelow(root)...), input.SchemaKey)
	return fmt.Appendf(nil, `{
  "$schema": "https://json-schema.org/draft/2020-12/schema",
  "title": "memeval configuration",
  "description": "%s: flags for every verb, and a section for each verb. It is made from the verbs' flags.",
  "type": ["object", "null"],
  "$ref": "#/$defs/settings",
  "propertyNames": %s,
  "properties": %s,
  "$defs": {"settings": {"properties": %s}}
}
`, DefaultFile, oneLine(enum(top)), byLine(sections), byLine(settings))
}

// sectionSchema binds only a mapping, since a verb may share its name with a flag.
func sectionSchema(owner *cobra.Command) object {
	below := object{}
	for _, sub := range owner.Commands() {
		below[sub.Name()] = sectionSchema(sub)
	}
	return object{"$ref": "#/$defs/settings", "propertyNames": enum(append(keysOf(owner), namesBelow(owner)...)), "properties": below}
}

// typesOf returns the JSON types that a setting may have under any verb.
func typesOf(root *cobra.Command, name string) []string {
	types := []string{"null"}
	for _, verb := range verbs(root) {
		if verb.Name() == name {
			types = append(types, "object")
		}
		switch f := flagOf(verb, name); {
		case f == nil:
		case f.Value.Type() == "bool":
			types = append(types, "boolean")
		case strings.HasPrefix(f.Value.Type(), "int") && !strings.HasSuffix(f.Value.Type(), "Slice"):
			types = append(types, "integer")
		case f.Value.Type() == "float64":
			types = append(types, "number")
		default:
			types = append(types, "string", "number", "array", "object")
		}
	}
	return distinct(types)
}

func enum(names []string) object { return object{"enum": distinct(names)} }

func distinct(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

func oneLine(v any) []byte {
	text, _ := json.Marshal(v) // It holds only strings, lists and mappings.
	return text
}

func byLine(entries object) string {
	var lines []string
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		lines = append(lines, fmt.Sprintf("    %q: %s", key, oneLine(entries[key])))
	}
	return "{\n" + strings.Join(lines, ",\n") + "\n  }"
}
