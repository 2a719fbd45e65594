// Package bare owns the simplest system that can chat: a chat model that is sent the whole conversation.
package bare

import (
	"context"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// System is a chat model with no memory but its context.
type System struct {
	Model model.Chat
	// Prompt, when set, is the system prompt.
	Prompt string
	// MaxTokens caps a reply. Zero leaves the cap to the server.
	MaxTokens int
}

// Info implements agent.System.
func (s System) Info() agent.Info { return agent.Info{Name: s.Model.Name(), Chats: true} }

// Open implements agent.System.
func (s System) Open(context.Context, string, agent.Params) (agent.Namespace, error) {
	c := &conversation{System: s}
	if s.Prompt != "" {
		c.messages = []chat.Message{{Role: chat.System, Content: s.Prompt}}
	}
	return c, nil
}

type conversation struct {
	System
	messages []chat.Message
}

func (c *conversation) Ingest(_ context.Context, s chat.Session) (model.Usage, error) {
	for _, t := range s.Turns {
		c.messages = append(c.messages, chat.Message{Role: t.Role, Content: t.Text})
	}
	return model.Usage{}, nil
}

func (c *conversation) Chat(ctx context.Context, q agent.Query) (agent.Reply, error) {
	messages := append(slices.Clip(c.messages), chat.Message{Role: chat.User, Content: q.Text})
	resp, err := c.Model.Complete(ctx, model.Request{Messages: messages, MaxTokens: c.MaxTokens})
	if err != nil {
		return agent.Reply{}, err
	}
	c.messages = append(messages, chat.Message{Role: chat.Assistant, Content: resp.Text})
	return agent.Reply{Text: resp.Text, Cut: resp.Cut, Usage: resp.Usage}, nil
}

func (*conversation) Close(context.Context) error { return nil }
