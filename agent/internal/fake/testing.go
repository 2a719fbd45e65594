package fake

import (
	"strings"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
)

// Feed opens a user and ingests sessions, all of which must succeed.
func Feed(t testing.TB, s agent.System, id string, sessions ...chat.Session) agent.Namespace {
	t.Helper()
	ns, err := s.Open(t.Context(), id, nil)
	for i := 0; err == nil && i < len(sessions); i++ {
		_, err = ns.Ingest(t.Context(), sessions[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	return ns
}

// Retrieve searches a namespace with k=4.
func Retrieve(t testing.TB, ns agent.Namespace, text string) (agent.Reply, error) {
	return ns.(agent.Retriever).Retrieve(t.Context(), agent.Query{Text: text, Params: agent.Params{agent.ParamK: "4"}})
}

// WantFound requires that a search's best result is the given text.
func WantFound(t testing.TB, ns agent.Namespace, question, text string) agent.Reply {
	t.Helper()
	reply, err := Retrieve(t, ns, question)
	if err != nil || len(reply.Passages) == 0 || reply.Passages[0].Text != text {
		t.Fatalf("%q found %+v, %v; want %q", question, reply.Passages, err, text)
	}
	return reply
}

// WantError requires an error that holds all the words.
func WantError(t testing.TB, err error, words ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error; want one with %q", words)
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Fatalf("the error lacks %q:\n%v", word, err)
		}
	}
}
