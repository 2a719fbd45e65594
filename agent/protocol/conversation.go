package protocol

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// replay tells what people said in a session as one live conversation.
func (n *namespace) replay(ctx context.Context, s chat.Session, held int, goesOn bool) (usage model.Usage, err error) {
	req := Request{Op: Chat, User: n.user, Sessions: n.acknowledged(), Time: Time{s.Time}, Params: n.params}
	req.SessionID = cmp.Or(s.ID, "s"+strconv.Itoa(held+1))
	for _, t := range s.Turns {
		if !t.ByPerson() || strings.TrimSpace(t.Text) == "" {
			continue
		}
		req.Text, req.Time, req.Opens = t.Text, Time{s.TimeOf(t)}, new(req.Opens == nil)
		if t.Speaker != "" {
			req.Text = t.Line()
		}
		resp, err := n.client.call(ctx, req)
		if err != nil {
			return usage, err
		}
		usage = usage.Add(resp.Usage)
	}
	switch {
	case req.Opens == nil:
		return usage, nil // The adapter has heard nothing of this session.
	case goesOn:
		n.live = req.SessionID
		return usage, nil
	}
	ending, err := n.end(ctx, req.SessionID, s.Time)
	n.replayed++
	return usage.Add(ending), err
}

// end lets the adapter write its memories of a conversation, and waits for that.
func (n *namespace) end(ctx context.Context, session string, at time.Time) (model.Usage, error) {
	if !n.client.offers(SessionEnd) {
		return model.Usage{}, nil
	}
	resp, err := n.client.call(ctx, Request{Op: SessionEnd, User: n.user, Sessions: n.acknowledged(), SessionID: session, Time: Time{at}, Params: n.params})
	return resp.Usage, err
}

// endAside ends a conversation whose replies are in hand. They stand even if this fails, and its
// time is no part of theirs.
func (n *namespace) endAside(ctx context.Context, session string, at time.Time) model.Usage {
	start := time.Now()
	inner, _ := model.Stopwatch(ctx)
	usage, err := n.end(inner, session, at)
	model.CorrectLatency(ctx, -time.Since(start))
	switch {
	case errors.Is(err, ErrLost):
		n.damage = cmp.Or(n.damage, err)
	case err != nil && ctx.Err() == nil:
		n.client.warnf("%s could not end a conversation: %v", n.client.info.Name, err)
	}
	return usage
}

func (n *namespace) endLive(ctx context.Context) {
	if n.live != "" && n.damage == nil {
		n.unreported.add(n.endAside(ctx, n.live, time.Time{}))
	}
	n.live = ""
}

func (n *namespace) newSession(prefix string) string {
	return prefix + strconv.FormatInt(n.begun.Add(1), 10)
}

// askApart puts a question as the one message of a new conversation.
func (n *namespace) askApart(ctx context.Context, q agent.Query) (agent.Reply, error) {
	n.mu.Lock()
	n.endLive(ctx)
	n.mu.Unlock()
	req := request(Chat, q)
	req.SessionID, req.Opens = n.newSession("q"), new(true)
	reply, err := n.ask(ctx, req)
	if err != nil {
		return reply, err
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	reply.Usage = reply.Usage.Add(n.endAside(ctx, req.SessionID, q.Time))
	return reply, nil
}

// Start implements agent.Starter.
func (n *namespace) Start(ctx context.Context, s chat.Session) (model.Usage, error) {
	return n.ingest(ctx, s, true)
}

// Chat goes on with the live conversation, or opens one.
func (n *namespace) Chat(ctx context.Context, q agent.Query) (agent.Reply, error) {
	req := request(Chat, q)
	if req.SessionID, req.Opens = n.live, new(n.live == ""); *req.Opens {
		req.SessionID = n.newSession("c")
	}
	reply, err := n.ask(ctx, req)
	if err != nil {
		return reply, err
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	n.chatted, n.live = true, req.SessionID
	return reply, nil
}
