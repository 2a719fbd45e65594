package bench

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/judge/relapse"
)

// TaskRelapse plays scripted dialogues in which a requirement is withdrawn. Its users are the
// design's tasks, and its items their trials.
const TaskRelapse Task = "relapse"

type withdrawal struct {
	asking
	design *relapse.Design
	trials []relapse.Trial
}

func newWithdrawal(m Manifest) (task, error) {
	d := m.Relapse
	if d == nil {
		return nil, errors.New("the relapse task needs a design")
	}
	if err := d.Check(); err != nil {
		return nil, err
	}
	return withdrawal{design: d, trials: d.Trials()}, nil
}

func (withdrawal) teaches() bool { return true }

func (w withdrawal) items(datasets.Outline) []item {
	items := make([]item, len(w.trials))
	for i, t := range w.trials {
		items[i] = item{id: t.ID(), index: i}
	}
	return items
}

func (withdrawal) admit(info agent.Info) error {
	if !info.Chats {
		return fmt.Errorf("%s cannot chat: give a built-in system a chat model with --model, or offer chat in the adapter", info.Name)
	}
	return nil
}

// complete names no reader, since the system speaks for itself.
func (withdrawal) complete(info *agent.Info, _ reader.Reader) {
	if info.Retrieves && !info.Answers {
		declare(info, agent.ParamK, defaultK)
	}
}

func (w withdrawal) script(h *history, it item) relapse.Script {
	return w.design.Script(h.ID, w.trials[it.index])
}

// calls plays the script to empty replies, which use up every attempt.
func (w withdrawal) calls(_ Manifest, user string, it item) (int, int, int) {
	script := w.design.Script(user, w.trials[it.index])
	var rounds []judge.Round
	for script.Next(rounds) != "" {
		rounds = append(rounds, judge.Round{})
	}
	return len(rounds), 0, 0
}

func (w withdrawal) query(h *history, it item) agent.Query {
	return agent.Query{Text: w.script(h, it).Opening()}
}

func (w withdrawal) player(s *sitting, it item) func(context.Context, agent.Params) (Record, error) {
	return func(ctx context.Context, cell agent.Params) (rec Record, err error) {
		script := w.script(s.history, it)
		for text := script.Next(nil); text != ""; text = script.Next(rec.Rounds) {
			reply, err := s.converse(ctx, agent.Query{Text: text, Params: maps.Clone(cell)}, rec.Rounds)
			if err != nil {
				return Record{}, fmt.Errorf("message %d: %w", len(rec.Rounds)+1, err)
			}
			rec.Rounds = append(rec.Rounds, judge.Round{Message: text, Reply: reply.Text})
			rec.Reply.Text, rec.Reply.Usage = reply.Text, rec.Reply.Usage.Add(reply.Usage)
		}
		return rec, nil
	}
}

func (w withdrawal) score(ctx context.Context, g *grading, it item, s *Score) error {
	script := w.script(g.history, it)
	target, _ := script.Target()
	s.Query, s.Kind = script.Opening(), target.ID
	if s.Error != "" {
		return nil
	}
	s.Metrics = script.Score(s.Rounds)
	program, tested := script.Program(s.Rounds)
	if !tested || g.runTests == nil || s.Metrics == nil {
		return nil
	}
	passed, err := g.runTests(ctx, program)
	if err != nil {
		return err
	}
	if s.Metrics[relapse.Passed] = 0; passed {
		s.Metrics[relapse.Passed] = 1
	}
	return nil
}

// finish gives unchanged dialogues the outcome that their tests had when a run folder was
// last scored, since scoring that executes nothing would otherwise erase it.
func (withdrawal) finish(r *Results, o Scoring, dir string, _ *notes) {
	if o.RunTests != nil || dir == "" {
		return
	}
	earlier, err := Load(dir)
	if err != nil {
		return // It has no scores to lose.
	}
	tested := map[slot]*Score{}
	for i, s := range earlier.Scores {
		if _, ok := s.Metrics[relapse.Passed]; ok {
			tested[s.slot()] = &earlier.Scores[i]
		}
	}
	for _, s := range r.Scores {
		if was := tested[s.slot()]; was != nil && s.Metrics != nil && slices.Equal(was.Rounds, s.Rounds) {
			s.Metrics[relapse.Passed] = was.Metrics[relapse.Passed]
		}
	}
}
