package memstore

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// ParamKeep says which end of a history over the budget the full system keeps: "latest", which is
// the default, or "first", as the baseline of the ES-MemEval paper does.
const ParamKeep = "keep"

// full gives the reader the whole history, as far as the budget allows.
type full struct{ cfg Config }

func (s full) Info() agent.Info { return s.cfg.info("full", budgetParam, agent.Param{Name: ParamKeep}) }

func (s full) Open(context.Context, string, agent.Params) (agent.Namespace, error) {
	return &fullSpace{reader: s.cfg.Reader, packed: map[cut]packed{}}, nil
}

type fullSpace struct {
	reader reader.Reader
	live   live

	mu      sync.Mutex
	history []agent.Passage
	// packed holds the contexts made since the last session, which serve every question.
	packed map[cut]packed
}

type cut struct {
	keep   string
	budget int
}

type packed struct {
	passages []agent.Passage
	size     int
}

func (n *fullSpace) Ingest(_ context.Context, s chat.Session) (model.Usage, error) {
	n.store(append(n.live.end(), s))
	return model.Usage{}, nil
}

func (n *fullSpace) store(sessions []chat.Session) {
	for _, s := range sessions {
		if s.Turns = slices.Clone(s.Turns); len(s.Turns) > 0 {
			n.history = append(n.history, reader.Quote(s, chat.Unit{To: len(s.Turns)}))
			clear(n.packed)
		}
	}
}

// context packs the history, once the sessions that more returns have joined it.
func (n *fullSpace) context(q agent.Query, more func() []chat.Session) (packed, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.store(more())
	budget, err := q.Params.Int(agent.ParamBudget, reader.DefaultBudget)
	if err != nil {
		return packed{}, fmt.Errorf("%w: %w", model.ErrFatal, err)
	}
	c := cut{q.Params.Get(ParamKeep, "latest"), budget}
	p, ok := n.packed[c]
	switch {
	case ok:
	case c.keep == "latest":
		p.passages, p.size = reader.PackLatest(n.history, budget)
	case c.keep == "first":
		p.passages, p.size = reader.Pack(n.history, budget)
	default:
		return p, fmt.Errorf("%w: %s is %q: use latest or first", model.ErrFatal, ParamKeep, c.keep)
	}
	n.packed[c] = p
	return packed{slices.Clone(p.passages), p.size}, nil
}

func (n *fullSpace) Answer(ctx context.Context, q agent.Query) (agent.Reply, error) {
	p, err := n.context(q, n.live.take)
	if err != nil {
		return agent.Reply{}, err
	}
	reply, err := reader.Read(ctx, n.reader, q, p.passages)
	if err != nil {
		return agent.Reply{}, err
	}
	reply.Passages, reply.ContextTokens = p.passages, &p.size
	return reply, nil
}

func (n *fullSpace) Chat(ctx context.Context, q agent.Query) (agent.Reply, error) {
	p, err := n.context(q, func() []chat.Session { return n.live.endBefore(q.Time) })
	if err != nil {
		return agent.Reply{}, err
	}
	return n.live.reply(ctx, n.reader, q, agent.Reply{Passages: p.passages})
}

func (*fullSpace) Close(context.Context) error { return nil }
