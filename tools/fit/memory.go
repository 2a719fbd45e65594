package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
)

// sample is the users of a dataset that are for development. The others are held out.
type sample struct {
	path string
	// stride takes every so many of a user's questions.
	stride int
	keep   func(nth int, u *datasets.User) bool
}

func everyone(int, *datasets.User) bool { return true }

func (w *workshop) locomo() sample {
	return sample{w.public("locomo/locomo10.json"), 1, func(nth int, _ *datasets.User) bool { return nth < 5 }}
}

// samples returns all that the readers are fitted to. Most users' chats are with an assistant, so
// a fifth of LoCoMo's many questions will do.
func (w *workshop) samples() []sample {
	return []sample{
		// Its other users are left for the tests.
		{"memstore/testdata/plain.yaml", 1, func(nth int, _ *datasets.User) bool { return nth < 3 }},
		{"memstore/testdata/natural.yaml", 1, everyone},
		{"memstore/testdata/indirect.yaml", 1, everyone},
		{"memstore/testdata/passing.yaml", 1, everyone},
		{w.locomo().path, 5, w.locomo().keep},
		// The second user of the sample is the partial one.
		{w.public("halumem"), 1, func(nth int, _ *datasets.User) bool { return nth == 1 }},
	}
}

func (w *workshop) reader(ctx context.Context) (reader.Extractive, error) {
	x, err := model.OpenExtractor(ctx, model.DefaultReader, model.LocalOptions{})
	if err != nil {
		return reader.Extractive{}, err
	}
	return reader.Extractive{Model: model.CacheExtractor(x, w.cache)}, nil
}

// makes returns the four kinds of memory that have weights of their own: with the default reader
// or the rules, and with the default embedder or none.
func (w *workshop) makes(ctx context.Context) (all []memstore.Options, _ error) {
	embedder, err := w.embedder(ctx)
	if err != nil {
		return nil, err
	}
	extractive, err := w.reader(ctx)
	for _, r := range []reader.Reader{reader.Rules{}, extractive} {
		all = append(all, memstore.Options{Reader: r}, memstore.Options{Reader: r, Options: retrieval.Options{Embedder: embedder}})
	}
	return all, err
}

func title(o memstore.Options) string {
	return o.Reader.Name() + " over " + cmp.Or(embedderOf(o), "BM25")
}

func inParallel[T any](makes []memstore.Options, fit func(memstore.Options) (T, error)) ([]T, error) {
	fitted := make([]T, len(makes))
	var g errgroup.Group
	for i, o := range makes {
		g.Go(func() (err error) {
			fitted[i], err = fit(o)
			return err
		})
	}
	return fitted, g.Wait()
}

func embedderOf(o memstore.Options) string {
	if o.Embedder == nil {
		return ""
	}
	return o.Embedder.Name()
}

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
	nth := -1
	for u, err := range d.Each {
		if nth++; err != nil {
			return err
		} else if !s.keep(nth, u) {
			continue
		}
		if err := playUser(ctx, u, s.stride, o, ask); err != nil {
			return fmt.Errorf("%s: user %s: %w", s.path, u.ID, err)
		}
	}
	return nil
}

func playUser(ctx context.Context, u *datasets.User, stride int, o memstore.Options, ask func(*memstore.Memory, *datasets.User, datasets.Question) error) error {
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
		for nth, q := range u.Questions {
			if cmp.Or(q.After, len(u.Sessions)) != i+1 || nth%stride != 0 {
				continue
			}
			if err := ask(m, u, q); err != nil {
				return err
			}
		}
	}
	return nil
}

func turnID(r datasets.Ref) string { return fmt.Sprintf("s%dt%d", r.Session, r.Turn) }
