package bench

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"strings"
	"text/template"

	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/model"
)

const (
	// messageTokens is the length of a simulated user's message in ES-MemEval.
	messageTokens = 60
	// recallTokens bounds the earlier sessions in the simulated user's prompt.
	recallTokens = 6000
)

//go:embed prompts/user.txt
var userPromptText string

var userPrompt = template.Must(template.New("user").Parse(userPromptText))

// simulatedUser is a chat model that knows a user's gold, and speaks as that user.
type simulatedUser struct {
	model model.Chat
	// opening is its instructions, and a greeting for it to answer.
	opening []chat.Message
}

func newSimulatedUser(m model.Chat, h *history, topic datasets.Topic) (simulatedUser, error) {
	sessions, _ := reader.PackLatest(h.quote(relatedSessions(topic), len(h.Sessions)), recallTokens)
	known := map[string]any{"Profile": h.Profile, "Events": h.Events, "Sessions": reader.Render(sessions), "Topic": topic}
	var role, greeting strings.Builder
	err := errors.Join(userPrompt.Execute(&role, known), userPrompt.ExecuteTemplate(&greeting, "opening", nil))
	return simulatedUser{m, []chat.Message{{Role: chat.System, Content: role.String()}, {Role: chat.User, Content: greeting.String()}}}, err
}

// say returns the user's next message. The model writes the assistant's side of a chat, so the
// roles are swapped for it.
func (u simulatedUser) say(ctx context.Context, earlier []judge.Round) (string, error) {
	messages := append([]chat.Message(nil), u.opening...)
	for _, r := range earlier {
		messages = append(messages, chat.Message{Role: chat.Assistant, Content: r.Message}, chat.Message{Role: chat.User, Content: cmp.Or(r.Reply, "…")})
	}
	resp, err := u.model.Complete(ctx, model.Request{Messages: messages, MaxTokens: messageTokens})
	text := strings.TrimSpace(resp.Text)
	if err == nil && text == "" {
		err = errors.New("it wrote nothing: a model that reasons first may spend its 60 tokens on that, so choose another")
	}
	return text, err
}
