package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/chatlog"
)

// request is what a client sent, with the count of the system and tool messages that its session lost.
type request struct {
	protocol.Request
	leftOut int
}

// readRequest reads a body, of which none is an empty object.
func readRequest(r *http.Request) (req request, err error) {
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
	req.Request = body.Request
	if req.Session, err = body.Session.checked(); req.Session != nil {
		req.leftOut = len(body.Session.Turns) + len(body.Session.Messages) - len(req.Session.Turns)
	}
	return req, err
}

// sentSession is a session as a client writes it. Its time may take any form that a question's
// may, and its turns any shape that a log's messages may.
type sentSession struct {
	ID       string            `json:"id"`
	Time     protocol.Time     `json:"time"`
	Turns    []json.RawMessage `json:"turns"`
	Messages []json.RawMessage `json:"messages"`
}

// checked returns nil for a session that is absent or has no list of turns.
func (s *sentSession) checked() (*chat.Session, error) {
	if s == nil || s.Turns == nil && s.Messages == nil {
		return nil, nil
	}
	if s.Turns != nil && s.Messages != nil {
		return nil, invalid(`the session has both "turns" and "messages": send one`)
	}
	session := &chat.Session{ID: s.ID, Time: s.Time.Time, Turns: []chat.Turn{}}
	for i, sent := range slices.Concat(s.Turns, s.Messages) {
		t, err := readTurn(sent)
		if err != nil {
			return nil, invalid("session.turns[%d]: %v", i, err)
		}
		if t.Role != chat.System { // Prompts and the output of tools are no part of a history.
			session.Turns = append(session.Turns, t)
		}
	}
	return session, nil
}

// readTurn keeps a turn in the protocol's own shape byte for byte.
func readTurn(sent json.RawMessage) (chat.Turn, error) {
	var own struct {
		chat.Turn
		Content *string `json:"content"`
	}
	if json.Unmarshal(sent, &own) == nil && own.Content != nil && (own.Role == chat.User || own.Role == chat.Assistant) {
		own.Text = *own.Content
		return own.Turn, nil
	}
	return chatlog.ParseTurn(sent)
}
