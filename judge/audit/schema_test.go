package audit

import (
	"testing"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/input/schematest"
)

func TestSchemasMatchTheReaders(t *testing.T) {
	schematest.Reads[row](t, "judge-labels", "record", "correct")
	schematest.Lists(t, "judge-labels", "/$defs/record/properties/capability", datasets.Capabilities())
	schematest.Accepts(t, "judge-labels", "../../examples/files/judge-labels.jsonl")
}
