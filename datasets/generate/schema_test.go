package generate

import (
	"testing"

	"github.com/memeval/memeval/internal/input/schematest"
)

func TestSchemasMatchTheReaders(t *testing.T) {
	schematest.Reads[World](t, "world", "")
	schematest.Accepts(t, "world", "lives/library.yaml", "lives/co*.yaml", "lives/*-support.yaml", "../../examples/files/world.yaml")
}
