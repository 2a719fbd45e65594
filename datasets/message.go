package datasets

import (
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// message is a turn as suites, logs and transcripts write it.
type message struct {
	At      *input.Value `input:",self"`
	ID      string       `input:"turn_id|message_id|id"`
	Role    role         `input:"role|sender_type|author_type|author_role|sender_role|speaker_role|speaker_type|direction"`
	Speaker string       `input:"speaker|from|sender|author|who|speaker_name|sender_name|author_name|participant"`
	Content content      `input:"content|text|message|utterance|value|body|message_text|message_body|message_content|msg,required"`
}

// The keys of a message's Speaker and Content.
var (
	speakerKeys = input.KeysOf[message]("Speaker")
	contentKeys = input.KeysOf[message]("Content")
)

// content is a message's text. Of a list of parts, as chat APIs log them, the text parts are read.
type content string

func (c *content) UnmarshalInput(v *input.Value) error {
	if v.Kind != input.List {
		return v.Decode((*string)(c))
	}
	var texts []string
	for _, part := range v.Items {
		if part.Kind == input.Map {
			part = part.Get("text")
		}
		if part.String() != "" {
			texts = append(texts, part.String())
		}
	}
	*c = content(strings.Join(texts, "\n"))
	return nil
}

// toTurns settles the sides of one history's messages. A speaker such as "customer" is a role.
// Where there are only people's names, the user is whoever has the user's id for a name, and else
// the first to speak, unless a message is marked so.
func toTurns(messages []message, user string) ([]chat.Turn, error) {
	turns := make([]chat.Turn, len(messages))
	marked, firstName := false, ""
	for i, m := range messages {
		t := chat.Turn{ID: m.ID, Role: chat.Role(m.Role), Speaker: m.Speaker, Text: string(m.Content)}
		if t.Speaker != "" {
			if side, err := ParseRole(t.Speaker); err == nil && (t.Role == "" || t.Role == side) {
				t.Role, t.Speaker = side, ""
			}
		}
		if t.Role == "" && t.Speaker == "" {
			return nil, m.At.Errorf(`the message has no role; give it a "role" of user or assistant, or a "speaker"`)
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
