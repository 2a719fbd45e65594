package memstore_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/tokens"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/memstore/profile"
	"github.com/memeval/memeval/model"
)

// monthly gives each text a session of its own, from January 2024 on.
func monthly(texts ...string) []chat.Session {
	sessions := make([]chat.Session, len(texts))
	for i, text := range texts {
		sessions[i] = chat.Session{
			ID: fmt.Sprint("s", i+1), Time: time.Date(2024, time.Month(i+1), 10, 9, 0, 0, 0, time.UTC),
			Turns: []chat.Turn{{Role: chat.User, Text: text}},
		}
	}
	return sessions
}

func ExampleMemory() {
	ctx := context.Background()
	m, _ := memstore.NewMemory(memstore.Options{})
	defer func() { _ = m.Close() }()
	for _, s := range monthly("I live in Hull.", "I'm a welder.", "I moved to Ghent last month.") {
		_, _, _ = m.Ingest(ctx, s)
	}
	for _, question := range []string{"Where do I live?", "Where did I live in January 2024?", "When did I move to Ghent?"} {
		reply, _ := m.Answer(ctx, agent.Query{Text: question})
		fmt.Println(reply.Text)
	}
	fmt.Println(m.Profiles()[0])
	// Output:
	// Ghent
	// Hull
	// February 2024
	// About user:
	// - home: Ghent (February 2024, session s3)
	// - job: welder (10 Feb 2024, session s2)
}

// counting is a chat model that finds no facts, and counts its calls.
type counting struct {
	calls int
	err   error
}

func (*counting) Name() string { return "counting" }

func (c *counting) Complete(context.Context, model.Request) (model.Response, error) {
	c.calls++
	return model.Response{Text: `{"facts": [], "summary": "A chat.", "verdict": "contradicts"}`}, c.err
}

func TestRecordsRestoreAMemoryWithoutTheModel(t *testing.T) {
	sessions, probes := readLife(t, "life.txt")
	first, second := &counting{}, &counting{}
	m := remember(t, memstore.Options{Model: first}, sessions)
	stored, err := json.Marshal(m.Records())
	if err != nil {
		t.Fatal(err)
	}
	var records []memstore.Record
	if err := json.Unmarshal(stored, &records); err != nil {
		t.Fatal(err)
	}
	restored := remember(t, memstore.Options{Model: second}, nil)
	for _, r := range records {
		if err := restored.Restore(r); err != nil {
			t.Fatal(err)
		}
	}
	if first.calls < len(sessions) || second.calls != 0 {
		t.Errorf("%d calls to ingest, %d to restore", first.calls, second.calls)
	}
	if diff := cmp.Diff(m.Profiles(), restored.Profiles()); diff != "" {
		t.Error(diff)
	}
	for _, p := range probes {
		if a, b := answerOf(t, m, p.question).Text, answerOf(t, restored, p.question).Text; a != b {
			t.Errorf("%s: %q, and after restoring %q", p.question, a, b)
		}
	}
}

func TestAFailedIngestionChangesNothing(t *testing.T) {
	failing := &counting{}
	m := remember(t, memstore.Options{Model: failing}, monthly("I live in Hull."))
	taken := m.Records()[0]
	forged := memstore.Record{Session: monthly("Hello.")[0], Extraction: facts.Extraction{Facts: taken.Facts}}
	if err := m.Restore(forged); err == nil || !strings.Contains(err.Error(), "is not in turn") {
		t.Errorf("a false quote: %v", err)
	}
	if _, _, err := m.Ingest(t.Context(), taken.Session); err == nil || !strings.Contains(err.Error(), "is taken") {
		t.Errorf("a repeated turn id: %v", err)
	}
	failing.err = errors.New("down")
	if _, _, err := m.Ingest(t.Context(), monthly("", "I moved to Ghent.")[1]); !errors.Is(err, failing.err) {
		t.Errorf("a failed call: %v", err)
	}
	if got := answerOf(t, m, "Where do I live?").Text; got != "Hull" || len(m.Records()) != 1 {
		t.Errorf("answer %q from %d records", got, len(m.Records()))
	}
}

func TestEachPartShowsWhenItIsOff(t *testing.T) {
	sessions := monthly("I live in Hull. I sold my canoe yesterday.", "I moved to Ghent.", "It rained.", "It snowed.")
	for part, shows := range map[string]func(m *memstore.Memory) bool{
		memstore.PartFacts: func(m *memstore.Memory) bool { return len(m.AllFacts()) > 0 },
		memstore.PartConflicts: func(m *memstore.Memory) bool {
			return answerOf(t, m, "Where do I live?").Text == "Ghent"
		},
		memstore.PartTime: func(m *memstore.Memory) bool {
			return answerOf(t, m, "When did I sell my canoe?").Text == "9 January 2024"
		},
		memstore.PartGate: func(m *memstore.Memory) bool { return answerOf(t, m, "What is my job?").Gated },
		memstore.PartUserModel: func(m *memstore.Memory) bool {
			return strings.Contains(reader.Render(answerOf(t, m, "What did I sell?").Passages), "About user")
		},
		memstore.PartRecent: func(m *memstore.Memory) bool {
			prompt, _ := m.SystemPrompt(t.Context(), agent.Query{})
			return strings.Contains(prompt, "It snowed")
		},
	} {
		if whole, without := shows(remember(t, memstore.Options{}, sessions)), shows(remember(t, memstore.Options{Off: []string{part}}, sessions)); !whole || without {
			t.Errorf("%s: shows %v when on and %v when off", part, whole, without)
		}
	}
}

