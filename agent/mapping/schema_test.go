package mapping

import (
	"testing"

	"github.com/memeval/memeval/internal/input/schematest"
)

func TestSchemasMatchTheReaders(t *testing.T) {
	schematest.Reads[file](t, "mapping", "")
	schematest.Reads[paramFile](t, "mapping", "param")
	schematest.Accepts(t, "mapping", "builtin/*.yaml", "../mcp/*.yaml", "../../examples/langgraph/*.yaml")
}
