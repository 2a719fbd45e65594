package protocol

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync/atomic"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/internal/secret"
	"github.com/memeval/memeval/internal/retry"
	"github.com/memeval/memeval/model"
)

// Transport carries requests to one adapter. It is safe for concurrent use.
type Transport interface {
	// Call returns the reply to a request, after any tries that it takes. It returns ErrLost, and
	// never a reply, for a user whose memory may have gone.
	Call(ctx context.Context, req Request) (Response, error)
	// Close ends the transport's processes and connections.
	Close() error
}

// History is how a system is given the past.
type History string

// The ways. The zero History is Import where the adapter takes it, and otherwise Replay.
const (
	// Import hands over whole sessions, with both sides and their dates.
	Import History = "import"
	// Replay sends what people said as live messages, and drops the recorded replies.
	Replay History = "replay"
)

// Options are the settings that all adapters share. The zero value is the default.
type Options struct {
	History History
	// Timeout bounds one try of one request. Zero means two minutes.
	Timeout time.Duration
	// Attempts is the most tries of one request. Zero means 9.
	Attempts int
	// Backoff is the wait after a first failure, which then doubles. Zero means half a second.
	Backoff time.Duration
	// Pace, when set, is called before every try and blocks until the try may start.
	Pace func(context.Context) error
	// Meter, when set, is charged the usage that the adapter reports. In its dry run the adapter
	// is greeted and sent nothing else.
	Meter *model.Meter
	// Account is the system's name on the meter. The default is the name that it gives itself.
	Account string
	// Stderr, when set, gets what child processes write to theirs. Writes may be concurrent.
	Stderr io.Writer
	// Warn, when set, is told when a lost memory is fed again. Calls may be concurrent.
	Warn func(string)
}

// Retry calls try under the options' time-out and pace, and again for as long as it fails with an
// error that [Response.Failure] gave for [CodeRetry]. A Transport calls it around each request.
func (o Options) Retry(ctx context.Context, try func(context.Context) error) error {
	return o.Policy().Do(ctx, try)
}

// Policy returns the options that concern trying again, in a type of this module's own. Elsewhere, use [Options.Retry].
func (o Options) Policy() retry.Policy {
	return retry.Policy{Attempts: o.Attempts, Timeout: o.Timeout, Backoff: o.Backoff, Pace: o.Pace}
}

// Origin is what a transport knows of its adapter before asking it.
type Origin struct {
	// Name is the system's name if it gives none.
	Name string
	// Address tells this adapter from others in reports and in a run's identity. It holds no secret.
	Address string
	// Host receives the conversations, if they leave this process's children.
	Host string
	// Secrets are values to keep out of errors and replies, beside the environment's keys.
	Secrets []string
}

// Client is the system behind a Transport.
type Client struct {
	transport Transport
	origin    Origin
	options   Options
	secrets   secret.Set
	ops       []Op
	info      agent.Info
	cites     atomic.Bool
	// countsReplays is unset for an adapter that may count only the sessions that it ingests.
	countsReplays bool
}

// Connect greets an adapter. The client owns the transport, and closes it if the greeting fails.
func Connect(ctx context.Context, t Transport, origin Origin, o Options) (*Client, error) {
	if o.DryRun() {
		t = &rehearsal{Transport: t, held: map[string][]Result{}}
	}
	c := &Client{transport: t, origin: origin, options: o, secrets: secret.FromEnv(nil, origin.Secrets...)}
	hello, err := c.call(ctx, Request{Op: Hello, Protocol: Version})
	if err == nil {
		err = c.describe(hello)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", origin.Address, err), t.Close())
	}
	return c, nil
}

func (c *Client) offers(op Op) bool { return slices.Contains(c.ops, op) }

