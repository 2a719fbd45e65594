// Package command owns the exec: adapter, which speaks the protocol as JSON lines on a child
// process's stdin and stdout.
package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/memeval/memeval/agent/internal/child"
	"github.com/memeval/memeval/agent/internal/secret"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/internal/retry"
	"github.com/memeval/memeval/model"
)

// mostFailedStarts in a row show that the command no longer works.
const mostFailedStarts = 3

// adapterVar tells a process that its stdout is for replies, before it has read a request.
const adapterVar = "MEMEVAL_ADAPTER"

// Open starts a command and returns the system that it offers. A process that breaks is started
// again by the next request. Closing the system ends the process and its descendants.
func Open(ctx context.Context, line string, o protocol.Options) (*protocol.Client, error) {
	cmd, err := child.Parse(line)
	if err != nil {
		return nil, fmt.Errorf("exec: %w", err)
	}
	label := cmd.Label()
	cmd.Env = append(cmd.Env, adapterVar+"=1")
	t := &transport{
		command: cmd, options: o, timeout: cmp.Or(o.Timeout, retry.DefaultTimeout),
		secrets: secret.FromEnv(nil, cmd.Secrets()...), turn: make(chan struct{}, 1),
	}
	t.life, t.end = context.WithCancel(context.Background())
	return protocol.Connect(ctx, t, protocol.Origin{Name: cmd.Program(), Address: "exec:" + label, Secrets: cmd.Secrets()}, o)
}

type transport struct {
	command child.Command
	options protocol.Options
	timeout time.Duration
	secrets secret.Set
	// turn is held during each request to an adapter that takes one at a time.
	turn       chan struct{}
	concurrent atomic.Bool
	life       context.Context
	end        context.CancelFunc

	mu           sync.Mutex
	conn         *conn
	hello        *protocol.Response
	failedStarts int
}

func (t *transport) Call(ctx context.Context, req protocol.Request) (resp protocol.Response, err error) {
	policy := t.options.Policy()
	// A time-out ends the process and is not tried again, so conn keeps that clock.
	policy.Timeout = 365 * 24 * time.Hour
	var took time.Duration
	start := time.Now()
	err = policy.Do(ctx, func(ctx context.Context) error {
		if !t.concurrent.Load() {
			select {
			case t.turn <- struct{}{}:
				defer func() { <-t.turn }()
			case <-ctx.Done():
				return context.Cause(ctx)
			}
		}
		c, err := t.connect(ctx, req.Op)
		switch {
		case err != nil || c == nil:
			return err
		case req.Op == protocol.Hello:
			resp = *t.hello
			return nil
		}
		sent := time.Now()
		resp, err = c.call(ctx, req)
		took = time.Since(sent)
		return err
	})
	model.CorrectLatency(ctx, took-time.Since(start))
	if errors.Is(err, retry.ErrLongWait) {
		err = fmt.Errorf("%w: %w", model.ErrFatal, err)
	}
	return resp, err
}

// connect returns a live process. It returns none for closing a user that has gone with the last one.
func (t *transport) connect(ctx context.Context, op protocol.Op) (*conn, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.life.Err() != nil {
		return nil, errors.New("the adapter has been closed")
	}
	if t.conn != nil {
		broken, untold := t.conn.state()
		if !broken {
			return t.conn, nil
		}
		t.conn = nil
		if untold != nil {
			return nil, untold
		}
	}
	if op == protocol.Close {
		return nil, nil
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(t.life, cancel)()
	err := t.start(ctx)
	if err == nil {
		t.failedStarts = 0
	} else if t.failedStarts++; t.hello != nil && t.failedStarts >= mostFailedStarts {
		err = fmt.Errorf("%w: the adapter failed to start again %d times: %w", model.ErrFatal, t.failedStarts, err)
	}
	return t.conn, err
}

func (t *transport) start(ctx context.Context) error {
	p, err := child.Start(t.command, t.secrets, t.options.Stderr)
	if err != nil {
		return err
	}
	c := newConn(p, t.secrets, t.timeout)
	hello, err := c.call(ctx, protocol.Request{Op: protocol.Hello, Protocol: protocol.Version})
	if err == nil && t.hello != nil && hello.Version != t.hello.Version {
		err = fmt.Errorf("%w: the adapter came back as version %q and was %q: replies of two versions are not mixed", model.ErrFatal, hello.Version, t.hello.Version)
	}
	if err != nil {
		p.Kill()
		return err
	}
	if t.hello == nil {
		t.hello = &hello
		t.concurrent.Store(hello.Concurrent)
	}
	t.conn = c
	return nil
}

func (t *transport) Close() error {
	t.end()
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.conn != nil {
		t.conn.process.Stop()
	}
	return nil
}
