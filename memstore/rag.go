package memstore

import (
	"context"
	"sync"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
)

// rag is plain retrieval: the reader gets the k units that best match the question, in rank order.
type rag struct{ searching }

func (s *rag) Info() agent.Info { return s.info("rag") }

func (s *rag) Open(_ context.Context, _ string, params agent.Params) (agent.Namespace, error) {
	opts := s.options(params)
	return &ragSpace{reader: s.cfg.Reader, index: retrieval.New(opts), embeds: opts.Embedder != nil}, nil
}

type ragSpace struct {
	reader reader.Reader
	index  *retrieval.Index
	embeds bool
	live   live
	// storing makes questions that overlap wait until the live turns are in the index.
	storing sync.Mutex
}

func (n *ragSpace) Ingest(_ context.Context, s chat.Session) (model.Usage, error) {
	n.store(n.live.end)
	n.index.Add(s)
	return model.Usage{}, nil
}

func (n *ragSpace) store(more func() []chat.Session) {
	n.storing.Lock()
	defer n.storing.Unlock()
	for _, s := range more() {
		n.index.Add(s)
	}
}

func (n *ragSpace) Prepare(ctx context.Context, settings []agent.Params) error {
	return prepare(ctx, settings, n.embeds, n.index.Prepare)
}

func (n *ragSpace) find(ctx context.Context, q agent.Query) (found agent.Reply, budget int, err error) {
	s, err := readSearch(q, n.embeds)
	if err != nil {
		return agent.Reply{}, 0, err
	}
	hits, err := n.index.Search(ctx, s.Query, s.k)
	if err != nil {
		return agent.Reply{}, 0, err
	}
	return quoteHits(hits, s.Granularity), s.budget, nil
}

func (n *ragSpace) Retrieve(ctx context.Context, q agent.Query) (agent.Reply, error) {
	n.store(n.live.take)
	found, _, err := n.find(ctx, q)
	return found, err
}

func (n *ragSpace) Answer(ctx context.Context, q agent.Query) (agent.Reply, error) {
	n.store(n.live.take)
	found, budget, err := n.find(ctx, q)
	if err != nil {
		return agent.Reply{}, err
	}
	return reader.Answer(ctx, n.reader, q, found, budget)
}

func (n *ragSpace) Chat(ctx context.Context, q agent.Query) (agent.Reply, error) {
	n.store(func() []chat.Session { return n.live.endBefore(q.Time) })
	found, budget, err := n.find(ctx, q)
	if err != nil {
		return agent.Reply{}, err
	}
	found.Passages, _ = reader.Pack(found.Passages, budget)
	return n.live.reply(ctx, n.reader, q, found)
}

func (n *ragSpace) Measure(context.Context) (map[string]agent.Measure, error) {
	return indexMeasures(n.index), nil
}

func (n *ragSpace) Close(context.Context) error { return n.index.Close() }
