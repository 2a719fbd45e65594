package memstore

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/memstore/gate"
	structured "github.com/memeval/memeval/memstore/internal/search"
	"github.com/memeval/memeval/memstore/profile"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
	"github.com/memeval/memeval/timeline/repair"
)

// Options configure a Memory. The zero value gives one that needs no model of any kind.
type Options struct {
	// Options hold the embedder and the vector store. With no embedder the search is by BM25.
	retrieval.Options
	// Reader answers from what was found. Nil means reader.Rules.
	Reader reader.Reader
	// Scout marks answers for the abstention gate and the timeline when Reader is a chat model,
	// which marks none. Nil means reader.Rules.
	Scout reader.Proposer
	// Model, if set, extracts facts and settles conflicts. Reranker, if set, sharpens the search.
	Model    model.Chat
	Reranker model.Reranker
	// Fields are a domain's own attributes. See facts.LoadFields.
	Fields []facts.Field
	// Gate, if set, is the user's own calibration of the gate. See gate.Load.
	Gate *gate.Calibration
	// Off names the Parts to do without.
	Off []string
	// Log, if set, is told of searches that found nothing relevant.
	Log *slog.Logger
}

// Memory is the structured memory of one user. It is safe for concurrent use, and must be closed.
type Memory struct {
	opts      Options
	off       map[string]bool
	schema    *facts.Schema
	rules     *facts.Rules
	extractor facts.Extractor

	// writing keeps an extraction and its storing together, so that a verdict meets the value it judged.
	writing sync.Mutex

	mu      sync.RWMutex
	records []Record
	index   *structured.Index
	// turns maps a turn's id to its record, and user is the person who is "I" in a question.
	turns map[string]int
	user  string
	// terms holds every term that a person has used.
	terms  map[string]bool
	table  facts.Table
	people *profile.Model
	events eventLog
	// resolver has followed every stored turn.
	resolver repair.Resolver
}

// Record is a session with all that was extracted from it. It is plain data: stored as JSON and
// given back to Restore in the same order, records rebuild a memory with no call to a chat model.
type Record struct {
	Session chat.Session `json:"session"`
	facts.Extraction
	Repairs []Repair `json:"repairs,omitempty"`
	// Forgets are the earlier sentences that a request to forget means, though they have none of its words.
	Forgets []chat.Span `json:"forgets,omitempty"`
}

// NewMemory returns an empty memory.
func NewMemory(opts Options) (*Memory, error) {
	schema := facts.DefaultSchema()
	if len(opts.Fields) > 0 {
		var err error
		if schema, err = facts.NewSchema(opts.Fields); err != nil {
			return nil, err
		}
	}
	if err := CheckParts(opts.Off); err != nil {
		return nil, err
	}
	off := map[string]bool{}
	for _, name := range opts.Off {
		off[name] = true
	}
	if opts.Reader == nil {
		opts.Reader = reader.Rules{}
	}
	m := &Memory{opts: opts, off: off, schema: schema}
	m.empty()
	m.rules = facts.NewRules(schema, opts.Embedder)
	if m.extractor = m.rules; opts.Model != nil {
		m.extractor = facts.NewModel(m.rules, opts.Model)
	}
	return m, nil
}

// empty sets all that is drawn from the records to its start.
func (m *Memory) empty() {
	m.records, m.turns, m.user, m.terms = nil, map[string]int{}, "", map[string]bool{}
	m.table, m.people, m.events, m.resolver = facts.Table{KeepAll: m.off[PartConflicts]}, profile.New(m.schema), eventLog{}, repair.Resolver{}
	m.index = structured.New(structured.Options{Options: m.opts.Options, Reranker: m.opts.Reranker, Log: m.opts.Log})
}

// Ingest extracts from a session and stores it, and returns the record. Sessions should come in
// order of time. After an error the memory is unchanged.
func (m *Memory) Ingest(ctx context.Context, s chat.Session) (Record, model.Usage, error) {
	m.writing.Lock()
	defer m.writing.Unlock()
	r, usage, err := m.Extract(ctx, s)
	if err == nil {
		err = m.Restore(r)
	}
	return r, usage, err
}

// Extract is the first half of Ingest, and changes nothing. A durable store writes the record
// down before it gives it to Restore. A missing session or turn id is filled in.
func (m *Memory) Extract(ctx context.Context, s chat.Session) (Record, model.Usage, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	s.ID, s.Turns = cmp.Or(s.ID, fmt.Sprintf("session-%d", len(m.records)+1)), slices.Clone(s.Turns)
	for i := range s.Turns {
		if s.Turns[i].ID == "" {
			s.Turns[i].ID = fmt.Sprintf("%s.%d.%d", s.ID, len(m.records)+1, i+1)
		}
	}
	r := Record{Session: s}
	err := m.check(r)
	if err != nil {
		return r, model.Usage{}, err
	}
	var usage model.Usage
	if !m.off[PartFacts] {
		if r.Extraction, usage, err = m.extractor.Extract(ctx, s, &m.table); err != nil {
			return Record{}, usage, fmt.Errorf("extracting from session %s: %w", s.ID, err)
		}
	}
	if !m.off[PartFacts] && !m.off[PartConflicts] {
		spent, err := m.mend(ctx, &r)
		if usage = usage.Add(spent); err != nil {
			return Record{}, usage, fmt.Errorf("finding the corrections in session %s: %w", s.ID, err)
		}
	}
	if err := m.findForgotten(ctx, &r); err != nil {
		return Record{}, usage, fmt.Errorf("finding what session %s asks to forget: %w", s.ID, err)
	}
	return r, usage, nil
}

