package memstore

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/memstore/gate"
	"github.com/memeval/memeval/memstore/internal/evidence"
	structured "github.com/memeval/memeval/memstore/internal/search"
	"github.com/memeval/memeval/memstore/internal/solve"
	"github.com/memeval/memeval/model"
)

// ParamSummaries says what session summaries are used for: "index" (the default), "prompt", "both" or "none".
const ParamSummaries = "summaries"

// setting is a query's parameters as the memory reads them.
type setting struct {
	search
	off               map[string]bool
	summariesInPrompt bool
	threshold         float64
}

func (m *Memory) readSetting(q agent.Query) (setting, error) {
	s, err := readSearch(q, m.opts.Embedder != nil)
	use := q.Params.Get(ParamSummaries, "index")
	if err == nil && !slices.Contains([]string{"index", "prompt", "both", "none"}, use) {
		err = fmt.Errorf("%w: %s is %q: use index, prompt, both or none", model.ErrFatal, ParamSummaries, use)
	}
	threshold, badThreshold := readThreshold(q.Params)
	off := maps.Clone(m.off)
	off[structured.SummaryIndex] = off[structured.SummaryIndex] || use == "prompt" || use == "none"
	return setting{s, off, use == "prompt" || use == "both", threshold}, cmp.Or(err, badThreshold)
}

// date takes a question with no time as asked at the last session.
func (m *Memory) date(q *agent.Query) {
	if q.Time.IsZero() && len(m.records) > 0 {
		q.Time = m.records[len(m.records)-1].Session.Time
	}
}

func (m *Memory) find(ctx context.Context, q *agent.Query) (setting, structured.Result, error) {
	m.date(q)
	s, err := m.readSetting(*q)
	if err != nil {
		return s, structured.Result{}, err
	}
	res, err := m.index.Search(ctx, structured.Query{Query: s.Query, Time: q.Time, K: s.k, Off: s.off})
	return s, res, err
}

// Retrieve returns the k units that bear most on a query. The query's parameters are those of the
// command line (granularity, k, retriever, budget, summaries), and all have defaults.
func (m *Memory) Retrieve(ctx context.Context, q agent.Query) (agent.Reply, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	s, res, err := m.find(ctx, &q)
	if err != nil {
		return agent.Reply{}, err
	}
	found := quoteHits(res.Hits, s.Granularity)
	found.Passages = m.mended(found.Passages)
	return found, nil
}

// Explanation is a reply with all that led to it.
type Explanation struct {
	agent.Reply
	// Evidence is the best turns, best first.
	Evidence []Evidence `json:"evidence"`
	// Gate holds the gate's reasons for letting the question through or not.
	Gate []string `json:"gate"`
	// Working says how the answer was worked out or chosen.
	Working Working `json:"working,omitzero"`
	// Prompt is exactly what a chat model is sent, or would be if it were the reader.
	Prompt []chat.Message `json:"prompt"`

	reading evidence.Reading
	signals gate.Signals
}

// Working is an answer with how it was reached and the turns that it rests on.
type Working = solve.Result

// Evidence is a turn that the search found.
type Evidence struct {
	Session string    `json:"session"`
	Turn    chat.Turn `json:"turn"`
	Score   float64   `json:"score"`
}

// Answer answers a question, or declines. It does not remember the question.
func (m *Memory) Answer(ctx context.Context, q agent.Query) (agent.Reply, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	e, err := m.answer(ctx, &q)
	return e.Reply, err
}

// Explain is Answer with the evidence, the gate's reasons and the prompt.
func (m *Memory) Explain(ctx context.Context, q agent.Query) (Explanation, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	e, err := m.answer(ctx, &q)
	if err != nil {
		return Explanation{}, err
	}
	chatReader, _ := m.opts.Reader.(reader.Chat)
	e.Prompt = chatReader.Messages(q, e.Passages)
	return e, nil
}

func (m *Memory) answer(ctx context.Context, q *agent.Query) (Explanation, error) {
	m.date(q)
	solver := m.solver(ctx, *q)
	asked, plain := solver.Read(q.Text, q.Time), *q
	plain.Text = asked.Plain
	s, res, err := m.find(ctx, &plain)
	if err != nil {
		return Explanation{}, err
	}
	var e Explanation
	// A summary and a choice are left to the reader.
	whole := q.Summary || len(q.Choices) > 0
	for _, t := range res.Turns[:min(len(res.Turns), noteTurns)] {
		e.Evidence = append(e.Evidence, Evidence{t.Session.ID, t.Said(), t.Score})
	}
	if !whole && !m.off[PartConflicts] && !m.off[PartFacts] && !asked.Assistant {
		if e.Working, err = solver.Lean(ctx, asked); err != nil {
			return e, err
		} else if e.Working.How == "" {
			e.Working = solver.Lookup(asked)
		}
	}
	if !whole {
		if e.reading, err = m.examine(ctx, res, e.Working); err != nil {
			return e, err
		}
	}
	open := whole || m.decide(&e, s, e.reading)
	packed := m.pack(s, res, working(e.Working))
	proposer, offline := m.opts.Reader.(reader.Proposer)
	if open && !whole && e.Working.Text == "" {
		if e.Working, err = m.work(ctx, plain, solver, asked, packed, e.reading, proposer); err != nil {
			return e, err
		}
		if !offline && e.Working.Text != "" {
			packed = m.pack(s, res, working(e.Working))
		}
	}
	read := reader.Decline()
	switch {
	case !open:
		e.Gated = true
	case !offline || whole:
		if read, err = reader.Read(ctx, m.opts.Reader, *q, packed.passages); err != nil {
			return e, err
		}
	case e.Working.Text != "":
		read = agent.Reply{Text: e.Working.Text}
	}
	e.Text, e.Declined, e.Usage = read.Text, read.Declined, read.Usage
	e.Sources, e.Passages, e.ContextTokens = packed.sources, packed.passages, &packed.size
	e.Trace = map[string]any{"gate": e.Gate}
	if e.signals != nil {
		e.Trace[TraceSignals] = e.signals
	}
	if res.Missed {
		e.Trace["search"] = "no turn was relevant"
	}
	if e.Working.How != "" {
		e.Trace["working"] = e.Working.How
	}
	return e, nil
}

