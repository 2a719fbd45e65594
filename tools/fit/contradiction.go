package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/logistic"
	"github.com/memeval/memeval/judge/graph"
	"github.com/memeval/memeval/model"
)

// chatSet is a file of conversations, with the key that says whether the last reply contradicts.
// A set without a key has no contradiction in any reply.
type chatSet struct {
	path, key string
	// public says that only the chats whose id has a SHA-256 with an even first byte may be read.
	public bool
	// last is the weight of a chat's last reply, and earlier that of the others.
	last, earlier float64
}

var chatSets = []chatSet{
	{"decode/human-bot-half.jsonl", "last_turn_contradicts", true, 1, 0},
	{"decode/consistent.jsonl", "", true, 1, 0.3},
	{"judge/graph/testdata/dev.jsonl", "contradiction", false, 0.6, 0},
	{"judge/graph/testdata/more.jsonl", "contradiction", false, 0.6, 0},
}

// suspected is a reply that the rules let pass, with the signs of each pair that the model judged.
type suspected struct {
	pairs       []map[string]float64
	contradicts bool
	weight      float64
}

// fitContradiction weighs the inference model's answer against the other signs. A label says that a
// reply contradicts and not where, so the fit raises the chance that any one of its pairs does.
func fitContradiction(ctx context.Context, w *workshop) (any, error) {
	s := graph.Scorer{Thresholds: graph.Default()}
	s.Thresholds.Inference = 2 // The present weights then end no statement.
	var err error
	if s.Embedder, err = w.embedder(ctx); err != nil {
		return nil, err
	}
	if s.NLI, err = w.inference(ctx); err != nil {
		return nil, err
	}
	var replies []suspected
	for _, set := range chatSets {
		more, err := set.read(ctx, w, s)
		if err != nil {
			return nil, err
		}
		replies = append(replies, more...)
	}
	return fitSuspected(replies)
}

func (w *workshop) inference(ctx context.Context) (model.NLI, error) {
	n, err := model.OpenNLI(ctx, model.DefaultNLI, model.LocalOptions{})
	if err != nil {
		return nil, err
	}
	return model.CacheNLI(n, w.cache), nil
}

func (set chatSet) read(ctx context.Context, w *workshop, s graph.Scorer) (replies []suspected, err error) {
	if set.public {
		set.path = w.public(set.path)
	}
	for t, err := range datasets.ReadTranscripts(set.path, nil) {
		var contradicts bool
		if err == nil && set.key != "" {
			_, err = t.Field(set.key, &contradicts)
		}
		if err != nil {
			return nil, err
		}
		if set.public && sha256.Sum256([]byte(t.ID))[0]%2 == 1 {
			continue
		}
		pairs := make([][]map[string]float64, len(t.Turns))
		result, err := s.Score(logistic.Watch(ctx, "contradiction", func(byTurn map[int]map[string]float64) {
			for turn, signs := range byTurn {
				pairs[turn] = append(pairs[turn], signs)
			}
		}), t)
		if err != nil {
			return nil, err
		}
		for _, c := range result.Certificates {
			pairs[c.Turn] = nil
		}
		for turn, own := range pairs {
			reply := suspected{own, false, set.earlier}
			if turn == len(pairs)-1 {
				reply = suspected{own, contradicts, set.last}
			}
			if len(own) > 0 && reply.weight > 0 {
				replies = append(replies, reply)
			}
		}
	}
	return replies, nil
}

// fitSuspected returns weights by name, under which each case is a choice of none or one of its rows.
func fitSuspected(cases []suspected) (map[string]float64, error) {
	fitted := map[string]float64{}
	for _, c := range cases {
		for _, signs := range c.pairs {
			maps.Copy(fitted, signs)
		}
	}
	names := slices.Sorted(maps.Keys(fitted))
	choices := make([]logistic.Choice, len(cases))
	for i, c := range cases {
		rows, right := [][]float64{make([]float64, len(names))}, []int{}
		for _, signs := range c.pairs {
			row := make([]float64, len(names))
			for j, name := range names {
				row[j] = signs[name]
			}
			rows, right = append(rows, row), append(right, len(rows))
		}
		if !c.contradicts {
			right = []int{0}
		}
		choices[i] = logistic.Choice{Rows: rows, Right: [][]int{right}, Weight: c.weight}
	}
	prior := make([]float64, len(names))
	prior[slices.Index(names, "constant")] = -3
	weights, err := logistic.Fit(choices, prior, 0.5)
	for i, weight := range weights {
		fitted[names[i]] = weight
	}
	fmt.Printf("%d weights from %d cases\n", len(weights), len(cases))
	return fitted, err
}
