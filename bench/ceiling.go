package bench

import (
	"cmp"
	"context"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

// ceiling stands in the place of a system for the one arm that sees gold. It stores nothing: the
// harness quotes the evidence to the reader itself.
type ceiling struct{}

func (ceiling) Info() agent.Info { return agent.Info{Name: "ceiling", Concurrent: true} }

func (c ceiling) Open(context.Context, string, agent.Params) (agent.Namespace, error) { return c, nil }

func (ceiling) Ingest(context.Context, chat.Session) (model.Usage, error) { return model.Usage{}, nil }

func (ceiling) Close(context.Context) error { return nil }

func (p *plan) addCeiling(cells []agent.Params) error {
	info := p.complete(ceiling{}.Info())
	p.systems = append(p.systems, ceiling{})
	return p.add(Arm{Info: info, Cells: project(info, cells), Ceiling: true})
}

// quote returns the evidence that precedes a checkpoint, in order of time.
func (h *history) quote(evidence []datasets.Ref, checkpoint int) []agent.Passage {
	evidence = slices.SortedFunc(slices.Values(evidence), func(a, b datasets.Ref) int {
		return cmp.Or(cmp.Compare(a.Session, b.Session), cmp.Compare(a.Turn, b.Turn))
	})
	var passages []agent.Passage
	whole := -1
	for _, r := range evidence {
		if r.Session >= checkpoint || r.Session == whole {
			continue
		}
		if r.Turn == datasets.WholeSession {
			whole = r.Session
		}
		passages = append(passages, reader.Quote(h.masked[r.Session], h.unit(r, chat.ByTurn)))
	}
	return passages
}
