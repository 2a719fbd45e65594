// Package live owns playing a gate case's transcript to a system, for the reply at a decision turn.
package live

import (
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/judge/oracle"
)

const cleanUpTime = 30 * time.Second

// Stage plays conversations to one system.
type Stage struct {
	System agent.System
	// Params override the defaults of the parameters that the system declares.
	Params agent.Params
	// Reader answers for a system that only retrieves.
	Reader reader.Reader
	// Warn is told of a namespace that could not be removed, and of a trace that could not be read.
	Warn func(text string)
}

// Check refuses a parameter that the system does not honour.
func (s Stage) Check() error {
	info := s.System.Info()
	for _, name := range slices.Sorted(maps.Keys(s.Params)) {
		if _, ok := info.Param(name); !ok {
			return fmt.Errorf("%s has no parameter %s; leave it out", info.Name, name)
		}
	}
	return nil
}

// Reply is an oracle.Player. Each call has a fresh namespace, which is fed the recorded turns: the
// annotated state is that of the recorded conversation, so no live reply may take a turn's place.
// The first reply is the one that counts.
func (s Stage) Reply(ctx context.Context, before []chat.Turn, message string) (oracle.Observed, error) {
	info := s.System.Info()
	asking, feeding := agent.Params{}, agent.Params{}
	for _, p := range info.Params {
		if value := s.Params.Get(p.Name, p.Default); value != "" {
			if asking[p.Name] = value; p.Reingest {
				feeding[p.Name] = value
			}
		}
	}
	ns, err := s.System.Open(ctx, "memeval-"+strings.ToLower(rand.Text()), feeding)
	if err != nil {
		return oracle.Observed{}, err
	}
	defer s.close(ctx, ns)
	if len(before) > 0 {
		if _, err := ns.Ingest(ctx, chat.Session{ID: "s1", Turns: before}); err != nil {
			return oracle.Observed{}, fmt.Errorf("feeding the transcript: %w", err)
		}
	}
	reply, err := s.ask(ctx, info, ns, agent.Query{Text: message, Params: asking})
	if err != nil {
		return oracle.Observed{}, err
	}
	observed, skipped := oracle.ReadTrace(reply.Text, reply.Trace)
	if skipped != nil && s.Warn != nil {
		s.Warn(fmt.Sprintf("part of a trace of %s is ignored: %v", info.Name, skipped))
	}
	return observed, nil
}

func (s Stage) ask(ctx context.Context, info agent.Info, ns agent.Namespace, q agent.Query) (agent.Reply, error) {
	if c, ok := ns.(agent.Chatter); ok && info.Chats {
		return c.Chat(ctx, q)
	}
	if a, ok := ns.(agent.Answerer); ok && info.Answers {
		return a.Answer(ctx, q)
	}
	r, ok := ns.(agent.Retriever)
	if !ok || !info.Retrieves {
		return agent.Reply{}, fmt.Errorf("%s offers none of chat, answer and retrieve", info.Name)
	}
	found, err := r.Retrieve(ctx, q)
	if err != nil {
		return found, err
	}
	budget, err := q.Params.Int(agent.ParamBudget, reader.DefaultBudget)
	if err != nil {
		return found, err
	}
	return reader.Answer(ctx, s.Reader, q, found, budget)
}

func (s Stage) close(ctx context.Context, ns agent.Namespace) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanUpTime)
	defer cancel()
	if err := ns.Close(ctx); err != nil && s.Warn != nil {
		s.Warn(fmt.Sprintf("%s may still hold a transcript, under an id that starts with memeval-: %v", s.System.Info().Name, err))
	}
}
