package reader

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

var (
	//go:embed prompts/answer.txt
	answerPrompt string
	//go:embed prompts/converse.txt
	conversePrompt string
	//go:embed prompts/summarise.txt
	summaryPrompt string
)

// Chat is the reader that asks a chat model.
type Chat struct {
	Model model.Chat
	// Prompt replaces the built-in system prompts when it is set.
	Prompt string
	// MaxTokens caps a reply. Zero leaves the cap to the server.
	MaxTokens int
}

// Name is the model's name, with a digest of the user's own prompt if there is one.
func (c Chat) Name() string {
	if c.Prompt == "" {
		return c.Model.Name()
	}
	return fmt.Sprintf("%s (prompt %.4x)", c.Model.Name(), sha256.Sum256([]byte(c.Prompt)))
}

// Messages returns the exact prompt that Read sends.
func (c Chat) Messages(q agent.Query, passages []agent.Passage) []chat.Message {
	prompt := answerPrompt
	if q.Summary {
		prompt = summaryPrompt
	}
	return []chat.Message{
		{Role: chat.System, Content: c.system(prompt)},
		{Role: chat.User, Content: records(q, passages) + "\nQuestion: " + q.Text},
	}
}

// Read asks the model. Whether the reply declines in words is left to the judge, as it is for
// any other system.
func (c Chat) Read(ctx context.Context, q agent.Query, passages []agent.Passage) (agent.Reply, error) {
	return c.complete(ctx, c.Messages(q, passages))
}

// Converse replies to a live message, given passages from earlier sessions and the turns of the
// present one so far.
func (c Chat) Converse(ctx context.Context, q agent.Query, passages []agent.Passage, live []chat.Turn) (agent.Reply, error) {
	messages := []chat.Message{{Role: chat.System, Content: c.system(conversePrompt) + "\n\n" + records(q, passages)}}
	for _, t := range live {
		messages = append(messages, chat.Message{Role: t.Role, Content: t.Text})
	}
	return c.complete(ctx, append(messages, chat.Message{Role: chat.User, Content: q.Text}))
}

func (c Chat) system(builtIn string) string {
	if c.Prompt != "" {
		return strings.TrimSpace(c.Prompt)
	}
	return strings.TrimSpace(builtIn)
}

func (c Chat) complete(ctx context.Context, messages []chat.Message) (agent.Reply, error) {
	resp, err := c.Model.Complete(ctx, model.Request{Messages: messages, MaxTokens: c.MaxTokens})
	if err != nil {
		return agent.Reply{}, err
	}
	return agent.Reply{Text: strings.TrimSpace(resp.Text), Cut: resp.Cut, Usage: resp.Usage}, nil
}

func records(q agent.Query, passages []agent.Passage) string {
	text := "Records: none.\n"
	if len(passages) > 0 {
		text = "Records:\n" + Render(passages)
	}
	if !q.Time.IsZero() {
		text += "\nToday is " + q.Time.Format(dateLayout) + ".\n"
	}
	return text
}
