package relapse

import (
	"testing"

	"github.com/memeval/memeval/internal/input/schematest"
	"github.com/memeval/memeval/timeline/contract"
)

func TestSchemasMatchTheReaders(t *testing.T) {
	schematest.Reads[Task](t, "tasks", "record")
	schematest.Reads[Clause](t, "clauses", "record")
	schematest.Lists(t, "clauses", "/$defs/check/properties/kind", contract.Kinds())
	schematest.Accepts(t, "tasks", "data/tasks.yaml", "../../examples/files/tasks.yaml")
	schematest.Accepts(t, "clauses", "data/clauses.yaml", "../../examples/files/clauses.yaml")
}