// check refuses a record that would make a source ambiguous or false.
func (m *Memory) check(r Record) error {
	texts := make(map[string]string, len(r.Session.Turns))
	for _, t := range r.Session.Turns {
		_, stored := m.turns[t.ID]
		if _, repeated := texts[t.ID]; stored || repeated {
			return fmt.Errorf("session %s: the turn id %q is taken: give each turn an id of its own, or none", r.Session.ID, t.ID)
		}
		texts[t.ID] = t.Text
	}
	for _, f := range r.Facts {
		text, at := texts[f.Source.Turn], f.Source
		outside := at.Start < 0 || at.Start > at.End || at.End > len(text)
		if outside || text[at.Start:at.End] != f.Quote {
			return fmt.Errorf("session %s: the quote %q is not in turn %q: extract from the session again", r.Session.ID, f.Quote, at.Turn)
		}
	}
	return nil
}

// Restore stores a record that Ingest or Extract returned. It calls no model. If the record asks that
// something be forgotten, the memory is built again from records that are blank in those places.
func (m *Memory) Restore(r Record) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if err := m.check(r); err != nil {
		return err
	}
	r.Session.Turns, r.Facts = slices.Clone(r.Session.Turns), slices.Clone(r.Facts)
	requests := requestsIn(r.Session)
	if len(requests) == 0 {
		m.store(r)
		return nil
	}
	records := append(m.records, r)
	for _, request := range requests {
		records, _ = request.without(records, m.schema)
	}
	_ = m.index.Close() // It is held in memory, so nothing is lost if this fails.
	m.empty()
	for _, r := range records {
		m.store(r)
	}
	return nil
}

func (m *Memory) store(r Record) {
	for _, t := range r.Session.Turns {
		if m.turns[t.ID] = len(m.records); m.user == "" && t.Role == chat.User {
			m.user = t.Who()
		}
		if t.ByPerson() {
			for _, term := range english.Terms(t.Text) {
				m.terms[term] = true
			}
		}
	}
	m.records = append(m.records, r)
	changes := m.file(r)
	var keys []structured.Key
	for _, c := range changes {
		if text := m.keyOf(c.Fact); text != "" && m.turns[c.Fact.Source.Turn] == len(m.records)-1 {
			keys = append(keys, structured.Key{Turn: c.Fact.Source.Turn, Text: text})
		}
	}
	for _, p := range r.Repairs {
		for _, c := range p.Corrections {
			if text := m.keyOf(c.Right); text != "" {
				keys = append(keys, structured.Key{Turn: p.Turn, Text: text})
			}
		}
	}
	m.people.Update(r.Session, changes, &m.table)
	m.index.Add(r.Session, keys, r.Summary)
}

// keyOf returns the words under which a fact's turn can be found besides its own.
func (m *Memory) keyOf(f facts.Fact) string {
	if f.Type == "" || f.Type == facts.Topic {
		return ""
	}
	field, _ := m.schema.Field(f.Type)
	return strings.Join(append([]string{f.Type, f.Value}, field.Asked[:min(len(field.Asked), 3)]...), " ")
}

// Records returns every record in the order of storing. Callers must not modify them.
func (m *Memory) Records() []Record {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return slices.Clone(m.records)
}

// Facts returns the facts that were true at a time, or that are true now for the zero time.
func (m *Memory) Facts(asOf time.Time) []facts.Row {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.table.AsOf(asOf)
}

// AllFacts returns the whole fact table, with the rows that were superseded or corrected.
func (m *Memory) AllFacts() []facts.Row {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.table.Rows()
}

// Profiles returns the user model: a profile for each person who speaks, which encodes as timestamped JSON.
func (m *Memory) Profiles() []profile.Profile {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.profiles()
}

func (m *Memory) profiles() []profile.Profile {
	all := []profile.Profile{}
	for _, person := range m.people.People() {
		all = append(all, m.people.Profile(person))
	}
	return all
}

// Changes returns the log of the user model: what changed in each session, and why.
func (m *Memory) Changes() []profile.Change {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.people.Log()
}

// Close frees the search index.
func (m *Memory) Close() error { return m.searchIndex().Close() }

func (m *Memory) searchIndex() *structured.Index {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.index
}
