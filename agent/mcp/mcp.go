// Package mcp owns the mcp: adapter, which drives the tools of a Model Context Protocol server on
// a child process's stdin and stdout, or over Streamable HTTP.
package mcp

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/memeval/memeval/agent/internal/child"
	"github.com/memeval/memeval/agent/internal/secret"
	"github.com/memeval/memeval/agent/internal/web"
	"github.com/memeval/memeval/agent/mapping"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/internal/retry"
	"github.com/memeval/memeval/model"
)

//go:embed graph.yaml notes.yaml
var mappings embed.FS

// errNoTool marks a server that lacks a tool which a mapping calls.
var errNoTool = errors.New("the server has no tool")

// Open returns the system that a server makes, if it has the tools of the reference memory server,
// or else remember, recall and forget. The line is the server's command, or its http or https address.
func Open(ctx context.Context, line string, o protocol.Options) (*protocol.Client, error) {
	var first error
	for _, name := range []string{"graph.yaml", "notes.yaml"} {
		data, _ := mappings.ReadFile(name) // it is embedded
		m, err := mapping.Parse(name, data)
		if err != nil {
			return nil, err
		}
		client, err := open(ctx, line, m, o)
		if !errors.Is(err, errNoTool) {
			return client, err
		}
		first = cmp.Or(first, err)
	}
	return nil, first
}

// OpenMapping starts the server that a mapping names, and returns the system that it describes.
func OpenMapping(ctx context.Context, m *mapping.Mapping, o protocol.Options) (*protocol.Client, error) {
	return open(ctx, m.Program(), m, o)
}

func open(ctx context.Context, line string, m *mapping.Mapping, o protocol.Options) (*protocol.Client, error) {
	s := &server{mapping: m, options: o, timeout: cmp.Or(o.Timeout, retry.DefaultTimeout), users: map[string]*session{}}
	locate := s.locateCommand
	if isAddress(line) {
		locate = s.locateAddress
	}
	origin, err := locate(line)
	if err != nil {
		return nil, fmt.Errorf("mcp: %w", err)
	}
	s.secrets = secret.FromEnv(nil, origin.Secrets...)
	version, err := s.survey(ctx)
	if err != nil {
		return nil, errors.Join(s.secrets.Error(fmt.Errorf("%s: %w", origin.Address, err)), s.Close())
	}
	m.Version = cmp.Or(m.Version, version)
	return m.Connect(ctx, s, origin, o)
}

func (s *server) locateCommand(line string) (origin protocol.Origin, err error) {
	if s.command, err = child.Parse(line); err != nil {
		return origin, err
	}
	return protocol.Origin{Address: "mcp:" + s.command.Label(), Secrets: s.command.Secrets()}, nil
}

// server is the processes of one MCP server: one for each user, or one that all share. A
// server with an address gives each user a connection instead.
type server struct {
	command child.Command
	address string
	// web notices when a server with an address has been away.
	web     *web.Client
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
			err = fmt.Errorf("%w %s, only %s: name the ones to use in a YAML mapping, as docs/adapters.md shows", errNoTool, tool, s.secrets.Quote([]byte(strings.Join(tools, ", "))))
		}
	}
	return c.version(), errors.Join(err, s.leave(user))
}

func (s *server) enter(ctx context.Context, user string) (c *session, err error) {
	switch {
	case s.address != "":
		_ = s.leave(user) // only a broken connection can be left over
		c, err = s.dial(ctx, user)
	case s.mapping.ProcessPerUser():
		c, err = s.startOwn(ctx, user)
	default:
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
	if c == nil || s.address == "" && !s.mapping.ProcessPerUser() {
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
		return resp, fmt.Errorf("%w: the server's process or connection has ended", protocol.ErrLost)
	}
	switch {
	case err != nil:
	case s.web != nil && !s.mapping.Durable:
		resp, err = s.web.Guard(req, calls)
	default:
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
	// A time-out ends the session and is not tried again, so the session keeps that clock.
	options := s.options
	options.Timeout = 365 * 24 * time.Hour
	var took time.Duration
	start := time.Now()
	err := options.Retry(ctx, func(ctx context.Context) error {
		if !s.mapping.Concurrent {
			c.turn.Lock()
			defer c.turn.Unlock()
		}
		defer func(sent time.Time) { took = time.Since(sent) }(time.Now())
		return c.call(ctx, call.Tool, call.Body, read)
	})
	model.CorrectLatency(ctx, took-time.Since(start))
	if err != nil {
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
