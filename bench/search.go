package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/judge"
)

// search is the task of a retrieval-only run: it retrieves for each question, and has none answered.
type search struct{ qa }

func newSearch(m Manifest) (task, error) {
	if m.Task != TaskQA {
		return nil, fmt.Errorf("the %s task needs replies, so it cannot be retrieval-only", m.Task)
	}
	return search{}, nil
}

func (search) plan(p *plan, o Options) error {
	if o.Ceiling {
		return errors.New("the ceiling measures the reader, so it cannot join a retrieval-only run")
	}
	for _, system := range o.Systems {
		info := system.Info()
		for _, name := range swept(o.Cells) {
			if own, _ := info.Param(name); own.AnswersOnly && info.Retrieves {
				return fmt.Errorf("%s uses %s only to answer, so every value would retrieve the same: leave out --retrieval-only, or sweep k", info.Name, name)
			}
		}
	}
	p.UserTurnsOnly = o.Scorer.Protocol == judge.LongMemEval
	return nil
}

func (search) calls(Manifest, string, item) (int, int, int) { return 1, 0, 0 }

func (search) admit(info agent.Info) error {
	if !info.Retrieves {
		return fmt.Errorf("%s does not retrieve: leave it out, or let the systems answer", info.Name)
	}
	return nil
}

func (search) complete(info *agent.Info, _ reader.Reader) {
	declare(info, agent.ParamK, defaultK)
	delete(info.Parts, "reader")
	info.Params = slices.DeleteFunc(info.Params, func(p agent.Param) bool { return p.AnswersOnly })
}

func (t search) player(s *sitting, it item) func(context.Context, agent.Params) (Record, error) {
	a := &asker{sitting: s, query: s.inVoice(t.query(s.history, it), s.history.Questions[it.index].FirstPerson)}
	return func(ctx context.Context, cell agent.Params) (Record, error) {
		q, k, _ := a.under(cell)
		rec, err := a.search(ctx, q, k)
		rec.Reply.ContextTokens = new(reader.Size(rec.Reply.Passages))
		s.history.keepShown(&rec)
		return rec, err
	}
}

func (search) score(ctx context.Context, g *grading, it item, s *Score) error {
	q := g.label(it, s)
	if s.Error != "" {
		return nil
	}
	s.Metrics = g.retrieval(q, s)
	supplied, err := g.supply(ctx, q, s)
	if recall, ok := s.Metrics[judge.MetricRecall]; ok && recall < 1 || supplied.known && !supplied.held {
		s.Stage = cmp.Or(g.lostAt(s, supplied), StageNotRetrieved)
	}
	return err
}

func (search) finish(*Results, Scoring, string, *notes) {}
