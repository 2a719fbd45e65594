package bench_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

// fake is a scripted system that logs what it is sent.
type fake struct {
	info    agent.Info
	reply   func(held []chat.Session, q agent.Query) (agent.Reply, error)
	ingest  func(s chat.Session) error
	prepare func(settings []agent.Params) error
	holds   []string

	mu     sync.Mutex
	log    []string
	spaces map[string]*space
	opened int
}

type space struct {
	*fake
	id   string
	held []chat.Session
}

func answering(reply func([]chat.Session, agent.Query) (agent.Reply, error)) *fake {
	return &fake{info: agent.Info{Name: "fake", Answers: true}, reply: reply}
}

func saying(r agent.Reply) *fake {
	return answering(func([]chat.Session, agent.Query) (agent.Reply, error) { return r, nil })
}

func retrieving(ids ...string) *fake {
	f := answering(func(held []chat.Session, _ agent.Query) (agent.Reply, error) {
		r := agent.Reply{Sources: ids}
		for _, id := range ids {
			r.Passages = append(r.Passages, agent.Passage{Sources: []string{id}, Text: "A note on " + id + "."})
		}
		return r, nil
	})
	f.info = agent.Info{Name: "fake", Retrieves: true}
	return f
}

func (f *fake) Info() agent.Info { return f.info }

func (f *fake) Open(_ context.Context, id string, _ agent.Params) (agent.Namespace, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.spaces == nil {
		f.spaces = map[string]*space{}
	}
	f.opened++
	f.spaces[id] = &space{fake: f, id: id}
	return f.spaces[id], nil
}

func (f *fake) Resume(_ context.Context, id string, _ agent.Params, _ int) (agent.Namespace, int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if s := f.spaces[id]; s != nil {
		return s, len(s.held), nil
	}
	return nil, 0, fmt.Errorf("no namespace %s", id)
}

func (f *fake) note(format string, args ...any) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.log = append(f.log, fmt.Sprintf(format, args...))
}

func (f *fake) count(prefix string) (n int) {
	for _, line := range f.log {
		if strings.HasPrefix(line, prefix) {
			n++
		}
	}
	return n
}

func (s *space) Ingest(_ context.Context, session chat.Session) (model.Usage, error) {
	s.note("ingest %+v", session)
	if s.ingest != nil {
		if err := s.ingest(session); err != nil {
			return model.Usage{}, err
		}
	}
	if !s.info.Idempotent || len(s.held) == 0 || s.held[len(s.held)-1].ID != session.ID {
		s.held = append(s.held, session)
	}
	return model.Usage{Input: 1000}, nil
}

func (s *space) Answer(_ context.Context, q agent.Query) (agent.Reply, error) {
	s.note("ask %+v", q)
	return s.reply(s.held, q)
}

func (s *space) Retrieve(ctx context.Context, q agent.Query) (agent.Reply, error) {
	return s.Answer(ctx, q)
}

func (s *space) Prepare(_ context.Context, settings []agent.Params) error {
	if s.prepare == nil {
		return nil
	}
	return s.prepare(settings)
}

func (s *space) Holds(context.Context) ([]string, error) { return s.holds, nil }

func (s *space) Close(context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.spaces, s.id)
	return nil
}

// mover is a user who moves house in the second of three sessions.
func mover(id string) *datasets.User {
	u := &datasets.User{ID: id}
	for i, text := range []string{"I live in Ghent.", "I moved to Tartu.", "My cat is called Pip."} {
		u.Sessions = append(u.Sessions, chat.Session{
			ID: fmt.Sprint("talk", i), Time: time.Date(2021, 5, 1+i, 0, 0, 0, 0, time.UTC),
			Turns: []chat.Turn{{ID: fmt.Sprint("a", i), Role: chat.User, Text: text}, {ID: fmt.Sprint("b", i), Role: chat.Assistant, Text: "I see."}},
		})
	}
	u.Questions = []datasets.Question{
		{ID: id + "-now", Capability: datasets.ConflictDetection, Query: "Where do I live now?", Gold: "Tartu", Outdated: []string{"Ghent"}, Evidence: []datasets.Ref{{Session: 1}}},
		{ID: id + "-early", Capability: datasets.InformationExtraction, Query: "Where do I live?", Gold: "Ghent", After: 1, Evidence: []datasets.Ref{{}}},
		{ID: id + "-dog", Capability: datasets.Abstention, Query: "What is my dog called?", Unanswerable: true},
	}
	return u
}

func dataset(t *testing.T, users ...*datasets.User) *datasets.Dataset {
	t.Helper()
	d, err := datasets.New(datasets.Info{Name: "movers", Format: datasets.Suite}, users)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func options(t *testing.T, systems ...agent.System) bench.Options {
	return bench.Options{Dataset: dataset(t, mover("u")), Systems: systems, Scoring: bench.Scoring{Jobs: 1}}
}

func run(t *testing.T, o bench.Options) *bench.Results {
	t.Helper()
	r, err := bench.Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func scoreOf(t *testing.T, r *bench.Results, item string) bench.Score {
	t.Helper()
	at := slices.IndexFunc(r.Scores, func(s bench.Score) bool { return s.Item == item })
	if at < 0 {
		t.Fatalf("no score for %s", item)
	}
	return r.Scores[at]
}

func wantWarning(t *testing.T, r *bench.Results, text string) {
	t.Helper()
	if !strings.Contains(strings.Join(r.Warnings, "\n"), text) {
		t.Errorf("no warning holds %q: %q", text, r.Warnings)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one that holds %q", err, text)
	}
}
