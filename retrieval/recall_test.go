//go:build integration && !windows

package retrieval

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/cache"
	"github.com/memeval/memeval/model"
)

// realVectors embeds the first n distinct windows of the public chats, and 100 of their questions.
func realVectors(t testing.TB, n int) (stored, queries [][]float32) {
	dir := os.Getenv("MEMEVAL_TEST_DATA")
	if dir == "" {
		t.Skip("MEMEVAL_TEST_DATA is not set")
	}
	var texts, questions []string
	seen := map[string]bool{}
	for _, name := range []string{"locomo/locomo10.json", "longmemeval/s-sample.json.gz"} {
		if len(texts) >= n {
			break
		}
		d, err := datasets.Open(filepath.Join(dir, name), datasets.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for u, err := range d.Each {
			if err != nil {
				t.Fatal(err)
			}
			for _, s := range u.Sessions {
				for _, turn := range s.Turns {
					for _, w := range windows(turn) {
						if !seen[w] {
							seen[w], texts = true, append(texts, w)
						}
					}
				}
			}
			for _, q := range u.Questions {
				questions = append(questions, q.Query)
			}
			if len(texts) >= n {
				break
			}
		}
	}
	texts = texts[:n]
	for i := range 100 {
		texts = append(texts, questions[i*len(questions)/100])
	}
	e, err := model.OpenEmbedder(t.Context(), model.DefaultEmbedder, model.LocalOptions{})
	if err != nil {
		t.Fatal(err)
	}
	store := cache.Open(cache.Dir(), os.Stderr)
	defer func() { _ = store.Close() }()
	all, err := model.CacheEmbedder(e, store).Embed(t.Context(), texts)
	if err != nil {
		t.Fatal(err)
	}
	return all[:n], all[n:]
}

func sealedRecall(t testing.TB, stored, queries [][]float32) (v *vectors, recall float64) {
	v = &vectors{all: stored}
	if err := v.seal(t.Context(), nil); err != nil {
		t.Fatal(err)
	}
	for _, q := range queries {
		recall += v.recall(q, v.nearest(q, DefaultDepth), recallAt) / float64(len(queries))
	}
	if recall < 0.99 {
		t.Errorf("recall@10 is %.4f at %d vectors", recall, len(stored))
	}
	return v, recall
}

func TestHNSWFindsTheNeighboursOfRealEmbeddings(t *testing.T) {
	stored, queries := realVectors(t, 600)
	sealedRecall(t, stored, queries)
}

// BenchmarkStores times a query to each store, and reports the recall of HNSW. Its first run embeds
// 20,000 texts, which takes some minutes.
func BenchmarkStores(b *testing.B) {
	for _, n := range []int{600, 5000, 20000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			stored, queries := realVectors(b, n)
			sealed, recall := sealedRecall(b, stored, queries)
			for i, v := range []*vectors{sealed, {all: stored}} {
				b.Run(string([]Store{HNSW, Exact}[i]), func(b *testing.B) {
					for j := 0; b.Loop(); j++ {
						v.nearest(queries[j%len(queries)], DefaultDepth)
					}
					if v == sealed {
						b.ReportMetric(recall, "recall@10")
					}
				})
			}
		})
	}
}
