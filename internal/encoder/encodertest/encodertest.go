// Package encodertest writes tiny models with random weights, for tests that run without a download.
package encodertest

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The model's sizes. Only the width is a multiple of any vector length.
const (
	Hidden    = 24
	Inner     = 37
	Layers    = 2
	Heads     = 4
	Positions = 60
)

// Model is a BERT with a classifier head and a question-answering head. Its vocabulary spells
// words in the letters a to z.
type Model struct {
	Dir     string
	Weights map[string][]float32
	shapes  map[string][]int
}

// New writes a model to a temporary folder.
func New(t testing.TB, seed uint64) *Model {
	m := &Model{t.TempDir(), map[string][]float32{}, map[string][]int{}}
	vocab := strings.Fields("[PAD] [UNK] [CLS] [SEP] [MASK] . ? :")
	for c := 'a'; c <= 'z'; c++ {
		vocab = append(vocab, string(c), "##"+string(c))
	}
	m.Write(t, "vocab.txt", strings.Join(vocab, "\n")+"\n")
	m.Write(t, "config.json", fmt.Sprintf(`{"model_type": "bert", "hidden_size": %d, "intermediate_size": %d,
		"num_hidden_layers": %d, "num_attention_heads": %d, "max_position_embeddings": %d, "vocab_size": %d,
		"id2label": {"0": "relevant"}}`, Hidden, Inner, Layers, Heads, Positions, len(vocab)))

	rng := rand.New(rand.NewPCG(seed, 0))
	add := func(name string, mean float64, shape ...int) {
		n := 1
		for _, size := range shape {
			n *= size
		}
		for range n {
			m.Weights[name] = append(m.Weights[name], float32(mean+rng.NormFloat64()/4))
		}
		m.shapes[name] = shape
	}
	dense := func(name string, in, out int) {
		add(name+".weight", 0, out, in)
		add(name+".bias", 0, out)
	}
	norm := func(name string) {
		add(name+".LayerNorm.weight", 1, Hidden)
		add(name+".LayerNorm.bias", 0, Hidden)
	}
	add("bert.embeddings.word_embeddings.weight", 0, len(vocab), Hidden)
	add("bert.embeddings.position_embeddings.weight", 0, Positions, Hidden)
	add("bert.embeddings.token_type_embeddings.weight", 0, 2, Hidden)
	norm("bert.embeddings")
	for i := range Layers {
		p := fmt.Sprintf("bert.encoder.layer.%d.", i)
		for _, name := range []string{"self.query", "self.key", "self.value", "output.dense"} {
			dense(p+"attention."+name, Hidden, Hidden)
		}
		norm(p + "attention.output")
		dense(p+"intermediate.dense", Hidden, Inner)
		dense(p+"output.dense", Inner, Hidden)
		norm(p + "output")
	}
	dense("bert.pooler.dense", Hidden, Hidden)
	dense("classifier", Hidden, 1)
	dense("qa_outputs", Hidden, 2)
	m.Save(t)
	return m
}

// Set replaces a tensor with one of another shape. Save writes it.
func (m *Model) Set(name string, values []float32, shape ...int) {
	m.Weights[name], m.shapes[name] = values, shape
}

// Save writes m.Weights to model.safetensors.
func (m *Model) Save(t testing.TB) {
	header := map[string]any{}
	var data []byte
	for _, name := range slices.Sorted(maps.Keys(m.Weights)) {
		start := len(data)
		data, _ = binary.Append(data, binary.LittleEndian, m.Weights[name]) // Floats always encode.
		header[name] = map[string]any{"dtype": "F32", "shape": m.shapes[name], "data_offsets": []int{start, len(data)}}
	}
	text, err := json.Marshal(header)
	if err != nil {
		t.Fatal(err)
	}
	m.Write(t, "model.safetensors", string(slices.Concat(binary.LittleEndian.AppendUint64(nil, uint64(len(text))), text, data)))
}

// Write adds or replaces one of the model's files.
func (m *Model) Write(t testing.TB, name, content string) {
	path := filepath.Join(m.Dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}
