package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/model"
)

// DefaultRounds is the length of a dialogue in ES-MemEval.
const DefaultRounds = 10

// dialogueGap is how long after the last session a dialogue takes place.
const dialogueGap = 24 * time.Hour

// dialogue is the task of talking with a simulated user. One record holds a whole conversation.
type dialogue struct{ asking }

func (dialogue) teaches() bool { return true }

func (dialogue) items(o datasets.Outline) []item { return closingItems(o.Topics, o.Sessions) }

func (dialogue) calls(m Manifest, _ string, _ item) (int, int, int) {
	return m.Rounds, m.Rounds, m.Rounds + 1
}

func (dialogue) admit(info agent.Info) error {
	if !info.Chats && (info.Answers || !info.Retrieves) {
		return fmt.Errorf("%s cannot hold a conversation: give a built-in system a chat model with --model, or leave it out", info.Name)
	}
	return nil
}

// query identifies the item in its record. Only its time reaches a system, which hears of the
// topic from the simulated user.
func (dialogue) query(h *history, it item) agent.Query {
	q := agent.Query{Text: h.Topics[it.index].Topic + "\n" + h.Topics[it.index].Details}
	if last := h.timeAt(it.checkpoint); !last.IsZero() {
		q.Time = last.Add(dialogueGap)
	}
	return q
}

func (t dialogue) player(s *sitting, it item) func(context.Context, agent.Params) (Record, error) {
	return func(ctx context.Context, cell agent.Params) (rec Record, err error) {
		user, err := newSimulatedUser(s.simulator, s.history, s.history.Topics[it.index])
		if err != nil {
			return rec, err
		}
		seen, measured := 0, 0
		for round := 1; round <= s.Rounds; round++ {
			q := agent.Query{Time: t.query(s.history, it).Time, Params: maps.Clone(cell)}
			if q.Text, err = user.say(ctx, rec.Rounds); err != nil {
				return Record{}, fmt.Errorf("round %d: the simulated user: %w", round, err)
			}
			// The simulated user's time and tokens are not the system's.
			timed, elapsed := model.Stopwatch(ctx)
			reply, err := s.converse(timed, q, rec.Rounds)
			if err != nil {
				return Record{}, fmt.Errorf("round %d: %w", round, err)
			}
			rec.Rounds = append(rec.Rounds, judge.Round{Message: q.Text, Reply: reply.Text})
			rec.Latency, rec.Reply.Usage = rec.Latency+elapsed(), rec.Reply.Usage.Add(reply.Usage)
			if reply.ContextTokens != nil {
				seen, measured = seen+*reply.ContextTokens, measured+1
				rec.Reply.ContextTokens = new(seen / measured)
			}
		}
		return rec, nil
	}
}

// converse gets the reply to a live message. A system that only retrieves is searched anew for
// each, and the run's reader speaks for it.
func (s *sitting) converse(ctx context.Context, q agent.Query, earlier []judge.Round) (agent.Reply, error) {
	if s.arm.Chats {
		chatter, ok := s.ns.(agent.Chatter)
		if !ok {
			return agent.Reply{}, misdeclared("Chat")
		}
		return chatter.Chat(ctx, q)
	}
	// The plan has checked the reader and both parameters.
	speaker, _ := s.reader.(reader.Chat)
	k, _ := q.Params.Int(agent.ParamK, 0)
	budget, _ := q.Params.Int(agent.ParamBudget, reader.DefaultBudget)
	found, err := (&asker{sitting: s}).search(ctx, q, k)
	if err != nil {
		return agent.Reply{}, err
	}
	var live []chat.Turn
	for _, r := range earlier {
		live = append(live, chat.Turn{Role: chat.User, Text: r.Message}, chat.Turn{Role: chat.Assistant, Text: r.Reply})
	}
	passages, size := reader.Pack(found.Reply.Passages, budget)
	reply, err := speaker.Converse(ctx, q, passages, live)
	reply.ContextTokens, reply.Usage = &size, reply.Usage.Add(found.Reply.Usage)
	return reply, err
}

func (dialogue) score(ctx context.Context, g *grading, it item, s *Score) error {
	topic := g.history.Topics[it.index]
	s.Query, s.Gold = topic.Topic, strings.Join(judge.Observations(g.history.User, topic), "\n")
	s.Evidence = relatedSessions(topic)
	if s.Error != "" {
		return nil
	}
	var lines []string
	for _, r := range s.Rounds {
		lines = append(lines, "user: "+r.Message, "assistant: "+r.Reply)
	}
	s.Reply.Text = strings.Join(lines, "\n")
	if len(g.scorer.Models()) == 0 {
		g.notes.addf("the dialogues are recorded but not rated, which needs a model: score the run again with --judge MODEL")
	}
	s.Metrics = g.retrieval(datasets.Question{}, s)
	result, err := g.scorer.Dialogue(ctx, g.history.User, topic, s.Rounds)
	maps.Copy(s.Metrics, result.Metrics)
	return err
}

func relatedSessions(topic datasets.Topic) []datasets.Ref {
	refs := make([]datasets.Ref, len(topic.Related))
	for i, session := range topic.Related {
		refs[i] = datasets.Ref{Session: session, Turn: datasets.WholeSession}
	}
	return refs
}

func (dialogue) plan(p *plan, o Options) error {
	_, speaks := p.reader.(reader.Chat)
	switch {
	case o.Simulator == nil:
		return errors.New("the dialogue task needs a chat model to play the user: name one with --user-model or --model")
	case o.Ceiling:
		return errors.New("the dialogue task has no ceiling arm: leave it out")
	case o.Rounds < 0:
		return errors.New("a dialogue needs one round or more")
	}
	for _, system := range o.Systems {
		if info := system.Info(); !info.Chats && !info.Answers && !speaks {
			return fmt.Errorf("%s only retrieves, so a chat model must speak for it: name one with --model", info.Name)
		}
	}
	p.simulator, p.Simulator, p.Rounds = o.Simulator, o.Simulator.Name(), cmp.Or(o.Rounds, DefaultRounds)
	return nil
}
