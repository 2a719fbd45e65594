package model

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tiny "github.com/memeval/memeval/internal/encoder/encodertest"
)

// configured is a tiny model whose config.json ends with the given keys, which override its own.
func configured(t *testing.T, keys string) *tiny.Model {
	m := tiny.New(t, 1)
	m.Set("classifier.weight", make([]float32, 3*tiny.Hidden), 3, tiny.Hidden)
	m.Set("classifier.bias", []float32{0, float32(math.Log(6)), float32(math.Log(3))}, 3)
	m.Save(t)
	config := strings.TrimSpace(string(ok(os.ReadFile(filepath.Join(m.Dir, "config.json")))))
	m.Write(t, "config.json", config[:len(config)-1]+", "+keys+"}")
	return m
}

const nliLabels = `"id2label": {"0": "entailment", "1": "neutral", "2": "CONTRADICTION"}`

func TestNLIFindsItsLabelByName(t *testing.T) {
	n := CacheNLI(ok(OpenNLI(t.Context(), configured(t, nliLabels).Dir, LocalOptions{})), nil)
	if got := ok(n.Contradiction(t.Context(), []Pair{{"tea", strings.Repeat("no tea ", 500)}})); math.Abs(float64(got[0])-0.3) > 1e-6 {
		t.Errorf("got %v, want 3 in 10", got)
	}
}

func TestNLIAndRoBERTaAreRefusedWhereTheyWouldBeWrong(t *testing.T) {
	roberta := configured(t, nliLabels+`, "model_type": "roberta"`)
	roberta.Write(t, "vocab.json", `{"<s>": 0, "</s>": 2}`)
	_, vocabulary := OpenNLI(t.Context(), roberta.Dir, LocalOptions{})
	_, embedder := OpenEmbedder(t.Context(), roberta.Dir, LocalOptions{})
	_, labels := OpenNLI(t.Context(), tiny.New(t, 1).Dir, LocalOptions{})
	for want, err := range map[string]error{"English RoBERTa": vocabulary, "architecture is roberta": embedder, `"contradiction" among`: labels} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
