// Package protocol owns the messages that memeval exchanges with an adapter, and the client that
// makes an agent.System of any way of carrying them. docs/protocol.md is their definition.
package protocol

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/retry"
	"github.com/memeval/memeval/model"
)

// Version is the version of the protocol.
const Version = 1

// MaxReply is the size of the largest reply, in bytes.
const MaxReply = 16 << 20

// Op is what a request asks for.
type Op string

// The operations. Every adapter takes the first three.
const (
	Hello    Op = "hello"
	Open     Op = "open"
	Close    Op = "close"
	Ingest   Op = "ingest"
	Retrieve Op = "retrieve"
	Answer   Op = "answer"
	Chat     Op = "chat"
	Resume   Op = "resume"
	// SessionEnd follows the last Chat of a conversation.
	SessionEnd Op = "session_end"
	Holds      Op = "holds"
)

// paid reports whether an adapter may spend on a request, because it concerns what someone said.
func (op Op) paid() bool {
	return slices.Contains([]Op{Ingest, Retrieve, Answer, Chat, SessionEnd}, op)
}

// Code says what to do about an error.
type Code string

// The codes. An error without one is counted as a failure.
const (
	CodeRetry   Code = "retry"
	CodeLost    Code = "lost"
	CodeFatal   Code = "fatal"
	CodeInvalid Code = "invalid"
)

// ErrLost says that a user's memory is gone or cannot be trusted to hold exactly what was sent.
var ErrLost = errors.New("the user's memory is not intact")

// Request is a message to an adapter.
type Request struct {
	ID       int64  `json:"id"`
	Op       Op     `json:"op"`
	Protocol int    `json:"protocol,omitempty"`
	User     string `json:"user,omitempty"`
	// Sessions is how many sessions the adapter has acknowledged for the user.
	Sessions *int          `json:"sessions,omitempty"`
	Session  *chat.Session `json:"session,omitempty"`
	// SessionID names the conversation of a Chat or a SessionEnd, and Opens marks its first Chat.
	SessionID string       `json:"session_id,omitempty"`
	Opens     *bool        `json:"opens_session,omitempty"`
	Text      string       `json:"text,omitempty"`
	Time      Time         `json:"time,omitzero"`
	Summary   bool         `json:"summary,omitempty"`
	K         int          `json:"k,omitempty"`
	Params    agent.Params `json:"params,omitempty"`
}

// Response is an adapter's reply to any request.
type Response struct {
	ID int64 `json:"id,omitempty"`
	Description
	Sessions *int `json:"sessions,omitempty"`

	Text          *string        `json:"text,omitempty"`
	Declined      bool           `json:"declined,omitempty"`
	Gated         bool           `json:"gated,omitempty"`
	Results       []Result       `json:"results,omitzero"`
	Sources       []string       `json:"sources,omitzero"`
	ContextTokens *int           `json:"context_tokens,omitempty"`
	Support       *float64       `json:"support,omitempty"`
	Usage         model.Usage    `json:"usage,omitzero"`
	Trace         map[string]any `json:"trace,omitempty"`
	// FirstToken is how long a streamed reply took to begin, in milliseconds.
	FirstToken float64 `json:"first_token_ms,omitempty"`

	Error Loose `json:"error,omitempty"`
	Code  Code  `json:"code,omitempty"`
	// RetryAfter is in seconds.
	RetryAfter float64 `json:"retry_after,omitempty"`

	// Raw is the reply as it came, for errors to quote.
	Raw []byte `json:"-"`
}

// Description is the reply to Hello.
type Description struct {
	Protocol   int               `json:"protocol,omitempty"`
	Name       string            `json:"name,omitempty"`
	Version    Loose             `json:"version,omitempty"`
	Ops        []Op              `json:"ops,omitempty"`
	Cites      bool              `json:"cites,omitempty"`
	Params     []Param           `json:"params,omitempty"`
	Learns     bool              `json:"learns,omitempty"`
	Concurrent bool              `json:"concurrent,omitempty"`
	Idempotent bool              `json:"idempotent,omitempty"`
	Parts      map[string]string `json:"parts,omitempty"`
	// Threads says whether each SessionID is a conversation of its own. Offering SessionEnd implies it.
	Threads *bool `json:"threads,omitempty"`
}

