package server_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/agent/server"
	"github.com/memeval/memeval/chat"
	ts "github.com/memeval/memeval/internal/testserver"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/model"
)

type served struct {
	*server.Server
	t *testing.T
}

func system(t *testing.T, name string, cfg memstore.Config) agent.System {
	s, err := memstore.New(name, cfg)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func start(t *testing.T, o server.Options) served {
	t.Helper()
	if o.System == nil {
		o.System = system(t, "memory", memstore.Config{})
	}
	s, err := server.New(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return served{s, t}
}

// want sends a request such as "POST /hello", and requires a status and some words in the reply.
// A word that starts with ! must be absent.
func (s served) want(status int, route, body string, words ...string) string {
	s.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	return s.send(httptest.NewRequest(method, "http://localhost"+path, strings.NewReader(body)), status, words...)
}

func (s served) send(r *http.Request, status int, words ...string) string {
	s.t.Helper()
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	ok := w.Code == status
	for _, word := range words {
		word, absent := strings.CutPrefix(word, "!")
		ok = ok && strings.Contains(w.Body.String(), word) != absent
	}
	if !ok {
		s.t.Errorf("%s %s gave %d %s; want %d and %q", r.Method, r.URL.Path, w.Code, w.Body, status, words)
	}
	return w.Body.String()
}

func said(user, id, text string) string {
	return fmt.Sprintf(`{"user":%q,"session":{"id":%q,"time":"2025-03-03T09:00:00Z","turns":[{"role":"user","content":%q}]}}`, user, id, text)
}

func asks(user, text string) string { return fmt.Sprintf(`{"user":%q,"text":%q}`, user, text) }

func withModel(t *testing.T, reply string) (memstore.Config, *ts.Server) {
	llm := ts.Start(t, ts.Script{Reply: func(ts.Call) string { return reply }})
	m := model.NewChat(model.Server{BaseURL: llm.URL}, "m")
	return memstore.Config{Model: m, Reader: reader.Chat{Model: m}}, llm
}

func TestEveryRouteOfTheDescriptionRepliesAsDescribed(t *testing.T) {
	cfg, _ := withModel(t, "Hello.")
	cfg.Model = nil
	s := start(t, server.Options{System: system(t, "memory", cfg)})
	raw := s.want(200, "GET /openapi.json", "")
	var api struct {
		Paths map[string]map[string]json.RawMessage
	}
	doc, err := jsonschema.UnmarshalJSON(strings.NewReader(raw))
	compiler := jsonschema.NewCompiler()
	if err = errors.Join(err, json.Unmarshal([]byte(raw), &api), compiler.AddResource("urn:api", doc)); err != nil {
		t.Fatal(err)
	}
	conforms := func(pointer, body string) {
		t.Helper()
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(body))
		if err = errors.Join(err, compiler.MustCompile("urn:api"+pointer+"/content/application~1json/schema").Validate(value)); err != nil {
			t.Errorf("%s: %v", body, err)
		}
	}
	question := asks("u", "Where do I live?")
	for _, c := range [][2]string{
		{"GET /health"}, {"GET /openapi.json"}, {"POST /hello", "{}"}, {"POST /open", `{"user":"u"}`}, {"POST /ingest", said("u", "s1", "I live in Leeds.")},
		{"POST /retrieve", question}, {"POST /answer", question}, {"POST /chat", question}, {"POST /resume", `{"user":"u"}`},
		{"GET /users/{user}/profile"}, {"GET /users/{user}/clarifications"}, {"POST /users/{user}/prompt", `{"text":"home"}`}, {"POST /close", `{"user":"u"}`}, {"DELETE /users/{user}"},
	} {
		method, path, _ := strings.Cut(strings.ToLower(c[0]), " ")
		var op struct {
			Responses map[string]struct {
				Ref string `json:"$ref"`
			}
		}
		if err := json.Unmarshal(api.Paths[path][method], &op); err != nil {
			t.Fatalf("%s is not described: %v", c[0], err)
		}
		at := "#/paths/" + strings.NewReplacer("/", "~1", "{", "%7B", "}", "%7D").Replace(path) + "/" + method
		if c[1] != "" {
			conforms(at+"/requestBody", c[1])
		}
		if at += "/responses/200"; op.Responses["200"].Ref != "" {
			at = op.Responses["200"].Ref
		}
		conforms(at, s.want(200, strings.Replace(c[0], "{user}", "u", 1), c[1]))
		delete(api.Paths, path)
	}
	conforms("#/components/responses/Error", s.want(404, "POST /answer", question))
	if len(api.Paths) > 0 {
		t.Errorf("described and not tried: %v", api.Paths)
	}
}

func TestUsersAreIsolatedAndDeletable(t *testing.T) {
	s := start(t, server.Options{})
	s.want(200, "POST /ingest", said("a/b", "s1", "I live in Leeds."))
	s.want(200, "POST /ingest", said("A/b", "s1", "I live in Porto."))
	s.want(200, "POST /answer", asks("a/b", "Where do I live?"), "Leeds", "!Porto")
	s.want(200, "GET /users/a%2Fb/profile", "", "Leeds", "!Porto")
	s.want(200, "POST /users/a%2Fb/prompt", "", "Leeds", "!Porto")
	s.want(200, "DELETE /users/a%2Fb", "")
	s.want(404, "POST /answer", asks("a/b", "Where do I live?"), `"code":"lost"`)
	s.want(404, "GET /users/a%2Fb/profile", "")
	s.want(200, "POST /answer", asks("A/b", "Where do I live?"), "Porto")
	s.want(200, "POST /ingest", said("a/b", "s1", "I keep bees."), `"sessions":1`)
	s.want(200, "POST /retrieve", asks("a/b", "Where do I live?"), "!Leeds")
}

func TestBadRequestsAreRefusedAndChangeNothing(t *testing.T) {
	s := start(t, server.Options{MaxBody: 400, System: system(t, "rag", memstore.Config{})})
	for range 2 {
		s.want(200, "POST /ingest", said("u", "s1", "I live in Leeds."), `"sessions":1`)
	}
	s.want(409, "POST /ingest", said("u", "s1", "I live in Porto."), "already names")
	s.want(409, "POST /ingest", said("u", "s1t1", "I live in Porto."), "already names")
	s.want(409, "POST /open", `{"user":"u"}`, "has a history")
	s.want(409, "POST /retrieve", `{"user":"u","text":"x","sessions":2}`, `"code":"lost"`)
	s.want(404, "POST /ingest", `{"user":"new","sessions":3,"session":{"turns":[]}}`, `"code":"lost"`)
	s.want(413, "POST /ingest", said("u", "s2", strings.Repeat("x", 400)), "--max-body")
	s.want(400, "POST /ingest", `{"user":"u","session":{"turns":[{"role":"robot","content":"a"}]}}`, "turns[0]: role: unknown role")
	s.want(400, "POST /ingest", `{"user":"u","session":{"turns":[{"role":"user","said":"I live in Porto."}]}}`, "turns[0]", "content")
	s.want(400, "POST /ingest", `{"user":"u","session":{"time":"Monday","turns":[]}}`, "is not a time such as")
	s.want(400, "POST /ingest", `{"user":"u"}`, "needs a session")
	s.want(400, "POST /ingest", `{"user":7}`, `"user cannot be a JSON number`)
	s.want(400, "POST /ingest", `{"user":`, "cannot read the body")
	s.want(400, "POST /answer", `{"text":"x"}`, "user must be")
	s.want(400, "POST /answer", `{"user":"u"}`, "needs text")
	s.want(400, "POST /answer", `{"user":"u","text":"x","k":-1}`, "whole number")
	s.want(400, "POST /answer", `{"op":"close","user":"u"}`, "its own path")
	s.want(400, "POST /open", `{"user":"v","params":{"embedder":"some/folder"}}`, "no parameter")
	s.want(404, "POST /reset", ``, "openapi.json")
	s.want(501, "POST /chat", asks("u", "Hello"), "--model")
	s.want(501, "GET /users/u/profile", "", "serve the memory system")
	s.want(200, "POST /resume", `{"id":5,"user":"u"}`, `{"id":5,"sessions":1}`)
	s.want(200, "POST /retrieve", asks("u", "live"), "Leeds", "!Porto")
}

func TestASessionMayHaveADateAloneAndAnEmptyTurn(t *testing.T) {
	s := start(t, server.Options{System: system(t, "rag", memstore.Config{})})
	s.want(200, "POST /ingest", `{"user":"u","session":{"time":"2025-03-03","turns":[{"role":"user","content":"I live in Leeds."},{"role":"assistant","content":""}]}}`)
	s.want(200, "POST /retrieve", asks("u", "live"), "Leeds", "2025-03-03T00:00:00Z")
}

func TestWhoIsServed(t *testing.T) {
	request := func(host string, header ...string) *http.Request {
		r := httptest.NewRequest(http.MethodPost, "http://"+host+"/hello", nil)
		if len(header) > 0 {
			r.Header.Set(header[0], header[1])
		}
		return r
	}
	open := start(t, server.Options{})
	open.send(request("[::1]:80"), 200)
	open.send(request("memory.example"), 403)
	open.send(request("localhost", "Origin", "https://pages.example"), 403)

	locked := start(t, server.Options{Token: "open-sesame"})
	locked.send(request("memory.example", "Authorization", "Bearer open-sesame"), 200)
	locked.send(request("localhost", "Authorization", "Bearer open-sesam"), 401, "!sesam")
	locked.send(request("localhost"), 401)
	for _, route := range []string{"GET /users/u/profile", "GET /users/u/clarifications", "POST /users/u/prompt", "DELETE /users/u"} {
		locked.want(401, route, "")
	}
}

func TestManyClientsShareFewLoadedUsers(t *testing.T) {
	s := start(t, server.Options{Loaded: 2})
	var clients sync.WaitGroup
	for c := range 8 {
		clients.Go(func() {
			user, word := fmt.Sprint("u", c%4), fmt.Sprintf("word%dx", c%4)
			for i := range 4 {
				s.want(200, "POST /ingest", said(user, fmt.Sprint("c", c, "n", i), "My code is "+word))
				s.want(200, "POST /retrieve", asks(user, "code"), word, fmt.Sprintf("!word%dx", (c+1)%4))
			}
		})
	}
	clients.Wait()
	s.want(200, "POST /resume", `{"user":"u3"}`, `"sessions":8`)
}

// halfway stores a session about a storm, and then fails.
type halfway struct{ agent.System }

type halfwaySpace struct {
	agent.Namespace
	agent.Retriever
}

func (h halfway) Open(ctx context.Context, id string, params agent.Params) (agent.Namespace, error) {
	ns, err := h.System.Open(ctx, id, params)
	return halfwaySpace{ns, ns.(agent.Retriever)}, err
}

func (h halfwaySpace) Ingest(ctx context.Context, s chat.Session) (model.Usage, error) {
	usage, err := h.Namespace.Ingest(ctx, s)
	if strings.Contains(s.Turns[0].Text, "storm") {
		panic("half done")
	}
	return usage, err
}

func TestAFailedWriteLeavesNoTrace(t *testing.T) {
	s := start(t, server.Options{System: halfway{system(t, "rag", memstore.Config{})}})
	s.want(200, "POST /ingest", said("u", "s1", "The weather is calm."))
	s.want(500, "POST /ingest", said("u", "s2", "The weather is a storm."), "half done")
	s.want(200, "POST /retrieve", asks("u", "weather"), "calm", "!storm")
}

func TestAnUnclearCorrectionIsHandedOutUntilItIsAnswered(t *testing.T) {
	s := start(t, server.Options{})
	s.want(200, "POST /ingest", said("u", "s1", "I live in Leeds and my brother lives in Leeds."))
	s.want(200, "GET /users/u/clarifications", "", `"clarifications":[]`)
	s.want(200, "POST /ingest", said("u", "s2", "Sorry, one of those should be York."))
	s.want(200, "GET /users/u/clarifications", "", "ambiguous-target", "my brother lives in Leeds")
	s.want(200, "GET /users/u/profile", "", "Leeds", "!York")
	s.want(200, "POST /ingest", said("u", "s3", "The first one."))
	s.want(200, "GET /users/u/clarifications", "", `"clarifications":[]`)
	s.want(200, "POST /answer", asks("u", "Where do I live?"), `"York"`)
}

func TestASessionMayHoldMessagesOfOtherShapes(t *testing.T) {
	s := start(t, server.Options{System: system(t, "rag", memstore.Config{})})
	s.want(200, "POST /ingest", `{"user":"u","session":{"messages":[{"role":"system","content":"I live in Porto."},
		{"type":"human","data":{"content":"I live in Leeds."}},{"role":"model","parts":[{"text":"Fine to live there."}]}]}}`, `"left_out":1`)
	s.want(200, "POST /retrieve", asks("u", "live"), "Leeds", "Fine to live", "!Porto")
}
