package chatbot_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/chatbot"
	"github.com/memeval/memeval/agent/internal/fake"
	"github.com/memeval/memeval/agent/protocol"
	ts "github.com/memeval/memeval/internal/testserver"
	"github.com/memeval/memeval/model"
)

func TestEachRequestHoldsOneDatedMessageAndItsUser(t *testing.T) {
	const day = "u: [Monday 8 May 2023] "
	for history, want := range map[protocol.History][]string{
		"":              {day + "I keep bees.", day + "They swarm.", "u: What do I keep?"},
		protocol.Import: {day + "Here is a conversation from this day. Remember it, and reply with one word.\nuser: I keep bees.\nassistant: Nice.\nuser: They swarm.", "u: What do I keep?"},
	} {
		server := ts.Start(t, ts.Script{Reply: func(ts.Call) string { return "Bees" }})
		c, err := chatbot.Open(t.Context(), model.Server{BaseURL: server.URL, Key: "sk-0123"}, "bot", protocol.Options{History: history})
		if err != nil {
			t.Fatal(err)
		}
		ns := fake.Feed(t, c, "u", fake.Session("s1", "I keep bees.", "Nice.", "They swarm."))
		reply, err := ns.(agent.Answerer).Answer(t.Context(), agent.Query{Text: "What do I keep?", Params: agent.Params{"temperature": "0.5"}})
		var got []string
		for _, call := range server.Calls() {
			got = append(got, call.User+": "+call.Prompt())
		}
		if diff := cmp.Diff(want, got); diff != "" || err != nil || reply.Text != "Bees" || reply.Sources != nil || reply.Usage.Output != 1 {
			t.Errorf("%q: %s %+v %v", history, diff, reply, err)
		}
		if last := server.Calls()[len(got)-1]; !strings.Contains(string(last.Body), `"temperature":0.5`) {
			t.Errorf("the parameter is not in %s", last.Body)
		}
		if info := c.Info(); !info.Learns || strings.Contains(fmt.Sprint(info), "sk-0123") || !errors.Is(ns.Close(t.Context()), errors.ErrUnsupported) {
			t.Errorf("described as %+v", info)
		}
	}
}

func TestAWrongKeyStopsTheRun(t *testing.T) {
	server := ts.Start(t, ts.Script{Key: "right-key"})
	c, err := chatbot.Open(t.Context(), model.Server{BaseURL: server.URL, Key: "wrong-key"}, "bot", protocol.Options{})
	if err != nil {
		t.Fatal(err)
	}
	_, err = fake.Feed(t, c, "u").Ingest(t.Context(), fake.Session("s1", "Hello."))
	if !errors.Is(err, model.ErrFatal) || strings.Contains(err.Error(), "wrong-key") || len(server.Calls()) != 1 {
		t.Errorf("got %v after %d calls", err, len(server.Calls()))
	}
}
