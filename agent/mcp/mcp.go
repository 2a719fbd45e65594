// Package mcp owns the mcp: adapter, which drives the tools of a Model Context Protocol server on
// a child process's stdin and stdout.
package mcp

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/memeval/memeval/agent/internal/child"
	"github.com/memeval/memeval/agent/internal/secret"
	"github.com/memeval/memeval/agent/mapping"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/internal/retry"
	"github.com/memeval/memeval/model"
)

//go:embed graph.yaml
var graph []byte

// Open starts a server that has the tools of the reference memory server, and returns the system
// that they make.
func Open(ctx context.Context, line string, o protocol.Options) (*protocol.Client, error) {
	m, err := mapping.Parse("graph.yaml", graph)
	if err != nil {
		return nil, err
	}
	return open(ctx, line, m, o)
}

// OpenMapping starts the server that a mapping names, and returns the system that it describes.
func OpenMapping(ctx context.Context, m *mapping.Mapping, o protocol.Options) (*protocol.Client, error) {
	return open(ctx, m.Program(), m, o)
}

func open(ctx context.Context, line string, m *mapping.Mapping, o protocol.Options) (*protocol.Client, error) {
	cmd, err := child.Parse(line)
	if err != nil {
		return nil, fmt.Errorf("mcp: %w", err)
	}
	s := &server{
		command: cmd, mapping: m, options: o, timeout: cmp.Or(o.Timeout, retry.DefaultTimeout),
		secrets: secret.FromEnv(nil, cmd.Secrets()...), users: map[string]*session{},
	}
	address := "mcp:" + cmd.Label()
	version, err := s.survey(ctx)
	if err != nil {
		return nil, errors.Join(s.secrets.Error(fmt.Errorf("%s: %w", address, err)), s.Close())
	}
	m.Version = cmp.Or(m.Version, version)
	return m.Connect(ctx, s, protocol.Origin{Address: address, Secrets: cmd.Secrets()}, o)
}

// server is the processes of one MCP server: one for each user, or one that all share.
type server struct {
	command child.Command
	mapping *mapping.Mapping
	options protocol.Options
	timeout time.Duration
	secrets secret.Set

	// starting is held while the shared process starts.
	starting sync.Mutex
	mu       sync.Mutex
	shared   *session
	// users holds the process that each open user was opened on.
	users  map[string]*session
	closed bool
}

// survey makes sure that the server has the mapping's tools, and returns its name and version.
func (s *server) survey(ctx context.Context) (string, error) {
	const user = "memeval-survey"
	c, err := s.enter(ctx, user)
	if err != nil {
		return "", err
	}
	tools, err := c.tools(ctx)
	for _, tool := range s.mapping.Tools() {
		if err == nil && !slices.Contains(tools, tool) {
			err = fmt.Errorf("the server has no tool %s, only %s: name the ones to use in a YAML mapping, as docs/adapters.md shows", tool, s.secrets.Quote([]byte(strings.Join(tools, ", "))))
		}
	}
	return c.version(), errors.Join(err, s.leave(user))
}

func (s *server) enter(ctx context.Context, user string) (c *session, err error) {
	if s.mapping.ProcessPerUser() {
		c, err = s.startOwn(ctx, user)
	} else {
		c, err = s.startShared(ctx)
	}
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return nil, errors.Join(errors.New("the adapter has been closed"), c.stop())
	}
	s.users[user] = c
	return c, nil
}

func (s *server) startOwn(ctx context.Context, user string) (*session, error) {
	dir, err := os.MkdirTemp("", "memeval-mcp-")
	if err != nil {
		return nil, err
	}
	cmd := s.command
	cmd.Env = slices.Concat(cmd.Env, s.mapping.ProcessEnv(user, dir))
	c, err := s.start(ctx, cmd)
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	c.dir = dir
	return c, nil
}

func (s *server) startShared(ctx context.Context) (*session, error) {
	s.starting.Lock()
	defer s.starting.Unlock()
	if s.shared != nil && s.shared.fault() == nil {
		return s.shared, nil
	}
	c, err := s.start(ctx, s.command)
	if err == nil {
		s.shared = c
	}
	return c, err
}

func (s *server) leave(user string) error {
	s.mu.Lock()
	c := s.users[user]
	delete(s.users, user)
	s.mu.Unlock()
	if c == nil || !s.mapping.ProcessPerUser() {
		return nil
	}
	return c.stop()
}

func (s *server) sessionOf(user string) *session {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.users[user]
}

func (s *server) Around(ctx context.Context, req protocol.Request, calls func() (protocol.Response, error)) (resp protocol.Response, err error) {
	c, own := s.sessionOf(req.User), s.mapping.ProcessPerUser()
	alive := c != nil && c.fault() == nil
	switch {
	case req.Op == protocol.Close && own && !alive:
		return resp, s.leave(req.User)
	case alive:
	case req.Op == protocol.Open, !own && (c == nil || s.mapping.Durable || req.Op == protocol.Close):
		_, err = s.enter(ctx, req.User)
	default:
		return resp, fmt.Errorf("%w: the server's process has ended", protocol.ErrLost)
	}
	if err == nil {
		resp, err = calls()
	}
	if req.Op == protocol.Close || req.Op == protocol.Open && err != nil {
		err = errors.Join(err, s.leave(req.User))
	}
	return resp, err
}

func (s *server) Call(ctx context.Context, call mapping.Call, read func([]byte) error) error {
	c := s.sessionOf(call.User)
	if c == nil {
		return protocol.ErrLost
	}
	queued := time.Now()
	if s.options.Pace != nil {
		if err := s.options.Pace(ctx); err != nil {
			return err
		}
	}
	if !s.mapping.Concurrent {
		c.turn.Lock()
		defer c.turn.Unlock()
	}
	model.CorrectLatency(ctx, -time.Since(queued))
	if err := c.call(ctx, call.Tool, call.Body, read); err != nil {
		return fmt.Errorf("tool %s: %w", call.Tool, err)
	}
	return nil
}

func (s *server) Close() error {
	s.starting.Lock()
	defer s.starting.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	var err error
	for _, c := range s.users {
		err = errors.Join(err, c.stop())
	}
	if s.shared != nil {
		err = errors.Join(err, s.shared.stop())
	}
	return err
}
