package memstore

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/logistic"
	"github.com/memeval/memeval/memstore/gate"
	"github.com/memeval/memeval/memstore/internal/evidence"
	structured "github.com/memeval/memeval/memstore/internal/search"
	"github.com/memeval/memeval/memstore/internal/solve"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/timeline"
)

// ParamSummaries says what session summaries are used for: "index" (the default), "prompt", "both" or "none".
const ParamSummaries = "summaries"

// setting is a query's parameters as the memory reads them.
type setting struct {
	search
	off               map[string]bool
	summariesInPrompt bool
	threshold         float64
	// followed holds a later value whose turn belongs in the context, wherever the search ranked it.
	followed []evidence.Offer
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
	return setting{s, off, use == "prompt" || use == "both", threshold, nil}, cmp.Or(err, badThreshold)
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
	asked := solver.Read(q.Text, q.Time)
	s, res, err := m.find(ctx, &agent.Query{Text: asked.Plain, Time: q.Time, Params: q.Params})
	if err != nil {
		return Explanation{}, err
	}
	var e Explanation
	// A summary and a choice are left to the reader.
	whole := q.Summary || len(q.Choices) > 0
	for _, t := range res.Turns[:min(len(res.Turns), noteTurns)] {
		e.Evidence = append(e.Evidence, Evidence{t.Session.ID, t.Said(), t.Score})
	}
	_, offline := m.opts.Reader.(reader.Proposer)
	open, fromTable := true, false
	if !whole {
		read, err := m.examine(ctx, agent.Query{Text: asked.Plain, Time: q.Time, Params: q.Params}, res, solver, asked)
		if err != nil {
			return e, err
		}
		if len(read.Offers) > 0 && read.Offers[0].Follows != "" {
			s.followed = read.Offers[:1]
		}
		if e.Working, err = m.work(ctx, solver, asked, &read, m.pack(s, res, ""), offline); err != nil {
			return e, err
		}
		open, fromTable = m.decide(&e, s, read), read.Signals[evidence.Stored] > 0
	}
	note := ""
	if open && (!offline || fromTable) {
		note = working(e.Working)
	}
	packed := m.pack(s, res, note)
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

// work answers from the fact table, or computes what can be computed, and notes either among the
// signals. For an offline reader it otherwise chooses among the offers that are in the context; a
// chat model is left to read for itself.
func (m *Memory) work(ctx context.Context, solver solve.Solver, asked solve.Question, read *evidence.Reading, packed packing, offline bool) (r solve.Result, err error) {
	var candidates []reader.Candidate
	for _, o := range read.Offers {
		if packed.quotes(o.Turn.ID) {
			candidates = append(candidates, o.Candidate)
		}
	}
	var stored solve.Result
	if !m.off[PartConflicts] && !m.off[PartFacts] && !asked.Assistant {
		stored = solver.Lookup(asked)
	}
	if slices.ContainsFunc(stored.Turns, func(id string) bool { return m.saidAfter(id, asked.Now) }) {
		stored = solve.Result{} // The table knows the whole history, which runs past this question.
	}
	if stored.Text != "" && !m.overtaken(stored, read.Offers) {
		read.Signals[evidence.Stored], read.Signals[evidence.Phrase], read.Empty = 1, 1, false
		return stored, nil
	}
	if !m.off[PartTime] {
		if r, err = solver.Compute(ctx, asked, candidates); err != nil {
			return r, err
		}
		read.Signals[evidence.Events] = logistic.One(r.Text != "" && (asked.Asks != english.AsksDate && asked.Asks != english.AsksReason))
	}
	if r.Text == "" && offline && len(candidates) > 0 {
		r, err = solver.Choose(asked, candidates)
	}
	if r.Unknown, r.Untold = stored.Unknown, stored.Untold; r.Unknown {
		r.How = stored.How
	}
	return r, err
}

// saidAfter reports whether a turn's session began on a later day than now.
func (m *Memory) saidAfter(turn string, now time.Time) bool {
	at, ok := m.turns[turn]
	return ok && !now.IsZero() && !m.records[at].Session.Time.Before(timeline.On(now).To)
}

// minSuccessor is the chance that a later value needs to be given in place of the table's.
const minSuccessor = 0.5

// overtaken reports whether the reader found a later value that the table has missed.
func (m *Memory) overtaken(stored solve.Result, offers []evidence.Offer) bool {
	if len(offers) == 0 || !stored.Current {
		return false
	}
	best := offers[0]
	later := m.turns[best.Turn.ID] > m.turns[stored.Turns[0]]
	differs := !mentions(best.Text, stored.Text) && !mentions(stored.Text, best.Text)
	// The rules reader finds a phrase in any turn, so its word counts only where the old value is named.
	grounded := best.Marked != 0 || mentions(best.Turn.Text, stored.Text)
	succeeds := later && differs
	return succeeds && grounded && best.Score >= math.Log(minSuccessor)
}

func (m *Memory) solver(ctx context.Context, q agent.Query) solve.Solver {
	s := solve.Solver{
		Likeness: m.events.likeness(ctx, m.opts.Embedder), Timeless: m.off[PartConflicts],
		Table: &m.table, Schema: m.schema, People: m.people.People(), User: cmp.Or(m.user, string(chat.User)), CauseOf: m.causeOf, GoesBy: m.index.Names,
		Mentioned: func(terms []string) bool {
			return slices.ContainsFunc(terms, func(t string) bool { return m.terms[t] })
		},
	}
	s.Locate = func(ctx context.Context, question string) (reader.Candidate, error) {
		q := agent.Query{Text: question, Time: q.Time, Params: q.Params}
		_, res, err := m.find(ctx, &q)
		if err != nil {
			return reader.Candidate{}, err
		}
		res.Turns = res.Turns[:min(len(res.Turns), locateTurns)]
		read, err := m.examine(ctx, q, res, s, s.Read(question, q.Time))
		if len(read.Offers) == 0 {
			return reader.Candidate{}, err
		}
		return read.Offers[0].Candidate, err
	}
	return s
}

// locateTurns is how many turns are read for each event that a question compares.
const locateTurns = 4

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
