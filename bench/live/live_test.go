package live

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// recorder is a system, and its one namespace, that notes each call.
type recorder struct {
	info  agent.Info
	calls []string
	fault error
}

func (r *recorder) Info() agent.Info { return r.info }

func (r *recorder) Open(_ context.Context, _ string, params agent.Params) (agent.Namespace, error) {
	r.calls = append(r.calls, "open "+params.String())
	return r, nil
}

func (r *recorder) Ingest(_ context.Context, s chat.Session) (model.Usage, error) {
	r.calls = append(r.calls, fmt.Sprint("ingest ", len(s.Turns)))
	return model.Usage{}, r.fault
}

func (r *recorder) Close(context.Context) error {
	r.calls = append(r.calls, "close")
	return nil
}

func (r *recorder) note(op string, q agent.Query) (agent.Reply, error) {
	r.calls = append(r.calls, op+" k="+q.Params["k"])
	return agent.Reply{Text: "Leeds", Passages: []agent.Passage{{Turns: before}}, Trace: map[string]any{"chosen_option": "o1", "tools": []string{"search"}}}, nil
}

func (r *recorder) Chat(_ context.Context, q agent.Query) (agent.Reply, error) {
	return r.note("chat", q)
}

func (r *recorder) Answer(_ context.Context, q agent.Query) (agent.Reply, error) {
	return r.note("answer", q)
}

func (r *recorder) Retrieve(_ context.Context, q agent.Query) (agent.Reply, error) {
	return r.note("retrieve", q)
}

var before = []chat.Turn{{ID: "s1t1", Role: chat.User, Text: "I live in Leeds."}}

func TestReplyUsesTheMostConversationalOperation(t *testing.T) {
	for op, info := range map[string]agent.Info{
		"chat":     {Chats: true, Answers: true, Retrieves: true},
		"answer":   {Answers: true, Retrieves: true},
		"retrieve": {Retrieves: true},
	} {
		info.Params = []agent.Param{{Name: "k", Default: "4"}, {Name: "mode", Default: "fast", Reingest: true}}
		system := &recorder{info: info}
		o, err := Stage{System: system, Params: agent.Params{"k": "2"}, Reader: reader.Rules{}}.Reply(t.Context(), before, "Where do I live?")
		if err != nil || !strings.Contains(o.Response.Text, "Leeds") || o.Chosen.ID != "o1" || len(o.Tools) > 0 {
			t.Errorf("%s: %+v, %v", op, o, err)
		}
		if want := []string{"open mode=fast", "ingest 1", op + " k=2", "close"}; !slices.Equal(system.calls, want) {
			t.Errorf("calls %q, want %q", system.calls, want)
		}
	}
}

func TestAFaultAsksNothingAndCleansUp(t *testing.T) {
	system := &recorder{info: agent.Info{Chats: true}, fault: errors.New("disk full")}
	if _, err := (Stage{System: system}).Reply(t.Context(), before, "Hello"); !errors.Is(err, system.fault) || !slices.Equal(system.calls, []string{"open ", "ingest 1", "close"}) {
		t.Errorf("%v after %q", err, system.calls)
	}
	if err := (Stage{System: system, Params: agent.Params{"k": "2"}}).Check(); err == nil {
		t.Error("an undeclared parameter was accepted")
	}
}
