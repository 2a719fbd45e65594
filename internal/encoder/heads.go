package encoder

import (
	"math"

	"github.com/memeval/memeval/internal/encoder/kernel"
)

// Classifier returns the model's sequence-classification head with one label: a function from
// an input's states, of which it reads the first row, to a logit.
func (m *Model) Classifier() (func(states kernel.Matrix) float32, error) {
	logits, err := m.classifier(1)
	return func(states kernel.Matrix) float32 { return logits(states)[0] }, err
}

// Labeller is like Classifier, with a logit for each of the model's labels.
func (m *Model) Labeller() (func(states kernel.Matrix) []float32, error) {
	return m.classifier(m.config.Labels)
}

func (m *Model) classifier(labels int) (func(states kernel.Matrix) []float32, error) {
	n, l := m.config.Hidden, loader{Model: m}
	first, second, activate := "pooler.dense", "classifier", math.Tanh
	if m.config.Distilled {
		first, activate = "pre_classifier", func(x float64) float64 { return max(x, 0) }
	} else if m.config.RoBERTa {
		first, second = "classifier.dense", "classifier.out_proj"
	}
	pool, classify := l.dense(l.kernel, n, n, first), l.dense(l.kernel, n, labels, second)
	return func(states kernel.Matrix) []float32 {
		pooled := apply(pool(), states.RowRange(0, 1), n)
		for j, v := range pooled.Row(0) {
			pooled.Data[j] = float32(activate(float64(v)))
		}
		return apply(classify(), pooled, labels).Data[:labels]
	}, l.err
}

// SpanScorer returns the model's question-answering head: a function from an input's states to
// two logits for each token, that an answer starts there and that it ends there.
func (m *Model) SpanScorer() (func(states kernel.Matrix) kernel.Matrix, error) {
	l := loader{Model: m}
	score := l.dense(m.kernel, m.config.Hidden, 2, "qa_outputs")
	return func(states kernel.Matrix) kernel.Matrix { return apply(score(), states, 2) }, l.err
}

func apply(d *kernel.Dense, x kernel.Matrix, outputs int) (out kernel.Matrix) {
	out.Resize(x.Rows, outputs)
	d.Apply(out, x, new(kernel.Scratch))
	return out
}
