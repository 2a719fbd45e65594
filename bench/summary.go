package bench

import (
	"context"
	"maps"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
)

// summaryRequest follows the item's text for a system that does not know Query.Summary.
const summaryRequest = "\n\nReply with a summary of three to five sentences."

// summary is the task of summing up one thread of a user's history.
type summary struct{ asking }

func (summary) items(o datasets.Outline) []item { return closingItems(o.Summaries, o.Sessions) }

// closingItems returns items that come after the whole history.
func closingItems(ids []string, sessions int) []item {
	items := make([]item, len(ids))
	for i, id := range ids {
		items[i] = item{id: id, index: i, checkpoint: sessions}
	}
	return items
}

func (summary) query(h *history, it item) agent.Query {
	return agent.Query{Text: h.Summaries[it.index].Query, Time: h.timeAt(it.checkpoint), Summary: true}
}

func (t summary) player(s *sitting, it item) func(context.Context, agent.Params) (Record, error) {
	a := &asker{sitting: s, query: s.inVoice(t.query(s.history, it), s.history.Summaries[it.index].FirstPerson), evidence: s.history.Summaries[it.index].Evidence}
	if s.arm.Answers && !s.arm.Summarises {
		a.query.Text += summaryRequest
	}
	return a.ask
}

func (summary) score(ctx context.Context, g *grading, it item, s *Score) error {
	gold := g.history.Summaries[it.index]
	s.Query, s.Gold, s.Evidence = gold.Query, gold.Gold, gold.Evidence
	if s.Error != "" {
		return nil
	}
	if len(g.scorer.Models()) == 0 {
		g.notes.addf("the event metrics of a summary need a model: score the run again with --judge MODEL")
	}
	s.Metrics = g.retrieval(datasets.Question{Evidence: gold.Evidence}, s)
	result, err := g.scorer.Summary(ctx, gold, judge.Answer{Text: s.Reply.Text, Declined: s.Reply.Declined})
	maps.Copy(s.Metrics, result.Metrics)
	s.Abstained, s.Reason = result.Abstained, result.Reason
	return err
}
