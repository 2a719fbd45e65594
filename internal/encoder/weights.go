package encoder

import (
	"fmt"
	"strings"
	"sync"

	"github.com/memeval/memeval/internal/encoder/kernel"
	"github.com/memeval/memeval/internal/encoder/safetensors"
)

// Model is a loaded encoder. It is safe for concurrent use.
type Model struct {
	config Config
	kernel *kernel.Set
	file   *safetensors.File
	prefix string // of the encoder's tensors, when it was saved with a head

	// The embedding tables stay in the mapped file, since a run reads few of their rows.
	words, positions, types safetensors.Tensor
	norm                    kernel.Norm
	layers                  []layer
}

// layer is one transformer block. Each dense layer is packed when it is first used.
type layer struct {
	attend, mix, expand, contract func() *kernel.Dense // attend gives queries, keys and values
	afterMix, afterContract       kernel.Norm
}

// layerNames are the names of a block's tensors in one family of models.
type layerNames struct{ block, query, key, value, mix, afterMix, expand, contract, afterContract string }

var (
	bertNames = layerNames{
		"encoder.layer.%d.", "attention.self.query", "attention.self.key", "attention.self.value",
		"attention.output.dense", "attention.output.LayerNorm", "intermediate.dense", "output.dense", "output.LayerNorm",
	}
	distilNames = layerNames{
		"transformer.layer.%d.", "attention.q_lin", "attention.k_lin", "attention.v_lin",
		"attention.out_lin", "sa_layer_norm", "ffn.lin1", "ffn.lin2", "output_layer_norm",
	}
)

// Load maps a safetensors file and checks that it holds the model that c describes.
func Load(path string, c Config, k *kernel.Set) (*Model, error) {
	file, err := safetensors.Open(path)
	if err != nil {
		return nil, err
	}
	m := &Model{config: c, kernel: k, file: file}
	names, prefix := bertNames, "bert."
	if c.Distilled {
		names, prefix = distilNames, "distilbert."
	} else if c.RoBERTa {
		prefix = "roberta."
	}
	if file.Has(prefix + "embeddings.word_embeddings.weight") {
		m.prefix = prefix
	}
	l := loader{Model: m}
	m.words = l.tensor("embeddings.word_embeddings.weight", c.Vocab, c.Hidden)
	m.positions = l.tensor("embeddings.position_embeddings.weight", c.firstPosition+c.Positions, c.Hidden)
	if !c.Distilled {
		m.types = l.tensor("embeddings.token_type_embeddings.weight", c.Types, c.Hidden)
	}
	m.norm = l.layerNorm("embeddings.LayerNorm")
	for i := 0; i < c.Layers && l.err == nil; i++ {
		p := fmt.Sprintf(names.block, i)
		attention := k
		if i >= c.Layers-2 {
			attention = k.Fine() // These make much of the error of 8 bits, and little of the work.
		}
		m.layers = append(m.layers, layer{
			attend:        l.dense(attention, c.Hidden, c.Hidden, p+names.query, p+names.key, p+names.value),
			mix:           l.dense(k, c.Hidden, c.Hidden, p+names.mix),
			expand:        l.dense(k, c.Hidden, c.Inner, p+names.expand),
			contract:      l.dense(k, c.Inner, c.Hidden, p+names.contract),
			afterMix:      l.layerNorm(p + names.afterMix),
			afterContract: l.layerNorm(p + names.afterContract),
		})
	}
	if l.err != nil {
		return nil, l.err
	}
	return m, nil
}

// loader reads tensors and keeps the first error.
type loader struct {
	*Model
	err error
}

// oldNames turns a normalisation's tensor names into those of the first BERT releases.
var oldNames = strings.NewReplacer("LayerNorm.weight", "LayerNorm.gamma", "LayerNorm.bias", "LayerNorm.beta")

func (l *loader) tensor(name string, shape ...int) (t safetensors.Tensor) {
	for _, other := range []string{l.prefix + name, l.prefix + oldNames.Replace(name)} {
		if l.file.Has(other) {
			name = other
			break
		}
	}
	if l.err == nil {
		t, l.err = l.file.Tensor(name, shape...)
	}
	return t
}

func (l *loader) vector(name string, n int) []float32 {
	t := l.tensor(name, n)
	if l.err != nil {
		return nil
	}
	v := make([]float32, n)
	t.Row(v, 0)
	return v
}

func (l *loader) layerNorm(name string) kernel.Norm {
	n := l.config.Hidden
	return kernel.Norm{Gain: l.vector(name+".weight", n), Bias: l.vector(name+".bias", n), Epsilon: l.config.Epsilon}
}

// dense joins the named layers, each of the given size, side by side.
func (l *loader) dense(k *kernel.Set, in, out int, names ...string) func() *kernel.Dense {
	var weights []safetensors.Tensor
	var bias []float32
	for _, name := range names {
		weights = append(weights, l.tensor(name+".weight", out, in))
		bias = append(bias, l.vector(name+".bias", out)...)
	}
	return sync.OnceValue(func() *kernel.Dense {
		d := k.NewDense(in, bias, func(dst []float32, j int) { weights[j/out].Row(dst, j%out) })
		for _, w := range weights {
			w.Release()
		}
		return d
	})
}