// Param is agent.Param as an adapter declares it.
type Param struct {
	Name     string `json:"name"`
	Default  Loose  `json:"default,omitempty"`
	Reingest bool   `json:"reingest,omitempty"`
}

// Result is one thing that an adapter found.
type Result struct {
	Text    string      `json:"text,omitempty"`
	Sources []string    `json:"sources,omitempty"`
	Time    Time        `json:"time,omitzero"`
	Turns   []chat.Turn `json:"turns,omitempty"`
}

// Loose is a string that may be sent as any JSON value, such as the version 2.
type Loose string

// UnmarshalJSON takes a string's content, nothing for null, and the source of anything else.
func (l *Loose) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*string)(l)) != nil {
		*l = Loose(data)
	}
	return nil
}

// Time is a moment that may be sent without its zone or its time of day.
type Time struct{ time.Time }

// ParseTime reads the forms that a Time may be sent in. The empty string is the zero Time.
func ParseTime(text string) (Time, error) {
	if text == "" {
		return Time{}, nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", "2006-01-02 15:04:05Z07:00", time.DateTime, time.DateOnly} {
		// Go reads some zones that it refuses to write, and a record must be writable.
		if t, err := time.Parse(layout, text); err == nil {
			if _, err := t.MarshalJSON(); err == nil {
				return Time{t}, nil
			}
		}
	}
	return Time{}, fmt.Errorf("%.40q is not a time such as 2023-05-08T13:56:00Z or 2023-05-08", text)
}

// Stamp returns the date as it goes before a message to an API that has no field for it, such as
// "[Monday 8 May 2023] ". It is empty for the zero Time.
func (t Time) Stamp() string {
	if t.IsZero() {
		return ""
	}
	return t.Format("[Monday 2 January 2006] ")
}

// UnmarshalJSON reads what ParseTime does, and null.
func (t *Time) UnmarshalJSON(data []byte) (err error) {
	var text Loose
	if err := text.UnmarshalJSON(data); err != nil {
		return err
	}
	*t, err = ParseTime(string(text))
	return err
}

// ErrNotJSON marks a reply that is not a JSON object at all.
var ErrNotJSON = errors.New("it is not a JSON object")

// Decode reads a reply. When only a field is wrong, it returns the reply's ID with the error.
func Decode(data []byte) (Response, error) {
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff")))
	if !bytes.HasPrefix(data, []byte("{")) || !json.Valid(data) {
		return Response{}, ErrNotJSON
	}
	r := Response{Raw: data}
	err := json.Unmarshal(data, &r)
	if err == nil {
		if r.Error == "false" {
			r.Error = ""
		}
		return r, nil
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("its %q cannot be a JSON %s", wrong.Field, wrong.Value)
	}
	var head struct {
		ID int64 `json:"id"`
	}
	_ = json.Unmarshal(data, &head) // an id of the wrong type is no id
	return Response{ID: head.ID}, err
}

// Failure returns the error that the reply reports, marked as its code asks, or nil. The quote
// function makes the adapter's words safe to print.
func (r Response) Failure(quote func([]byte) string) error {
	if r.Error == "" {
		return nil
	}
	err := fmt.Errorf("the adapter reports %s", quote([]byte(r.Error)))
	switch r.Code {
	case CodeRetry:
		const day = 24 * 60 * 60
		return retry.Transient(err, time.Duration(min(max(r.RetryAfter, 0), day)*float64(time.Second)))
	case CodeLost:
		return fmt.Errorf("%w: %w", ErrLost, err)
	case CodeFatal:
		return fmt.Errorf("%w: %w", model.ErrFatal, err)
	}
	return err
}
