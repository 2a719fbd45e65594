// Package testserver owns the OpenAI-compatible servers that tests talk to: a scripted one for
// faults and arithmetic, and the address of a real llama.cpp server.
package testserver

import (
	"encoding/json"
	"hash/fnv"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/memeval/memeval/chat"
)

const dimensions = 64

// Call is one request that the server received.
type Call struct {
	// N counts the server's calls from 1.
	N      int            `json:"-"`
	Path   string         `json:"-"`
	Query  string         `json:"-"`
	Header http.Header    `json:"-"`
	Body   []byte         `json:"-"`
	Model  string         `json:"model"`
	User   string         `json:"user"`
	Chat   []chat.Message `json:"messages"`
	// Input holds the texts of an embedding call.
	Input []string `json:"input"`
}

// Prompt returns the text of all the call's messages.
func (c Call) Prompt() string {
	texts := make([]string, len(c.Chat))
	for i, m := range c.Chat {
		texts[i] = m.Content
	}
	return strings.Join(texts, "\n")
}

// Script says how a server behaves. Its functions may be called concurrently.
type Script struct {
	// Key, when set, is the only key that the server accepts.
	Key string
	// Reply returns the text of a chat reply. Nil replies "ok".
	Reply func(Call) string
	// Fault returns the handler that takes a call over, or nil to let it be answered.
	Fault func(Call) http.HandlerFunc
}

// Server is a scripted server on loopback. It counts a word as a token, and embeds a text as a bag
// of hashed words.
type Server struct {
	// URL is the base URL, ending in /v1.
	URL string

	script      Script
	connections atomic.Int64
	open        atomic.Int64
	mu          sync.Mutex
	calls       []Call
}

// Start starts a server that stops when the test ends.
func Start(t testing.TB, script Script) *Server {
	s := &Server{script: script}
	server := httptest.NewUnstartedServer(http.HandlerFunc(s.serve))
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		switch state {
		case http.StateNew:
			s.connections.Add(1)
			s.open.Add(1)
		case http.StateClosed:
			s.open.Add(-1)
		}
	}
	server.Start()
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	s.URL = server.URL + "/v1"
	return s
}

// Calls returns the requests so far, those that met a fault included.
func (s *Server) Calls() []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls)
}

// Connections returns how many connections clients have opened.
func (s *Server) Connections() int { return int(s.connections.Load()) }

// Settle waits until the calls of a client that has exited have all been read.
func (s *Server) Settle() {
	// Connections are accepted in order, so once this one is answered every earlier one counts as open.
	if resp, err := (&http.Client{Transport: &http.Transport{DisableKeepAlives: true}}).Get(s.URL); err == nil {
		_ = resp.Body.Close() // nothing was wanted from it
	}
	for s.open.Load() > 0 {
		time.Sleep(time.Millisecond)
	}
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	call := Call{Path: r.URL.Path, Query: r.URL.RawQuery, Header: r.Header, Body: body}
	if err != nil || json.Unmarshal(body, &call) != nil {
		Refuse(http.StatusBadRequest, "invalid_json", "the body is not a request")(w, r)
		return
	}
	s.mu.Lock()
	call.N = len(s.calls) + 1
	s.calls = append(s.calls, call)
	s.mu.Unlock()
	s.handler(call)(w, r)
}

func (s *Server) handler(call Call) http.HandlerFunc {
	if key := strings.TrimPrefix(call.Header.Get("Authorization"), "Bearer "); s.script.Key != "" && key != s.script.Key {
		// Quoting the key lets a test see whether a client passes it on.
		return Refuse(http.StatusUnauthorized, "invalid_api_key", "Incorrect API key provided: "+key)
	}
	if s.script.Fault != nil {
		if fault := s.script.Fault(call); fault != nil {
			return fault
		}
	}
	switch call.Path {
	case "/v1/chat/completions":
		return s.complete(call)
	case "/v1/embeddings":
		return embed(call)
	}
	return http.NotFound
}

type object = map[string]any

func (s *Server) complete(call Call) http.HandlerFunc {
	text := "ok"
	if s.script.Reply != nil {
		text = s.script.Reply(call)
	}
	return reply(http.StatusOK, object{
		"choices": []object{{"message": chat.Message{Role: chat.Assistant, Content: text}, "finish_reason": "stop"}},
		"usage":   object{"prompt_tokens": len(strings.Fields(call.Prompt())), "completion_tokens": len(strings.Fields(text))},
	})
}

// embed sends vectors last first and unscaled, as the API allows.
func embed(call Call) http.HandlerFunc {
	var data []object
	total := 0
	for i, text := range slices.Backward(call.Input) {
		vector := make([]float32, dimensions)
		vector[0] = 0.5
		for word := range strings.FieldsSeq(strings.ToLower(text)) {
			h := fnv.New32a()
			_, _ = io.WriteString(h, strings.Trim(word, ".,:;!?")) // a hash accepts every write
			vector[h.Sum32()%dimensions]++
			total++
		}
		data = append(data, object{"index": i, "embedding": vector})
	}
	return reply(http.StatusOK, object{"data": data, "usage": object{"prompt_tokens": total}})
}

func reply(status int, body any) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(body) // a client that has gone is the test's business
	}
}
