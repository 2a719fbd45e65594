// Package chatbot owns the chat: adapter, for an OpenAI-compatible endpoint that keeps its own
// memory of each user.
package chatbot

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// Role names the endpoint for model.ServerFromEnv.
const Role = "agent"

//go:embed import.txt
var importPrompt string

// Open returns the system behind a model on a server. It makes no call.
//
// Each request holds one message and the user's id, and none of the conversation so far:
// remembering is the endpoint's job. The history is replayed unless the options ask for an import,
// which sends each session as one message.
func Open(ctx context.Context, server model.Server, name string, o protocol.Options) (*protocol.Client, error) {
	if name == "" {
		return nil, errors.New("chat: needs a model's name, as in chat:my-bot")
	}
	if o.DryRun() {
		server.Key = "none needed"
	}
	if err := server.Check(); err != nil {
		return nil, fmt.Errorf("chat:%s: %w", name, err)
	}
	server.Timeout, server.Attempts, server.Backoff, server.Pace = o.Timeout, o.Attempts, o.Backoff, o.Pace
	o.History = cmp.Or(o.History, protocol.Replay)
	endpoint, err := url.Parse(server.Endpoint())
	if err != nil {
		return nil, err
	}
	origin := protocol.Origin{Name: name, Address: "chat:" + name + " at " + endpoint.String(), Host: endpoint.Host}
	return protocol.Connect(ctx, transport{model.NewChat(server, name)}, origin, o)
}

type transport struct{ model model.Chat }

func (t transport) Close() error { return nil }

func (t transport) Call(ctx context.Context, req protocol.Request) (protocol.Response, error) {
	switch req.Op {
	case protocol.Hello:
		return protocol.Response{Description: protocol.Description{
			Ops:    []protocol.Op{protocol.Ingest, protocol.Chat},
			Params: []protocol.Param{{Name: "temperature", Reingest: true}, {Name: "max_tokens", Reingest: true}, {Name: "stream", Reingest: true}},
			// The API has no field for a conversation.
			Threads: new(false),
			Parts:   map[string]string{"reader": t.model.Name()},
		}}, nil
	case protocol.Open:
		return protocol.Response{}, nil
	case protocol.Close:
		return protocol.Response{}, fmt.Errorf("a chat endpoint has no way to delete a user: %w", errors.ErrUnsupported)
	case protocol.Ingest:
		lines := []string{strings.TrimSpace(importPrompt)}
		for _, turn := range req.Session.Turns {
			lines = append(lines, turn.Line())
		}
		return t.say(ctx, req, req.Session.Time, strings.Join(lines, "\n"))
	}
	return t.say(ctx, req, req.Time.Time, req.Text)
}

func (t transport) say(ctx context.Context, req protocol.Request, when time.Time, text string) (protocol.Response, error) {
	// The API has no field for a date, and a system message would displace the bot's own.
	text = protocol.Time{Time: when}.Stamp() + text
	maxTokens, err := req.Params.Int("max_tokens", 0)
	if err != nil {
		return protocol.Response{}, fmt.Errorf("%w: %w", model.ErrFatal, err)
	}
	temperature, err := strconv.ParseFloat(req.Params.Get("temperature", "0"), 32)
	if err != nil || !(temperature >= 0 && temperature <= 2) {
		return protocol.Response{}, fmt.Errorf("%w: temperature is %q: use a number from 0 to 2", model.ErrFatal, req.Params["temperature"])
	}
	stream, err := strconv.ParseBool(req.Params.Get("stream", "false"))
	if err != nil {
		return protocol.Response{}, fmt.Errorf("%w: stream is %q: use true or false", model.ErrFatal, req.Params["stream"])
	}
	resp, err := t.model.Complete(ctx, model.Request{
		Messages: []chat.Message{{Role: chat.User, Content: text}}, User: req.User, MaxTokens: maxTokens, Temperature: float32(temperature), Stream: stream,
	})
	return protocol.Response{Text: &resp.Text, Usage: resp.Usage, FirstToken: float64(resp.FirstToken) / float64(time.Millisecond)}, err
}
