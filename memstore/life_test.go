package memstore_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/memstore"
)

// probe is a question with the words that its answer must and must not hold.
type probe struct {
	question    string
	has, hasNot []string
	// needsModel says that only a pretrained reader is held to it. Its mark is "??".
	needsModel bool
}

func (p probe) passes(answer string) bool {
	for _, words := range p.has {
		if !strings.Contains(answer, words) {
			return false
		}
	}
	for _, words := range p.hasNot {
		if strings.Contains(answer, words) {
			return false
		}
	}
	return true
}

func readLife(t testing.TB, name string) (sessions []chat.Session, probes []probe) {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		switch mark, rest, _ := strings.Cut(strings.TrimSpace(line), " "); mark {
		case "@":
			day, err := time.Parse(time.DateOnly, rest)
			if err != nil {
				t.Fatal(err)
			}
			sessions = append(sessions, chat.Session{ID: fmt.Sprint("s", len(sessions)+1), Time: day.Add(10 * time.Hour)})
		case ">", "<":
			s := &sessions[len(sessions)-1]
			role := map[string]chat.Role{">": chat.User, "<": chat.Assistant}[mark]
			s.Turns = append(s.Turns, chat.Turn{ID: fmt.Sprint(s.ID, "t", len(s.Turns)+1), Role: role, Text: rest})
		case "?", "??":
			question, want, _ := strings.Cut(rest, " = ")
			has, hasNot, forbids := strings.Cut(want, " ! ")
			p := probe{question: question, has: strings.Split(has, ", "), needsModel: mark == "??"}
			if forbids {
				p.hasNot = strings.Split(hasNot, ", ")
			}
			probes = append(probes, p)
		}
	}
	return sessions, probes
}

func remember(t testing.TB, opts memstore.Options, sessions []chat.Session) *memstore.Memory {
	t.Helper()
	m, err := memstore.NewMemory(opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = m.Close() })
	for _, s := range sessions {
		if _, _, err := m.Ingest(t.Context(), s); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

func answerOf(t testing.TB, m *memstore.Memory, question string) agent.Reply {
	t.Helper()
	reply, err := m.Answer(t.Context(), agent.Query{Text: question})
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

func TestAnswersAboutALife(t *testing.T) { checkLives(t, memstore.Options{}) }

func checkLives(t *testing.T, o memstore.Options) {
	for _, name := range []string{"life.txt", "changes.txt", "talk.txt"} {
		sessions, probes := readLife(t, name)
		m := remember(t, o, sessions)
		for _, p := range probes {
			if p.needsModel && o.Reader == nil {
				continue
			}
			if reply := answerOf(t, m, p.question); !p.passes(reply.Text) {
				t.Errorf("%s = %q, want %q; %v", p.question, reply.Text, p.has, reply.Trace)
			}
		}
	}
}
