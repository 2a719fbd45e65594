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
	n.mu.Lock()
	defer n.mu.Unlock()
	for again := false; ; again = true {
		if err := n.mend(ctx, again && n.client.info.Idempotent); err != nil {
			return model.Usage{}, err
		}
		usage, err := n.send(ctx, s, n.held())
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
func (n *namespace) send(ctx context.Context, s chat.Session, held int) (usage model.Usage, err error) {
	if n.client.options.History == Import {
		if s.Turns == nil {
			s.Turns = []chat.Turn{}
		}
		resp, err := n.client.call(ctx, Request{Op: Ingest, User: n.user, Sessions: &held, Session: &s, Params: n.params})
		return resp.Usage, err
	}
	for _, t := range s.Turns {
		if !t.ByPerson() || strings.TrimSpace(t.Text) == "" {
			continue
		}
		text := t.Text
		if t.Speaker != "" {
			text = t.Line()
		}
		resp, err := n.client.call(ctx, Request{Op: Chat, User: n.user, Text: text, Time: Time{s.Time}, Params: n.params})
		if err != nil {
			return usage, err
		}
		usage = usage.Add(resp.Usage)
	}
	return usage, nil
}

func (n *namespace) Retrieve(ctx context.Context, q agent.Query) (agent.Reply, error) {
	return n.ask(ctx, Retrieve, q)
}

func (n *namespace) Answer(ctx context.Context, q agent.Query) (agent.Reply, error) {
	return n.ask(ctx, n.answering(), q)
}

func (n *namespace) answering() Op {
	if n.client.offers(Answer) {
		return Answer
	}
	return Chat
}

func (n *namespace) Chat(ctx context.Context, q agent.Query) (agent.Reply, error) {
	reply, err := n.ask(ctx, Chat, q)
	n.mu.Lock()
	defer n.mu.Unlock()
	n.chatted = n.chatted || err == nil
	return reply, err
}

func (n *namespace) request(op Op, q agent.Query) Request {
	req := Request{Op: op, User: n.user, Text: q.Text, Time: Time{q.Time}, Summary: q.Summary, Params: q.Params}
	req.K, _ = q.Params.Int(agent.ParamK, 0) // a k that is no number is the adapter's to read, in params
	if n.client.options.History == Import {
		req.Sessions = new(n.held())
	}
	return req
}

func (n *namespace) ask(ctx context.Context, op Op, q agent.Query) (agent.Reply, error) {
	if !n.client.offers(op) {
		return agent.Reply{}, fmt.Errorf("%s does not offer %s: %w", n.client.info.Name, op, errors.ErrUnsupported)
	}
	for {
		resp, mended, err := n.try(ctx, op, q)
		if err == nil {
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
func (n *namespace) try(ctx context.Context, op Op, q agent.Query) (_ Response, mended int, _ error) {
	n.mu.RLock()
	defer n.mu.RUnlock()
	if n.damage != nil {
		return Response{}, n.mended, ErrLost
	}
	resp, err := n.client.call(ctx, n.request(op, q))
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
		if warn := n.client.options.Warn; warn != nil {
			cause, _, _ := strings.Cut(n.damage.Error(), "\n")
			warn(fmt.Sprintf("%s is fed a history again, under a fresh user, after %s", n.client.info.Name, cause))
		}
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
	return err == nil && (*resp.Sessions == n.held() || resending && *resp.Sessions == n.held()+1)
}

func (n *namespace) refeed(ctx context.Context) error {
	old := n.user
	n.user = "memeval-" + strings.ToLower(rand.Text())
	_, err := n.client.call(ctx, Request{Op: Open, User: n.user, Params: n.params})
	// What is left of the old user is never read again, so failing to delete it changes no score.
	_, _ = n.client.call(ctx, Request{Op: Close, User: old})
	for i := 0; err == nil && i < len(n.fed); i++ {
		var usage model.Usage
		usage, err = n.send(ctx, n.fed[i], i)
		n.unreported.add(usage)
	}
	return err
}

func (n *namespace) Close(ctx context.Context) error {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.fed = nil
	if _, err := n.client.call(ctx, Request{Op: Close, User: n.user}); !errors.Is(err, ErrLost) {
		return err
	}
	return nil
}

// Remains puts a query to the user after Close, to see whether anything is left.
func (n *namespace) Remains(ctx context.Context, q agent.Query) (agent.Reply, error) {
	op := Retrieve
	if !n.client.offers(Retrieve) {
		op = n.answering()
	}
	n.mu.RLock()
	defer n.mu.RUnlock()
	req := n.request(op, q)
	req.Sessions = nil
	resp, err := n.client.call(ctx, req)
	return n.client.reply(resp), err
}
