package bench

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/judge/oracle"
)

// CasePlayer returns what gets a system's reply at a decision turn of a state gate case. Each call
// has a fresh namespace, which is fed the recorded turns: the annotated state is that of the
// recorded conversation, so no live reply may take a turn's place.
//
// Params override the system's defaults, and one that it does not honour is refused. The speaker
// answers for a system that only retrieves. Warn, when set, is told of a namespace that could not
// be removed, and of a trace that could not be read.
func CasePlayer(system agent.System, params agent.Params, speaker reader.Reader, warn func(string)) (oracle.Player, error) {
	info := system.Info()
	for _, name := range slices.Sorted(maps.Keys(params)) {
		if _, ok := info.Param(name); !ok {
			return nil, fmt.Errorf("%s has no parameter %s; leave it out", info.Name, name)
		}
	}
	note := func(format string, err error) {
		if err != nil && warn != nil {
			warn(fmt.Sprintf(format, info.Name, err))
		}
	}
	return func(ctx context.Context, before []chat.Turn, message string) (oracle.Observed, error) {
		own := info.Honoured(params)
		ns, err := system.Open(ctx, namespaceID(), info.Reingested(own))
		if err != nil {
			return oracle.Observed{}, err
		}
		defer func() {
			note("%s may still hold a transcript, under an id that starts with memeval-: %v", remove(ctx, ns))
		}()
		if len(before) > 0 {
			feed := ns.Ingest
			if s, ok := ns.(agent.Starter); ok && info.Chats {
				feed = s.Start
			}
			if _, err := feed(ctx, chat.Session{ID: sessionID(0), Turns: before}); err != nil {
				return oracle.Observed{}, fmt.Errorf("feeding the transcript: %w", err)
			}
		}
		reply, err := askOnce(ctx, info, speaker, ns, agent.Query{Text: message, Params: own})
		if err != nil {
			return oracle.Observed{}, err
		}
		observed, skipped := oracle.ReadTrace(reply.Text, reply.Trace)
		note("part of a trace of %s is ignored: %v", skipped)
		return observed, nil
	}, nil
}

// askOnce puts a message in the most conversational way that the system offers.
func askOnce(ctx context.Context, info agent.Info, speaker reader.Reader, ns agent.Namespace, q agent.Query) (agent.Reply, error) {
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
	return reader.Answer(ctx, speaker, q, found, budget)
}
