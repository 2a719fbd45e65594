// Package fake owns the small adapter that the adapters' tests talk to.
package fake

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/chat"
)

// Adapter finds turns by the words that they share with a question. Like a careless adapter, it
// answers for a user that it does not know from an empty memory.
type Adapter struct {
	// Hello is its description. With no Ops it ingests and retrieves.
	Hello protocol.Description

	mu       sync.Mutex
	users    map[string][]protocol.Result
	sessions map[string][]string
	requests []protocol.Request
}

// Reply acts on a request.
func (a *Adapter) Reply(req protocol.Request) protocol.Response {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.users == nil {
		a.users, a.sessions = map[string][]protocol.Result{}, map[string][]string{}
	}
	a.requests = append(a.requests, req)
	resp := protocol.Response{ID: req.ID}
	switch req.Op {
	case protocol.Hello:
		if resp.Description = a.Hello; resp.Ops == nil {
			resp.Name, resp.Ops = "fake", []protocol.Op{protocol.Ingest, protocol.Retrieve}
		}
	case protocol.Close:
		delete(a.users, req.User)
		delete(a.sessions, req.User)
	case protocol.Resume:
		resp.Sessions = new(len(a.sessions[req.User]))
	case protocol.Ingest:
		if s := req.Session; !slices.Contains(a.sessions[req.User], s.ID) {
			a.sessions[req.User] = append(a.sessions[req.User], s.ID)
			for _, t := range s.Turns {
				a.users[req.User] = append(a.users[req.User], protocol.Result{Text: t.Text, Sources: []string{t.ID}, Time: protocol.Time{Time: s.Time}})
			}
		}
		resp.Usage.Input = 100
	case protocol.Retrieve:
		resp.Results = a.search(req)
	case protocol.Answer, protocol.Chat:
		resp.Text = new("I do not know.")
		if found := a.search(req); len(found) > 0 {
			resp.Text = &found[0].Text
		}
		if resp.Usage.Input = 1; req.Op == protocol.Chat {
			a.users[req.User] = append(a.users[req.User], protocol.Result{Text: req.Text})
		}
	}
	return resp
}

func (a *Adapter) search(req protocol.Request) []protocol.Result {
	shared := func(r protocol.Result) (n int) {
		for word := range strings.FieldsSeq(strings.ToLower(req.Text)) {
			if word = strings.Trim(word, "?."); len(word) > 3 && strings.Contains(strings.ToLower(r.Text), word) {
				n++
			}
		}
		return n
	}
	found := []protocol.Result{}
	for _, r := range a.users[req.User] {
		if r.Sources = slices.Clone(r.Sources); shared(r) > 0 && r.Text != req.Text {
			found = append(found, r)
		}
	}
	slices.SortStableFunc(found, func(x, y protocol.Result) int { return shared(y) - shared(x) })
	if req.K > 0 {
		found = found[:min(len(found), req.K)]
	}
	return found
}

// Forget drops every user, as a restart would.
func (a *Adapter) Forget() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.users = nil
}

// Requests returns the requests so far for one operation.
func (a *Adapter) Requests(op protocol.Op) []protocol.Request {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(a.requests), func(r protocol.Request) bool { return r.Op != op })
}

// Transport is a function as a protocol.Transport.
type Transport func(protocol.Request) protocol.Response

// Call returns the function's reply, and the error that it reports.
func (t Transport) Call(_ context.Context, req protocol.Request) (protocol.Response, error) {
	resp := t(req)
	return resp, resp.Failure(func(text []byte) string { return fmt.Sprintf("%q", text) })
}

// Close does nothing.
func (Transport) Close() error { return nil }

// Day is the time of every Session.
var Day = time.Date(2023, time.May, 8, 13, 56, 0, 0, time.UTC)

// Session returns a session in which the user and the assistant say the texts in turn.
func Session(id string, texts ...string) chat.Session {
	s := chat.Session{ID: id, Time: Day}
	for i, text := range texts {
		s.Turns = append(s.Turns, chat.Turn{ID: fmt.Sprintf("%st%d", id, i+1), Role: []chat.Role{chat.User, chat.Assistant}[i%2], Text: text})
	}
	return s
}
