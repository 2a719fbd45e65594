package protocol_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/internal/fake"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/chat"
)

// overhear returns an adapter, and the list of what it is told of conversations.
func overhear(t *testing.T, hello protocol.Description, history protocol.History) (*protocol.Client, *[]string) {
	a, heard := &fake.Adapter{Hello: hello}, new([]string)
	return connect(t, func(req protocol.Request) protocol.Response {
		switch req.Op {
		case protocol.Chat:
			*heard = append(*heard, fmt.Sprintf("%s in %s, opens %t, after %d", req.Text, req.SessionID, *req.Opens, *req.Sessions))
		case protocol.SessionEnd:
			*heard = append(*heard, "end "+req.SessionID)
		}
		return a.Reply(req)
	}, protocol.Options{History: history}), heard
}

func TestReplayKeepsSessionsAndQuestionsApart(t *testing.T) {
	c, heard := overhear(t, protocol.Description{Ops: []protocol.Op{protocol.Chat, protocol.SessionEnd}}, "")
	ns := fake.Feed(t, c, "u", fake.Session("s1", "A", "-", "B"), chat.Session{ID: "s2"}, fake.Session("s3", "C"))
	for _, text := range []string{"D?", "E?"} {
		_, _ = ns.(agent.Answerer).Answer(t.Context(), agent.Query{Text: text})
	}
	for _, text := range []string{"F", "G"} {
		_, _ = ns.(agent.Chatter).Chat(t.Context(), agent.Query{Text: text})
	}
	_ = ns.Close(t.Context())
	want := []string{
		"A in s1, opens true, after 0", "B in s1, opens false, after 0", "end s1", "C in s3, opens true, after 1", "end s3",
		"D? in q1, opens true, after 2", "end q1", "E? in q2, opens true, after 2", "end q2",
		"F in c3, opens true, after 2", "G in c3, opens false, after 2", "end c3",
	}
	if diff := cmp.Diff(want, *heard); diff != "" || c.Info().SharesThread {
		t.Error(diff, c.Info())
	}
}

func TestAStartedSessionGoesOnWithTheNextMessage(t *testing.T) {
	c, heard := overhear(t, protocol.Description{Ops: []protocol.Op{protocol.Chat, protocol.SessionEnd}}, "")
	ns := fake.Feed(t, c, "u")
	_, _ = ns.(agent.Starter).Start(t.Context(), fake.Session("s1", "A"))
	_, _ = ns.(agent.Chatter).Chat(t.Context(), agent.Query{Text: "B"})
	if diff := cmp.Diff([]string{"A in s1, opens true, after 0", "B in s1, opens false, after 0"}, *heard); diff != "" {
		t.Error(diff)
	}
}

// Such an adapter would otherwise find that it holds too few sessions, and call its user lost.
func TestAnAdapterThatCountsOnlyImportsIsToldOfNoReplayedSession(t *testing.T) {
	c, heard := overhear(t, protocol.Description{Ops: []protocol.Op{protocol.Ingest, protocol.Chat}}, protocol.Replay)
	fake.Feed(t, c, "u", fake.Session("s1", "A"), fake.Session("s2", "B"))
	if diff := cmp.Diff([]string{"A in s1, opens true, after 0", "B in s2, opens true, after 0"}, *heard); diff != "" || !c.Info().SharesThread {
		t.Error(diff, c.Info())
	}
}

func TestOnlyAnAdapterThatOffersHoldsIsAHolder(t *testing.T) {
	plain, _ := overhear(t, protocol.Description{}, "")
	if _, ok := fake.Feed(t, plain, "u").(agent.Holder); ok {
		t.Error("an adapter that cannot say is a Holder")
	}
	silent, _ := overhear(t, protocol.Description{Ops: []protocol.Op{protocol.Chat, protocol.Holds}}, "")
	_, err := fake.Feed(t, silent, "u").(agent.Holder).Holds(t.Context())
	fake.WantError(t, err, `it has no "sources"`)
}
