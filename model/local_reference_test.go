//go:build integration

package model

import (
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
)

// hfReference is testdata/local/inputs.json, and what reference.py recorded for it.
type hfReference struct {
	Texts, Pairs           []hfInput
	Uncased, Cased         [][]int
	Embeddings, E5, States [][]byte
	Scores                 []float32
	Extracts               []*Extract
}

type hfInput struct {
	Question, Text, Tail string
	Times                int
}

func (in hfInput) String() string { return strings.Repeat(in.Text, max(1, in.Times)) + in.Tail }

func readReference(t *testing.T) (ref hfReference, texts []string) {
	f := ok(os.Open("testdata/local/reference.json.gz"))
	defer func() { _ = f.Close() }()
	if err := json.NewDecoder(ok(gzip.NewReader(f))).Decode(&ref); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(ok(os.ReadFile("testdata/local/inputs.json")), &ref); err != nil {
		t.Fatal(err)
	}
	for _, in := range ref.Texts {
		texts = append(texts, in.String())
	}
	if len(texts) != len(ref.Embeddings) || len(ref.Pairs) != len(ref.Scores) || len(texts) < 200 {
		t.Fatal("run testdata/local/reference.py again")
	}
	return ref, texts
}

// requireCosines compares vectors with the reference's 16-bit ones, which lie end to end.
func requireCosines(t *testing.T, got [][]float32, packed []byte) {
	if len(packed) != 2*len(got)*len(got[0]) {
		t.Fatalf("%d vectors for %d bytes", len(got), len(packed))
	}
	worst := 1.0
	for i, v := range got {
		want := make([]float32, len(v))
		for j := range want {
			want[j] = float32(int16(binary.LittleEndian.Uint16(packed[2*(i*len(v)+j):])))
		}
		cos := innerProduct(v, want) / math.Sqrt(innerProduct(want, want))
		if worst = min(worst, cos); !(math.Abs(cos-1) <= 1e-4) {
			t.Errorf("vector %d: cosine %v", i, cos)
		}
	}
	t.Logf("lowest cosine of %d: %.7f", len(got), worst)
}

func TestReferenceTokens(t *testing.T) {
	ref, texts := readReference(t)
	for name, want := range map[string][][]int{DefaultEmbedder: ref.Uncased, DefaultExtractor: ref.Cased} {
		l := ok(openLocal(t.Context(), name, LocalOptions{}, func(*local, *modelFiles) error { return nil }))
		for i, text := range texts {
			var got []int
			for _, token := range l.tokenizer.Append(nil, text, -1) {
				got = append(got, int(token.ID), token.Start, token.End)
			}
			if !slices.Equal(got, want[i]) {
				t.Errorf("%s: %+.60q: ids and offsets\n got %v\nwant %v", name, text, got, want[i])
			}
		}
	}
}

func TestReferenceEmbeddings(t *testing.T) {
	ref, texts := readReference(t)
	for name, want := range map[string][][]byte{DefaultEmbedder: ref.Embeddings, "intfloat/e5-small-v2": ref.E5} {
		e := ok(OpenEmbedder(t.Context(), name, LocalOptions{}))
		got := ok(e.Embed(t.Context(), texts[:len(want)]))
		requireCosines(t, got, slices.Concat(want...))
		for i := 0; i < len(got); i += 7 {
			if !slices.Equal(vectorOf(t, e, texts[i]), got[i]) {
				t.Errorf("%s: text %d has another vector when alone", name, i)
			}
		}
	}
}

func TestReferenceUnderEightBits(t *testing.T) {
	ref, texts := readReference(t)
	texts = texts[:len(ref.Embeddings)]
	exact, coarse := ok(OpenEmbedder(t.Context(), DefaultEmbedder, LocalOptions{})), ok(OpenEmbedder(t.Context(), "int8:"+DefaultEmbedder, LocalOptions{}))
	want, worst := ok(exact.Embed(t.Context(), texts)), 1.0
	for i, got := range ok(coarse.Embed(t.Context(), texts)) {
		var cosine float64
		for j, v := range got {
			cosine += float64(v * want[i][j])
		}
		worst = min(worst, cosine)
		if !slices.Equal(got, want[i]) && exact.(*localEmbedder).Identity() == coarse.(*localEmbedder).Identity() {
			t.Fatal("different vectors would share a place in the cache")
		}
	}
	if t.Logf("lowest cosine: %.5f", worst); !(worst > 0.99) || coarse.Name() == exact.Name() {
		t.Errorf("%s has a lowest cosine of %v", coarse.Name(), worst)
	}
}

func TestReferenceHiddenStates(t *testing.T) {
	ref, texts := readReference(t)
	e := ok(OpenTokenEmbedder(t.Context(), DefaultTokenEmbedder, DefaultTokenLayer, LocalOptions{}))
	requireCosines(t, slices.Concat(ok(e.EmbedTokens(t.Context(), texts[9:12]))...), slices.Concat(ref.States...))
}

func TestReferenceScoresAndSpans(t *testing.T) {
	ref, _ := readReference(t)
	r, x := ok(OpenReranker(t.Context(), DefaultReranker, LocalOptions{})), ok(OpenExtractor(t.Context(), DefaultExtractor, LocalOptions{}))
	worst := map[string]float64{}
	compare := func(kind string, i int, got, want float32) {
		gap := math.Abs(float64(got - want))
		if worst[kind] = max(worst[kind], gap); !(gap < 0.02) {
			t.Errorf("pair %d: %s gives %v, want %v", i, kind, got, want)
		}
	}
	for i, p := range ref.Pairs {
		passage := []string{p.String()}
		compare("reranker", i, ok(r.Rerank(t.Context(), p.Question, passage))[0], ref.Scores[i])
		if want := ref.Extracts[i]; want != nil {
			got := ok(x.Extract(t.Context(), p.Question, passage))[0]
			compare("reader", i, got.Score, want.Score)
			compare("reader", i, got.NoAnswer, want.NoAnswer)
			if got.Start != want.Start || got.End != want.End {
				t.Errorf("pair %d: got %+v, want %+v", i, got, want)
			}
		}
	}
	t.Logf("largest differences in logits: %v", worst)
}

// BenchmarkEmbed embeds turns of 10 to 60 words on all cores.
func BenchmarkEmbed(b *testing.B) {
	e := ok(OpenEmbedder(b.Context(), DefaultEmbedder, LocalOptions{}))
	var texts []string
	for i := range 240 {
		texts = append(texts, strings.Repeat("We took the early ferry and walked along the quay. ", 1+i%6))
	}
	ok(e.Embed(b.Context(), texts[:1]))
	b.ReportAllocs()
	for b.Loop() {
		ok(e.Embed(b.Context(), texts))
	}
	b.ReportMetric(float64(b.N*len(texts))/b.Elapsed().Seconds(), "texts/s")
}
