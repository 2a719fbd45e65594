package model

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/retry"
	ts "github.com/memeval/memeval/internal/testserver"
)

const testKey = "sk-test-0123456789abcdefghij"

func quick(s *ts.Server) Server {
	return Server{BaseURL: s.URL, Key: testKey, Attempts: 3, Backoff: time.Microsecond}
}

func ask(text string) Request {
	return Request{Messages: []chat.Message{{Role: chat.User, Content: text}}}
}

func sent(t *testing.T, c ts.Call) map[string]any {
	t.Helper()
	var fields map[string]any
	if err := json.Unmarshal(c.Body, &fields); err != nil {
		t.Fatal(err)
	}
	return fields
}

func mustComplete(t *testing.T, ctx context.Context, c Chat, req Request) Response {
	t.Helper()
	resp, err := c.Complete(ctx, req)
	if err != nil {
		t.Fatal(err)
	}
	return resp
}

func TestChatSendsZeroTemperatureAndEmptyContent(t *testing.T) {
	s := ts.Start(t, ts.Script{Key: testKey, Reply: func(ts.Call) string { return "two words" }})
	req := Request{Messages: []chat.Message{{Role: chat.Assistant}, {Role: chat.User, Content: "one two three"}}, MaxTokens: 7, User: "u1"}
	resp := mustComplete(t, t.Context(), NewChat(quick(s), "m"), req)
	if resp.Text != "two words" || resp.Usage != (Usage{3, 2}) {
		t.Errorf("got %+v", resp)
	}
	body := sent(t, s.Calls()[0])
	if body["temperature"] != 0.0 || body["max_tokens"] != 7.0 || body["user"] != "u1" {
		t.Errorf("sent %v", body)
	}
	if first := body["messages"].([]any)[0].(map[string]any); first["content"] != "" {
		t.Errorf("the empty message went as %v", first)
	}
}

func TestChatReachesReasoningModels(t *testing.T) {
	for _, name := range []string{"gpt-5-mini", "o1", "o3-mini", "o4-mini", "a-deployment-name"} {
		t.Run(name, func(t *testing.T) {
			s := ts.Start(t, ts.Script{Fault: func(c ts.Call) http.HandlerFunc {
				switch body := string(c.Body); {
				case strings.Contains(body, `"max_tokens"`):
					return ts.Refuse(400, "unsupported_parameter", "max_tokens is not supported: use max_completion_tokens")
				case strings.Contains(body, `"temperature"`):
					return ts.Refuse(400, "unsupported_value", "temperature must be left at its default")
				}
				return nil
			}})
			c, req := NewChat(quick(s), name), ask("hello")
			req.MaxTokens, req.Temperature = 10, 0.5
			mustComplete(t, t.Context(), c, req)
			learning := len(s.Calls())
			mustComplete(t, t.Context(), c, req)
			if calls := s.Calls(); len(calls) != learning+1 {
				t.Errorf("the second request took %d calls", len(calls)-learning)
			} else if limit := sent(t, calls[learning])["max_completion_tokens"]; limit != 10.0+reasoningAllowance {
				t.Errorf("max_completion_tokens = %v", limit)
			}
		})
	}
}

func TestChatSendsASchemaUnchanged(t *testing.T) {
	for schema, strict := range map[string]string{
		`{"type":"object","properties":{"why":{"type":"string"},"score":{"type":"integer"}},"required":["why","score"],"additionalProperties":false}`: "true",
		`{"type":"object","properties":{"why":{"type":"string"},"score":{"type":"integer"}},"required":["score"],"additionalProperties":false}`:       "false",
		`{"type":"object","properties":{"a":{"type":"array","items":{"type":"object"}}},"required":["a"],"additionalProperties":false}`:               "false",
	} {
		s := ts.Start(t, ts.Script{})
		req := ask("grade")
		req.Schema = json.RawMessage(schema)
		mustComplete(t, t.Context(), NewChat(quick(s), "m"), req)
		if body := string(s.Calls()[0].Body); !strings.Contains(body, `"schema":`+schema+`,"strict":`+strict) {
			t.Errorf("want strict %s, sent %s", strict, body)
		}
	}
}

func TestChatPutsARefusedSchemaInThePrompt(t *testing.T) {
	s := ts.Start(t, ts.Script{
		Fault: ts.First(ts.Refuse(400, "", "response_format is unavailable")),
		Reply: func(ts.Call) string { return "```json\n{\"a\": 1}\n```" },
	})
	req := ask("grade")
	req.Schema = json.RawMessage(`{"type":"object"}`)
	resp := mustComplete(t, t.Context(), NewChat(quick(s), "m"), req)
	second := s.Calls()[1]
	if resp.Text != `{"a": 1}` || sent(t, second)["response_format"] != nil || !strings.Contains(second.Prompt(), string(req.Schema)) {
		t.Errorf("got %q after %s", resp.Text, second.Body)
	}
	if req.Messages[0].Content != "grade" {
		t.Error("the caller's message changed")
	}
}

