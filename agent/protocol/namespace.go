package protocol

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// mostRefeeds bounds what an adapter that keeps crashing can cost: each time, a history is paid for again.
const mostRefeeds = 5

// namespace is one user of an adapter. It keeps the history that it has sent, so that when the
// adapter loses it, one question fails and not all the later ones.
type namespace struct {
	client *Client
	params agent.Params

	// mu is held for reading by questions and for writing by whatever changes the memory.
	mu   sync.RWMutex
	user string
	fed  []chat.Session
	// inherited counts the sessions that an earlier run sent. Neither they nor a live chat can be
	// sent again.
	inherited int
	chatted   bool
	// replayed counts the sessions that the present user was told live, and begun the conversations
	// that memeval has opened itself.
	replayed int
	begun    atomic.Int64
	// live is the conversation that the next Chat goes on with, if any.
	live string
	// damage is why the memory cannot be trusted, until it is mended.
	damage error
	// mended counts the attempts to mend, and refeeds those that sent the history again.
	mended, refeeds int
	// unreported is what mending spent, and no reply has carried yet.
	unreported tally
}

type tally struct{ input, output atomic.Int64 }

func (t *tally) add(u model.Usage) {
	t.input.Add(int64(u.Input))
	t.output.Add(int64(u.Output))
}

func (t *tally) take() model.Usage {
	return model.Usage{Input: int(t.input.Swap(0)), Output: int(t.output.Swap(0))}
}

func (n *namespace) Ingest(ctx context.Context, s chat.Session) (model.Usage, error) {
	return n.ingest(ctx, s, false)
}

// ingest stores a session. One that goes on is left open, if it is replayed.
func (n *namespace) ingest(ctx context.Context, s chat.Session, goesOn bool) (model.Usage, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.endLive(ctx)
	for again := false; ; again = true {
		if err := n.mend(ctx, again && n.client.info.Idempotent); err != nil {
			return model.Usage{}, err
		}
		usage, err := n.send(ctx, s, n.held(), goesOn)
		if err == nil {
			n.fed = append(n.fed, s)
			return usage.Add(n.unreported.take()), nil
		}
		// Part of the session may have been stored.
		n.damage = err
		n.unreported.add(usage)
		if !errors.Is(err, ErrLost) {
			return model.Usage{}, err
		}
	}
}

func (n *namespace) held() int { return n.inherited + len(n.fed) }

// send gives the adapter the session that follows the first held ones.
func (n *namespace) send(ctx context.Context, s chat.Session, held int, goesOn bool) (model.Usage, error) {
	if n.client.options.History == Replay {
		return n.replay(ctx, s, held, goesOn)
	}
	if s.Turns == nil {
		s.Turns = []chat.Turn{}
	}
	resp, err := n.client.call(ctx, Request{Op: Ingest, User: n.user, Sessions: &held, Session: &s, Params: n.params})
	return resp.Usage, err
}

// acknowledged returns Request.Sessions.
func (n *namespace) acknowledged() *int {
	switch {
	case n.client.options.History == Import:
		return new(n.held())
	case n.client.countsReplays:
		return new(n.replayed)
	}
	return new(0)
}

func (n *namespace) Retrieve(ctx context.Context, q agent.Query) (agent.Reply, error) {
	return n.ask(ctx, request(Retrieve, q))
}

func (n *namespace) Answer(ctx context.Context, q agent.Query) (agent.Reply, error) {
	if n.client.offers(Answer) {
		return n.ask(ctx, request(Answer, q))
	}
	return n.askApart(ctx, q)
}

func request(op Op, q agent.Query) Request {
	req := Request{Op: op, Text: q.Text, Time: Time{q.Time}, Summary: q.Summary, Params: q.Params}
	req.K, _ = q.Params.Int(agent.ParamK, 0) // a k that is no number is the adapter's to read, in params
	return req
}

// ask sends a request that leaves the history as it is, after mending the memory if need be.
func (n *namespace) ask(ctx context.Context, req Request) (agent.Reply, error) {
	if !n.client.offers(req.Op) {
		return agent.Reply{}, fmt.Errorf("%s does not offer %s: %w", n.client.info.Name, req.Op, errors.ErrUnsupported)
	}
	for {
		resp, mended, err := n.try(ctx, req)
		if err == nil {
			if req.Op == Holds {
				return agent.Reply{Sources: scrubAll(resp.Sources, n.client.secrets.ScrubReply)}, nil
			}
			resp.Usage = resp.Usage.Add(n.unreported.take())
			return n.client.reply(resp), nil
		}
		if !errors.Is(err, ErrLost) {
			return agent.Reply{}, err
		}
		n.mu.Lock()
		// Another question may have seen the same loss and mended it already.
		if n.damage == nil && n.mended == mended {
			n.damage = err
		}
		err = n.mend(ctx, false)
		n.mu.Unlock()
		if err != nil {
			return agent.Reply{}, err
		}
	}
}

