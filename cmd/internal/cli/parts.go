package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/memstore/gate"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
)

// parts holds the flags that choose what the built-in systems are made of.
type parts struct {
	*models
	embedders, retrievers          []string
	model, reader, reranker, index string
	prompt, profile, gate          string
	depth, maxTokens               int
}

func newParts(cmd *cobra.Command, m *models) *parts {
	p := &parts{models: m}
	f := cmd.Flags()
	f.StringSliceVar(&p.retrievers, "retriever", nil, "bm25, dense or hybrid (default hybrid)")
	f.StringSliceVar(&p.embedders, "embedder", nil, "a Hugging Face name, a folder, or openai:MODEL (default "+model.DefaultEmbedder+")")
	f.StringVar(&p.index, "index", "hnsw", "vector store: hnsw or exact")
	f.IntVar(&p.depth, "depth", retrieval.DefaultDepth, "candidates taken from the vector store, whatever k is")
	f.StringVar(&p.model, "model", "", "chat model that answers, on the server at OPENAI_BASE_URL")
	f.IntVar(&p.maxTokens, "max-reply-tokens", 0, "cap on the length of the chat model's replies (default: the server's)")
	f.StringVar(&p.prompt, "prompt", "", "`file` with a system prompt for --model, in place of the built-in one")
	f.StringVar(&p.reader, "reader", "", "offline reader: rules (the default), or a SQuAD model's Hugging Face name or folder")
	f.StringVar(&p.reranker, "reranker", "", "cross-encoder for the memory system: a Hugging Face name or a folder")
	f.StringVar(&p.profile, "profile", "", "`file` that declares a domain's own fields for the memory system")
	f.StringVar(&p.gate, "gate", "", "`file` from calibrate, with your own calibration of the memory system's gate")
	return p
}

// config opens the models. An embedder is opened only when some system searches.
func (p *parts) config(ctx context.Context, searches bool) (cfg memstore.Config, err error) {
	if p.depth < 1 {
		return cfg, errors.New("--depth must be 1 or more")
	}
	cfg = memstore.Config{Depth: p.depth, OpenEmbedder: p.embedder}
	if cfg.Index, err = retrieval.ParseStore(p.index); err != nil {
		return cfg, err
	}
	if p.profile != "" {
		if cfg.Fields, err = facts.LoadFields(p.profile); err != nil {
			return cfg, err
		}
	}
	if p.gate != "" {
		if cfg.Gate, err = gate.Load(p.gate); err != nil {
			return cfg, err
		}
	}
	if p.model != "" {
		if cfg.Model, err = p.chat("model", p.model); err != nil {
			return cfg, err
		}
	}
	if cfg.Reader, err = p.openReader(ctx, cfg.Model); err != nil || !searches {
		return cfg, err
	}
	if p.reranker != "" {
		if cfg.Reranker, err = p.models.reranker(ctx, p.reranker); err != nil {
			return cfg, err
		}
	}
	cfg.Cache = p.cache()
	cfg.Embedder, err = p.openEmbedders(ctx)
	if err == nil && cfg.Gate != nil && cfg.Gate.Embedder != cfg.Embedder && !slices.Contains(p.embedders, cfg.Gate.Embedder) {
		warn(p.cmd, fmt.Sprintf("%s serves only searches by %s, and the shipped calibration serves the rest", p.gate, cfg.Gate.Search()))
	}
	return cfg, err
}

func (p *parts) openReader(ctx context.Context, chat model.Chat) (reader.Reader, error) {
	switch {
	case p.prompt != "" && (chat == nil || p.reader != ""):
		return nil, errors.New("--prompt is for a chat model that answers: give --model, and no --reader")
	case chat != nil && p.reader == "":
		r := reader.Chat{Model: chat, MaxTokens: p.maxTokens}
		var err error
		if p.prompt != "" {
			r.Prompt, err = input.Text(p.prompt)
		}
		return r, err
	case cmp.Or(p.reader, "rules") == "rules":
		return reader.Rules{}, nil
	}
	e, err := p.extractor(ctx, p.reader)
	return reader.Extractive{Model: e}, err
}

// openEmbedders returns the name of the default embedder, or none when the search is by BM25:
// because the user asked for that alone, or asked for nothing and the model cannot be had.
func (p *parts) openEmbedders(ctx context.Context) (string, error) {
	needsVectors := slices.ContainsFunc(p.retrievers, func(name string) bool { return !strings.EqualFold(strings.TrimSpace(name), string(retrieval.BM25)) })
	if len(p.retrievers) > 0 && !needsVectors {
		if len(p.embedders) > 1 {
			return "", errors.New("BM25 uses no embedder, so every one would give the same result: add dense or hybrid to --retriever")
		}
		return "", nil
	}
	names := p.embedders
	if len(names) == 0 {
		names = []string{model.DefaultEmbedder}
	}
	for _, name := range names {
		_, err := p.embedder(ctx, name)
		if errors.Is(err, model.ErrUnavailable) && !needsVectors && len(p.embedders) == 0 {
			warn(p.cmd, fmt.Sprintf("going on with BM25 alone: %v", err))
			return "", nil
		}
		if err != nil {
			return "", err
		}
	}
	return names[0], nil
}

// settings returns what decides the replies and shows in no system's description.
func (p *parts) settings() map[string]string {
	settings := map[string]string{"depth": strconv.Itoa(p.depth)}
	if p.maxTokens > 0 {
		settings["max reply tokens"] = strconv.Itoa(p.maxTokens)
	}
	for role, endpoint := range p.endpoints {
		if role != "judge" {
			settings["server of the "+role] = endpoint
		}
	}
	return settings
}
