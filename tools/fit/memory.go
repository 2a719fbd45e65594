package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
)

// sample is the first users of a dataset. The others are held out.
type sample struct {
	path  string
	users int
}

func (w *workshop) locomo() sample { return sample{w.public("locomo/locomo10.json"), 5} }

func (w *workshop) embedder(ctx context.Context) (model.Embedder, error) {
	e, err := model.OpenEmbedder(ctx, model.DefaultEmbedder, model.LocalOptions{})
	if err != nil {
		return nil, err
	}
	return model.CacheEmbedder(e, w.cache), nil
}

// play gives each user's history to a memory, and calls ask with each of the user's questions.
func (s sample) play(ctx context.Context, o memstore.Options, ask func(*memstore.Memory, *datasets.User, datasets.Question) error) error {
	d, err := datasets.Open(s.path, datasets.Options{})
	if err != nil {
		return err
	}
	o.Store = retrieval.Exact
	for u, err := range d.Each {
		if s.users--; err != nil || s.users < 0 {
			return err
		}
		if err := playUser(ctx, u, o, ask); err != nil {
			return fmt.Errorf("%s: user %s: %w", s.path, u.ID, err)
		}
	}
	return nil
}

func playUser(ctx context.Context, u *datasets.User, o memstore.Options, ask func(*memstore.Memory, *datasets.User, datasets.Question) error) error {
	m, err := memstore.NewMemory(o)
	if err != nil {
		return err
	}
	defer func() { _ = m.Close() }()
	for i, s := range u.Sessions {
		s.ID, s.Turns = fmt.Sprint("s", i), slices.Clone(s.Turns)
		for j := range s.Turns {
			s.Turns[j].ID = turnID(datasets.Ref{Session: i, Turn: j})
		}
		if _, _, err := m.Ingest(ctx, s); err != nil {
			return err
		}
	}
	for _, q := range u.Questions {
		if err := ask(m, u, q); err != nil {
			return err
		}
	}
	return nil
}

func turnID(r datasets.Ref) string { return fmt.Sprintf("s%dt%d", r.Session, r.Turn) }
