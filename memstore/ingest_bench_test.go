//go:build integration

package memstore_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
)

// BenchmarkIngestion feeds one LoCoMo conversation to the memory, with no cache, until it has
// answered a question. It reports that time as a multiple of the time to embed the same turns.
func BenchmarkIngestion(b *testing.B) {
	d, err := datasets.Open(filepath.Join(os.Getenv("MEMEVAL_TEST_DATA"), "locomo", "locomo10.json"), datasets.Options{})
	if err != nil {
		b.Fatalf("set MEMEVAL_TEST_DATA: %v", err)
	}
	embedder, err := model.OpenEmbedder(b.Context(), model.DefaultEmbedder, model.LocalOptions{})
	if err != nil {
		b.Fatal(err)
	}
	for u, err := range d.Each {
		if err != nil {
			b.Fatal(err)
		}
		var lines []string
		for _, s := range u.Sessions {
			for _, t := range s.Turns {
				lines = append(lines, t.Line())
			}
		}
		var embedding, ingesting time.Duration
		for b.Loop() {
			began := time.Now()
			if _, err := embedder.Embed(b.Context(), lines); err != nil {
				b.Fatal(err)
			}
			embedding, began = embedding+time.Since(began), time.Now()
			m := remember(b, memstore.Options{Options: retrieval.Options{Embedder: embedder}}, u.Sessions)
			if _, err := m.Retrieve(b.Context(), agent.Query{Text: "What happened?"}); err != nil {
				b.Fatal(err)
			}
			ingesting += time.Since(began)
		}
		b.ReportMetric(float64(ingesting)/float64(embedding), "x-embedding")
		break
	}
}
