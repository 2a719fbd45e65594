package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/logistic"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/retrieval"
)

// searchPrior is where a weight stays when the data say nothing of it. Hardly a question of LoCoMo
// misses every turn, so the summaries' say in that case is set and not learnt.
var searchPrior = map[string]float64{"fallback": 3}

const searchPull = 1

// searched is one question: each signal's value for every turn, and the turns that are evidence.
type searched struct {
	signals map[string][]float64
	right   [][]int
}

// fitSearch fits the weights of each retriever to the evidence of the first five LoCoMo conversations.
func fitSearch(ctx context.Context, w *workshop) (any, error) {
	embedder, err := w.embedder(ctx)
	if err != nil {
		return nil, err
	}
	asked := map[retrieval.Retriever][]searched{}
	o := memstore.Options{Options: retrieval.Options{Embedder: embedder}}
	err = w.locomo().play(ctx, o, func(m *memstore.Memory, u *datasets.User, q datasets.Question) error {
		if len(q.Evidence) == 0 {
			return nil
		}
		for _, r := range []retrieval.Retriever{retrieval.BM25, retrieval.Dense, retrieval.Hybrid} {
			watched := logistic.Watch(ctx, "search", func(signals map[string][]float64) {
				asked[r] = append(asked[r], searched{signals, evidenceSets(u, q)})
			})
			if _, err := m.Retrieve(watched, agent.Query{Text: q.Query, Params: agent.Params{agent.ParamRetriever: string(r)}}); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	fitted := map[retrieval.Retriever]map[string]float64{}
	for r, all := range asked {
		if fitted[r], err = fitRetriever(r, all); err != nil {
			return nil, err
		}
		fmt.Printf("%s: %d weights from %d questions\n", r, len(fitted[r]), len(all))
	}
	return fitted, nil
}

// evidenceSets returns each evidence turn and each one's whole session, since both are retrieved.
// Turns are numbered through the history.
func evidenceSets(u *datasets.User, q datasets.Question) (sets [][]int) {
	sessions, n := make([][]int, len(u.Sessions)), 0
	for i, s := range u.Sessions {
		for range s.Turns {
			sessions[i], n = append(sessions[i], n), n+1
		}
	}
	for _, ref := range q.Evidence {
		if sets = append(sets, sessions[ref.Session]); ref.Turn >= 0 {
			sets = append(sets, []int{sessions[ref.Session][ref.Turn]})
		}
	}
	return sets
}

func fitRetriever(r retrieval.Retriever, all []searched) (map[string]float64, error) {
	weights := maps.Clone(searchPrior)
	for _, s := range all {
		for name := range s.signals {
			if r != retrieval.Dense || !lexical(name) {
				weights[name] = searchPrior[name]
			}
		}
	}
	names := slices.Sorted(maps.Keys(weights))
	var prior []float64
	for _, name := range names {
		prior = append(prior, weights[name])
	}
	var choices []logistic.Choice
	for _, s := range all {
		rows := make([][]float64, len(s.signals["words"]))
		for turn := range rows {
			rows[turn] = make([]float64, len(names))
		}
		for column, name := range names {
			for turn, value := range s.signals[name] {
				rows[turn][column] = value
			}
		}
		choices = append(choices, logistic.Choice{Rows: rows, Right: s.right, Weight: 1})
	}
	fitted, err := logistic.Fit(choices, prior, searchPull)
	for i, weight := range fitted {
		weights[names[i]] = weight
	}
	return weights, err
}

// lexical reports whether a signal comes from matching words, which the dense retriever does without.
func lexical(signal string) bool {
	family, _, _ := strings.Cut(signal, "_")
	return slices.Contains([]string{"words", "cover", "keys", "summary"}, family)
}
