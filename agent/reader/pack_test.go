package reader_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/tokens"
)

func threeSessions() []agent.Passage {
	var passages []agent.Passage
	for s := 1; s <= 3; s++ {
		session := chat.Session{ID: fmt.Sprint("s", s), Time: time.Date(2024, 3, s, 0, 0, 0, 0, time.UTC)}
		for n := 1; n <= 3; n++ {
			session.Turns = append(session.Turns, chat.Turn{ID: fmt.Sprintf("s%dt%d", s, n), Role: chat.User, Text: "The kettle is on the shelf again."})
		}
		passages = append(passages, reader.Quote(session, chat.Unit{To: 3}))
	}
	return passages
}

func TestPackNeverPassesTheBudget(t *testing.T) {
	all := threeSessions()
	for budget := range reader.Size(all) + 2 {
		for _, pack := range []func([]agent.Passage, int) ([]agent.Passage, int){reader.Pack, reader.PackLatest} {
			kept, size := pack(all, budget)
			if real := tokens.Count(reader.Render(kept)); size > budget || size != real {
				t.Fatalf("budget %d: size %d, and the text has %d tokens", budget, size, real)
			}
		}
	}
}

func TestPackNamesWhatItKept(t *testing.T) {
	all := threeSessions()
	sources := func(kept []agent.Passage, _ int) (ids []string) {
		for _, p := range kept {
			ids = append(ids, p.Sources...)
		}
		return ids
	}
	budget := reader.Size(all[:2]) - 1
	if got := sources(reader.Pack(all, budget)); !slices.Equal(got, []string{"s1", "s2t1", "s2t2"}) {
		t.Errorf("Pack kept %v", got)
	}
	if got := sources(reader.PackLatest(all, budget)); !slices.Equal(got, []string{"s2t2", "s2t3", "s3"}) {
		t.Errorf("PackLatest kept %v", got)
	}
}

func TestPromptIsDatedByTheDataset(t *testing.T) {
	q := agent.Query{Text: "Where is the kettle?", Time: time.Date(2024, 4, 1, 0, 0, 0, 0, time.UTC)}
	messages := reader.Chat{Prompt: "Be brief."}.Messages(q, threeSessions())
	if messages[0].Content != "Be brief." {
		t.Errorf("system prompt = %q", messages[0].Content)
	}
	for _, want := range []string{"--- Friday 1 March 2024\nuser: The kettle", "Today is Monday 1 April 2024.", q.Text} {
		if !strings.Contains(messages[1].Content, want) {
			t.Errorf("the prompt lacks %q:\n%s", want, messages[1].Content)
		}
	}
}

func TestRulesQuoteOrDecline(t *testing.T) {
	for question, want := range map[string]string{
		"Where is the kettle?":     "shelf",
		"Which car does he drive?": reader.NoRecord,
	} {
		reply, err := reader.Answer(t.Context(), reader.Rules{}, agent.Query{Text: question}, agent.Reply{Passages: threeSessions()}, 1000)
		if err != nil || !strings.Contains(reply.Text, want) || reply.Declined != (want == reader.NoRecord) {
			t.Errorf("%s: got %q (declined %v), %v", question, reply.Text, reply.Declined, err)
		}
	}
}
