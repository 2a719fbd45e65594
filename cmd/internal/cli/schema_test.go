package cli

import (
	"bytes"
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/memeval/memeval/internal/config"
	"github.com/memeval/memeval/internal/input/schematest"
	"github.com/memeval/memeval/judge/graph"
	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/timeline/repair"
)

const exampleFiles = "../../../examples/files/"

var updateSchema = flag.Bool("update-schema", false, "write the schema of memeval.yaml again")

func TestTheConfigurationSchemaHasEveryFlag(t *testing.T) {
	path, want := schematest.Path(t, "memeval"), config.Schema(newRoot(nil, io.Discard, io.Discard))
	if *updateSchema {
		if err := os.WriteFile(path, want, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	// Rewording a flag's help does not outdate the schema.
	help := regexp.MustCompile(`"description":"(\\.|[^"\\])*"`)
	if got, err := os.ReadFile(path); err != nil || !bytes.Equal(help.ReplaceAll(got, nil), help.ReplaceAll(want, nil)) {
		t.Fatalf("the flags have changed (%v): run `go test ./cmd/internal/cli -run ConfigurationSchema -update-schema`", err)
	}
	for text, valid := range map[string]bool{
		"k: [4, 10]\nsystem: [rag, {mine: memory}]\nprice: {small: 0.15/0.60}\nreport: {args: [a], format: csv}": true,
		"gate: own.json\nscore: true":     true,
		"gate: {junit: a.xml}\nscore: {}": true,
		"data: {check: {strict: true}}":   true,
		"retreival-only: true":            false,
		"report: {retriever: bm25}":       false,
		"data: {check: {sessions: 3}}":    false,
		"run: {limit: many}":              false,
	} {
		file := filepath.Join(t.TempDir(), config.DefaultFile)
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := schematest.Validate(t, "memeval", file); (err == nil) != valid {
			t.Errorf("%q: the schema says %v", text, err)
		}
		// The reader checks the keys whichever verb runs, and a value only under its own verb.
		if status, _, stderr := memeval(t, "run", "no-such.yaml", "--config", file); bytes.Contains([]byte(stderr), []byte("no-such.yaml")) != valid || status != exitBad {
			t.Errorf("%q: the reader says %s", text, stderr)
		}
	}
}

func TestSchemasMatchTheReaders(t *testing.T) {
	schematest.Reads[graph.Thresholds](t, "thresholds", "")
	schematest.Reads[facts.Field](t, "profile", "field")
	schematest.Lists(t, "profile", "/$defs/field/properties/kind", facts.Kinds())
	// What is left out is printed with an outcome, and plays no part in scoring it.
	schematest.Reads[repair.Label](t, "repair-labels", "label",
		"after_span", "speaker", "claim", "question", "answers", "answered_by", "source", "by", "session")
	for schema, file := range map[string]string{
		"thresholds": "thresholds.yaml", "profile": "profile.yaml", "repair-labels": "repair-labels.jsonl", "ratings": "ratings.jsonl",
	} {
		schematest.Accepts(t, schema, exampleFiles+file)
	}
	schematest.Accepts(t, "profile", "../../../memstore/facts/fields.yaml")
	schematest.Accepts(t, "suite", "starter/suite.yaml")
	schematest.Accepts(t, "memeval", "starter/memeval.yaml")
}
