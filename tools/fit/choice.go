package main

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/logistic"
	"github.com/memeval/memeval/memstore"
)

const (
	choicePull = 1
	folds      = 4
)

// offered is one question's options, of which the first is that there is no answer.
type offered struct {
	sample   sample
	user     string
	question datasets.Question
	options  []logistic.Option
}

// fitReader fits what the extractive reader makes of its model's spans when it reads plain search results.
func fitReader(ctx context.Context, w *workshop) (any, error) {
	makes, err := w.makes(ctx)
	if err != nil {
		return nil, err
	}
	o := makes[len(makes)-1]
	all, err := w.collect(ctx, o, "reader", func(ctx context.Context, m *memstore.Memory, q agent.Query) error {
		found, err := m.Retrieve(ctx, q)
		if err == nil {
			_, err = reader.Answer(ctx, o.Reader, q, found, reader.DefaultBudget)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return fitOffered(title(o), all, nil)
}

// choicePrior holds what few of the samples show: a question about an earlier value wants one that
// gave way, one with a date wants what happened then, news names the old value, and a question's
// very words do not answer it when they are another's or a wish.
var choicePrior = logistic.Weights{"before: overtaken": 2, "before: later": -1, "happened then": 3, "now: names the old": 2, "borrowed": -8}

// fitChoice fits the memory's choice among the answers that a reader marked.
func fitChoice(ctx context.Context, w *workshop) (any, error) {
	makes, err := w.makes(ctx)
	if err != nil {
		return nil, err
	}
	fitted := map[string]map[string]logistic.Weights{"rules": {}, "model": {}}
	weights, err := inParallel(makes, func(o memstore.Options) (logistic.Weights, error) {
		all, err := w.collect(ctx, o, "choice", func(ctx context.Context, m *memstore.Memory, q agent.Query) error {
			_, err := m.Answer(ctx, q)
			return err
		})
		if err != nil {
			return nil, err
		}
		return fitOffered(title(o), all, choicePrior)
	})
	for i, o := range makes {
		kind := "model"
		if o.Reader == (reader.Rules{}) {
			kind = "rules"
		}
		fitted[kind][embedderOf(o)] = weights[i]
	}
	return fitted, err
}

// collect asks every question, and keeps the first options that are shown under a name.
func (w *workshop) collect(ctx context.Context, o memstore.Options, name string, ask func(context.Context, *memstore.Memory, agent.Query) error) (all []offered, _ error) {
	for _, s := range w.samples() {
		err := s.play(ctx, o, func(m *memstore.Memory, u *datasets.User, q datasets.Question) error {
			before := len(all)
			return ask(logistic.Watch(ctx, name, func(options []logistic.Option) {
				if len(all) == before && len(options) > 1 {
					all = append(all, offered{s, u.ID, q, options})
				}
			}), m, agent.Query{Text: q.Query, Time: q.Time})
		})
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

// right returns the options that come nearest to the gold, or those of the evidence turns where none comes near.
func (o offered) right() (right []int) {
	q := o.question
	if q.Unanswerable {
		return []int{0}
	}
	fits := []float64{-1}
	for _, option := range o.options[1:] {
		fit := 0.0
		for _, gold := range append([]string{q.Gold}, q.Accepted...) {
			fit = max(fit, termF1(option.Text, gold))
		}
		cited := slices.ContainsFunc(q.Evidence, func(r datasets.Ref) bool {
			return option.Source == turnID(r) || r.Turn < 0 && strings.HasPrefix(option.Source, fmt.Sprintf("s%dt", r.Session))
		})
		outdated := slices.ContainsFunc(q.Outdated, func(old string) bool { return termF1(option.Text, old) > fit })
		if outdated || !cited && fit < 0.5 {
			fit = -1
		}
		fits = append(fits, fit)
	}
	for i, fit := range fits {
		if fit >= max(0, slices.Max(fits)-0.25) {
			right = append(right, i)
		}
	}
	return right
}

func termF1(a, b string) float64 {
	x, y := english.Terms(a), english.Terms(b)
	shared := slices.DeleteFunc(slices.Clone(y), func(term string) bool { return !slices.Contains(x, term) })
	return 2 * float64(len(shared)) / float64(max(1, len(x)+len(y)))
}

// choice raises the right options, and for a question that has an answer also any answer over none.
func (o offered) choice(names []string) logistic.Choice {
	// To serve an outdated value is worse than to miss one.
	c := logistic.Choice{Weight: 1 + logistic.One(len(o.question.Outdated) > 0)}
	var answers []int
	for i, option := range o.options {
		row := make([]float64, len(names))
		for j, name := range names {
			row[j] = option.Features[name]
		}
		if c.Rows = append(c.Rows, row); i > 0 {
			answers = append(answers, i)
		}
	}
	if c.Right = [][]int{o.right()}; len(c.Right[0]) == 0 {
		c.Right, c.Weight = [][]int{answers}, c.Weight/2
	}
	return c
}

// fitOffered fits all the questions, and prints how often a fit's first choice is right for users that it has not seen.
func fitOffered(report string, all []offered, prior logistic.Weights) (logistic.Weights, error) {
	foldOf := map[string]int{}
	for _, o := range all {
		if _, seen := foldOf[o.user]; !seen {
			foldOf[o.user] = len(foldOf) % folds
		}
	}
	right, asked := map[string]int{}, map[string]int{}
	for fold := range folds {
		w, err := fitWeights(slices.DeleteFunc(slices.Clone(all), func(o offered) bool { return foldOf[o.user] == fold }), prior)
		if err != nil {
			return nil, err
		}
		for _, o := range all {
			if foldOf[o.user] != fold || o.question.Unanswerable {
				continue
			}
			first := 1
			for i := 2; i < len(o.options); i++ {
				if w.Score(o.options[i].Features) > w.Score(o.options[first].Features) {
					first = i
				}
			}
			if asked[o.sample.path]++; slices.Contains(o.right(), first) {
				right[o.sample.path]++
			}
		}
	}
	for _, path := range slices.Sorted(maps.Keys(asked)) {
		report += fmt.Sprintf("\n  %-16s first choice right for %d of %d", filepath.Base(path), right[path], asked[path])
	}
	fmt.Println(report)
	return fitWeights(all, prior)
}

func fitWeights(all []offered, prior logistic.Weights) (logistic.Weights, error) {
	seen := logistic.Features{}
	for _, o := range all {
		for _, option := range o.options {
			maps.Copy(seen, option.Features)
		}
	}
	names := slices.Sorted(maps.Keys(seen))
	start, choices := make([]float64, len(names)), make([]logistic.Choice, len(all))
	for i, name := range names {
		start[i] = prior[name]
	}
	for i, o := range all {
		choices[i] = o.choice(names)
	}
	fitted, err := logistic.Fit(choices, start, choicePull)
	weights := logistic.Weights{}
	for i, w := range fitted {
		if w != 0 {
			weights[names[i]] = w
		}
	}
	return weights, err
}
