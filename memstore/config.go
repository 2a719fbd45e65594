// Package memstore owns the built-in systems: the baselines and the structured memory.
package memstore

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/memstore/gate"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
)

// Config holds the parts that the built-in systems are made of. The zero value gives systems that
// need no model: they search by BM25 and read by rules.
type Config struct {
	// Reader answers from what was found. Nil means reader.Rules. A system chats only when its
	// reader is a reader.Chat.
	Reader reader.Reader
	// Scout is the structured memory's Options.Scout.
	Scout reader.Proposer
	// Embedder names the embedder that serves when the "embedder" parameter is unset. With no
	// name, the default retriever is BM25.
	Embedder string
	// OpenEmbedder opens an embedder by name. A system calls it when it first needs a vector.
	OpenEmbedder func(ctx context.Context, name string) (model.Embedder, error)
	// Index is the kind of vector store, and Depth the number of candidates taken from it.
	// Zero values mean HNSW and retrieval.DefaultDepth.
	Index retrieval.Store
	Depth int
	// Cache keeps HNSW graphs between runs. It may be nil.
	Cache *model.Cache
	// Model and Reranker improve the structured memory. Either may be nil.
	Model    model.Chat
	Reranker model.Reranker
	// Fields are a domain's own attributes, for the structured memory's facts and profile.
	Fields []facts.Field
	// Gate, if set, is the user's own calibration of the structured memory's gate.
	Gate *gate.Calibration
}

// Names returns the names of the built-in systems, simplest first.
func Names() []string { return []string{"none", "full", "rag", "memory"} }

// New returns the built-in system of that name.
func New(name string, cfg Config) (agent.System, error) {
	if cfg.Reader == nil {
		cfg.Reader = reader.Rules{}
	}
	if cfg.Embedder != "" && cfg.OpenEmbedder == nil {
		return nil, fmt.Errorf("the embedder %s is named with no way to open it: set Config.OpenEmbedder", cfg.Embedder)
	}
	if cfg.Index != "" {
		var err error
		if cfg.Index, err = retrieval.ParseStore(string(cfg.Index)); err != nil {
			return nil, err
		}
	}
	switch name {
	case "none":
		return none{cfg}, nil
	case "full":
		return full{cfg}, nil
	case "rag":
		return &rag{searching{cfg: cfg}}, nil
	case "memory":
		return &memorySystem{searching{cfg: cfg}}, nil
	}
	return nil, fmt.Errorf("unknown built-in system %q: use %s", name, strings.Join(Names(), ", "))
}

// info describes a system that answers with the configured reader.
func (c Config) info(name string, params ...agent.Param) agent.Info {
	_, chats := c.Reader.(converser)
	return agent.Info{
		Name: name, Version: "1", Answers: true, Chats: chats, Summarises: true, Chooses: true, Concurrent: true,
		Params: params, Parts: map[string]string{"reader": c.Reader.Name()},
	}
}

// lateEmbedder opens its model on first use, so that a run under BM25 never loads one.
type lateEmbedder struct {
	name string
	open func(ctx context.Context, name string) (model.Embedder, error)

	mu     sync.Mutex
	opened model.Embedder
}

func (e *lateEmbedder) Name() string { return e.name }

func (e *lateEmbedder) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	opened, err := e.get(ctx)
	if err != nil {
		return nil, err
	}
	return opened.Embed(ctx, texts)
}

// ForQueries passes on a model's own prompt for questions. See model.ForQueries.
func (e *lateEmbedder) ForQueries() model.Embedder {
	return &lateEmbedder{name: e.name, open: func(ctx context.Context, _ string) (model.Embedder, error) {
		opened, err := e.get(ctx)
		return model.ForQueries(opened), err
	}}
}

func (e *lateEmbedder) get(ctx context.Context) (model.Embedder, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.opened == nil {
		opened, err := e.open(ctx, e.name)
		if err != nil && ctx.Err() == nil && !errors.Is(err, model.ErrFatal) {
			err = fmt.Errorf("%w: %w", model.ErrFatal, err)
		}
		if err != nil {
			return nil, err
		}
		e.opened = opened
	}
	return e.opened, nil
}
