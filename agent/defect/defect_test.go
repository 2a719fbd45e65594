package defect_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/defect"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// recorder declines every question, with all that it was given as its context.
type recorder struct {
	open     *int
	sessions []chat.Session
}

func (recorder) Info() agent.Info { return agent.Info{Name: "bot", Answers: true, Resumes: true} }

func (r recorder) Open(context.Context, string, agent.Params) (agent.Namespace, error) {
	*r.open++
	return &recorder{open: r.open}, nil
}

func (r *recorder) Ingest(_ context.Context, s chat.Session) (model.Usage, error) {
	r.sessions = append(r.sessions, s)
	return model.Usage{}, nil
}

func (r *recorder) Answer(context.Context, agent.Query) (agent.Reply, error) {
	reply := agent.Reply{Text: "Unknown", Declined: true}
	for _, s := range r.sessions {
		reply.Passages = append(reply.Passages, agent.Passage{Sources: []string{s.ID}, Time: s.TimeOf(s.Turns[0]), Turns: s.Turns})
	}
	return reply, nil
}

func (r *recorder) Close(context.Context) error {
	*r.open--
	return nil
}

func history(texts ...string) (sessions []chat.Session) {
	for i, text := range texts {
		id := fmt.Sprint("s", i+1)
		day := time.Date(2025, 1, i+1, 0, 0, 0, 0, time.UTC)
		sessions = append(sessions, chat.Session{ID: id, Time: day, Turns: []chat.Turn{{ID: id + "t1", Role: chat.User, Text: text, Time: day.Add(time.Hour)}}})
	}
	return sessions
}

func TestEachWrapperMakesItsOneChange(t *testing.T) {
	const first, second = "Zoë rents a red flat", "Zoë left the red flat"
	own, open := history(first, second), 0
	s := recorder{open: &open}
	whole := "s1 2025 s1t1 " + first + "; s2 2025 s2t1 " + second
	for _, c := range []struct {
		system agent.System
		want   string
	}{
		{defect.ForgetsOld(s, 0.5), "Unknown; s2 2025 s2t1 " + second + "; holds [s2t1]"},
		{defect.LosesDates(s), "Unknown; " + strings.ReplaceAll(whole, "2025", "1")},
		{defect.IgnoresLater(s), "Unknown; s1 2025 s1t1 " + first + "; holds [s1t1]"},
		{defect.CutsTurns(s, 3), "Unknown; s1 2025 s1t1 Zoë; s2 2025 s2t1 Zoë"},
		{defect.MixesUsers(s, own, history("Hi")), "Unknown; s1 2025 s1t1 " + first + "; s1000001 2025 s1000001t1 Hi; s2 2025 s2t1 " + second},
		{defect.NeverDeclines(s, nil), first + "; " + whole},
		{defect.Reseeded(s, 1), "Unknown; " + whole},
		{defect.RenamesIDs(s, 1), "Unknown; " + whole},
	} {
		ns, err := c.system.Open(t.Context(), "n", nil)
		var reply agent.Reply
		for i := 0; i < len(own) && err == nil; i++ {
			if _, err = ns.Ingest(t.Context(), own[i]); err == nil {
				reply, err = ns.(agent.Answerer).Answer(t.Context(), agent.Query{})
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		got := reply.Text
		for _, p := range reply.Passages {
			got += fmt.Sprintf("; %s %d %s %s", p.Sources[0], p.Time.Year(), p.Turns[0].ID, p.Turns[0].Text)
		}
		if held, _ := ns.(agent.Holder).Holds(t.Context()); held != nil {
			got += fmt.Sprint("; holds ", held)
		}
		if info := c.system.Info(); got != c.want || info.Resumes {
			t.Errorf("%s gives\n%s\nwant\n%s", info.Name, got, c.want)
		}
		if err := ns.Close(t.Context()); err != nil || open != 0 || own[0].Turns[0].Text != first {
			t.Errorf("%s leaves %d namespaces open, or changed the caller's history: %v", c.system.Info().Name, open, err)
		}
	}
}

func ExampleChatty() {
	system := defect.Chatty(recorder{open: new(int)}, 1)
	ns, _ := system.Open(context.Background(), "n", nil)
	reply, _ := ns.(agent.Answerer).Answer(context.Background(), agent.Query{Text: "Where do I live?"})
	fmt.Println(system.Info().Name, reply.Declined, len(strings.Split(reply.Text, "\n\n")))
	// Output: bot+chatty true 3
}
