package facts_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/model"
)

// scripted replies to a request for a verdict with one text, and to any other with the next of its replies.
type scripted struct {
	replies []string
	verdict string
	err     error
}

func (*scripted) Name() string { return "scripted" }

func (s *scripted) Complete(_ context.Context, req model.Request) (model.Response, error) {
	resp := model.Response{Text: fmt.Sprintf(`{"verdict": %q}`, s.verdict), Usage: model.Usage{Input: 10, Output: 1}}
	if !strings.Contains(string(req.Schema), "verdict") && s.err == nil {
		resp.Text, s.replies = s.replies[0], s.replies[1:]
	}
	return resp, s.err
}

func proposed(turn int, quote, kind, value, extra string) string {
	return fmt.Sprintf(`{"turn": %d, "quote": %q, "subject": "I", "type": %q, "value": %q, "stance": "holds", "confidence": 0.9%s}`, turn, quote, kind, value, extra)
}

func TestAModelsFactsNeedAQuoteThatOccurs(t *testing.T) {
	reply := "```json\n{\"summary\": \"A move.\", \"facts\": [" + strings.Join([]string{
		proposed(1, "pitched my tent in Oban", "home", "Oban", `, "when": "last month", "cause": "a whim that nobody mentioned"`),
		proposed(1, "I am a pilot", "job", "pilot", ""),
		proposed(2, "pitched my tent in Oban", "home", "Oban", ""),
		proposed(9, "I collect stamps", "hobby", "stamps", ""),
	}, ",") + "]}\n```"
	x, usage, err := facts.NewModel(rules, &scripted{replies: []string{reply}}).Extract(t.Context(), session(0, "I pitched my tent in Oban last month.", "I collect stamps."), nil)
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(x.Facts); got != "[user, home: Oban user, collect: stamps]" || x.Rejected != 3 || x.Summary != "A move." || usage.Total() != 11 {
		t.Fatalf("facts %s, %d rejected, summary %q, usage %v", got, x.Rejected, x.Summary, usage)
	}
	if f := x.Facts[0]; f.When.String() != "December 2023" || f.Cause != "" || !f.Exclusive {
		t.Errorf("got %#v", f)
	}
}

func TestAModelSettlesContradictionAgainstElaboration(t *testing.T) {
	for verdict, want := range map[string]string{"contradicts": "superseded", "elaborates": "", "adds": "", "banana": "superseded"} {
		none := `{"facts": [], "summary": ""}`
		x := facts.NewModel(rules, &scripted{replies: []string{none, none}, verdict: verdict})
		table := tableOf(t, x, "I am a doctor.", "I am a surgeon.")
		held := len(table.Values("user", "job", time.Time{}))
		if got := string(table.Rows()[0].Reason); got != want || (held == 2) != (verdict == "adds") {
			t.Errorf("%s: the first job is %q, and %d are held", verdict, got, held)
		}
	}
}

func TestAnUnreadableReplyIsMarkedAndAFailedCallIsAnError(t *testing.T) {
	s := session(0, "I live in Hull.")
	x, _, err := facts.NewModel(rules, &scripted{replies: []string{`{"facts": [{"turn": 1, "quo`, `{}`}}).Extract(t.Context(), s, nil)
	if err != nil || !x.Unreadable || fmt.Sprint(x.Facts) != "[user, home: Hull]" {
		t.Errorf("got %+v, %v", x, err)
	}
	down := errors.New("down")
	if _, _, err := facts.NewModel(rules, &scripted{err: down}).Extract(t.Context(), s, nil); !errors.Is(err, down) {
		t.Errorf("got %v", err)
	}
}
