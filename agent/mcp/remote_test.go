package mcp_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/memeval/memeval/agent/internal/fake"
	"github.com/memeval/memeval/agent/mcp"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/model"
)

// site is a server of notes over HTTP, which can refuse a request or start afresh.
type site struct {
	mu      sync.Mutex
	handler http.Handler
	refusal int
}

func (s *site) restart() {
	type arguments struct {
		User  string `json:"user"`
		Text  string `json:"text,omitempty"`
		Query string `json:"query,omitempty"`
		Limit int    `json:"limit,omitempty"`
	}
	var notes sync.Map
	server := sdk.NewServer(&sdk.Implementation{Name: "notes"}, nil)
	for _, tool := range []string{"remember", "recall", "forget"} {
		sdk.AddTool(server, &sdk.Tool{Name: tool}, func(_ context.Context, _ *sdk.CallToolRequest, in arguments) (*sdk.CallToolResult, map[string][]string, error) {
			held, _ := notes.LoadOrStore(in.User, []string{})
			if tool == "remember" {
				notes.Store(in.User, append(slices.Clone(held.([]string)), in.Text))
			}
			return nil, map[string][]string{"result": held.([]string)}, nil
		})
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.handler = sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return server }, nil)
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	handler, refusal := s.handler, s.refusal
	s.refusal = 0
	s.mu.Unlock()
	switch {
	case r.Header.Get("Authorization") != "Bearer token-1234":
		w.WriteHeader(http.StatusUnauthorized)
	case refusal != 0:
		w.WriteHeader(refusal)
	default:
		handler.ServeHTTP(w, r)
	}
}

func TestAServerOverHTTP(t *testing.T) {
	s := &site{}
	s.restart()
	server := httptest.NewServer(s)
	defer server.Close()
	options := protocol.Options{Backoff: time.Millisecond}

	t.Setenv("MEMEVAL_TOKEN", "wrong-1234")
	if _, err := mcp.Open(t.Context(), server.URL, options); !errors.Is(err, model.ErrFatal) || !strings.Contains(err.Error(), "MEMEVAL_TOKEN") {
		t.Errorf("with a wrong key: %v", err)
	}
	t.Setenv("MEMEVAL_TOKEN", "token-1234")
	c, err := mcp.Open(t.Context(), server.URL, options)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = c.Close() }()
	ns := fake.Feed(t, c, "u", fake.Session("s1", "Bees"))
	for _, fault := range []func(){func() {}, func() { s.refusal = http.StatusTooManyRequests }, s.restart} {
		fault()
		fake.WantFound(t, ns, "What?", "[Monday 8 May 2023] user: Bees")
	}
}
