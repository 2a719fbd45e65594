package memstore

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// liveGap is the silence after which a live message starts a new session.
const liveGap = 6 * time.Hour

// converser is a reader that can hold a conversation, as reader.Chat does.
type converser interface {
	Converse(ctx context.Context, q agent.Query, passages []agent.Passage, live []chat.Turn) (agent.Reply, error)
}

// live is the conversation that Chat is holding. Its turns go to the reader as they are. They
// join the stored sessions when it ends, or sooner if a question is asked.
type live struct {
	mu    sync.Mutex
	turns []chat.Turn
	last  time.Time
	// handed counts the turns that take has returned, and sessions the calls that returned some.
	handed, sessions int
}

// take returns, as one session or none, the turns that no earlier call returned.
func (l *live) take() []chat.Session {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.handed == len(l.turns) {
		return nil
	}
	l.sessions++
	s := chat.Session{ID: fmt.Sprintf("live%d", l.sessions), Time: l.last, Turns: slices.Clone(l.turns[l.handed:])}
	for i := range s.Turns {
		s.Turns[i].ID = fmt.Sprintf("%s.%d", s.ID, i+1)
	}
	l.handed = len(l.turns)
	return []chat.Session{s}
}

// end is take, after which the next message starts a new conversation.
func (l *live) end() []chat.Session {
	rest := l.take()
	l.turns, l.handed = nil, 0
	return rest
}

// endBefore is end if a message at that time would come after a long silence.
func (l *live) endBefore(t time.Time) []chat.Session {
	if t.Sub(l.last) > liveGap {
		return l.end()
	}
	return nil
}

// reply has the reader reply to a message, given passages that fit its budget, and keeps both turns.
func (l *live) reply(ctx context.Context, r reader.Reader, q agent.Query, found agent.Reply) (agent.Reply, error) {
	c, ok := r.(converser)
	if !ok {
		return agent.Reply{}, fmt.Errorf("%w: the %s reader cannot chat: name a chat model", model.ErrFatal, r.Name())
	}
	said, err := c.Converse(ctx, q, found.Passages, l.turns)
	if err != nil {
		return agent.Reply{}, err
	}
	l.last = q.Time
	l.turns = append(l.turns, chat.Turn{Role: chat.User, Text: q.Text}, chat.Turn{Role: chat.Assistant, Text: said.Text})
	size := reader.Size(found.Passages)
	found.Text, found.Usage, found.ContextTokens = said.Text, found.Usage.Add(said.Usage), &size
	return found, nil
}
