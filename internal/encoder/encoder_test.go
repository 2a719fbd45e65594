package encoder

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	tiny "github.com/memeval/memeval/internal/encoder/encodertest"
	"github.com/memeval/memeval/internal/encoder/kernel"
)

func load(t *testing.T, files *tiny.Model, k *kernel.Set) *Model {
	b, _ := os.ReadFile(filepath.Join(files.Dir, "config.json"))
	c, err := ParseConfig(b)
	if err != nil {
		t.Fatal(err)
	}
	m, err := Load(filepath.Join(files.Dir, "model.safetensors"), c, k)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func randomInputs(lengths ...int) (inputs []Input) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, n := range lengths {
		in := Input{Second: rng.IntN(n)}
		for range n {
			in.IDs = append(in.IDs, rng.Int32N(60))
		}
		inputs = append(inputs, in)
	}
	return inputs
}

func states(t *testing.T, m *Model, inputs []Input, o Options) [][]float32 {
	out := make([][]float32, len(inputs))
	err := m.Run(t.Context(), inputs, o, func(i int, s kernel.Matrix) {
		for r := range s.Rows {
			out[i] = append(out[i], s.Row(r)...)
		}
	})
	if err != nil {
		t.Error(err)
	}
	return out
}

// textbook is BERT as the paper gives it, a token at a time in float64.
type textbook map[string][]float32

func (w textbook) dense(name string, x []float64) (y []float64) {
	for j, b := range w[name+".bias"] {
		y = append(y, float64(b))
		for k, v := range x {
			y[j] += v * float64(w[name+".weight"][j*len(x)+k])
		}
	}
	return y
}

func (w textbook) addNorm(name string, x, y []float64) {
	var mean, square float64
	for j := range x {
		x[j] += y[j]
		mean, square = mean+x[j]/tiny.Hidden, square+x[j]*x[j]/tiny.Hidden
	}
	for j := range x {
		x[j] = (x[j]-mean)/math.Sqrt(square-mean*mean)*float64(w[name+".LayerNorm.weight"][j]) + float64(w[name+".LayerNorm.bias"][j])
	}
}

func (w textbook) forward(in Input, layers int) (x [][]float64) {
	const size = tiny.Hidden / tiny.Heads
	for i, id := range in.IDs {
		rows := map[string]int{"word": int(id), "position": i, "token_type": 0}
		if in.Second > 0 && i >= in.Second {
			rows["token_type"] = 1
		}
		x = append(x, make([]float64, tiny.Hidden))
		for table, row := range rows {
			for j := range tiny.Hidden {
				x[i][j] += float64(w["bert.embeddings."+table+"_embeddings.weight"][row*tiny.Hidden+j])
			}
		}
		w.addNorm("bert.embeddings", x[i], make([]float64, tiny.Hidden))
	}
	for l := range layers {
		p := fmt.Sprintf("bert.encoder.layer.%d.", l)
		var keys, values [][]float64
		for _, v := range x {
			keys, values = append(keys, w.dense(p+"attention.self.key", v)), append(values, w.dense(p+"attention.self.value", v))
		}
		for _, v := range x {
			query, mixed := w.dense(p+"attention.self.query", v), make([]float64, tiny.Hidden)
			for j := range mixed {
				var total float64
				for other := range x {
					var score float64
					for k := j / size * size; k < (j/size+1)*size; k++ {
						score += query[k] * keys[other][k]
					}
					weight := math.Exp(score / math.Sqrt(size))
					total, mixed[j] = total+weight, mixed[j]+weight*values[other][j]
				}
				mixed[j] /= total
			}
			w.addNorm(p+"attention.output", v, w.dense(p+"attention.output.dense", mixed))
			inner := w.dense(p+"intermediate.dense", v)
			for j, u := range inner {
				inner[j] = u / 2 * (1 + math.Erf(u/math.Sqrt2))
			}
			w.addNorm(p+"output", v, w.dense(p+"output.dense", inner))
		}
	}
	return x
}

