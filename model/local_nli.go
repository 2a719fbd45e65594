package model

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/memeval/memeval/internal/encoder"
	"github.com/memeval/memeval/internal/encoder/bytepair"
	"github.com/memeval/memeval/internal/encoder/kernel"
	"github.com/memeval/memeval/internal/encoder/wordpiece"
)

// DefaultNLI is a small English model of inference.
const DefaultNLI = "cross-encoder/nli-MiniLM2-L6-H768"

// OpenNLI returns a classifier with the label "contradiction" that runs in this process, found as
// by [OpenEmbedder]. A pair that is too long loses the end of its longer text.
func OpenNLI(ctx context.Context, name string, o LocalOptions) (NLI, error) {
	n := &localNLI{label: -1}
	l, err := openEncoder(ctx, name, o, n.configure)
	if err != nil {
		return nil, err
	}
	n.local, n.head = l, lazyHead(l, (*encoder.Model).Labeller)
	return n, nil
}

type localNLI struct {
	*local
	head func() (func(kernel.Matrix) []float32, error)
	// label is the number of "contradiction".
	label int
	// bytePairs is RoBERTa's tokenizer, and nil for the other architectures.
	bytePairs *bytepair.Tokenizer
}

func (n *localNLI) configure(l *local, files *modelFiles) error {
	for i := range l.config.Labels {
		if name, _ := l.config.LabelNames[strconv.Itoa(i)].(string); strings.EqualFold(name, "contradiction") {
			n.label = i
		}
	}
	if !l.savedAs("ForSequenceClassification") || n.label < 0 || l.config.Labels < 2 {
		return errors.New(`an inference model must be a classifier with "contradiction" among its labels, such as ` + DefaultNLI)
	}
	if !l.config.RoBERTa {
		return nil
	}
	vocabulary, err := files.read("vocab.json")
	if err != nil {
		return err
	}
	if n.bytePairs, err = bytepair.Load(vocabulary); err != nil {
		return fmt.Errorf("vocab.json: %w", err)
	}
	return nil
}

func (n *localNLI) input(p Pair) (in encoder.Input) {
	if n.bytePairs != nil {
		return encoder.Input{IDs: n.bytePairs.Pair(p.Premise, p.Hypothesis, n.maxTokens)}
	}
	in.IDs, in.Second = n.tokenizer.Pair(wordpiece.Truncate(n.tokenizer.Append(nil, p.Premise, -1), n.tokenizer.Append(nil, p.Hypothesis, -1), n.maxTokens-3))
	return in
}

func (n *localNLI) logits(ctx context.Context, pairs []Pair) ([][]float32, error) {
	classify, err := n.head()
	if err != nil {
		return nil, err
	}
	inputs, logits := make([]encoder.Input, len(pairs)), make([][]float32, len(pairs))
	for i, p := range pairs {
		inputs[i] = n.input(p)
	}
	return logits, n.run(ctx, inputs, encoder.Options{FirstOnly: true}, func(i int, states kernel.Matrix) { logits[i] = classify(states) })
}

func (n *localNLI) Contradiction(ctx context.Context, pairs []Pair) ([]float32, error) {
	logits, err := n.logits(ctx, pairs)
	if err != nil {
		return nil, err
	}
	probabilities := make([]float32, len(pairs))
	for i, row := range logits {
		var sum float64
		for _, logit := range row {
			sum += math.Exp(float64(logit - row[n.label]))
		}
		probabilities[i] = float32(1 / sum)
	}
	return probabilities, nil
}
