package reports

import (
	"testing"

	"github.com/memeval/memeval/internal/input/schematest"
)

func TestSchemasMatchTheReaders(t *testing.T) {
	schematest.Reads[exclusion](t, "exclusions", "record")
	schematest.Accepts(t, "exclusions", "../examples/files/exclusions.jsonl")
}
