package memstore_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
)

// promptEcho replies with its prompt, which shows what a system let its reader see.
type promptEcho struct{}

func (promptEcho) Name() string { return "echo" }

func (promptEcho) Complete(_ context.Context, req model.Request) (model.Response, error) {
	return model.Response{Text: fmt.Sprint(req.Messages[0].Content, req.Messages[1:]), Usage: model.Usage{Input: 7}}, nil
}

// letterEmbedder tells texts apart by whether they hold a q.
type letterEmbedder struct{}

func (letterEmbedder) Name() string { return "letters" }

func (letterEmbedder) Embed(_ context.Context, texts []string) (vectors [][]float32, _ error) {
	for _, text := range texts {
		vectors = append(vectors, map[bool][]float32{true: {1, 0}, false: {0, 1}}[strings.Contains(text, "q")])
	}
	return vectors, nil
}

var echoing = memstore.Config{Reader: reader.Chat{Model: promptEcho{}}}

func openBaseline(t *testing.T, name string, cfg memstore.Config, params agent.Params) (agent.Info, agent.Namespace) {
	t.Helper()
	system, err := memstore.New(name, cfg)
	if err != nil {
		t.Fatal(err)
	}
	space, err := system.Open(t.Context(), "u", params)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = space.Close(context.Background()) })
	for i, text := range []string{"I planted a quince.", "My bicycle is green.", "The boiler broke."} {
		id := fmt.Sprint("s", i)
		_, err := space.Ingest(t.Context(), chat.Session{ID: id, Turns: []chat.Turn{
			{ID: id + "a", Role: chat.User, Text: text}, {ID: id + "b", Role: chat.Assistant, Text: "Noted."},
		}})
		if err != nil {
			t.Fatal(err)
		}
	}
	return system.Info(), space
}

func TestWhatEachBaselineShowsItsReader(t *testing.T) {
	for _, c := range []struct {
		system  string
		params  agent.Params
		sees    []string
		sources []string
	}{
		{"none", nil, nil, nil},
		{"full", nil, []string{"quince", "green", "boiler"}, nil},
		{"full", agent.Params{"budget": "15"}, []string{"boiler"}, nil},
		{"full", agent.Params{"budget": "15", "keep": "first"}, []string{"quince"}, nil},
		{"rag", nil, []string{"green"}, []string{"s1"}},
		{"rag", agent.Params{"granularity": "turn"}, []string{"green"}, []string{"s1a"}},
		{"rag", agent.Params{"budget": "2"}, nil, []string{"s1"}},
	} {
		info, space := openBaseline(t, c.system, echoing, nil)
		reply, err := space.(agent.Answerer).Answer(t.Context(), agent.Query{Text: "What colour is my bicycle?", Params: c.params})
		if err != nil {
			t.Fatal(err)
		}
		sees := slices.DeleteFunc([]string{"quince", "green", "boiler"}, func(w string) bool { return !strings.Contains(reply.Text, w) })
		if !slices.Equal(sees, c.sees) || !slices.Equal(reply.Sources, c.sources) || info.Retrieves != (reply.Sources != nil) {
			t.Errorf("%s %v: saw %v from %v", c.system, c.params, sees, reply.Sources)
		}
		if *reply.ContextTokens != reader.Size(reply.Passages) || reply.Usage.Input != 7 {
			t.Errorf("%s %v: %d tokens of context, usage %v", c.system, c.params, *reply.ContextTokens, reply.Usage)
		}
	}
}

func TestRagFindsNothingRatherThanSayingNothing(t *testing.T) {
	_, space := openBaseline(t, "rag", memstore.Config{}, nil)
	reply, err := space.(agent.Retriever).Retrieve(t.Context(), agent.Query{Text: "zeppelin"})
	if err != nil || reply.Sources == nil || len(reply.Sources) > 0 {
		t.Errorf("got %#v, %v", reply.Sources, err)
	}
}

