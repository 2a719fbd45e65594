package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/memstore/gate"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
)

// partSettings say what the built-in systems are made of. A worker is sent them all.
type partSettings struct {
	Embedders, Retrievers                 []string
	Model, Reader, Scout, Reranker, Index string
	Depth, MaxReplyTokens                 int
	// Choices says that the dataset has multiple-choice questions.
	Choices bool
	// These are read from the files that the flags name.
	Prompt      string
	Fields      []facts.Field
	Calibration *gate.Calibration
}

// parts holds the flags that choose what the built-in systems are made of.
type parts struct {
	*models
	partSettings
	promptFile, profileFile, calibrationFile string
}

func newParts(cmd *cobra.Command, m *models) *parts {
	p := &parts{models: m}
	f := cmd.Flags()
	f.StringSliceVar(&p.Retrievers, "retriever", nil, "bm25, dense or hybrid (default hybrid)")
	f.StringSliceVar(&p.Embedders, "embedder", nil, "a Hugging Face name, a folder, int8:MODEL for speed, or openai:MODEL (default "+model.DefaultEmbedder+")")
	f.StringVar(&p.Index, "index", "hnsw", "vector store: hnsw or exact")
	f.IntVar(&p.Depth, "depth", retrieval.DefaultDepth, "candidates taken from the vector store, whatever k is")
	f.StringVar(&p.Model, "model", "", "chat model that answers, on the server at OPENAI_BASE_URL")
	f.IntVar(&p.MaxReplyTokens, "max-reply-tokens", 0, "cap on the length of the chat model's replies (default: the server's)")
	f.StringVar(&p.promptFile, "prompt", "", "`file` with a system prompt for --model, in place of the built-in one")
	f.StringVar(&p.Reader, "reader", "", "offline reader: a SQuAD model's Hugging Face name or folder, or rules (default "+model.DefaultReader+")")
	f.StringVar(&p.Scout, "scout", "", "under --model, the offline reader on which the memory's abstention gate stands (default as for --reader)")
	f.StringVar(&p.Reranker, "reranker", "", "cross-encoder for the memory system: a Hugging Face name or a folder")
	f.StringVar(&p.profileFile, "profile", "", "`file` that declares a domain's own fields for the memory system")
	f.StringVar(&p.calibrationFile, "gate", "", "`file` from calibrate, with your own calibration of the memory system's abstention gate")
	return p
}

// config opens the models. An embedder is opened only when some system searches, and the default
// reader only when one reads.
func (p *parts) config(ctx context.Context, reads, searches bool) (cfg memstore.Config, err error) {
	if p.Depth < 1 {
		return cfg, errors.New("--depth must be 1 or more")
	}
	if err := p.readFiles(); err != nil {
		return cfg, err
	}
	cfg = memstore.Config{Depth: p.Depth, OpenEmbedder: p.embedder, Fields: p.Fields, Gate: p.Calibration}
	if cfg.Index, err = retrieval.ParseStore(p.Index); err != nil {
		return cfg, err
	}
	if p.Model != "" {
		if cfg.Model, err = p.chat("model", p.Model); err != nil {
			return cfg, err
		}
	}
	if err = p.openReaders(ctx, &cfg, reads, searches); err != nil || !searches {
		return cfg, err
	}
	if p.Reranker != "" {
		if cfg.Reranker, err = p.reranker(ctx, p.Reranker); err != nil {
			return cfg, err
		}
	}
	cfg.Cache = p.cache()
	cfg.Embedder, err = p.openEmbedders(ctx)
	if err == nil && cfg.Gate != nil {
		p.checkCalibration(cfg)
	}
	return cfg, err
}

func (p *parts) readFiles() (err error) {
	if p.promptFile != "" {
		if p.Model == "" || p.Reader != "" {
			return errors.New("--prompt is for a chat model that answers: give --model, and no --reader")
		}
		p.Prompt, err = input.Text(p.promptFile)
	}
	if err == nil && p.profileFile != "" {
		p.Fields, err = facts.LoadFields(p.profileFile)
	}
	if err == nil && p.calibrationFile != "" {
		p.Calibration, err = gate.Load(p.calibrationFile)
	}
	return err
}

// openEmbedders returns the name of the default embedder, or none when the search is by BM25:
// because the user asked for that alone, or asked for nothing and the model cannot be had.
func (p *parts) openEmbedders(ctx context.Context) (string, error) {
	needsVectors := slices.ContainsFunc(p.Retrievers, func(name string) bool { return !strings.EqualFold(strings.TrimSpace(name), string(retrieval.BM25)) })
	if len(p.Retrievers) > 0 && !needsVectors {
		if len(p.Embedders) > 1 {
			return "", errors.New("BM25 uses no embedder, so every one would give the same result: add dense or hybrid to --retriever")
		}
		return "", nil
	}
	names := p.Embedders
	if len(names) == 0 {
		names = []string{model.DefaultEmbedder}
	}
	for _, name := range names {
		_, err := p.embedder(ctx, name)
		if errors.Is(err, model.ErrUnavailable) && !needsVectors && len(p.Embedders) == 0 {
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
	settings := map[string]string{"depth": strconv.Itoa(p.Depth)}
	if p.MaxReplyTokens > 0 {
		settings["max reply tokens"] = strconv.Itoa(p.MaxReplyTokens)
	}
	for role, endpoint := range p.endpoints {
		if role != "judge" {
			settings["server of the "+role] = endpoint
		}
	}
	return settings
}
