// Package contract owns the requirements that a user has set: which are in force, which were
// withdrawn, and whether a reply obeys them.
package contract

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/timeline"
)

//go:embed specification.txt
var specificationHeading string

// Requirement is something that a user asked of every reply.
type Requirement struct {
	ID string `json:"id" input:"id,required"`
	// Text is the requirement as a model is told it.
	Text string `json:"text" input:"text,required"`
	// Check is the zero value for a requirement that cannot be checked.
	Check Check `json:"check"`
}

// Tombstone is a requirement that is no longer in force.
type Tombstone struct {
	Requirement
	// Replaced says that another took its place. Otherwise it was revoked.
	Replaced bool
	// Stated and Ended are where the user set it and took it back.
	Stated, Ended chat.Span
}

// Ledger records requirements and never forgets one. The zero value is empty, and it is safe for
// concurrent use. Each change takes the place in the conversation that it comes from, which may be zero.
type Ledger struct {
	mu      sync.Mutex
	entries timeline.Ledger[Requirement]
	now     timeline.Moment
}

// Add puts a requirement in force. Its id must not be in force already.
func (l *Ledger) Add(r Requirement, source chat.Span) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.add(r, source)
}

func (l *Ledger) add(r Requirement, source chat.Span) error {
	if err := l.admit(r, ""); err != nil {
		return err
	}
	l.now++
	l.entries.Add(r.ID, r, l.now, source)
	return nil
}

// admit checks a requirement that is to take the place of the one with the id leaving, if any.
func (l *Ledger) admit(r Requirement, leaving string) error {
	if r.ID == "" || strings.TrimSpace(r.Text) == "" {
		return fmt.Errorf("requirement %q needs an id and a text", r.ID)
	}
	if r.ID != leaving && len(l.entries.Active(r.ID, timeline.Latest)) > 0 {
		return fmt.Errorf("requirement %q is in force already: replace it, or use another id", r.ID)
	}
	if r.Check == (Check{}) {
		return nil
	}
	return r.Check.Validate()
}

// Replace ends a requirement that is in force and puts another in its place, under the same id or a new one.
func (l *Ledger) Replace(id string, r Requirement, source chat.Span) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.admit(r, id); err != nil {
		return err
	}
	if err := l.end(id, timeline.Superseded, source); err != nil {
		return err
	}
	return l.add(r, source)
}

// Revoke withdraws a requirement that is in force.
func (l *Ledger) Revoke(id string, source chat.Span) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.end(id, timeline.Revoked, source)
}

func (l *Ledger) end(id string, reason timeline.Reason, source chat.Span) error {
	active := l.entries.Active(id, timeline.Latest)
	if len(active) == 0 {
		return fmt.Errorf("requirement %q is not in force", id)
	}
	l.now++
	return l.entries.End(active[0].ID, timeline.Ending{Reason: reason, At: l.now, Source: source})
}

// Reinstate puts the last requirement with an id back in force.
func (l *Ledger) Reinstate(id string, source chat.Span) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	history := l.entries.History(id)
	if len(history) == 0 {
		return fmt.Errorf("requirement %q was never stated", id)
	}
	return l.add(history[len(history)-1].Value, source)
}

// InForce returns the requirements that hold, in the order in which they came to.
func (l *Ledger) InForce() []Requirement {
	l.mu.Lock()
	defer l.mu.Unlock()
	var all []Requirement
	for _, e := range l.entries.AllActive(timeline.Latest) {
		all = append(all, e.Value)
	}
	return all
}

// Tombstones returns each requirement that has ended and has not come back, once.
func (l *Ledger) Tombstones() []Tombstone {
	l.mu.Lock()
	defer l.mu.Unlock()
	var all []Tombstone
	for _, e := range l.entries.Entries() {
		all = slices.DeleteFunc(all, func(t Tombstone) bool { return t.Requirement == e.Value })
		if end, ok := e.Ending(); ok {
			all = append(all, Tombstone{e.Value, end.Reason == timeline.Superseded, e.Source, end.Source})
		}
	}
	return all
}

// Compile renders the requirements in force as one specification. It names no withdrawn one, since
// naming a behaviour is apt to bring it back. It is empty while nothing has been stated.
func (l *Ledger) Compile() string {
	lines := []string{strings.TrimSpace(specificationHeading)}
	for _, r := range l.InForce() {
		lines = append(lines, "- "+r.Text)
	}
	if len(lines) == 1 && len(l.Tombstones()) == 0 {
		return ""
	}
	if len(lines) == 1 {
		lines = append(lines, "- None.")
	}
	return strings.Join(lines, "\n")
}

// Wrap returns a chat model that adds the ledger's specification, as it stands at each call, to
// the last message of the user. The caller's messages are not changed.
func Wrap(m model.Chat, l *Ledger) model.Chat { return compiling{m, l} }

type compiling struct {
	model.Chat
	ledger *Ledger
}

func (c compiling) Complete(ctx context.Context, req model.Request) (model.Response, error) {
	if specification := c.ledger.Compile(); specification != "" {
		req.Messages = slices.Clone(req.Messages)
		if n := len(req.Messages); n > 0 && req.Messages[n-1].Role == chat.User {
			req.Messages[n-1].Content += "\n\n" + specification
		} else {
			req.Messages = append(req.Messages, chat.Message{Role: chat.User, Content: specification})
		}
	}
	return c.Chat.Complete(ctx, req)
}
