package model

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	tiny "github.com/memeval/memeval/internal/encoder/encodertest"
)

const poolingModules = `[{"path": "", "type": "sentence_transformers.models.Transformer"},
	{"path": "pool", "type": "sentence_transformers.models.Pooling"}]`

// ok returns a call's result, and stops the test binary if the call failed.
func ok[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// sentenceModel is a tiny model with mean pooling, and then the given names and contents of files.
func sentenceModel(t *testing.T, files ...string) *tiny.Model {
	m := tiny.New(t, 1)
	for pair := range slices.Chunk(append([]string{"modules.json", poolingModules, "pool/config.json", `{"pooling_mode": "mean"}`}, files...), 2) {
		m.Write(t, pair[0], pair[1])
	}
	return m
}

func embedderAt(t *testing.T, m *tiny.Model) Embedder {
	return ok(OpenEmbedder(t.Context(), m.Dir, LocalOptions{}))
}

func vectorOf(t *testing.T, e Embedder, text string) []float32 {
	return ok(e.Embed(t.Context(), []string{text}))[0]
}

func TestPoolingFollowsTheModel(t *testing.T) {
	m := tiny.New(t, 1)
	// With no gain or bias in the last normalisation all states are equally long, so the token
	// embedder's unit vectors pool to the same direction.
	m.Weights["bert.encoder.layer.1.output.LayerNorm.weight"] = slices.Repeat([]float32{1}, tiny.Hidden)
	clear(m.Weights["bert.encoder.layer.1.output.LayerNorm.bias"])
	m.Save(t)
	m.Write(t, "modules.json", poolingModules)
	tokens := ok(ok(OpenTokenEmbedder(t.Context(), m.Dir, 0, LocalOptions{})).EmbedTokens(t.Context(), []string{"my cat"}))[0]
	if len(tokens) != 7 {
		t.Fatalf("%d tokens, want 7", len(tokens))
	}
	for config, fold := range map[string]func(a, b float32) float32{
		`{"pooling_mode_mean_tokens": true, "pooling_mode_cls_token": false}`: func(a, b float32) float32 { return a + b },
		`{"pooling_mode_cls_token": true}`:                                    func(a, _ float32) float32 { return a },
		`{"pooling_mode": ["max"]}`:                                           func(a, b float32) float32 { return max(a, b) },
	} {
		want := slices.Clone(tokens[0])
		for _, token := range tokens[1:] {
			for j := range want {
				want[j] = fold(want[j], token[j])
			}
		}
		m.Write(t, "pool/config.json", config)
		if cos := innerProduct(vectorOf(t, embedderAt(t, m), "my cat"), want) / math.Sqrt(innerProduct(want, want)); math.Abs(cos-1) > 1e-5 {
			t.Errorf("%s: cosine %v", config, cos)
		}
	}
}

func TestLengthFollowsTheModel(t *testing.T) {
	e := embedderAt(t, sentenceModel(t, "sentence_bert_config.json", `{"max_seq_length": 8}`))
	want := vectorOf(t, e, "abc def")
	if !slices.Equal(vectorOf(t, e, "abc def ghi"), want) || slices.Equal(vectorOf(t, e, "abc dex"), want) {
		t.Error("the text was not cut after six tokens")
	}
}

func TestPromptsFollowTheModel(t *testing.T) {
	plain := embedderAt(t, sentenceModel(t))
	prompted := embedderAt(t, sentenceModel(t, "config_sentence_transformers.json", `{"prompts": {"query": "q: ", "passage": "p: "}}`))
	for _, e := range []Embedder{prompted, CacheEmbedder(prompted, nil)} {
		if !slices.Equal(vectorOf(t, e, "tea"), vectorOf(t, plain, "p: tea")) || !slices.Equal(vectorOf(t, ForQueries(e), "tea"), vectorOf(t, plain, "q: tea")) {
			t.Errorf("%T: wrong prompts", e)
		}
	}
}

func TestOpeningRefusesWhatItWouldGetWrong(t *testing.T) {
	for want, files := range map[string][]string{
		"architecture is mpnet": {"config.json", `{"model_type": "mpnet"}`},
		"models.Dense is not":   {"modules.json", `[{"type": "sentence_transformers.models.Dense"}]`},
		`"lasttoken"`:           {"pool/config.json", `{"pooling_mode_lasttoken": true}`},
		"tokenizer_config.json": {"tokenizer_config.json", `{`},
	} {
		dir := sentenceModel(t, files...).Dir
		if _, err := OpenEmbedder(t.Context(), dir, LocalOptions{}); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), dir) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	m := tiny.New(t, 1)
	m.Write(t, "config.json", `{"architectures": ["BertModel"],`+string(ok(os.ReadFile(filepath.Join(m.Dir, "config.json")))[1:]))
	_, reranker := OpenReranker(t.Context(), m.Dir, LocalOptions{})
	_, extractor := OpenExtractor(t.Context(), m.Dir, LocalOptions{})
	_, layer := OpenTokenEmbedder(t.Context(), m.Dir, 3, LocalOptions{})
	if reranker == nil || extractor == nil || layer == nil {
		t.Errorf("want three errors, got %v, %v and %v", reranker, extractor, layer)
	}
}