func finished(reason, message string) http.HandlerFunc {
	return ts.Raw(200, `{"choices":[{"finish_reason":"`+reason+`","message":`+message+`}]}`)
}

func TestChatSortsFailures(t *testing.T) {
	const passing, twice, once, fatal = "tried again", "tried once more", "fails the call", "stops the run"
	for name, c := range map[string]struct {
		fault      http.HandlerFunc
		kind, text string
	}{
		"429":                       {ts.Throttle("0"), passing, "slow down"},
		"500":                       {ts.Refuse(500, "", "oops"), passing, "oops"},
		"slow upstream":             {ts.Refuse(504, "", "the request took too long"), passing, "too long"},
		"proxy page":                {ts.Raw(502, "<html>Bad gateway</html>"), passing, "Bad gateway"},
		"bad JSON":                  {ts.Raw(200, `{"choices": [`), passing, "choices"},
		"no choices":                {ts.Raw(200, `{}`), passing, "no choices"},
		"200 with error":            {ts.Refuse(200, "", "upstream overloaded"), passing, "upstream overloaded"},
		"dropped":                   {ts.Drop, passing, "EOF"},
		"failed in mid-reply":       {ts.Raw(200, `{"choices":[{"message":{"content":"Par"},"finish_reason":"error"}]}`), passing, "failed while"},
		"long prompt":               {ts.Refuse(400, "context_length_exceeded", "shorten it"), once, "shorten it"},
		"long prompt as 500":        {ts.Refuse(500, "", "input is too large to process"), once, "too large"},
		"moderated":                 {ts.Refuse(403, "", "input flagged by moderation"), once, "flagged"},
		"error as a string":         {ts.Raw(400, `{"error":"odd role"}`), once, "odd role"},
		"flood":                     {ts.Flood, once, "too large"},
		"reasoning to the end":      {finished("length", `{"content":"<think>Hm"}`), twice, "token limit"},
		"cut by the server":         {finished("length", `{"content":"You live in Gh"}`), twice, "token limit"},
		"cut by a filter":           {finished("content_filter", `{"content":"You lived in Ghent, but"}`), twice, "content filter"},
		"only reasoning":            {finished("stop", `{"content":"","reasoning_content":"Hm"}`), once, "no answer"},
		"only a think block":        {finished("stop", `{"content":"Ghent?</think>"}`), once, "no answer"},
		"only a tool call":          {finished("tool_calls", `{"tool_calls":[{"type":"function"}]}`), once, "called a tool"},
		"out of resources":          {finished("insufficient_system_resource", `{"content":"Gh"}`), passing, "insufficient_system_resource"},
		"over a minute's allowance": {ts.Refuse(429, "rate_limit_exceeded", "Request too large for gpt-4o"), once, "too large"},
		"usage limits":              {ts.Refuse(400, "", "You have reached your specified API usage limits."), fatal, "usage limits"},
		"cause in metadata":         {ts.Raw(400, `{"error":{"message":"Provider returned error","metadata":{"raw":"odd role"}}}`), once, "odd role"},
		"filtered":                  {ts.Raw(200, `{"choices":[{"message":{},"finish_reason":"content_filter"}]}`), once, "content filter"},
		"wrong key":                 {ts.Refuse(401, "", "bad key "+testKey), fatal, "check the key"},
		"masked key":                {ts.Refuse(401, "", "bad key sk-test-01******ghij."), fatal, "bad key [key]."},
		"wrong key as 400":          {ts.Raw(400, `[{"error":{"code":400,"message":"API key not valid."}}]`), fatal, "check the key"},
		"wrong key as 200":          {ts.Raw(200, `{"error":{"code":401,"message":"who are you"}}`), fatal, "check the key"},
		"key at the cut":            {ts.Raw(401, strings.Repeat("x", longestQuote-12)+testKey), fatal, "[key]"},
		"unknown model":             {ts.Refuse(404, "model_not_found", "no such model"), fatal, "model's name"},
		"spent quota":               {ts.Refuse(429, "insufficient_quota", "pay up"), fatal, "quota is spent"},
		"a day's wait":              {ts.Throttle("86400"), fatal, "24h"},
	} {
		t.Run(name, func(t *testing.T) {
			s := ts.Start(t, ts.Script{Fault: ts.Always(c.fault)})
			_, err := NewChat(quick(s), "m").Complete(t.Context(), ask("hello"))
			if err == nil || !strings.Contains(err.Error(), c.text) || strings.Contains(err.Error(), testKey[:10]) {
				t.Fatalf("got %v, want %q and no key", err, c.text)
			}
			calls := map[string]int{passing: 3, twice: 2, once: 1, fatal: 1}[c.kind]
			if errors.Is(err, ErrFatal) != (c.kind == fatal) || len(s.Calls()) != calls {
				t.Errorf("want %q, got %d calls and %v", c.kind, len(s.Calls()), err)
			}
		})
	}
}

