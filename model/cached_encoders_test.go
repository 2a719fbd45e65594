package model

import (
	"context"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	tiny "github.com/memeval/memeval/internal/encoder/encodertest"
)

func emptyStore(t *testing.T) *Cache {
	store := OpenCache(t.TempDir(), os.Stderr)
	t.Cleanup(func() { _ = store.Close() })
	return store
}

func TestACachedRerunNeedsNoWeights(t *testing.T) {
	ctx, dir, store, texts := t.Context(), tiny.New(t, 1).Dir, emptyStore(t), []string{"green tea", "", "black coffee", "green tea"}
	open := func() (Embedder, Reranker, Extractor) {
		return ok(OpenEmbedder(ctx, dir, LocalOptions{})), ok(OpenReranker(ctx, dir, LocalOptions{})), ok(OpenExtractor(ctx, dir, LocalOptions{}))
	}
	cached := func(e Embedder, r Reranker, x Extractor) (Embedder, Reranker, Extractor) {
		return CacheEmbedder(e, store), CacheReranker(r, store), CacheExtractor(x, store)
	}
	outputs := func(e Embedder, r Reranker, x Extractor) (out []any) {
		for _, q := range []string{"what", "which"} {
			out = append(out, ok(e.Embed(ctx, texts)), ok(r.Rerank(ctx, q, texts)), ok(x.Extract(ctx, q, texts)))
		}
		return out
	}
	want, first := outputs(open()), outputs(cached(open()))
	e, r, x := cached(open())
	if err := os.Remove(filepath.Join(dir, weightsFile)); err != nil {
		t.Fatal(err)
	}
	if again := outputs(e, r, x); !reflect.DeepEqual(first, want) || !reflect.DeepEqual(again, want) {
		t.Errorf("got %v and then %v, want %v", first, again, want)
	}
}

func TestAChangedModelNeverHits(t *testing.T) {
	m, store := sentenceModel(t), emptyStore(t)
	weights := filepath.Join(m.Dir, weightsFile)
	for name, change := range map[string]func(){
		"pooling": func() { m.Write(t, "pool/config.json", `{"pooling_mode": "cls"}`) },
		"weights of the same size and time": func() {
			when := ok(os.Stat(weights)).ModTime()
			m.Weights = tiny.New(t, 2).Weights
			m.Save(t)
			if err := os.Chtimes(weights, when, when); err != nil {
				t.Fatal(err)
			}
		},
	} {
		before := vectorOf(t, CacheEmbedder(embedderAt(t, m), store), "tea")
		change()
		if slices.Equal(vectorOf(t, CacheEmbedder(embedderAt(t, m), store), "tea"), before) {
			t.Errorf("%s: got the old vector", name)
		}
	}
}

// constantEmbedder has a name and no identity.
type constantEmbedder []float32

func (constantEmbedder) Name() string { return "constant" }

func (c constantEmbedder) Embed(_ context.Context, texts []string) ([][]float32, error) {
	return slices.Repeat([][]float32{c}, len(texts)), nil
}

func TestEmbeddersWithoutAnIdentityShareNothing(t *testing.T) {
	store := emptyStore(t)
	for _, e := range []constantEmbedder{{1, 0}, {0, 1}} {
		if got := vectorOf(t, CacheEmbedder(e, store), "tea"); !slices.Equal(got, e) {
			t.Errorf("got %v, want %v", got, e)
		}
	}
}
