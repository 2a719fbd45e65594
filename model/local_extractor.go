package model

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/memeval/memeval/internal/encoder"
	"github.com/memeval/memeval/internal/encoder/bytepair"
	"github.com/memeval/memeval/internal/encoder/kernel"
	"github.com/memeval/memeval/internal/encoder/wordpiece"
)

// DefaultReader is a small English model trained on SQuAD 2, which can say that a passage holds no answer.
const DefaultReader = "deepset/tinyroberta-squad2"

// DefaultExtractor is a small English model trained on SQuAD 1, which finds an answer in any passage.
const DefaultExtractor = "distilbert/distilbert-base-cased-distilled-squad"

// SQuAD models are trained on windows of this many tokens, a third of which overlap, with a
// question of at most a sixth.
const (
	windowTokens    = 384
	maxAnswerTokens = 30
)

// noSpan is the score of a passage with no words, below any that a model gives.
const noSpan = -1e4

// OpenExtractor returns a question-answering model that runs in this process, found as by
// [OpenEmbedder]. It reads a long passage in overlapping windows, and widens an answer to whole
// words. A passage with no words gives an empty span and a very low score.
func OpenExtractor(ctx context.Context, name string, o LocalOptions) (Extractor, error) {
	x := &localExtractor{}
	l, err := openEncoder(ctx, name, o, x.configure)
	if err != nil {
		return nil, err
	}
	x.local, x.head = l, lazyHead(l, (*encoder.Model).SpanScorer)
	return x, nil
}

type localExtractor struct {
	*local
	head func() (func(kernel.Matrix) kernel.Matrix, error)
	// cut and join are the model's tokenizer, of word pieces or of byte pairs.
	cut  func(text string) []wordpiece.Token
	join func(question, passage []wordpiece.Token) (ids []int32, second int)
}

func (x *localExtractor) configure(l *local, files *modelFiles) error {
	if !l.savedAs("ForQuestionAnswering") {
		return errors.New("a reader must be an extractive question-answering model, such as " + DefaultReader)
	}
	if !l.config.RoBERTa {
		x.cut, x.join = func(text string) []wordpiece.Token { return l.tokenizer.Append(nil, text, -1) }, l.tokenizer.Pair
		return nil
	}
	vocabulary, err := files.read("vocab.json")
	if err != nil {
		return err
	}
	pairs, err := bytepair.Load(vocabulary)
	if err != nil {
		return fmt.Errorf("vocab.json: %w", err)
	}
	x.cut, x.join = pairs.Tokens, pairs.Join
	return nil
}

// passageWindow is the tokens [from, to) of a passage.
type passageWindow struct {
	passage, from, to int
	tokens            []wordpiece.Token // of the whole passage
	best              Extract
}

func (x *localExtractor) Extract(ctx context.Context, question string, passages []string) ([]Extract, error) {
	score, err := x.head()
	if err != nil {
		return nil, err
	}
	size := min(windowTokens, x.maxTokens)
	asked := x.cut(question)
	asked = asked[:min(len(asked), size/6)]
	frame, _ := x.join(asked, nil)
	room := size - len(frame)

	var windows []passageWindow
	var inputs []encoder.Input
	extracts := make([]Extract, len(passages))
	for p, passage := range passages {
		extracts[p].Score = noSpan
		tokens := x.cut(strings.TrimRightFunc(passage, unicode.IsSpace))
		for from, to := 0, 0; to < len(tokens); from = to - size/3 {
			to = min(from+room, len(tokens))
			ids, second := x.join(asked, tokens[from:to])
			inputs = append(inputs, encoder.Input{IDs: ids, Second: second})
			windows = append(windows, passageWindow{passage: p, from: from, to: to, tokens: tokens})
		}
	}
	err = x.run(ctx, inputs, encoder.Options{}, func(i int, states kernel.Matrix) {
		windows[i].choose(score(states), inputs[i].Second)
	})
	if err != nil {
		return nil, err
	}
	for _, w := range windows {
		e := &extracts[w.passage]
		if w.from == 0 || w.best.Score > e.Score {
			e.Start, e.End, e.Score = w.best.Start, w.best.End, w.best.Score
		}
		// A passage holds an answer if any window does, so the lowest speaks for it.
		if w.from == 0 || w.best.NoAnswer < e.NoAnswer {
			e.NoAnswer = w.best.NoAnswer
		}
	}
	return extracts, nil
}

// choose sets w.best from the start and end logits, in which the passage begins at row second.
func (w *passageWindow) choose(logits kernel.Matrix, second int) {
	sum := func(i, j int) float32 { return logits.Row(second + i - w.from)[0] + logits.Row(second + j - w.from)[1] }
	first, last := w.from, w.from
	for i := w.from; i < w.to; i++ {
		for j := i; j < min(i+maxAnswerTokens, w.to); j++ {
			if sum(i, j) > sum(first, last) {
				first, last = i, j
			}
		}
	}
	w.best = Extract{Score: sum(first, last), NoAnswer: logits.Row(0)[0] + logits.Row(0)[1]}
	for w.tokens[first].Continues {
		first--
	}
	for last+1 < len(w.tokens) && w.tokens[last+1].Continues {
		last++
	}
	w.best.Start, w.best.End = w.tokens[first].Start, w.tokens[last].End
}
