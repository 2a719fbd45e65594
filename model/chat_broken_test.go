package model

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	ts "github.com/memeval/memeval/internal/testserver"
)

func TestAReplyCutAtTheCallersLimitIsKeptAndMarked(t *testing.T) {
	s := ts.Start(t, ts.Script{Fault: ts.Always(finished("length", `{"content":"You live in"}`))})
	req := ask("where")
	req.MaxTokens = 3
	if resp := mustComplete(t, t.Context(), NewChat(quick(s), "m"), req); !resp.Cut || resp.Text != "You live in" || len(s.Calls()) != 1 {
		t.Errorf("got %+v after %d calls", resp, len(s.Calls()))
	}
}

func TestAnUnknownReasoningModelGetsRoomFromThenOn(t *testing.T) {
	s := ts.Start(t, ts.Script{Fault: ts.First(finished("length", `{"reasoning_content":"Hm"}`))})
	c, req := NewChat(quick(s), "deepseek-chat"), ask("where")
	req.MaxTokens = 60
	mustComplete(t, t.Context(), c, req)
	mustComplete(t, t.Context(), c, req)
	var limits []any
	for _, call := range s.Calls() {
		limits = append(limits, sent(t, call)["max_tokens"])
	}
	if got := fmt.Sprint(limits); got != "[60 8252 8252]" {
		t.Errorf("the limits were %s", got)
	}
}

func TestAModelThatRamblesGetsLittleMoreRoom(t *testing.T) {
	s := ts.Start(t, ts.Script{Fault: ts.Always(ts.Raw(200,
		`{"choices":[{"finish_reason":"length","message":{"content":"and so on and so on"}}],"usage":{"prompt_tokens":5,"completion_tokens":100}}`))})
	_, err := NewChat(quick(s), "m").Complete(t.Context(), ask("where"))
	if calls := s.Calls(); err == nil || len(calls) != 2 || sent(t, calls[1])["max_tokens"] != 400.0 {
		t.Errorf("got %v after %d calls", err, len(calls))
	}
}

func TestAServerThatDropsPartOfThePromptStopsTheRun(t *testing.T) {
	for _, c := range []struct {
		fingerprint string
		read        int
		stops       bool
	}{{"fp_ollama", 4096, true}, {"fp_ollama", 64, true}, {"", 2048, true}, {"fp_ollama", 5200, false}, {"", 4900, false}, {"", 1, false}} {
		s := ts.Start(t, ts.Script{Fault: ts.Always(ts.Raw(200, fmt.Sprintf(
			`{"system_fingerprint":%q,"choices":[{"message":{"content":"Unknown"}}],"usage":{"prompt_tokens":%d}}`, c.fingerprint, c.read)))})
		_, err := NewChat(quick(s), "m").Complete(t.Context(), ask(strings.Repeat("word ", 5000)))
		if stops := errors.Is(err, ErrFatal) && strings.Contains(err.Error(), "OLLAMA_CONTEXT_LENGTH"); stops != c.stops {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestReasoningThatOnlyTheTotalCountsIsOutput(t *testing.T) {
	s := ts.Start(t, ts.Script{Fault: ts.Always(ts.Raw(200,
		`{"choices":[{"message":{"content":"Leeds"}}],"usage":{"prompt_tokens":10,"completion_tokens":2,"total_tokens":512}}`))})
	if resp := mustComplete(t, t.Context(), NewChat(quick(s), "m"), ask("where")); resp.Usage != (Usage{10, 502}) {
		t.Errorf("got %+v", resp.Usage)
	}
}

func TestThePromptGivesTheShapeEvenWhenTheSchemaIsAccepted(t *testing.T) {
	s := ts.Start(t, ts.Script{Fault: ts.First(ts.Refuse(400, "", "For 'array' type, property 'maxItems' is not supported"))})
	schema := json.RawMessage(`{"type":"array","maxItems":2}`)
	mustComplete(t, t.Context(), NewChat(quick(s), "m"), Instruct("rate", "these", schema))
	for i, call := range s.Calls() {
		if !strings.Contains(call.Prompt(), string(schema)) || (sent(t, call)["response_format"] != nil) != (i == 0) {
			t.Errorf("call %d was %s", i+1, call.Body)
		}
	}
}

func TestAnEmptyReplyIsNeverCached(t *testing.T) {
	s := ts.Start(t, ts.Script{Fault: ts.First(finished("stop", `{"content":""}`))})
	store := OpenCache(t.TempDir(), nil)
	defer func() { _ = store.Close() }()
	c := CacheChat(NewChat(quick(s), "m"), store)
	mustComplete(t, t.Context(), c, ask("where"))
	if resp := mustComplete(t, t.Context(), c, ask("where")); resp.Text != "ok" {
		t.Errorf("got %+v", resp)
	}
}
