package mcp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/memeval/memeval/agent/internal/child"
	"github.com/memeval/memeval/agent/internal/secret"
	"github.com/memeval/memeval/agent/internal/web"
	"github.com/memeval/memeval/agent/protocol"
)

// session is one process of a server or one connection to it, with the SDK's client.
type session struct {
	process peer
	client  *sdk.ClientSession
	secrets secret.Set
	timeout time.Duration
	// dir is the process's own folder, if it has one.
	dir string
	// turn is held during each call to a server that takes one at a time.
	turn sync.Mutex

	// life ends when the process does, with the reason as its cause.
	life context.Context
	end  context.CancelCauseFunc
}

// peer is the other end of a session.
type peer interface {
	// Explain adds to an error what the peer has said of it.
	Explain(error) error
	Kill()
	Stop()
}

func (s *server) newSession(p peer) *session {
	c := &session{process: p, secrets: s.secrets, timeout: s.timeout}
	c.life, c.end = context.WithCancelCause(context.Background())
	return c
}

func (c *session) greet(ctx context.Context, t sdk.Transport) error {
	client := sdk.NewClient(&sdk.Implementation{Name: "memeval", Version: "1"}, nil)
	err := c.within(ctx, "the greeting", func(ctx context.Context) (err error) {
		c.client, err = client.Connect(ctx, t, nil)
		return err
	})
	if err != nil {
		c.fail(err)
	}
	return err
}

func (s *server) start(ctx context.Context, cmd child.Command) (*session, error) {
	p, err := child.Start(cmd, s.secrets, s.options.Stderr)
	if err != nil {
		return nil, err
	}
	c := s.newSession(p)
	messages, sink := io.Pipe()
	go func() {
		c.fail(c.forward(p, sink))
		_ = sink.Close() // closing a pipe cannot fail
	}()
	if err := c.greet(ctx, &sdk.IOTransport{Reader: messages, Writer: p.Stdin}); err != nil {
		return nil, errors.Join(err, messages.Close())
	}
	return c, nil
}

// forward passes the server's messages to the SDK. It reads them first because the SDK's error
// for a stray line does not quote it.
func (c *session) forward(p *child.Process, sink io.Writer) error {
	for {
		line, err := p.ReadLine(protocol.MaxReply)
		if err != nil {
			return err
		}
		var message struct {
			Version string `json:"jsonrpc"`
		}
		if json.Unmarshal(line, &message) != nil || message.Version == "" {
			return p.Stray(line, "it is not a JSON-RPC message")
		}
		if _, err := sink.Write(line); err != nil {
			return fmt.Errorf("the connection closed before the message %s", c.secrets.Quote(line))
		}
	}
}

func (c *session) fail(err error) {
	c.process.Kill()
	c.end(c.process.Explain(err))
}

// fault returns why the process has ended, or nil while it runs.
func (c *session) fault() error { return context.Cause(c.life) }

// within runs one exchange under the time-out, and prefers the process's own fault to the SDK's
// account of it.
func (c *session) within(ctx context.Context, what string, exchange func(context.Context) error) error {
	// Ending the process also frees a write that it has stopped reading.
	timer := time.AfterFunc(c.timeout, func() {
		c.end(c.process.Explain(fmt.Errorf("the server timed out: it sent no reply in %v to %s: raise --timeout if it is just slow", c.timeout, what)))
		c.process.Kill()
	})
	defer timer.Stop()
	within, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(c.life, cancel)()
	err := exchange(within)
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case errors.Is(err, sdk.ErrSessionMissing), errors.Is(err, sdk.ErrConnectionClosed):
		if _, remote := c.process.(remote); remote {
			c.fail(fmt.Errorf("%w: %w", protocol.ErrLost, err))
		}
	}
	// A write can fail a moment before the reader learns how the process ended.
	select {
	case <-c.life.Done():
		return c.fault()
	case <-time.After(300 * time.Millisecond):
		return err
	}
}

func (c *session) version() string {
	if info := c.client.InitializeResult().ServerInfo; info != nil {
		return strings.TrimSpace(info.Name + " " + info.Version)
	}
	return ""
}

func (c *session) tools(ctx context.Context) (names []string, err error) {
	err = c.within(ctx, "tools/list", func(ctx context.Context) error {
		for tool, err := range c.client.Tools(ctx, nil) {
			if err != nil {
				return err
			}
			names = append(names, tool.Name)
		}
		return nil
	})
	return names, err
}

func (c *session) call(ctx context.Context, tool string, arguments any, read func([]byte) error) error {
	if arguments == nil {
		arguments = struct{}{}
	}
	sent, err := json.Marshal(arguments)
	if err != nil {
		return err
	}
	var result *sdk.CallToolResult
	err = c.within(ctx, c.secrets.Quote(sent), func(ctx context.Context) (err error) {
		result, err = c.client.CallTool(ctx, &sdk.CallToolParams{Name: tool, Arguments: json.RawMessage(sent)})
		return err
	})
	if err != nil {
		return err
	}
	reply, err := jsonOf(result)
	if err != nil {
		return err
	}
	if result.IsError {
		return fmt.Errorf("the server reports %s", c.secrets.Quote(reply))
	}
	err = read(reply)
	if _, quoted := errors.AsType[web.Verdict](err); err != nil && !quoted {
		return fmt.Errorf("cannot use the reply: %w: %s", err, c.secrets.Quote(reply))
	}
	return err
}

// jsonOf returns a result's structured content, or its one text if that is a JSON object or list,
// or else the list of its texts.
func jsonOf(result *sdk.CallToolResult) ([]byte, error) {
	if result.StructuredContent != nil {
		return json.Marshal(result.StructuredContent)
	}
	texts := []string{}
	for _, content := range result.Content {
		if text, ok := content.(*sdk.TextContent); ok && strings.TrimSpace(text.Text) != "" {
			texts = append(texts, strings.TrimSpace(text.Text))
		}
	}
	if len(texts) == 1 && strings.ContainsAny(texts[0][:1], "{[") && json.Valid([]byte(texts[0])) {
		return []byte(texts[0]), nil
	}
	return json.Marshal(texts)
}

func (c *session) stop() error {
	c.process.Stop()
	_ = c.client.Close() // it can only report the pipes that Stop has closed, or a server that has gone
	c.process.Kill()
	return os.RemoveAll(c.dir)
}
