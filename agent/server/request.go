package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/chat"
)

// readRequest reads a body, of which none is an empty object.
func readRequest(r *http.Request) (req protocol.Request, err error) {
	data, err := io.ReadAll(r.Body)
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return req, refuse(http.StatusRequestEntityTooLarge, "the body is over %d bytes: split the session, or raise --max-body", tooLarge.Limit)
	}
	// The session is read apart from the rest, which is why this field hides that of the request.
	body := struct {
		protocol.Request
		Session *sentSession `json:"session"`
	}{}
	if err == nil && len(bytes.TrimSpace(data)) > 0 {
		err = json.Unmarshal(data, &body)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return req, invalid("%s cannot be a JSON %s: GET /openapi.json describes the request", cmp.Or(strings.TrimPrefix(wrong.Field, "Request."), "the body"), wrong.Value)
	}
	if err != nil {
		return req, invalid("cannot read the body: %v", err)
	}
	req = body.Request
	req.Session, err = body.Session.checked()
	return req, err
}

// sentSession is a session as a client writes it. Its time may take any form that a question's
// may, and a turn with no content is told from an empty one.
type sentSession struct {
	ID    string        `json:"id"`
	Time  protocol.Time `json:"time"`
	Turns []struct {
		ID      string    `json:"id"`
		Role    chat.Role `json:"role"`
		Speaker string    `json:"speaker"`
		Content *string   `json:"content"`
	} `json:"turns"`
}

// checked returns nil for a session that is absent or has no list of turns.
func (s *sentSession) checked() (*chat.Session, error) {
	if s == nil || s.Turns == nil {
		return nil, nil
	}
	session := &chat.Session{ID: s.ID, Time: s.Time.Time, Turns: make([]chat.Turn, len(s.Turns))}
	for i, t := range s.Turns {
		if t.Role != chat.User && t.Role != chat.Assistant {
			return nil, invalid("session.turns[%d].role is %.40q: use user or assistant", i, t.Role)
		}
		if t.Content == nil {
			return nil, invalid(`session.turns[%d] has no "content": put what was said there`, i)
		}
		session.Turns[i] = chat.Turn{ID: t.ID, Role: t.Role, Speaker: t.Speaker, Text: *t.Content}
	}
	return session, nil
}
