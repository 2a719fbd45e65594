package chatbot_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/chatbot"
	"github.com/memeval/memeval/agent/internal/fake"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/model"
)

const (
	begun = `data: {"choices":[{"delta":{"role":"assistant"}}]}` + "\r\n\r\n: ping\n\n" + `data: {"choices":[{"delta":{"content":"Ba"}}]}` + "\n\n"
	ended = `data: {"choices":[{"delta":{"content":"sil"},"finish_reason":"stop"}]}` + "\n\n" +
		`data: {"choices":[],"usage":{"prompt_tokens":7,"completion_tokens":2}}` + "\n\ndata: [DONE]\n\n"
)

// askStream asks an endpoint that gives the refusal, if any, to a request that is not for a stream.
func askStream(t *testing.T, refusal, events string, params agent.Params) (agent.Reply, error) {
	s := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); refusal != "" && !strings.Contains(string(body), `"stream":true`) {
			http.Error(w, `{"detail":"`+refusal+`"}`, http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "text/event-stream; charset=utf-8")
		_, _ = io.WriteString(w, events)
	}))
	defer s.Close()
	c, err := chatbot.Open(t.Context(), model.Server{BaseURL: s.URL}, "bot", protocol.Options{Attempts: 2, Backoff: time.Millisecond})
	if err != nil {
		t.Fatal(err)
	}
	return fake.Feed(t, c, "u").(agent.Answerer).Answer(t.Context(), agent.Query{Text: "Who?", Params: params})
}

func TestAnEndpointThatOnlyStreams(t *testing.T) {
	for refusal, params := range map[string]agent.Params{"": nil, "Only streaming is supported": nil, "no": {"stream": "true"}} {
		reply, err := askStream(t, refusal, begun+ended, params)
		if reply.Text != "Basil" || reply.Usage != (model.Usage{Input: 7, Output: 2}) || reply.FirstToken <= 0 {
			t.Errorf("refusing with %q: %+v, %v", refusal, reply, err)
		}
	}
}

func TestHalfAStreamIsAFailure(t *testing.T) {
	for want, rest := range map[string]string{
		"the stream broke off": "",
		"overloaded":           `data: {"error":{"message":"overloaded"}}` + "\n\ndata: [DONE]\n\n",
		"out of memory":        "event: error\ndata: out of memory\n\n" + ended,
	} {
		_, err := askStream(t, "", begun+rest, nil)
		fake.WantError(t, err, want)
	}
}
