package chatlog

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// Message is a turn as suites, logs, transcripts and cases write it.
type Message struct {
	At      *input.Value `input:",self"`
	ID      string       `input:"turn_id|message_id|id"`
	Role    Role         `input:"role|sender_type|author_type|author_role|sender_role|speaker_role|speaker_type|direction"`
	Speaker string       `input:"speaker|from|sender|author|who|speaker_name|sender_name|author_name|participant"`
	Content Content      `input:"content|text|message|utterance|value|body|message_text|message_body|message_content|msg,required"`
}

// The keys of a message's Role, Speaker and Content.
var (
	roleKeys    = input.KeysOf[Message]("Role")
	speakerKeys = input.KeysOf[Message]("Speaker")
	contentKeys = input.KeysOf[Message]("Content")
)

// ParseRole reads the usual names of a conversation's sides, in any letter case. A tool's output
// counts as a system message.
func ParseRole(name string) (chat.Role, error) {
	if side := sideOf(name); side != "" {
		return side, nil
	}
	hint := cmp.Or(input.Suggest(name, "user", "assistant", "system", "customer", "agent", "human"), "; use user or assistant (or customer, human, agent, bot)")
	return "", fmt.Errorf("unknown role %s%s", input.Quote(name), hint)
}

// sideOf returns "" for a name that is no role.
func sideOf(name string) chat.Role {
	switch input.Fold(name) {
	case "user", "human", "customer", "client", "seeker", "visitor", "enduser", "caller", "patient", "student", "prompter", "inbound":
		return chat.User
	case "assistant", "agent", "bot", "chatbot", "ai", "gpt", "chatgpt", "model", "supporter", "support", "operator", "coach", "therapist", "counsellor", "counselor", "tutor", "outbound":
		return chat.Assistant
	case "system", "developer", "tool", "function", "functioncall", "observation":
		return chat.System
	}
	return ""
}

// Role is a chat.Role that decodes by [ParseRole].
type Role chat.Role

// UnmarshalText reads a role's name.
func (r *Role) UnmarshalText(text []byte) error {
	parsed, err := ParseRole(string(text))
	*r = Role(parsed)
	return err
}

// turn reads a speaker such as "customer" as a role. A person's name leaves the role open.
func (m Message) turn() (chat.Turn, error) {
	t := chat.Turn{ID: m.ID, Role: chat.Role(m.Role), Speaker: m.Speaker, Text: m.Content.Text}
	if t.Speaker == "" && t.Role == "" {
		return t, m.At.Errorf(`the message has no role; give it a "role" of user or assistant, or a "speaker"`)
	}
	if side := sideOf(t.Speaker); side != "" && cmp.Or(t.Role, side) == side {
		t.Role, t.Speaker = side, ""
	}
	return t, nil
}

// Turns settles the sides of messages that someone wrote out for memeval, as in a suite. Where there
// are only people's names, the user is whoever has the user's id for a name, and else the first to
// speak, unless a message is marked so.
func Turns(messages []Message, user string) ([]chat.Turn, error) {
	turns := make([]chat.Turn, len(messages))
	marked, firstName := false, ""
	for i, m := range messages {
		t, err := m.turn()
		if err != nil {
			return nil, err
		}
		if t.Role == "" && (firstName == "" || strings.EqualFold(t.Speaker, user)) {
			firstName = t.Speaker
		}
		turns[i], marked = t, marked || t.Role == chat.User
	}
	for i, t := range turns {
		if t.Role == "" {
			if turns[i].Role = chat.Assistant; !marked && strings.EqualFold(t.Speaker, firstName) {
				turns[i].Role = chat.User
			}
		}
	}
	return turns, nil
}
