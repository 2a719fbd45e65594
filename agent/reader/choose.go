package reader

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/viterin/vek/vek32"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/model"
)

// Chooser is an offline reader that answers a multiple-choice question by an embedder. It joins the
// question to each option, and picks the one that comes nearest in meaning to any turn.
type Chooser struct {
	Proposer
	Model model.Embedder
}

// Name implements Reader.
func (c Chooser) Name() string { return c.Proposer.Name() + ", choosing by " + c.Model.Name() }

// Read implements Reader.
func (c Chooser) Read(ctx context.Context, q agent.Query, passages []agent.Passage) (agent.Reply, error) {
	if len(q.Choices) == 0 {
		return Read(ctx, c.Proposer, q, passages)
	}
	return choose(ctx, c.Model, q, passages)
}

// choose picks an option, by shared words if there is no embedder. With nothing to read it declines.
func choose(ctx context.Context, e model.Embedder, q agent.Query, passages []agent.Passage) (agent.Reply, error) {
	var said, claims []string
	for _, p := range passages {
		if p.Text != "" {
			said = append(said, p.Text)
		}
		for _, t := range p.Turns {
			said = append(said, t.Text)
		}
	}
	if len(said) == 0 {
		return Decline(), nil
	}
	// The option comes first, since a model reads only so far.
	for _, option := range q.Choices {
		claims = append(claims, option+" "+q.Text)
	}
	nearness, err := compare(ctx, e, slices.Concat(claims, said))
	if err != nil {
		return agent.Reply{}, err
	}
	support := make([]float64, len(claims))
	for i := range claims {
		for j := range said {
			support[i] = max(support[i], nearness(i, len(claims)+j))
		}
	}
	best := slices.Index(support, slices.Max(support))
	return agent.Reply{Text: fmt.Sprintf("(%c) %s", 'a'+best, q.Choices[best])}, nil
}

// compare returns the cosine of any two of the texts, by their positions.
func compare(ctx context.Context, e model.Embedder, texts []string) (func(i, j int) float64, error) {
	if e != nil {
		vectors, err := e.Embed(ctx, texts)
		return func(i, j int) float64 { return float64(vek32.Dot(vectors[i], vectors[j])) }, err
	}
	terms := make([][]string, len(texts))
	for i, text := range texts {
		terms[i] = slices.Compact(slices.Sorted(slices.Values(english.Terms(text))))
	}
	return func(i, j int) (shared float64) {
		for _, term := range terms[i] {
			if _, found := slices.BinarySearch(terms[j], term); found {
				shared++
			}
		}
		return shared / math.Sqrt(float64(max(1, len(terms[i])*len(terms[j]))))
	}, nil
}
