package bench

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

// asker puts one query to a namespace under several cells.
type asker struct {
	*sitting
	query agent.Query
	// evidence is for the ceiling arm alone.
	evidence []datasets.Ref
	// searched keeps the searches of a system that only retrieves, by their parameters.
	searched map[string]Record
}

// under returns the query under a cell, and the cell's k and budget, which the plan has checked.
func (a *asker) under(cell agent.Params) (q agent.Query, k, budget int) {
	q = a.query
	q.Params, q.Choices = maps.Clone(cell), slices.Clone(q.Choices)
	k, _ = cell.Int(agent.ParamK, 0)
	budget, _ = cell.Int(agent.ParamBudget, reader.DefaultBudget)
	return q, k, budget
}

// ask gets the system's own answer, or the reader's from what the system retrieves.
func (a *asker) ask(ctx context.Context, cell agent.Params) (rec Record, err error) {
	q, k, budget := a.under(cell)
	switch {
	case a.arm.Ceiling:
		rec.Reply.Passages = a.history.quote(a.evidence, a.fed)
	case a.arm.Answers:
		answerer, ok := a.ns.(agent.Answerer)
		if !ok {
			return rec, misdeclared("Answer")
		}
		if !a.arm.Chooses {
			q = q.InWords()
		}
		rec.Reply, err = answerer.Answer(ctx, q)
		rec.Overran = k > 0 && len(rec.Reply.Sources) > k
		return rec, err
	default:
		if rec, err = a.search(ctx, q, k); err != nil {
			return rec, err
		}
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