func (c *Client) describe(hello Response) error {
	c.ops = hello.Ops
	c.cites.Store(hello.Cites)
	if c.options.History == "" {
		c.options.History = Replay
		if c.offers(Ingest) {
			c.options.History = Import
		}
	}
	if err := c.admit(hello); err != nil {
		return err
	}
	scrub := c.secrets.Scrub
	onlyChats := !c.offers(Retrieve) && !c.offers(Answer)
	c.info = agent.Info{
		Name: cmp.Or(scrub(hello.Name), c.origin.Name), Version: scrub(string(hello.Version)),
		Retrieves: c.offers(Retrieve), Answers: c.offers(Answer) || onlyChats, Chats: c.offers(Chat),
		Learns: hello.Learns || onlyChats, Concurrent: hello.Concurrent, Idempotent: hello.Idempotent,
		Resumes: c.offers(Resume) && c.options.History == Import,
		Parts:   map[string]string{},
	}
	// An adapter that takes imports and says nothing of threads is taken not to put them in one.
	apart := c.offers(SessionEnd) || c.options.History == Import
	if hello.Threads != nil {
		apart = *hello.Threads
	}
	c.info.SharesThread = onlyChats && !apart
	c.countsReplays = !c.offers(Ingest) || c.offers(SessionEnd) || hello.Threads != nil
	for _, p := range hello.Params {
		c.info.Params = append(c.info.Params, agent.Param{Name: p.Name, Default: scrub(string(p.Default)), Reingest: p.Reingest})
	}
	if c.info.Answers {
		// Two systems that answer for themselves must not seem to share a reader.
		c.info.Parts["reader"] = c.info.Name + "'s own"
	}
	for role, name := range hello.Parts {
		c.info.Parts[role] = scrub(name)
	}
	c.info.Parts["adapter"], c.info.Parts["history"] = c.origin.Address, string(c.options.History)
	return nil
}

func (c *Client) admit(hello Response) error {
	bad := func(format string, args ...any) error {
		return fmt.Errorf("cannot use the reply to hello: %s: %s", fmt.Sprintf(format, args...), c.secrets.Quote(hello.Raw))
	}
	for _, op := range c.ops {
		if !slices.Contains([]Op{Hello, Open, Close, Ingest, Retrieve, Answer, Chat, Resume, SessionEnd, Holds}, op) {
			return bad("%.40q is not one of ingest, retrieve, answer, chat, session_end, holds and resume", c.secrets.Scrub(string(op)))
		}
	}
	recalls := c.offers(Retrieve) || c.offers(Answer)
	switch history := c.options.History; {
	case hello.Protocol > Version:
		return bad("it speaks protocol %d and this memeval speaks %d; upgrade memeval", hello.Protocol, Version)
	case !c.offers(Chat) && (!c.offers(Ingest) || !recalls):
		return bad(`its "ops" must list ingest with retrieve or answer, or else chat`)
	case slices.ContainsFunc(hello.Params, func(p Param) bool { return p.Name == "" }):
		return bad(`one of its "params" has no "name"`)
	case history != Import && history != Replay:
		return fmt.Errorf("unknown way to give the history %q: use import or replay", history)
	case history == Import && !c.offers(Ingest):
		return errors.New("it takes only live messages, so a history cannot be imported: use --history replay")
	case history == Replay && !c.offers(Chat):
		return errors.New("it takes no live messages, so a history cannot be replayed: use --history import")
	}
	return nil
}

// call returns a valid reply, or an error that holds no secret.
func (c *Client) call(ctx context.Context, req Request) (Response, error) {
	resp, err := c.send(ctx, req)
	if err != nil {
		return Response{}, c.secrets.Error(fmt.Errorf("%s: %w", req.Op, err))
	}
	if err := resp.validate(req.Op); err != nil {
		return Response{}, fmt.Errorf("%s: cannot use the reply: %w: %s", req.Op, err, c.secrets.Quote(resp.Raw))
	}
	return resp, nil
}

// Info returns what the adapter said of itself. Its Parts name the "adapter" and the "history" mode.
func (c *Client) Info() agent.Info { return c.info }

func (c *Client) warnf(format string, args ...any) {
	if c.options.Warn != nil {
		c.options.Warn(fmt.Sprintf(format, args...))
	}
}

// Host returns the host that receives the conversations, or "" for a child process.
func (c *Client) Host() string { return c.origin.Host }

// Open starts an empty memory.
func (c *Client) Open(ctx context.Context, id string, params agent.Params) (agent.Namespace, error) {
	if _, err := c.call(ctx, Request{Op: Open, User: id, Params: params}); err != nil {
		return nil, err
	}
	return c.expose(&namespace{client: c, user: id, params: params}), nil
}

// Resume takes up a user that an earlier run left with an adapter that offers it.
func (c *Client) Resume(ctx context.Context, id string, params agent.Params, fed int) (agent.Namespace, int, error) {
	if !c.info.Resumes {
		return nil, 0, errors.ErrUnsupported
	}
	resp, err := c.call(ctx, Request{Op: Resume, User: id, Params: params})
	if err != nil {
		return nil, 0, err
	}
	return c.expose(&namespace{client: c, user: id, params: params, inherited: fed}), *resp.Sessions, nil
}

// Close ends the adapter's processes and connections.
func (c *Client) Close() error { return c.secrets.Error(c.transport.Close()) }