func TestForwardPassIsBERT(t *testing.T) {
	files, inputs := tiny.New(t, 1), randomInputs(1, 7, 16, 49, tiny.Positions)
	for _, o := range []Options{{Layers: 1}, {Layers: 2}, {Layers: 2, FirstOnly: true}} {
		for _, k := range kernel.Sets() {
			for i, got := range states(t, load(t, files, k), inputs, o) {
				want := slices.Concat(textbook(files.Weights).forward(inputs[i], o.Layers)...)
				if o.FirstOnly {
					want = want[:tiny.Hidden]
				}
				if !slices.EqualFunc(got, want, func(g float32, w float64) bool { return math.Abs(float64(g)-w) < 2e-3 }) {
					t.Errorf("%s, %+v: input %d differs", k.Name, o, i)
				}
			}
		}
	}
}

func TestClassifier(t *testing.T) {
	files, inputs := tiny.New(t, 1), randomInputs(9)
	w, m := textbook(files.Weights), load(t, files, kernel.Sets()[0])
	pooled := w.dense("bert.pooler.dense", w.forward(inputs[0], tiny.Layers)[0])
	for j, v := range pooled {
		pooled[j] = math.Tanh(v)
	}
	classify, err := m.Classifier()
	var got float32
	err = errors.Join(err, m.Run(t.Context(), inputs, Options{}, func(_ int, s kernel.Matrix) { got = classify(s) }))
	if want := w.dense("classifier", pooled)[0]; err != nil || math.Abs(float64(got)-want) > 1e-3 {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestBitsDoNotDependOnTheBatch(t *testing.T) {
	files, inputs := tiny.New(t, 1), randomInputs(slices.Repeat([]int{3, 60, 17, 1, 32, 50, 8}, 5)...)
	for _, k := range kernel.Sets() {
		m := load(t, files, k)
		together := states(t, m, inputs, Options{})
		var wg sync.WaitGroup
		for i := range inputs {
			wg.Go(func() {
				if !slices.Equal(states(t, m, inputs[i:min(i+1+i%3, len(inputs))], Options{})[0], together[i]) {
					t.Errorf("%s: input %d differs", k.Name, i)
				}
			})
		}
		wg.Wait()
	}
}

func TestForwardPassAllocatesNothing(t *testing.T) {
	m, inputs := load(t, tiny.New(t, 1), kernel.Sets()[0]), randomInputs(60, 5, 33)
	var w workspace
	if n := testing.AllocsPerRun(3, func() { m.forward(&w, inputs, Options{Layers: tiny.Layers}) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestRunRefuses(t *testing.T) {
	m := load(t, tiny.New(t, 1), kernel.Sets()[0])
	visit := func(int, kernel.Matrix) { t.Error("visited") }
	for want, in := range map[string]Input{"0 tokens": {}, "61 tokens": randomInputs(61)[0], "does not belong": {IDs: []int32{60}}} {
		if err := m.Run(t.Context(), []Input{in}, Options{}, visit); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := m.Run(ctx, randomInputs(5), Options{}, visit); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after cancelling", err)
	}
}

func TestParseConfig(t *testing.T) {
	c, err := ParseConfig([]byte(`{"model_type": "distilbert", "dim": 8, "hidden_dim": 32, "n_layers": 3, "n_heads": 2, "vocab_size": 9, "max_position_embeddings": 64}`))
	if err != nil || !c.Distilled || [4]int{c.Hidden, c.Inner, c.Layers, c.Heads} != [4]int{8, 32, 3, 2} {
		t.Errorf("got %+v, %v", c, err)
	}
	for config, want := range map[string]string{
		`{"model_type": "mpnet", "hidden_size": [1]}`: "architecture is mpnet",
		`{"hidden_act": "relu"}`:                      "activation is relu",
		`{"position_embedding_type": "alibi"}`:        "are alibi",
		`{"is_decoder": true}`:                        "decoder",
		`{"hidden_size": 8}`:                          "0 heads",
		`<html>`:                                      "invalid character",
	} {
		if _, err := ParseConfig([]byte(config)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", config, err, want)
		}
	}
}