func TestTheContextKeepsToItsBudgetAndItsOrder(t *testing.T) {
	sessions, _ := readLife(t, "life.txt")
	m := remember(t, memstore.Options{}, sessions)
	ask := func(params agent.Params) (agent.Reply, string) {
		reply, err := m.Answer(t.Context(), agent.Query{Text: "What is Biscuit afraid of?", Params: params})
		if err != nil {
			t.Fatal(err)
		}
		return reply, reader.Render(reply.Passages)
	}
	for budget := 1; budget < 1600; budget += 37 {
		reply, text := ask(agent.Params{agent.ParamBudget: strconv.Itoa(budget)})
		if size := tokens.Count(text); size > budget {
			t.Fatalf("budget %d: %d tokens", budget, size)
		}
		if budget > 100 && (reply.Sources[0] != "s1" || !strings.Contains(text, "pigeons")) {
			t.Errorf("budget %d cut the best evidence: %v", budget, reply.Sources)
		}
	}
	_, text := ask(agent.Params{agent.ParamK: "1"})
	if model, recent, found := strings.Index(text, "About user"), strings.Index(text, "is strict"), strings.LastIndex(text, "afraid of pigeons"); model < 0 || recent < model || found < recent {
		t.Errorf("user model at %d, last session at %d, retrieved session at %d", model, recent, found)
	}
	if _, with := ask(agent.Params{memstore.ParamSummaries: "prompt"}); strings.Contains(text, "Summaries") || !strings.Contains(with, "Summaries of sessions:\n- 15 January 2024: user:") {
		t.Errorf("summaries in the prompt:\n%s", with)
	}
}

func TestTheUserModelLogsChangesAndRebuilds(t *testing.T) {
	texts := []string{"I live in Hull. I took up chess.", "I moved to Ghent.", "I took up judo. I took up yoga. I took up rowing. I took up pottery. I took up knitting.", "I gave up judo."}
	holds := func(m *memstore.Memory, value string) bool {
		return strings.Contains(m.Profiles()[0].String(), ": "+value) || strings.Contains(m.Profiles()[0].String(), "; "+value)
	}
	m := remember(t, memstore.Options{}, monthly(texts...))
	if c := m.Changes()[2]; c.Session != "s2" || c.Before != "Hull" || c.After != "Ghent" || !strings.Contains(c.Why, "I moved to Ghent") {
		t.Errorf("change %+v", c)
	}
	if holds(m, "chess") || holds(m, "judo") {
		t.Errorf("chess was not crowded out, or judo did not end:\n%s", m.Profiles()[0])
	}
	for len(texts) < profile.RebuildEvery {
		texts = append(texts, "Hello.")
	}
	m = remember(t, memstore.Options{}, monthly(texts...))
	if log := m.Changes(); !holds(m, "chess") || holds(m, "judo") || log[len(log)-1].Why != "rebuilt from all facts" {
		t.Errorf("after the rebuild:\n%s", m.Profiles()[0])
	}
}

func TestInferredTraitsAreHypotheses(t *testing.T) {
	sessions := monthly("I made a spreadsheet for the picnic.", "I wrote a checklist for the trip.")
	if p := remember(t, memstore.Options{}, sessions[:1]).Profiles()[0]; len(p.Static) != 0 {
		t.Errorf("one session was enough: %v", p.Static)
	}
	if p := remember(t, memstore.Options{}, sessions).Profiles()[0]; len(p.Static) != 1 || p.Static[0].Value != "organised" || !p.Static[0].Hypothesis {
		t.Errorf("static attributes: %v", p.Static)
	}
}

func TestTheTimelineIsInOrderOfDateWithItsLinks(t *testing.T) {
	m := remember(t, memstore.Options{}, monthly(
		"I painted the fence today.", "I broke my ankle last year.", "I quit the team because I broke my ankle.", "I painted the fence again."))
	events, err := m.Timeline(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, e := range events {
		if e.Source.Start == 0 {
			line := e.Source.Session
			for _, link := range e.Causes {
				line += fmt.Sprintf(" from %s, stated %v", events[link.Event].Source.Session, link.Stated)
			}
			got = append(got, line)
		}
	}
	if diff := cmp.Diff([]string{"s2", "s1", "s3 from s2, stated true", "s4 from s1, stated false"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestQuestionsMayOverlapIngestion(t *testing.T) {
	sessions, probes := readLife(t, "life.txt")
	m := remember(t, memstore.Options{}, nil)
	var wg sync.WaitGroup
	for _, p := range probes {
		wg.Go(func() {
			if _, err := m.Explain(t.Context(), agent.Query{Text: p.question}); err != nil {
				t.Error(err)
			}
		})
	}
	for _, s := range sessions {
		if _, _, err := m.Ingest(t.Context(), s); err != nil {
			t.Error(err)
		}
	}
	wg.Wait()
}

func FuzzAnyQuestionGetsAReply(f *testing.F) {
	sessions, probes := readLife(f, "life.txt")
	m := remember(f, memstore.Options{}, sessions)
	for _, p := range probes {
		f.Add(p.question)
	}
	f.Fuzz(func(t *testing.T, question string) {
		if reply := answerOf(t, m, question); reply.Text == "" {
			t.Errorf("%q got an empty reply", question)
		}
	})
}