func TestOfflineWithNoModelIsUnavailable(t *testing.T) {
	t.Setenv("HF_HUB_CACHE", t.TempDir())
	t.Setenv("HF_HUB_OFFLINE", "1")
	if _, err := OpenEmbedder(t.Context(), DefaultEmbedder, LocalOptions{}); !errors.Is(err, ErrUnavailable) {
		t.Errorf("got %v", err)
	}
}

func TestDamagedWeightsAreFatal(t *testing.T) {
	for want, damage := range map[string]func(*tiny.Model){
		"not a number": func(m *tiny.Model) {
			m.Weights["bert.encoder.layer.0.intermediate.dense.weight"][5] = float32(math.NaN())
		},
		"is missing": func(m *tiny.Model) { delete(m.Weights, "bert.encoder.layer.1.output.dense.bias") },
	} {
		m := tiny.New(t, 1)
		damage(m)
		m.Save(t)
		if _, err := embedderAt(t, m).Embed(t.Context(), []string{"tea"}); !errors.Is(err, ErrFatal) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRerankerCutsOnlyWhatDoesNotFit(t *testing.T) {
	r := ok(OpenReranker(t.Context(), tiny.New(t, 1).Dir, LocalOptions{}))
	fits := strings.Repeat("a ", tiny.Positions-6)
	s := ok(r.Rerank(t.Context(), "who", []string{fits, fits + "more words", fits[2:], ""}))
	if len(s) != 4 || s[0] != s[1] || s[0] == s[2] {
		t.Errorf("got %v", s)
	}
}

func TestExtractorReadsEveryWindow(t *testing.T) {
	// Nothing but the first element of a token's own embedding reaches the head, and only ##z has one.
	m := tiny.New(t, 1)
	for name, w := range m.Weights {
		clear(w)
		if strings.HasSuffix(name, "LayerNorm.weight") {
			copy(w, slices.Repeat([]float32{1}, tiny.Hidden))
		}
	}
	words := m.Weights["bert.embeddings.word_embeddings.weight"]
	words[len(words)-tiny.Hidden] = 1
	m.Weights["qa_outputs.weight"][0], m.Weights["qa_outputs.weight"][tiny.Hidden] = 1, 1
	m.Save(t)

	passages := []string{" "}
	for before := range 150 {
		passages = append(passages, "é "+strings.Repeat("a ", before)+"Hazel"+strings.Repeat(" b", 150-before))
	}
	got := ok(ok(OpenExtractor(t.Context(), m.Dir, LocalOptions{})).Extract(t.Context(), strings.Repeat("who? ", 40), passages))
	if got[0] != (Extract{Score: noSpan}) {
		t.Errorf("a blank passage gave %+v", got[0])
	}
	for i, p := range passages[1:] {
		if e := got[i+1]; p[e.Start:e.End] != "Hazel" || e.Score <= e.NoAnswer {
			t.Fatalf("after %d words: got %q, %+v", i, p[e.Start:e.End], e)
		}
	}
}
