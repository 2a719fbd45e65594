package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/logistic"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/judge/audit"
	"github.com/memeval/memeval/model"
)

// lesson is labelled answers that one of the local judge's models learns from.
type lesson struct {
	examples []audit.Example
	// label is what the model should say of an example, and false if it has nothing to teach.
	label  func(audit.Example) (yes, teaches bool)
	weight float64
}

func isRight(e audit.Example) (bool, bool) { return e.Correct, true }

// isRefusal takes a right reply for a refusal only where there is no answer. A wrong reply to a
// question that has one may be either.
func isRefusal(e audit.Example) (bool, bool) {
	return e.Correct && e.Question.Unanswerable, e.Correct || e.Question.Unanswerable
}

func isAnswer(audit.Example) (bool, bool) { return false, true }

const (
	pull = 1
	// statesDamping holds the reader's hundreds of states back against the few plain features.
	statesDamping = 8
)

// fitJudge fits the local judge to the development halves of the labelled sets and to the
// model-written files beside this one.
func fitJudge(ctx context.Context, w *workshop) (any, error) {
	local, err := judge.OpenLocal(ctx, w.cache, model.LocalOptions{Progress: os.Stderr})
	if err != nil {
		return nil, err
	}
	sets := map[string][]audit.Example{}
	for _, name := range []string{"evouna-nq.json", "human-labelled.jsonl", "planted-wrong.jsonl"} {
		all, _, err := audit.Read(w.public("judge/"+name), audit.ReadOptions{})
		if err != nil {
			return nil, err
		}
		sets[name] = slices.DeleteFunc(all, audit.Example.HeldOut)
	}
	locomo, err := datasets.Open(w.public("locomo/locomo10.json"), datasets.Options{})
	if err != nil {
		return nil, err
	}
	// Planted answers are many and alike, so those to a sixth of the development questions will do.
	planted := oneIn(6, slices.DeleteFunc(audit.Plant(locomo, 1), audit.Example.HeldOut))
	refusals, answers, err := writtenRefusals()
	if err != nil {
		return nil, err
	}
	nearMisses := writtenNearMisses()

	// The other two see replies as the embedded weights trim them, so after a change to these fit twice.
	chatter, err := learn(ctx, local, "chatter", 8, []lesson{
		{writtenChatter(), isRight, 1},
		{asOpenings(refusals, answers), isRight, 0.5},
		{asOpenings(nearMisses, sets["human-labelled.jsonl"], sets["planted-wrong.jsonl"]), isRight, 0.5},
	})
	if err != nil {
		return nil, err
	}
	declines, err := learn(ctx, local, "declines", 9, []lesson{
		{refusals, isRefusal, 1}, {answers, isAnswer, 1}, {nearMisses, isRefusal, 1},
		{sets["human-labelled.jsonl"], isRefusal, 2}, {sets["planted-wrong.jsonl"], isAnswer, 0.2}, {oneIn(8, sets["evouna-nq.json"]), isRefusal, 0.5},
	})
	if err != nil {
		return nil, err
	}
	right, err := learn(ctx, local, "right", math.MaxInt, []lesson{
		{sets["evouna-nq.json"], isRight, 1}, {sets["human-labelled.jsonl"], isRight, 2}, {sets["planted-wrong.jsonl"], isRight, 2},
		{planted, isRight, 1}, {nearMisses, isRight, 3},
	})
	return map[string][]float64{"chatter": chatter, "declines": declines, "right": right}, err
}

// oneIn returns the answers to one question in n.
func oneIn(n byte, examples []audit.Example) []audit.Example {
	return slices.DeleteFunc(slices.Clone(examples), func(e audit.Example) bool { return sha256.Sum256([]byte(e.Question.Query))[1]%n > 0 })
}

// learn fits the model whose features the judge shows under a name. The first is the constant,
// and those of a vector start at an index.
func learn(ctx context.Context, j judge.Judge, name string, states int, lessons []lesson) ([]float64, error) {
	var choices []logistic.Choice
	for _, l := range lessons {
		shown := make([][]float64, len(l.examples))
		g, ctx := errgroup.WithContext(ctx)
		g.SetLimit(2 * runtime.GOMAXPROCS(0))
		for i, e := range l.examples {
			if _, teaches := l.label(e); teaches {
				see := func(features []float64) {
					if shown[i] == nil {
						shown[i] = features
					}
				}
				g.Go(func() error {
					_, err := j.Judge(logistic.Watch(ctx, name, see), e.Question, e.Answer)
					return err
				})
			}
		}
		if err := g.Wait(); err != nil {
			return nil, err
		}
		for i, e := range l.examples {
			if yes, _ := l.label(e); shown[i] != nil {
				choices = append(choices, logistic.YesNo(shown[i], yes, l.weight))
			}
		}
	}
	// The pull treats all weights alike, so the features are brought to one scale for the fit.
	size := len(choices[0].Rows[1])
	means, spreads, column := make([]float64, size), slices.Repeat([]float64{1}, size), make([]float64, len(choices))
	for k := 1; k < size; k++ {
		for i, c := range choices {
			column[i] = c.Rows[1][k]
		}
		means[k], spreads[k] = stat.MeanStdDev(column, nil)
		if spreads[k] += 1e-6; k >= states {
			spreads[k] *= statesDamping
		}
	}
	for _, c := range choices {
		floats.Sub(c.Rows[1], means)
		floats.Div(c.Rows[1], spreads)
	}
	weights, err := logistic.Fit(choices, make([]float64, size), pull)
	if err != nil {
		return nil, err
	}
	floats.Div(weights, spreads)
	weights[0] -= floats.Dot(weights, means)
	for k := range weights {
		weights[k] = math.Round(1e3*weights[k]) / 1e3
	}
	fmt.Printf("%s: %d weights from %d answers\n", name, size, len(choices))
	return weights, nil
}
