package memstore

import (
	"context"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// none is the floor: a reader with no memory beyond the conversation that it is holding.
type none struct{ cfg Config }

func (s none) Info() agent.Info { return s.cfg.info("none") }

func (s none) Open(context.Context, string, agent.Params) (agent.Namespace, error) {
	return &noneSpace{reader: s.cfg.Reader}, nil
}

type noneSpace struct {
	reader reader.Reader
	live   live
}

func (n *noneSpace) Ingest(context.Context, chat.Session) (model.Usage, error) {
	n.live.end()
	return model.Usage{}, nil
}

func (n *noneSpace) Answer(ctx context.Context, q agent.Query) (agent.Reply, error) {
	return reader.Answer(ctx, n.reader, q, agent.Reply{}, 0)
}

func (n *noneSpace) Chat(ctx context.Context, q agent.Query) (agent.Reply, error) {
	n.live.endBefore(q.Time)
	return n.live.reply(ctx, n.reader, q, agent.Reply{})
}

func (*noneSpace) Holds(context.Context) ([]string, error) { return []string{}, nil }

func (*noneSpace) Close(context.Context) error { return nil }