func TestChatRecovers(t *testing.T) {
	s := ts.Start(t, ts.Script{Fault: ts.First(ts.Throttle("0"), ts.Refuse(500, "", "oops"), ts.Raw(200, "{"), ts.Refuse(200, "", "busy"), ts.Drop)})
	server := quick(s)
	server.Attempts = 0
	if resp := mustComplete(t, t.Context(), NewChat(server, "m"), ask("hello")); resp.Text != "ok" || len(s.Calls()) != 6 {
		t.Errorf("got %q after %d calls", resp.Text, len(s.Calls()))
	}
}

func TestChatTimesOut(t *testing.T) {
	server := quick(ts.Start(t, ts.Script{Fault: ts.Always(ts.Hang)}))
	server.Timeout = 20 * time.Millisecond
	_, err := NewChat(server, "m").Complete(t.Context(), ask("hello"))
	if !errors.Is(err, retry.ErrTimeout) || errors.Is(err, ErrFatal) || errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestChatStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	s := ts.Start(t, ts.Script{Fault: func(ts.Call) http.HandlerFunc { cancel(); return ts.Hang }})
	if _, err := NewChat(quick(s), "m").Complete(ctx, ask("hello")); !errors.Is(err, context.Canceled) || len(s.Calls()) != 1 {
		t.Errorf("got %v after %d calls", err, len(s.Calls()))
	}
}

func TestChatReadsEveryShapeOfReply(t *testing.T) {
	for message, want := range map[string]string{
		`{"content":[{"type":"text","text":"In "},{"type":"text","text":"Leeds"}]}`: "In Leeds",
		`{"content":"<think>York? No.</think>\nLeeds"}`:                             "Leeds",
		`{"content":"York? No.</think>Leeds"}`:                                      "Leeds",
		`{"content":null,"refusal":"I will not say."}`:                              "I will not say.",
		`{"content":"You sent ` + testKey + `"}`:                                    "You sent [key]",
		`{"content":""}`:                                                            "",
	} {
		s := ts.Start(t, ts.Script{Fault: ts.Always(ts.Raw(200, `{"choices":[{"finish_reason":"stop","message":`+message+`}]}`))})
		resp := mustComplete(t, t.Context(), NewChat(quick(s), "m"), ask("where"))
		if resp.Text != want || resp.Usage.Input != 1+messageOverhead {
			t.Errorf("%s: got %+v, want %q and estimated usage", message, resp, want)
		}
	}
}

func TestChatFollowsNoRedirectToAnotherServer(t *testing.T) {
	other := ts.Start(t, ts.Script{})
	s := ts.Start(t, ts.Script{Fault: ts.Always(http.RedirectHandler(other.URL+"/chat/completions", http.StatusTemporaryRedirect).ServeHTTP)})
	if _, err := NewChat(quick(s), "m").Complete(t.Context(), ask("hello")); !errors.Is(err, ErrFatal) || len(other.Calls()) != 0 {
		t.Errorf("got %v, and the other server had %d calls", err, len(other.Calls()))
	}
}

func TestChatStopsWhenTheServerIsDown(t *testing.T) {
	down := httptest.NewServer(nil)
	down.Close()
	tries := 0
	server := Server{BaseURL: down.URL, Backoff: time.Microsecond, Pace: func(context.Context) error { tries++; return nil }}
	_, err := NewChat(server, "m").Complete(t.Context(), ask("hello"))
	if !errors.Is(err, ErrFatal) || !strings.Contains(err.Error(), "start the server") || tries != firstContactTries {
		t.Errorf("got %v after %d tries", err, tries)
	}
}

func TestChatKeepsAConnectionForEachJob(t *testing.T) {
	const jobs, rounds = 64, 3
	var arrived [rounds]sync.WaitGroup
	for i := range arrived {
		arrived[i].Add(jobs)
	}
	s := ts.Start(t, ts.Script{Reply: func(c ts.Call) string {
		round := &arrived[(c.N-1)/jobs]
		round.Done()
		round.Wait()
		return "ok"
	}})
	c := NewChat(quick(s), "m")
	for range rounds {
		var wg sync.WaitGroup
		for range jobs {
			wg.Go(func() {
				if _, err := c.Complete(t.Context(), ask("hello")); err != nil {
					t.Error(err)
				}
			})
		}
		wg.Wait()
	}
	if n := s.Connections(); n >= 2*jobs {
		t.Errorf("%d jobs opened %d connections", jobs, n)
	}
}