func TestBaselinesRememberChatsAndForgetQuestions(t *testing.T) {
	day := time.Date(2024, 5, 1, 9, 0, 0, 0, time.UTC)
	for _, name := range []string{"none", "full", "rag"} {
		_, space := openBaseline(t, name, echoing, nil)
		hears := func(call func(context.Context, agent.Query) (agent.Reply, error), text string, at time.Time, word string) bool {
			reply, err := call(t.Context(), agent.Query{Text: text, Time: at})
			if err != nil {
				t.Fatal(err)
			}
			return strings.Contains(reply.Text, word)
		}
		ask, say := space.(agent.Answerer).Answer, space.(agent.Chatter).Chat
		hears(ask, "Is my parrot a macaw?", day, "")
		if hears(say, "My parrot is called Biscuit.", day, "macaw") {
			t.Errorf("%s remembered a question", name)
		}
		if !hears(say, "Anyway.", day, "Biscuit") {
			t.Errorf("%s lost the live conversation", name)
		}
		if got := hears(say, "How is my parrot?", day.AddDate(0, 0, 3), "Biscuit"); got != (name != "none") {
			t.Errorf("%s recalls a chat of three days ago: %v", name, got)
		}
		hears(say, "My locker is number 417.", day.AddDate(0, 0, 3), "")
		if got := hears(ask, "Which locker?", day.AddDate(0, 0, 3), "417"); got != (name != "none") {
			t.Errorf("%s answers from the live chat: %v", name, got)
		}
	}
}

func TestEmbeddersOpenByNameOnFirstUse(t *testing.T) {
	var opened []string
	cfg := memstore.Config{Embedder: "usual", OpenEmbedder: func(_ context.Context, name string) (model.Embedder, error) {
		opened = append(opened, name)
		return letterEmbedder{}, nil
	}}
	info, space := openBaseline(t, "rag", cfg, agent.Params{"embedder": "other"})
	if p, _ := info.Param("retriever"); p.Default != "hybrid" || info.Parts["embedder"] != "usual" || info.Chats {
		t.Errorf("info: %+v", info)
	}
	for _, c := range []struct {
		retriever       string
		opened, sources []string
	}{{"bm25", nil, nil}, {"dense", []string{"other"}, []string{"s0"}}, {"hybrid", []string{"other"}, []string{"s0"}}} {
		q := agent.Query{Text: "quetsch", Params: agent.Params{"retriever": c.retriever, "k": "1"}}
		reply, err := space.(agent.Retriever).Retrieve(t.Context(), q)
		if err != nil || !slices.Equal(opened, c.opened) || !slices.Equal(reply.Sources, c.sources) {
			t.Errorf("%s: opened %v, found %v, %v", c.retriever, opened, reply.Sources, err)
		}
	}
	measures, _ := space.(agent.Measurer).Measure(t.Context())
	if retrieval.HNSW.Effective() == retrieval.HNSW && measures["index_recall"] != (agent.Measure{Value: 1, N: 1}) {
		t.Errorf("measures: %v", measures)
	}
}

func TestBadSettingsStopTheRun(t *testing.T) {
	if _, err := memstore.New("fancy", memstore.Config{}); err == nil || !strings.Contains(err.Error(), "none, full, rag") {
		t.Errorf("unknown system: %v", err)
	}
	for _, c := range []struct{ system, param, value, want string }{
		{"rag", "k", "0", "whole number"},
		{"rag", "granularity", "page", "turn, round or session"},
		{"rag", "retriever", "grep", "bm25, dense or hybrid"},
		{"rag", "retriever", "dense", "need an embedder"},
		{"full", "budget", "lots", "whole number"},
		{"full", "keep", "middle", "latest or first"},
	} {
		_, space := openBaseline(t, c.system, memstore.Config{}, nil)
		_, err := space.(agent.Answerer).Answer(t.Context(), agent.Query{Text: "Why?", Params: agent.Params{c.param: c.value}})
		if !errors.Is(err, model.ErrFatal) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: got %v", c, err)
		}
	}
}
