package memstore

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// The parameters of the memory system that take a fresh ingestion.
const (
	// ParamOff names the Parts to do without, joined by "+", or is "none".
	ParamOff = "off"
	// ParamExtractor is "rules" or "model". The default is the model when there is one.
	ParamExtractor = "extractor"
)

// memorySystem offers a Memory for each user as a system under test.
type memorySystem struct{ searching }

func (s *memorySystem) Info() agent.Info {
	info := s.info("memory")
	info.Params = append(info.Params, agent.Param{Name: ParamSummaries}, agent.Param{Name: ParamThreshold, AnswersOnly: true}, agent.Param{Name: ParamOff, Reingest: true}, agent.Param{Name: ParamExtractor, Reingest: true})
	if s.cfg.Model != nil {
		info.Parts["extractor"] = s.cfg.Model.Name()
	}
	if s.cfg.Scout != nil {
		info.Parts["scout"] = s.cfg.Scout.Name()
	}
	if s.cfg.Reranker != nil {
		info.Parts["reranker"] = s.cfg.Reranker.Name()
	}
	if len(s.cfg.Fields) > 0 {
		declared, _ := json.Marshal(s.cfg.Fields) // Fields hold only strings and flags.
		info.Parts["profile"] = fmt.Sprintf("%d own fields (%.4x)", len(s.cfg.Fields), sha256.Sum256(declared))
	}
	if s.cfg.Gate != nil {
		info.Parts["gate"] = fmt.Sprintf("own calibration (%.4x)", sha256.Sum256(fmt.Append(nil, *s.cfg.Gate)))
	}
	return info
}

func (s *memorySystem) Open(_ context.Context, _ string, params agent.Params) (agent.Namespace, error) {
	m, err := s.newMemory(params)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", model.ErrFatal, err)
	}
	return &memorySpace{memory: m, rules: sync.OnceValue(m.rulesDigest)}, nil
}

// NewMemory returns an empty memory made of the configured parts, as the memory system opens one
// under these parameters.
func (c Config) NewMemory(params agent.Params) (*Memory, error) {
	return (&memorySystem{searching{cfg: c}}).newMemory(params)
}

func (s *memorySystem) newMemory(params agent.Params) (*Memory, error) {
	opts := Options{Options: s.options(params), Reader: s.cfg.Reader, Scout: s.cfg.Scout, Model: s.cfg.Model, Reranker: s.cfg.Reranker, Fields: s.cfg.Fields, Gate: s.cfg.Gate}
	if off := params.Get(ParamOff, "none"); off != "none" {
		opts.Off = strings.Split(off, "+")
	}
	switch extractor := params[ParamExtractor]; {
	case extractor == "rules":
		opts.Model = nil
	case extractor == "model" && opts.Model == nil:
		return nil, fmt.Errorf("%s is \"model\" and there is none: name a chat model", ParamExtractor)
	case extractor != "" && extractor != "model":
		return nil, fmt.Errorf("%s is %q: use rules or model", ParamExtractor, extractor)
	}
	return NewMemory(opts)
}

type memorySpace struct {
	memory *Memory
	rules  func() string
	live   live
	// storing makes questions that overlap wait until the live turns are in the memory.
	storing sync.Mutex
}

func (n *memorySpace) store(ctx context.Context, more func() []chat.Session) (usage model.Usage, err error) {
	n.storing.Lock()
	defer n.storing.Unlock()
	for _, s := range more() {
		_, spent, err := n.memory.Ingest(ctx, s)
		if usage = usage.Add(spent); err != nil {
			return usage, err
		}
	}
	return usage, nil
}

func (n *memorySpace) Ingest(ctx context.Context, s chat.Session) (model.Usage, error) {
	return n.store(ctx, func() []chat.Session { return append(n.live.end(), s) })
}

func (n *memorySpace) Prepare(ctx context.Context, settings []agent.Params) error {
	return prepare(ctx, settings, n.memory.opts.Embedder != nil, n.memory.searchIndex().Prepare)
}

// ask stores the live turns that more returns, and adds what that cost to the reply.
func (n *memorySpace) ask(ctx context.Context, q agent.Query, more func() []chat.Session, reply func(context.Context, agent.Query) (agent.Reply, error)) (agent.Reply, error) {
	usage, err := n.store(ctx, more)
	if err != nil {
		return agent.Reply{}, err
	}
	r, err := reply(ctx, q)
	r.Usage = r.Usage.Add(usage)
	return r, err
}

func (n *memorySpace) Retrieve(ctx context.Context, q agent.Query) (agent.Reply, error) {
	return n.ask(ctx, q, n.live.take, n.memory.Retrieve)
}

func (n *memorySpace) Answer(ctx context.Context, q agent.Query) (agent.Reply, error) {
	return n.ask(ctx, q, n.live.take, n.memory.Answer)
}

func (n *memorySpace) Chat(ctx context.Context, q agent.Query) (agent.Reply, error) {
	ended := func() []chat.Session { return n.live.endBefore(q.Time) }
	return n.ask(ctx, q, ended, func(ctx context.Context, q agent.Query) (agent.Reply, error) {
		passages, err := n.memory.context(ctx, q)
		if err != nil {
			return agent.Reply{}, err
		}
		return n.live.reply(ctx, n.memory.opts.Reader, q, agent.Reply{Passages: passages})
	})
}

func (n *memorySpace) Measure(context.Context) (map[string]agent.Measure, error) {
	measures := indexMeasures(n.memory.searchIndex().Plain())
	records, unread := n.memory.Records(), 0
	if n.memory.opts.Model == nil || len(records) == 0 {
		return measures, nil
	}
	for _, r := range records {
		if r.Unreadable {
			unread++
		}
	}
	if measures == nil {
		measures = map[string]agent.Measure{}
	}
	measures["extraction_fallback_rate"] = agent.Measure{Value: float64(unread) / float64(len(records)), N: len(records)}
	return measures, nil
}

func (n *memorySpace) Close(context.Context) error { return n.memory.Close() }
