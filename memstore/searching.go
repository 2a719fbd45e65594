package memstore

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
)

const defaultK = 4

var budgetParam = agent.Param{Name: agent.ParamBudget, Default: strconv.Itoa(reader.DefaultBudget), AnswersOnly: true}

// searching is what the systems that search have in common: their parameters and their embedders.
type searching struct {
	cfg       Config
	embedders sync.Map // of *lateEmbedder, by name
}

func (s *searching) info(name string) agent.Info {
	info := s.cfg.info(name,
		agent.Param{Name: agent.ParamGranularity, Default: string(chat.BySession)},
		agent.Param{Name: agent.ParamK, Default: strconv.Itoa(defaultK)},
		agent.Param{Name: agent.ParamRetriever, Default: string(defaultRetriever(s.cfg.Embedder != ""))},
		budgetParam)
	info.Retrieves = true
	if s.cfg.OpenEmbedder != nil {
		info.Params = append(info.Params, agent.Param{Name: agent.ParamEmbedder, Reingest: true})
	}
	info.Parts["embedder"], info.Parts["index"] = "none", "bm25"
	if s.cfg.Embedder != "" {
		info.Parts["embedder"], info.Parts["index"] = s.cfg.Embedder, string(s.cfg.Index.Effective())
		if s.cfg.Depth > 0 && s.cfg.Depth != retrieval.DefaultDepth {
			info.Parts["index"] += fmt.Sprintf(" (depth %d)", s.cfg.Depth)
		}
	}
	return info
}

// options configures the index of a namespace that is opened with these parameters.
func (s *searching) options(params agent.Params) retrieval.Options {
	opts := retrieval.Options{Store: s.cfg.Index, Depth: s.cfg.Depth, Cache: s.cfg.Cache}
	if name := cmp.Or(params[agent.ParamEmbedder], s.cfg.Embedder); name != "" && s.cfg.OpenEmbedder != nil {
		e, _ := s.embedders.LoadOrStore(name, &lateEmbedder{name: name, open: s.cfg.OpenEmbedder})
		opts.Embedder = e.(*lateEmbedder)
	}
	return opts
}

func defaultRetriever(embeds bool) retrieval.Retriever {
	if embeds {
		return retrieval.Hybrid
	}
	return retrieval.BM25
}

// search is a query with its parameters read.
type search struct {
	retrieval.Query
	k, budget int
}

// readSearch fails fatally, because every other question would fail in the same way.
func readSearch(q agent.Query, embeds bool) (search, error) {
	s := search{Query: retrieval.Query{Text: q.Text}}
	var errs [5]error
	s.Granularity, errs[0] = chat.ParseGranularity(q.Params.Get(agent.ParamGranularity, string(chat.BySession)))
	s.Retriever, errs[1] = retrieval.ParseRetriever(q.Params.Get(agent.ParamRetriever, string(defaultRetriever(embeds))))
	s.k, errs[2] = q.Params.Int(agent.ParamK, defaultK)
	s.budget, errs[3] = q.Params.Int(agent.ParamBudget, reader.DefaultBudget)
	if !embeds && s.Retriever != retrieval.BM25 {
		errs[4] = retrieval.ErrNoEmbedder
	}
	if err := cmp.Or(errs[:]...); err != nil {
		return s, fmt.Errorf("%w: %w", model.ErrFatal, err)
	}
	return s, nil
}

// prepare has an index build what searches under each of the settings will need.
func prepare(ctx context.Context, settings []agent.Params, embeds bool, build func(context.Context, chat.Granularity, retrieval.Retriever) error) error {
	for _, params := range settings {
		s, err := readSearch(agent.Query{Params: params}, embeds)
		if err != nil {
			return err
		}
		if err := build(ctx, s.Granularity, s.Retriever); err != nil {
			return err
		}
	}
	return nil
}

// quoteHits returns the reply that names and quotes the hits.
func quoteHits(hits []retrieval.Hit, g chat.Granularity) agent.Reply {
	reply := agent.Reply{Sources: make([]string, len(hits))}
	reply.Passages = slices.Grow(reply.Passages, len(hits))
	for i, h := range hits {
		reply.Sources[i] = h.Source(g)
		reply.Passages = append(reply.Passages, reader.Quote(h.Session, h.Unit))
	}
	return reply
}

// indexMeasures reports how well the vector store found the true neighbours, if it was used.
func indexMeasures(x *retrieval.Index) map[string]agent.Measure {
	if recall, n := x.Recall(); n > 0 {
		return map[string]agent.Measure{"index_recall": {Value: recall, N: n}}
	}
	return nil
}
