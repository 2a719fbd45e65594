package bench

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/model"
)

// qa is the task of answering questions, or of retrieving for them.
type qa struct{ retrievalOnly bool }

func (qa) teaches() bool { return false }

func (qa) items(o datasets.Outline) []item {
	items := make([]item, len(o.Questions))
	for i, q := range o.Questions {
		items[i] = item{id: q.ID, index: i, checkpoint: cmp.Or(q.After, o.Sessions), stratum: string(q.Capability)}
	}
	return items
}

func (t qa) admit(info agent.Info) error {
	if t.retrievalOnly && !info.Retrieves {
		return fmt.Errorf("%s does not retrieve: leave it out, or let the systems answer", info.Name)
	}
	if !info.Retrieves && !info.Answers {
		return fmt.Errorf("%s neither retrieves nor answers: it must offer one of them", info.Name)
	}
	return nil
}

func (qa) query(h *history, it item) agent.Query {
	q := h.Questions[it.index]
	if q.Time.IsZero() {
		q.Time = h.timeAt(it.checkpoint)
	}
	return agent.Query{Text: q.Query, Time: q.Time}
}

func (t qa) player(s *sitting, it item) func(context.Context, agent.Params) (Record, error) {
	a := &asker{sitting: s, query: t.query(s.history, it), retrievalOnly: t.retrievalOnly, evidence: s.history.Questions[it.index].Evidence}
	return a.ask
}

func (t qa) score(ctx context.Context, g *grading, it item, s *Score) error {
	q := g.history.Questions[it.index]
	if future := func(r datasets.Ref) bool { return r.Session >= it.checkpoint }; slices.ContainsFunc(q.Evidence, future) {
		q.Evidence = slices.DeleteFunc(slices.Clone(q.Evidence), future)
		if !q.Unanswerable {
			g.notes.addf("some evidence comes after its question, where no system can find it, and is left out of recall; `memeval data check` lists it")
		}
	}
	s.Capability, s.Kind, s.Query, s.Gold = q.Capability, q.Kind, q.Query, q.Gold
	s.Unanswerable, s.Evidence = q.Unanswerable, q.Evidence
	if s.Error != "" {
		return nil
	}
	s.Metrics = g.retrieval(q, s)
	if t.retrievalOnly {
		if recall, ok := s.Metrics[judge.MetricRecall]; ok && recall < 1 {
			s.Stage = StageNotRetrieved
		}
		return nil
	}
	result, err := g.scorer.Score(ctx, q, judge.Answer{Text: s.Reply.Text, Declined: s.Reply.Declined})
	maps.Copy(s.Metrics, result.Metrics)
	s.Abstained, s.Reason = result.Abstained, result.Reason
	s.Stage = g.stage(s)
	return err
}

// asker puts one query to a namespace under several cells.
type asker struct {
	*sitting
	query         agent.Query
	retrievalOnly bool
	// evidence is for the ceiling arm alone.
	evidence []datasets.Ref
	// searched keeps the searches of a system that only retrieves, by their parameters.
	searched map[string]Record
}

func (a *asker) ask(ctx context.Context, cell agent.Params) (rec Record, err error) {
	q := a.query
	q.Params = maps.Clone(cell)
	// The plan has checked both.
	k, _ := cell.Int(agent.ParamK, 0)
	budget, _ := cell.Int(agent.ParamBudget, reader.DefaultBudget)

	switch {
	case a.arm.Ceiling:
		rec.Reply.Passages = a.history.quote(a.evidence, a.fed)
	case a.arm.Answers && !a.retrievalOnly:
		answerer, ok := a.ns.(agent.Answerer)
		if !ok {
			return rec, misdeclared("Answer")
		}
		rec.Reply, err = answerer.Answer(ctx, q)
		rec.Overran = k > 0 && len(rec.Reply.Sources) > k
		return rec, err
	default:
		if rec, err = a.search(ctx, q, k); err != nil {
			return rec, err
		}
	}
	if a.retrievalOnly {
		size := reader.Size(rec.Reply.Passages)
		rec.Reply.ContextTokens = &size
		return rec, nil
	}
	ctx, elapsed := model.Stopwatch(ctx)
	rec.Reply, err = reader.Answer(ctx, a.reader, q, rec.Reply, budget)
	rec.Latency += elapsed()
	return rec, err
}

// search retrieves k units. A system that only retrieves is searched once, at the largest k of
// the cells that differ in nothing else that it sees.
func (a *asker) search(ctx context.Context, q agent.Query, k int) (Record, error) {
	retriever, ok := a.ns.(agent.Retriever)
	if !ok {
		return Record{}, misdeclared("Retrieve")
	}
	depth := k
	if p, _ := a.arm.Param(agent.ParamK); !a.arm.Answers && !a.arm.Learns && !p.Reingest {
		for _, cell := range a.arm.Cells {
			if other, _ := cell.Int(agent.ParamK, 0); other > depth && sameBut(cell, q.Params, agent.ParamK, agent.ParamBudget) {
				depth = other
			}
		}
	}
	q.Params[agent.ParamK] = strconv.Itoa(depth)
	if _, own := a.system.Info().Param(agent.ParamBudget); !own {
		delete(q.Params, agent.ParamBudget)
	}
	setting := q.Params.String()
	rec, ok := a.searched[setting]
	if !ok {
		ctx, elapsed := model.Stopwatch(ctx)
		reply, err := retriever.Retrieve(ctx, q)
		if err != nil {
			return Record{}, err
		}
		rec = Record{Reply: reply, Latency: elapsed(), Overran: len(reply.Passages) > depth}
		if a.searched == nil {
			a.searched = map[string]Record{}
		}
		a.searched[setting] = rec
	}
	rec.Reply = cut(rec.Reply, k)
	return rec, nil
}

func sameBut(a, b agent.Params, ignored ...string) bool {
	a, b = maps.Clone(a), maps.Clone(b)
	for _, name := range ignored {
		delete(a, name)
		delete(b, name)
	}
	return maps.Equal(a, b)
}

// cut keeps the first k passages, and no source that only a later one cites.
func cut(r agent.Reply, k int) agent.Reply {
	if len(r.Passages) <= k {
		return r
	}
	cites := func(passages []agent.Passage, id string) bool {
		return slices.ContainsFunc(passages, func(p agent.Passage) bool { return slices.Contains(p.Sources, id) })
	}
	kept, dropped := r.Passages[:k], r.Passages[k:]
	r.Passages = kept
	r.Sources = slices.DeleteFunc(slices.Clone(r.Sources), func(id string) bool { return cites(dropped, id) && !cites(kept, id) })
	return r
}

func misdeclared(method string) error {
	return fmt.Errorf("the system's Info offers %s, but its namespace has no such method", method)
}
