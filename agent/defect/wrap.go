package defect

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// change is what a wrapper does to one namespace. Every field may be nil.
type change struct {
	// store returns what the system is given in place of a session.
	store func(chat.Session) []chat.Session
	// keep returns the sessions that the system may hold, of all so far. Systems cannot be told to
	// delete, so a fresh namespace is fed those whenever a question follows a new session.
	keep func([]chat.Session) []chat.Session
	// drops says that the namespace lists what it holds, as an adapter with a capped store should.
	drops bool
	// answer rewrites an answer, and id an id that the system returns.
	answer func(agent.Query, agent.Reply) agent.Reply
	id     func(string) string
	// call adjusts the context and parameters of every call.
	call func(context.Context, agent.Params) (context.Context, agent.Params)
}

// wrapped is a system with a change. It does not own the system, and so does not close it.
type wrapped struct {
	inner  agent.System
	name   string
	change func() change
}

func (w wrapped) Info() agent.Info {
	info := w.inner.Info()
	// What a wrapper has seen of a history ends with the process.
	info.Name, info.Resumes = info.Name+"+"+w.name, false
	return info
}

func (w wrapped) Open(ctx context.Context, id string, params agent.Params) (agent.Namespace, error) {
	n := &space{change: w.change(), system: w.inner, name: id, params: params}
	if err := n.open(ctx, id); err != nil {
		return nil, err
	}
	return n, nil
}

type space struct {
	change
	system agent.System
	name   string
	params agent.Params

	mu    sync.Mutex
	inner agent.Namespace
	// waiting holds every session for keep, of which the inner namespace has met so many.
	waiting []chat.Session
	met     int
	held    []string
}

func (n *space) adjust(ctx context.Context, params agent.Params) (context.Context, agent.Params) {
	if n.call == nil {
		return ctx, params
	}
	return n.call(ctx, params)
}

func (n *space) open(ctx context.Context, id string) error {
	ctx, params := n.adjust(ctx, n.params)
	inner, err := n.system.Open(ctx, id, n.system.Info().Reingested(params))
	if err == nil {
		n.inner, n.held = inner, []string{}
	}
	return err
}

func (n *space) Ingest(ctx context.Context, s chat.Session) (model.Usage, error) {
	s.Turns = slices.Clone(s.Turns)
	switch {
	case n.keep != nil:
		n.waiting = append(n.waiting, s)
		return model.Usage{}, nil
	case n.store != nil:
		return n.feed(ctx, n.store(s)...)
	}
	return n.feed(ctx, s)
}

func (n *space) feed(ctx context.Context, sessions ...chat.Session) (usage model.Usage, err error) {
	ctx, _ = n.adjust(ctx, nil)
	for _, s := range sessions {
		for _, t := range s.Turns {
			n.held = append(n.held, t.ID)
		}
		s.Turns = slices.Clone(s.Turns)
		spent, err := n.inner.Ingest(ctx, s)
		if usage = usage.Add(spent); err != nil {
			return usage, err
		}
	}
	return usage, nil
}

// current returns the inner namespace, holding what it should by now.
func (n *space) current(ctx context.Context) (agent.Namespace, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.met == len(n.waiting) {
		return n.inner, nil
	}
	if n.met > 0 || len(n.held) > 0 {
		old := n.inner
		if err := n.open(ctx, fmt.Sprintf("%s-%d", n.name, len(n.waiting))); err != nil {
			return nil, err
		}
		if err := old.Close(ctx); err != nil {
			return nil, err
		}
	}
	if _, err := n.feed(ctx, n.keep(n.waiting)...); err != nil {
		return nil, err
	}
	n.met = len(n.waiting)
	return n.inner, nil
}

// ask calls one of the inner namespace's methods, and gives the reply the caller's ids.
func ask[T any](ctx context.Context, n *space, q agent.Query, method func(T, context.Context, agent.Query) (agent.Reply, error), answers bool) (agent.Reply, error) {
	inner, err := n.current(ctx)
	if err != nil {
		return agent.Reply{}, err
	}
	able, ok := inner.(T)
	if !ok {
		return agent.Reply{}, errors.ErrUnsupported
	}
	ctx, q.Params = n.adjust(ctx, q.Params)
	r, err := method(able, ctx, q)
	if err != nil {
		return r, err
	}
	if n.id != nil {
		r.Sources, r.Passages = n.ids(r.Sources), slices.Clone(r.Passages)
		for i, p := range r.Passages {
			p.Sources, p.Turns = n.ids(p.Sources), slices.Clone(p.Turns)
			for j, t := range p.Turns {
				p.Turns[j].ID = n.id(t.ID)
			}
			r.Passages[i] = p
		}
	}
	if answers && n.answer != nil {
		r = n.answer(q, r)
	}
	return r, nil
}

func (n *space) ids(ids []string) []string {
	ids = slices.Clone(ids)
	for i := 0; n.id != nil && i < len(ids); i++ {
		ids[i] = n.id(ids[i])
	}
	return ids
}

func (n *space) Retrieve(ctx context.Context, q agent.Query) (agent.Reply, error) {
	return ask(ctx, n, q, agent.Retriever.Retrieve, false)
}

func (n *space) Answer(ctx context.Context, q agent.Query) (agent.Reply, error) {
	return ask(ctx, n, q, agent.Answerer.Answer, true)
}

func (n *space) Chat(ctx context.Context, q agent.Query) (agent.Reply, error) {
	return ask(ctx, n, q, agent.Chatter.Chat, true)
}

func (n *space) Prepare(ctx context.Context, settings []agent.Params) error {
	inner, err := n.current(ctx)
	if preparer, ok := inner.(agent.Preparer); ok {
		return preparer.Prepare(ctx, settings)
	}
	return err
}

func (n *space) Holds(ctx context.Context) (ids []string, err error) {
	inner, err := n.current(ctx)
	if holder, ok := inner.(agent.Holder); ok {
		ids, err = holder.Holds(ctx)
	}
	if ids == nil && n.drops {
		ids = n.held
	}
	return n.ids(ids), err
}

func (n *space) Measure(ctx context.Context) (map[string]agent.Measure, error) {
	if measurer, ok := n.inner.(agent.Measurer); ok {
		return measurer.Measure(ctx)
	}
	return nil, nil
}

func (n *space) Close(ctx context.Context) error { return n.inner.Close(ctx) }
