// Package chat owns the vocabulary of a conversation: turns, sessions and spans.
package chat

import "time"

// Role is the side of a conversation that a turn comes from.
type Role string

// The roles. System occurs in prompts and raw transcripts, never in a dataset's history.
const (
	User      Role = "user"
	Assistant Role = "assistant"
	System    Role = "system"
)

// Turn is one message.
type Turn struct {
	// ID is unique within one user's history.
	ID   string `json:"id"`
	Role Role   `json:"role"`
	// Speaker names the person who wrote the turn, when the source does. In a chat between
	// two people both roles have a Speaker, and both are people to remember.
	Speaker string `json:"speaker,omitempty"`
	Text    string `json:"content"`
	// Time is when the turn was written. It is zero when that is unknown, or is the session's time.
	Time time.Time `json:"time,omitzero"`
}

// Who returns the speaker's name, or the role when there is none.
func (t Turn) Who() string {
	if t.Speaker != "" {
		return t.Speaker
	}
	return string(t.Role)
}

// ByPerson reports whether a person wrote the turn, as opposed to a bot.
func (t Turn) ByPerson() bool { return t.Role == User || t.Speaker != "" }

// Line returns the turn as a line of a transcript.
func (t Turn) Line() string { return t.Who() + ": " + t.Text }

// Session is one sitting of a conversation.
type Session struct {
	// ID is unique within one user's history.
	ID string `json:"id"`
	// Time is when the session took place. It is zero when unknown, and never the wall clock.
	Time  time.Time `json:"time,omitzero"`
	Turns []Turn    `json:"turns"`
}

// TimeOf returns when one of the session's turns was written.
func (s Session) TimeOf(t Turn) time.Time {
	if t.Time.IsZero() {
		return s.Time
	}
	return t.Time
}

// Span locates a quote: the bytes [Start, End) of one turn's text.
type Span struct {
	Session string `json:"session,omitempty"`
	Turn    string `json:"turn"`
	Start   int    `json:"start"`
	End     int    `json:"end"`
}

// Message is one entry of a chat model's prompt.
type Message struct {
	Role    Role   `json:"role"`
	Content string `json:"content"`
}