func working(r solve.Result) string {
	if r.Text == "" {
		return ""
	}
	return fmt.Sprintf("%s (%s)", r.Text, r.How)
}

// work computes what can be computed. For an offline reader it otherwise chooses among that
// reader's candidates; a chat model, for which the proposer is nil, is left to read for itself.
func (m *Memory) work(ctx context.Context, q agent.Query, solver solve.Solver, asked solve.Question, packed packing, read evidence.Reading, p reader.Proposer) (solve.Result, error) {
	candidates, ranked, err := m.propose(ctx, q, packed, read, cmp.Or[reader.Proposer](p, reader.Rules{}))
	asked.Discursive = ranked && read.Discursive
	if candidates = solver.Weigh(asked, m.withoutSlips(candidates)); err != nil || len(candidates) == 0 {
		return solve.Result{}, err
	}
	if !m.off[PartTime] {
		if r, err := solver.Compute(ctx, asked, candidates); err != nil || r.Text != "" {
			return r, err
		}
	}
	if p == nil {
		return solve.Result{}, nil
	}
	if r, err := solver.Prefer(asked, candidates); err != nil || r.Text != "" {
		return r, err
	}
	if m.off[PartConflicts] {
		return solve.Result{Text: candidates[0].Text, Turns: []string{candidates[0].Turn.ID}}, nil
	}
	return solver.Choose(asked, candidates), nil
}

// propose returns the candidates in the context. The rules reader's are ranked among the other
// phrases of the evidence, while a model's stand as they are.
func (m *Memory) propose(ctx context.Context, q agent.Query, packed packing, read evidence.Reading, p reader.Proposer) (found []reader.Candidate, ranked bool, err error) {
	quoted := slices.DeleteFunc(slices.Clone(packed.passages), func(p agent.Passage) bool { return len(p.Turns) == 0 })
	if _, rules := p.(reader.Rules); rules && !read.Foreign && !m.off[PartRanking] {
		found = slices.DeleteFunc(read.Candidates(), func(c reader.Candidate) bool {
			return !slices.ContainsFunc(quoted, func(p agent.Passage) bool { return slices.Contains(p.Turns, c.Turn) })
		})
		if len(found) > 0 {
			return found, true, nil
		}
	}
	found, err = p.Propose(ctx, q, quoted, read.Prior)
	return found, false, err
}

func (m *Memory) solver(ctx context.Context, q agent.Query) solve.Solver {
	return solve.Solver{
		Echo: m.echo, Likeness: m.events.likeness(ctx, m.opts.Embedder),
		Table: &m.table, Schema: m.schema, People: m.people.People(), User: cmp.Or(m.user, string(chat.User)), CauseOf: m.causeOf,
		Mentioned: func(terms []string) bool {
			return slices.ContainsFunc(terms, func(t string) bool { return m.terms[t] })
		},
		Locate: func(ctx context.Context, description string) ([]reader.Candidate, error) {
			q := agent.Query{Text: description, Time: q.Time, Params: q.Params}
			_, res, err := m.find(ctx, &q)
			if err != nil {
				return nil, err
			}
			read, err := m.examine(ctx, res, solve.Result{})
			return m.withoutSlips(read.Candidates()), err
		},
	}
}

//go:embed prompts/session.txt
var sessionPrompt string

// SystemPrompt returns a system prompt for a new session, within the query's budget: a rule to
// ask when unsure, the user model citing its sessions, the latest sessions, and the past that
// bears on the query's text, which may be the opening message or empty.
func (m *Memory) SystemPrompt(ctx context.Context, q agent.Query) (string, error) {
	passages, err := m.context(ctx, q)
	if err != nil {
		return "", err
	}
	return strings.TrimSpace(sessionPrompt) + "\n\n" + cmp.Or(reader.Render(passages), "Records: none.\n"), nil
}

// context packs the passages for a live message, which no gate holds back.
func (m *Memory) context(ctx context.Context, q agent.Query) ([]agent.Passage, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	var res structured.Result
	s, err := m.readSetting(q)
	if err == nil && strings.TrimSpace(q.Text) != "" {
		s, res, err = m.find(ctx, &q)
	}
	if err != nil {
		return nil, err
	}
	return m.pack(s, res, "").passages, nil
}
