package model

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"sync"

	openai "github.com/sashabaranov/go-openai"

	"github.com/memeval/memeval/internal/reasoning"
	"github.com/memeval/memeval/internal/tokens"
)

const (
	maxChatReply = 8 << 20
	// messageOverhead is what a chat template adds to each message, in tokens.
	messageOverhead = 4
)

// NewChat returns the named chat model on a server.
//
// Calls that fail for a passing reason are tried again. A wrong key, an unknown model, a spent
// quota or a server that cannot be reached gives an error that wraps [ErrFatal]. No error holds
// the key. When the server reports no usage, it is estimated in o200k_base tokens.
func NewChat(server Server, name string) Chat {
	return &remoteChat{
		remote:  remote{server: server, name: name, maxReply: maxChatReply, http: sharedClient()},
		dialect: dialectOf(name),
	}
}

type remoteChat struct {
	remote
	mu      sync.Mutex
	dialect dialect
}

func (c *remoteChat) Complete(ctx context.Context, req Request) (Response, error) {
	if len(req.Messages) == 0 {
		return Response{}, errors.New("a request to a chat model needs at least one message")
	}
	c.mu.Lock()
	d := c.dialect
	c.mu.Unlock()
	var paid Usage
	for start, again := d, false; ; {
		resp, err := c.complete(ctx, req, d)
		// A reply that could not be used was still paid for.
		paid = paid.Add(resp.Usage)
		resp.Usage = paid
		if refused, ok := errors.AsType[*refusal](err); ok && !errors.Is(err, ErrFatal) && d.adapt(req, refused) {
			continue
		}
		if cut, ok := errors.AsType[cutOff](err); ok && !again {
			again, d.room = true, max(d.room, cut.room)
			continue
		}
		if err == nil && d != start {
			// Only a model that spends its room on hidden reasoning needs more of it every time.
			if req.MaxTokens == 0 || d.room < reasoningAllowance {
				d.room = 0
			}
			c.mu.Lock()
			c.dialect = d
			c.mu.Unlock()
		}
		return resp, err
	}
}

func (c *remoteChat) complete(ctx context.Context, req Request, d dialect) (Response, error) {
	var resp Response
	ctx = context.WithValue(ctx, firstTokenKey{}, &resp.FirstToken)
	wire := d.request(c.name, req)
	edit := func(body []byte) ([]byte, error) { return d.complete(body, req, wire) }
	took, err := c.call(ctx, edit, func(ctx context.Context, client *openai.Client) error {
		got, err := client.CreateChatCompletion(ctx, wire)
		if err != nil {
			return err
		}
		if len(got.Choices) == 0 {
			return errors.New("it has no choices")
		}
		choice := got.Choices[0]
		resp.Text = c.server.scrub(replyText(choice.Message), shortestRealKey)
		// Some servers count hidden reasoning in the total alone.
		resp.Usage = Usage{got.Usage.PromptTokens, max(got.Usage.CompletionTokens, got.Usage.TotalTokens-got.Usage.PromptTokens)}
		if resp.Usage.Total() <= 0 {
			resp.Usage = Usage{req.InputTokens(), tokens.Count(resp.Text)}
		}
		// Half of a JSON object is of no use to anyone, whoever set the limit.
		limited := req.MaxTokens > 0 && req.Schema == nil
		resp.Cut = limited && choice.FinishReason == openai.FinishReasonLength && !blank(resp.Text)
		if err := lostPrompt(req, got); err != nil || resp.Cut {
			return err
		}
		return broken(got, resp)
	})
	if err != nil {
		return Response{Usage: resp.Usage}, err
	}
	if req.Schema != nil {
		resp.Text = unfence(resp.Text)
	}
	resp.Latency = took
	return resp, nil
}

// replyText returns what a user would be shown. Some servers leave a model's reasoning in the
// text, where a scorer would take it for the answer.
func replyText(m openai.ChatCompletionMessage) string {
	text := m.Content
	for _, part := range m.MultiContent {
		text += part.Text
	}
	return cmp.Or(reasoning.Strip(text), m.Refusal)
}

// unfence takes JSON out of the Markdown code block that a model may put it in.
func unfence(text string) string {
	inner, opened := strings.CutPrefix(strings.TrimSpace(text), "```")
	inner, closed := strings.CutSuffix(inner, "```")
	if !opened || !closed {
		return text
	}
	return strings.TrimSpace(strings.TrimPrefix(inner, "json"))
}

// InputTokens estimates the size of a request in o200k_base tokens.
func (r Request) InputTokens() int {
	n := tokens.Count(string(r.Schema))
	for _, m := range r.Messages {
		n += tokens.Count(m.Content) + messageOverhead
	}
	return n
}
