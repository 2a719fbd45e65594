package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

func hasChoices(d *datasets.Dataset) bool {
	return slices.ContainsFunc(d.Outline, func(u datasets.Outline) bool {
		return slices.ContainsFunc(u.Questions, func(q datasets.Question) bool { return len(q.Choices) > 0 })
	})
}

// choosing gives an offline reader the embedder by which it picks options, if the run has any.
// Under --reader rules it opens no model.
func (p *parts) choosing(ctx context.Context, r reader.Reader) (reader.Reader, error) {
	offline, ok := r.(reader.Proposer)
	if !ok || !p.Choices || p.Reader == "rules" {
		return r, nil
	}
	e, err := p.embedder(ctx, cmp.Or(cmp.Or(p.Embedders...), model.DefaultEmbedder))
	if errors.Is(err, model.ErrUnavailable) && len(p.Embedders) == 0 {
		warn(p.cmd, fmt.Sprintf("options are picked by shared words, without a model: %v", err))
		return r, nil
	}
	return reader.Chooser{Proposer: offline, Model: e}, err
}
