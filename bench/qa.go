package bench

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
)

// qa is the task of answering questions.
type qa struct{ asking }

func (qa) items(o datasets.Outline) []item {
	items := make([]item, len(o.Questions))
	for i, q := range o.Questions {
		items[i] = item{id: q.ID, index: i, checkpoint: cmp.Or(q.After, o.Sessions), stratum: string(q.Capability)}
	}
	return items
}

func (qa) lacking(m Manifest) error {
	return fmt.Errorf("%s has no questions: give some with --questions, or draft them with `memeval data draft`", m.Dataset.Name)
}

func (qa) query(h *history, it item) agent.Query {
	q := h.Questions[it.index]
	if q.Time.IsZero() {
		q.Time = h.timeAt(it.checkpoint)
	}
	return agent.Query{Text: q.Query, Time: q.Time, Choices: q.Choices}
}

func (t qa) player(s *sitting, it item) func(context.Context, agent.Params) (Record, error) {
	a := &asker{sitting: s, query: s.inVoice(t.query(s.history, it), s.history.Questions[it.index].FirstPerson), evidence: s.history.Questions[it.index].Evidence}
	return func(ctx context.Context, cell agent.Params) (Record, error) {
		rec, err := a.ask(ctx, cell)
		s.history.keepShown(&rec)
		return rec, err
	}
}

// label puts a question's gold in its score, and returns it without the evidence that comes after it.
func (g *grading) label(it item, s *Score) datasets.Question {
	q := g.history.Questions[it.index]
	if future := func(r datasets.Ref) bool { return r.Session >= it.checkpoint }; slices.ContainsFunc(q.Evidence, future) {
		q.Evidence = slices.DeleteFunc(slices.Clone(q.Evidence), future)
		if !q.Unanswerable {
			g.notes.addf("some evidence comes after its question, where no system can find it, and is left out of recall; `memeval data check` lists it")
		}
	}
	s.Capability, s.Kind, s.Query, s.Gold = q.Capability, q.Kind, q.Query, q.Gold
	s.Unanswerable, s.Evidence, s.Cluster = q.Unanswerable, q.Evidence, q.Cluster
	return q
}

func (qa) score(ctx context.Context, g *grading, it item, s *Score) error {
	q := g.label(it, s)
	if s.Error != "" {
		return nil
	}
	s.Metrics = g.retrieval(q, s)
	answer := judge.Answer{Text: s.Reply.Text, Declined: s.Reply.Declined}
	result, err := g.scorer.Score(ctx, q, answer)
	if g.scorer.Name() == judge.LocalName && err == nil {
		var plain judge.Result
		plain, err = judge.Scorer{Protocol: g.scorer.Protocol, Verdicts: g.scorer.Verdicts}.Score(ctx, q, answer)
		if maps.DeleteFunc(plain.Metrics, func(name string, v float64) bool { return result.Metrics[name] == v }); len(plain.Metrics) > 0 {
			s.ByRules = plain.Metrics
		}
	}
	maps.Copy(s.Metrics, result.Metrics)
	s.Abstained, s.Reason, s.Overruled = result.Abstained, result.Reason, result.Overruled
	supplied, unread := g.supply(ctx, q, s)
	s.Stage = g.stage(s, supplied)
	return cmp.Or(err, unread)
}