// try asks once, unless the memory is in doubt. It also returns how often that had been mended.
func (n *namespace) try(ctx context.Context, req Request) (_ Response, mended int, _ error) {
	n.mu.RLock()
	defer n.mu.RUnlock()
	if n.damage != nil {
		return Response{}, n.mended, ErrLost
	}
	req.User, req.Sessions = n.user, n.acknowledged()
	resp, err := n.client.call(ctx, req)
	return resp, n.mended, err
}

// mend makes the adapter hold exactly the history so far, if there is reason to doubt that it does.
// With resending, it may also hold the session that is about to be sent again.
func (n *namespace) mend(ctx context.Context, resending bool) error {
	start := time.Now()
	// The requests of mending get a stopwatch of their own, since all of their time is discounted.
	inner, _ := model.Stopwatch(ctx)
	defer func() { model.CorrectLatency(ctx, -time.Since(start)) }()
	for n.damage != nil {
		n.mended++
		if n.survived(inner, resending) {
			n.damage = nil
			break
		}
		if n.inherited > 0 || n.chatted || n.refeeds == mostRefeeds {
			return fmt.Errorf("the user's memory is lost, and is not fed again in this run (run the same command again): %w", n.damage)
		}
		n.refeeds++
		cause, _, _ := strings.Cut(n.damage.Error(), "\n")
		n.client.warnf("%s is fed a history again, under a fresh user, after %s", n.client.info.Name, cause)
		if n.damage = n.refeed(inner); n.damage != nil && !errors.Is(n.damage, ErrLost) {
			return fmt.Errorf("feeding the history again: %w", n.damage)
		}
	}
	return nil
}

// survived reports whether an adapter whose users outlive it still holds the whole history. One
// that says so and then loses it again is not believed for ever.
func (n *namespace) survived(ctx context.Context, resending bool) bool {
	if !n.client.info.Resumes || n.mended > 10*mostRefeeds {
		return false
	}
	resp, err := n.client.call(ctx, Request{Op: Resume, User: n.user, Params: n.params})
	if err != nil {
		return false
	}
	return *resp.Sessions == n.held() || resending && *resp.Sessions == n.held()+1
}

func (n *namespace) refeed(ctx context.Context) error {
	old := n.user
	n.user, n.replayed = "memeval-"+strings.ToLower(rand.Text()), 0
	_, err := n.client.call(ctx, Request{Op: Open, User: n.user, Params: n.params})
	// What is left of the old user is never read again, so failing to delete it changes no score.
	_, _ = n.client.call(ctx, Request{Op: Close, User: old})
	for i := 0; err == nil && i < len(n.fed); i++ {
		var usage model.Usage
		usage, err = n.send(ctx, n.fed[i], i, n.live != "" && i == len(n.fed)-1)
		n.unreported.add(usage)
	}
	return err
}

func (n *namespace) Close(ctx context.Context) error {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.endLive(ctx)
	n.fed = nil
	if _, err := n.client.call(ctx, Request{Op: Close, User: n.user}); !errors.Is(err, ErrLost) {
		return err
	}
	return nil
}

// Remains puts a query to the user after Close, to see whether anything is left.
func (n *namespace) Remains(ctx context.Context, q agent.Query) (agent.Reply, error) {
	req := request(Chat, q)
	switch {
	case n.client.offers(Retrieve):
		req.Op = Retrieve
	case n.client.offers(Answer):
		req.Op = Answer
	default:
		req.SessionID, req.Opens = n.newSession("q"), new(true)
	}
	n.mu.RLock()
	defer n.mu.RUnlock()
	req.User = n.user
	resp, err := n.client.call(ctx, req)
	return n.client.reply(resp), err
}

// holder is the namespace of an adapter that offers Holds.
type holder struct{ *namespace }

func (c *Client) expose(n *namespace) agent.Namespace {
	if c.offers(Holds) {
		return holder{n}
	}
	return n
}

func (h holder) Holds(ctx context.Context) ([]string, error) {
	reply, err := h.ask(ctx, Request{Op: Holds, Params: h.params})
	return reply.Sources, err
}
