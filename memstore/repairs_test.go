package memstore

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/timeline"
)

func midMonth(month int) time.Time {
	return time.Date(2025, time.Month(month), 15, 9, 0, 0, 0, time.UTC)
}

// toldMonthly ingests a session a month. The user and the assistant take turns, parted by " | ".
func toldMonthly(t *testing.T, m *Memory, sessions ...string) *Memory {
	t.Helper()
	if m == nil {
		var err error
		if m, err = NewMemory(Options{Off: []string{PartGate}}); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = m.Close() })
	}
	for _, text := range sessions {
		s := chat.Session{Time: midMonth(len(m.Records()) + 1)}
		for i, said := range strings.Split(text, " | ") {
			s.Turns = append(s.Turns, chat.Turn{Role: []chat.Role{chat.User, chat.Assistant}[i%2], Text: said})
		}
		if _, _, err := m.Ingest(t.Context(), s); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

func heldAt(m *Memory, at time.Time) string {
	var lines []string
	for _, r := range m.Facts(at) {
		lines = append(lines, r.String())
	}
	return strings.Join(lines, "; ")
}

func TestACorrectedValueIsNeverServed(t *testing.T) {
	for name, sessions := range map[string][]string{
		"next turn":       {"I live in Leeds. | Leeds is lovely. | Sorry, I meant York."},
		"same turn":       {"I live in Leeds, no wait, York."},
		"twice":           {"I live in Leeds. | Nice. | Sorry, I meant Hull. | Nice. | No wait, York."},
		"named later":     {"I live in Leeds.", "I baked bread.", "I said Leeds but I meant York."},
		"restated later":  {"I live in Leeds.", "I baked bread.", "I misspoke last time. My home is in York."},
		"after it ended":  {"I live in Leeds.", "I baked bread.", "I moved to Bath.", "In January I said Leeds, but I meant York."},
		"after an answer": {"I live in Leeds. | Ok. | My brother works in Leeds. | Ok. | Sorry, one of those should be York.", "Where I live."},
	} {
		t.Run(name, func(t *testing.T) {
			m := toldMonthly(t, nil, sessions...)
			february := midMonth(2).AddDate(0, 0, 1)
			if held := heldAt(m, february); !strings.Contains(held, "user, home: York") || strings.Contains(held, "home: Leeds") || strings.Contains(held, "Hull") {
				t.Errorf("in February: %s", held)
			}
			now := "York"
			if name == "after it ended" {
				now = "Bath"
			}
			for question, want := range map[string]string{"Where do I live?": now, "Where did I live in February 2025?": "York"} {
				reply, err := m.Answer(t.Context(), agent.Query{Text: question, Time: midMonth(6)})
				if err != nil || !strings.Contains(reply.Text, want) || strings.Contains(reply.Text, "Leeds") {
					t.Errorf("%s %q, %v; want %s", question, reply.Text, err, want)
				}
				if context := reader.Render(reply.Passages); strings.Contains(context, "I live in Leeds") {
					t.Errorf("the reader was given:\n%s", context)
				}
			}
			if first := m.Records()[0].Session.Turns[0].Text; !strings.Contains(first, "Leeds") {
				t.Errorf("the transcript was rewritten: %s", first)
			}
			if row := m.AllFacts()[0]; row.Value != "Leeds" || row.Reason != timeline.Corrected {
				t.Errorf("the old claim is %+v", row)
			}
		})
	}
}

func TestAMoveIsNoCorrection(t *testing.T) {
	m := toldMonthly(t, nil, "I live in Leeds.", "I baked bread.", "Actually, I moved to York last week.")
	if held := heldAt(m, midMonth(2)); !strings.Contains(held, "home: Leeds") || len(m.Repairs()) > 0 {
		t.Errorf("in February: %s, with repairs %+v", held, m.Repairs())
	}
}

func TestARepairLeavesOtherFactsAlone(t *testing.T) {
	m := toldMonthly(t, nil, "I live in Leeds and my sister lives in Leeds. | Handy. | Sorry, I meant my sister lives in York.")
	if held := heldAt(m, time.Time{}); !strings.Contains(held, "user, home: Leeds") || !strings.Contains(held, "sister, home: York") || strings.Contains(held, "sister, home: Leeds") {
		t.Error(held)
	}
}

func TestAnOpenClarificationChangesNothing(t *testing.T) {
	m := toldMonthly(t, nil, "I live in Leeds. | Ok. | My brother lives in Leeds. | Ok. | Sorry, one of those should be York.")
	open, held := m.Clarifications(), heldAt(m, time.Time{})
	if len(open) != 1 || len(open[0].Candidates) != 2 || strings.Contains(held, "York") || strings.Count(held, "home: Leeds") != 2 {
		t.Fatalf("open: %+v; held: %s", open, held)
	}
	if prompt, _ := m.SystemPrompt(t.Context(), agent.Query{}); !strings.Contains(prompt, open[0].Question) {
		t.Errorf("the prompt lacks the question:\n%s", prompt)
	}
	toldMonthly(t, m, "My brother.")
	if held = heldAt(m, time.Time{}); len(m.Clarifications()) > 0 || !strings.Contains(held, "brother, home: York") || !strings.Contains(held, "user, home: Leeds") {
		t.Errorf("after the answer: %s", held)
	}

	restored := toldMonthly(t, nil)
	for _, r := range m.Records() {
		var back Record
		data, _ := json.Marshal(r)
		if err := json.Unmarshal(data, &back); err != nil {
			t.Fatal(err)
		}
		if err := restored.Restore(back); err != nil {
			t.Fatal(err)
		}
	}
	if got := heldAt(restored, time.Time{}); got != held || len(restored.Repairs()) != 2 {
		t.Errorf("restored: %s, with %d outcomes", got, len(restored.Repairs()))
	}
}

func TestACorrectedDateMovesItsEvent(t *testing.T) {
	m := toldMonthly(t, nil, "I adopted a cat on 3 January. | Lovely. | Sorry, I meant 8 January.")
	events, err := m.Timeline(t.Context())
	if err != nil || len(events) == 0 || slices.ContainsFunc(events, func(e timeline.Event) bool { return e.When.From.Day() != 8 }) {
		t.Errorf("%+v, %v", events, err)
	}
}
