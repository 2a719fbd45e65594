package command

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/memeval/memeval/agent/internal/child"
	"github.com/memeval/memeval/agent/internal/secret"
	"github.com/memeval/memeval/agent/protocol"
)

// cancelGrace is how long a cancelled request may still take. A process that finishes it can go
// on to delete its users; one that does not is ended, so that Ctrl-C does not wait for a hang.
const cancelGrace = 2 * time.Second

// conn is one life of the adapter's process.
type conn struct {
	process *child.Process
	secrets secret.Set
	timeout time.Duration
	writing sync.Mutex

	// broken is closed once the process has gone and fault is set.
	broken   chan struct{}
	breaking sync.Once
	fault    error

	mu      sync.Mutex
	lastID  int64
	waiting map[int64]chan outcome
	// users are those that this process opened or vouched for.
	users map[string]bool
	told  bool
}

type outcome struct {
	resp protocol.Response
	err  error
}

func newConn(p *child.Process, secrets secret.Set, timeout time.Duration) *conn {
	c := &conn{
		process: p, secrets: secrets, timeout: timeout,
		broken: make(chan struct{}), waiting: map[int64]chan outcome{}, users: map[string]bool{},
	}
	go func() { c.fail(c.read()) }()
	return c
}

// read hands each reply to its request, until the process does something that leaves no way to
// tell which reply is whose.
func (c *conn) read() error {
	for {
		line, err := c.process.ReadLine(protocol.MaxReply)
		if err != nil {
			return err
		}
		resp, err := protocol.Decode(line)
		c.mu.Lock()
		waiter := c.waiting[resp.ID]
		delete(c.waiting, resp.ID)
		c.mu.Unlock()
		switch {
		case errors.Is(err, protocol.ErrNotJSON):
			return c.process.Stray(line, err.Error())
		case resp.ID == 0:
			return c.process.Stray(line, `it lacks the request's "id"`)
		case waiter == nil:
			return c.process.Stray(line, `no request with its "id" is waiting`)
		case err != nil:
			err = fmt.Errorf("cannot use the reply: %w: %s", err, c.secrets.Quote(line))
		default:
			err = resp.Failure(c.secrets.Quote)
		}
		waiter <- outcome{resp, err}
	}
}

func (c *conn) fail(err error) {
	c.breaking.Do(func() {
		c.process.Kill()
		c.fault = c.process.Explain(err)
		close(c.broken)
	})
}

// state reports whether the process is broken, and why if no request has been told.
func (c *conn) state() (broken bool, untold error) {
	select {
	case <-c.broken:
	default:
		return false, nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.told {
		return true, nil
	}
	c.told = true
	return true, c.fault
}

func (c *conn) call(ctx context.Context, req protocol.Request) (protocol.Response, error) {
	introduces := req.Op == protocol.Open || req.Op == protocol.Resume
	waiter := make(chan outcome, 1)
	c.mu.Lock()
	unknown := req.User != "" && !c.users[req.User]
	if unknown && !introduces && req.Op != protocol.Close {
		c.mu.Unlock()
		return protocol.Response{}, fmt.Errorf("%w: the adapter was restarted", protocol.ErrLost)
	}
	c.lastID++
	req.ID, c.waiting[c.lastID] = c.lastID, waiter
	c.mu.Unlock()

	line, err := json.Marshal(req)
	if err != nil {
		return protocol.Response{}, err
	}
	// A process that has stopped reading blocks the write, and must still time out.
	go func() {
		c.writing.Lock()
		defer c.writing.Unlock()
		_, _ = c.process.Stdin.Write(append(line, '\n')) // read learns why it failed
	}()
	got := c.await(ctx, waiter, line)
	if got.err == nil && introduces {
		c.mu.Lock()
		c.users[req.User] = true
		c.mu.Unlock()
	}
	return got.resp, got.err
}

func (c *conn) await(ctx context.Context, waiter chan outcome, request []byte) outcome {
	deadline := time.NewTimer(c.timeout)
	defer deadline.Stop()
	for cancelled := ctx.Done(); ; {
		select {
		case got := <-waiter:
			return got
		case <-cancelled:
			cancelled = nil
			deadline.Reset(min(cancelGrace, c.timeout))
		case <-deadline.C:
			c.fail(fmt.Errorf("the adapter timed out: it sent no reply in %v to %s: end each reply with a newline and flush stdout, or raise --timeout", c.timeout, c.secrets.Quote(request)))
		case <-c.broken:
			// A reply that came before the end still counts.
			select {
			case got := <-waiter:
				return got
			default:
			}
			c.mu.Lock()
			c.told = true
			c.mu.Unlock()
			return outcome{err: c.fault}
		}
	}
}
