package mapping_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/internal/fake"
	"github.com/memeval/memeval/agent/mapping"
	"github.com/memeval/memeval/agent/protocol"
	ts "github.com/memeval/memeval/internal/testserver"
	"github.com/memeval/memeval/model"
)

const (
	head = `name: m
url: "{{env.API}}"
env: {API: optional, API_KEY: optional}
headers: {Authorization: "Bearer {{env.API_KEY}}"}
`
	write = `ingest: {request: POST /add, body: {user: "{{user}}", text: "{{unit.text}}"}}
`
	search = `retrieve: {request: GET /find, query: {user: "{{user}}", q: "{{text}}"}, results: hits, text: text, source: id, time: at}
`
	parrot = "My parrot is called Basil."
)

// api is a server that notes each request as "METHOD URI BODY" and replies from a script.
type api struct {
	mu    sync.Mutex
	calls []string
	keys  []string
}

// serve points the variable at a server whose nth reply is the nth of the replies, or the last.
func serve(t *testing.T, variable string, replies ...http.HandlerFunc) *api {
	a := &api{}
	s := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		a.mu.Lock()
		a.calls = append(a.calls, strings.TrimSpace(fmt.Sprintf("%s %s %s", r.Method, r.RequestURI, body)))
		a.keys = append(a.keys, r.Header.Get("Authorization")+r.Header.Get("X-API-Key"))
		reply := replies[min(len(a.calls), len(replies))-1]
		a.mu.Unlock()
		reply(w, r)
	}))
	t.Cleanup(s.Close)
	t.Setenv(variable, s.URL)
	return a
}

func ok(body string) http.HandlerFunc { return ts.Raw(http.StatusOK, body) }

func open(t *testing.T, m *mapping.Mapping, err error) *protocol.Client {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	c, err := m.OpenREST(t.Context(), protocol.Options{Backoff: time.Millisecond})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func openText(t *testing.T, text string) *protocol.Client {
	t.Helper()
	m, err := mapping.Parse("m.yaml", []byte(text))
	return open(t, m, err)
}

func TestValuesAreEncodedAndNeverPasted(t *testing.T) {
	const awkward = "a \"quote\", \\ and\nline {{env.API_KEY}} &user=x#/../reset é"
	t.Setenv("API_KEY", "key-1234")
	a := serve(t, "API", ok(`{"hits": []}`))
	c := openText(t, head+`params: {deep: {default: true, reingest: true}, mode: {default: "1"}}
ingest:
  request: POST /add
  body: {user: "{{user}}", texts: {$each_turn: "<{{turn.content}}>"}, deep: "{{params.deep}}", at: "{{unix}}", fixed: 2}
retrieve: {request: "GET /{{user}}/{{text}}", query: {q: "{{text}}", n: "{{k}}", mode: "{{params.mode}}", at: "{{time}}"}, results: hits, text: text}
`)
	ns, _ := c.Open(t.Context(), "u", agent.Params{"deep": "false"})
	_, err := ns.Ingest(t.Context(), fake.Session("s1", awkward, " "))
	for _, text := range []string{"a/b?c &d=e", ".."} {
		_, failed := fake.Retrieve(t, ns, text)
		err = errors.Join(err, failed)
	}
	texts, _ := json.Marshal([]string{"<" + awkward + ">"})
	want := []string{
		`POST /add {"at":1683554160,"deep":false,"fixed":2,"texts":` + string(texts) + `,"user":"u"}`,
		`GET /u/a%2Fb%3Fc%20&d=e?mode=1&n=4&q=a%2Fb%3Fc+%26d%3De`, `GET /u/%2E%2E?mode=1&n=4&q=..`,
	}
	if diff := cmp.Diff(want, a.calls); diff != "" || err != nil || a.keys[0] != "Bearer key-1234" {
		t.Error(diff, err, a.keys)
	}
}

func TestMappingsThatAreRefusedBeforeAnyCall(t *testing.T) {
	whole := head + write + search
	for text, want := range map[string]string{
		whole + `close: {request: POST /reset, body: {user: "{{user}}"}}`:     "m.yaml:7",
		whole + `open: {request: POST /v1/clear-all}`:                         "wipes every user",
		whole + `close: {request: DELETE /memories}`:                          "could wipe every user",
		head + search + `ingest: {request: POST /add, body: "{{unit.text}}"}`: "users would share one memory",
		whole + `close: {request: "DELETE /m?user={{user}}"}`:                 "under query",
		whole + `close: {request: "DELETE /{{user}}/{{txt}}"}`:                "{{txt}} has no value here",
		whole + `close: {request: "DELETE /{{user}}/{{env.HOME}}"}`:           "{{env.HOME}} has no value here",
		whole + `close: {request: "/{{user}}"}`:                               "a method and a path",
		whole + `resume: {request: "GET /{{user}}", count: n}`:                "durable: true",
		whole + `lookup: {}`: "lookup",
		head + write:         "retrieve or answer",
		strings.Replace(whole, "Bearer {{env.API_KEY}}", "Bearer sk-1", 1):       "belongs in the environment",
		strings.Replace(whole, "API_KEY: optional", "API_KEY: sk-1", 1):          "belongs in the environment",
		strings.Replace(whole, "API_KEY: optional", "API_KEY: required", 1):      "API_KEY is not set",
		strings.Replace(whole, `"{{env.API}}"`, `"http://x/{{env.API_KEY}}"`, 1): "has no value here",
		strings.Replace(whole, "results: hits, ", "", 1):                         "add results",
		strings.Replace(whole, `"{{unit.text}}"`, `{{unit.text}}`, 1):            "m.yaml:5",
	} {
		_, err := mapping.Parse("m.yaml", []byte(text))
		fake.WantError(t, err, want)
	}
}

func TestAWriteIsPolledUntilItIsIndexed(t *testing.T) {
	const polled = `ingest:
  request: POST /{{user}}/add
  wait: {request: "GET /jobs/{{reply.job.id}}", path: state, done: [ready], failed: [broken], every: 1ms, within: %s}
`
	for _, c := range []struct {
		ack, last, within, want string
	}{
		{`{"job":{"id":7}}`, `{"state":"ready"}`, "1h", ""},
		{`{"job":{"id":7}}`, `{"state":"broken"}`, "1h", `failed to index the write: ` + "`" + `{"state":"broken"}`},
		{`{"job":{"id":7}}`, `{"state":"queued"}`, "20ms", "was not indexed within 20ms"},
		{`{"id":7}`, ``, "1h", `{{reply.job.id}} has no value`},
	} {
		a := serve(t, "API", ok(c.ack), ts.Raw(404, "not yet"), ok(`{"state":"queued"}`), ok(c.last))
		_, err := fake.Feed(t, openText(t, head+search+fmt.Sprintf(polled, c.within)), "u").Ingest(t.Context(), fake.Session("s1", parrot))
		if c.want != "" {
			fake.WantError(t, err, c.want)
		} else if err != nil || len(a.calls) != 4 || a.calls[3] != "GET /jobs/7" {
			t.Errorf("%v after %q", err, a.calls)
		}
	}
}

func TestAWriteThatMayHaveBeenStoredIsNotSentTwiceToOneUser(t *testing.T) {
	for name, c := range map[string]struct {
		fault    http.HandlerFunc
		ingest   string
		sameUser bool
	}{
		"dropped":    {ts.Drop, write, false},
		"500":        {ts.Raw(500, "oops"), write, false},
		"error body": {ok(`{"success": false}`), write, false},
		"429":        {ts.Throttle("0"), write, true},
		"idempotent": {ts.Drop, strings.Replace(write, "request", "idempotent: true, request", 1), true},
	} {
		a := serve(t, "API", c.fault, ok("{}"))
		fake.Feed(t, openText(t, head+c.ingest+search), "u", fake.Session("s1", parrot))
		if len(a.calls) != 2 || (a.calls[0] == a.calls[1]) != c.sameUser {
			t.Errorf("%s: %q", name, a.calls)
		}
	}
}

func TestRepliesThatDoNotFitAreQuoted(t *testing.T) {
	t.Setenv("API_KEY", "key-1234")
	for _, c := range []struct {
		reply http.HandlerFunc
		want  string
	}{
		{ok(`{"found": []}`), "no list at \"hits\" in `{\"found\": []}`: correct results"},
		{ok(`{"hits": [{"memory": "x"}]}`), `no text at "text"`},
		{ok(`{"hits": [{"text": "x", "at": "soon"}]}`), `no date at "at"`},
		{ok(`{"hits": [], "error": "index is down"}`), "index is down"},
		{ok(`<html>`), `not JSON: "<html>"`},
		{ts.Raw(403, "key-1234 is revoked"), model.ErrFatal.Error() + `: HTTP 403 Forbidden: "[key] is revoked": check API_KEY`},
	} {
		serve(t, "API", c.reply)
		_, err := fake.Retrieve(t, fake.Feed(t, openText(t, head+write+search), "u"), "x")
		fake.WantError(t, err, c.want)
	}
}

func TestALiveBotNeedsOnlyAChatStep(t *testing.T) {
	a := serve(t, "API", ok(`{"out": {"text": "Basil"}, "used": 9}`))
	c := openText(t, head+`chat: {request: POST /say, body: {from: "{{user}}", message: "{{text}}"}, reply: out.text, input_tokens: used}`)
	reply, err := fake.Feed(t, c, "u", fake.Session("s1", parrot, "Nice.")).(agent.Answerer).Answer(t.Context(), agent.Query{Text: "Who?"})
	if err != nil || reply.Text != "Basil" || reply.Usage.Input != 9 || len(a.calls) != 2 || c.Info().Parts["history"] != "replay" || a.keys[0] != "" {
		t.Errorf("%+v, %v after %q", reply, err, a.calls)
	}
}

// TestShippedMappings holds each to the requests and replies that its makers describe. It is no
// substitute for the real server.
func TestShippedMappings(t *testing.T) {
	const at = `"2023-05-08T13:56:00Z"`
	for name, c := range map[string]struct {
		replies, want []string
		sources       []string
	}{
		"mem0": {
			[]string{`{"results":[]}`, `{"results":[{"id":"9","memory":"Bees","metadata":{"source":"s1","said":` + at + `}}]}`, `{}`},
			[]string{
				`POST /memories {"infer":true,"messages":[{"content":"[Monday 8 May 2023] user: Bees","role":"user"}],"metadata":{"said":` + at + `,"source":"s1"},"user_id":"u"}`,
				`POST /search {"filters":{"user_id":"u"},"query":"What?","top_k":4}`, `DELETE /memories?user_id=u`,
			}, []string{"s1"},
		},
		"hindsight": {
			[]string{`{"success":true}`, `{"results":[{"text":"Bees","document_id":"s1","mentioned_at":"2023-05-08T13:56:00+00:00"}]}`, `{}`},
			[]string{
				`POST /v1/default/banks/u/memories {"async":false,"items":[{"content":"user: Bees","document_id":"s1","timestamp":` + at + `}]}`,
				`POST /v1/default/banks/u/memories/recall {"max_tokens":20000,"query":"What?","types":["world","experience"]}`, `DELETE /v1/default/banks/u`,
			}, []string{"s1"},
		},
		"graphiti": {
			[]string{`{"success":true}`, `[]`, `[{"name":"s1t1"}]`, `{"facts":[{"fact":"Bees","valid_at":` + at + `}]}`, `{}`},
			[]string{
				`POST /messages {"group_id":"u","messages":[{"content":"Bees","name":"s1t1","role":"user","role_type":"user","timestamp":` + at + `}]}`,
				`GET /episodes/u?last_n=1000`, `GET /episodes/u?last_n=1000`, `POST /search {"group_ids":["u"],"max_facts":4,"query":"What?"}`, `DELETE /group/u`,
			}, nil,
		},
	} {
		var replies []http.HandlerFunc
		for _, body := range c.replies {
			replies = append(replies, ok(body))
		}
		a := serve(t, strings.ToUpper(name)+"_URL", replies...)
		t.Setenv(strings.ToUpper(name)+"_API_KEY", "key-1234")
		m, err := mapping.Load(name)
		system := open(t, m, err)
		ns := fake.Feed(t, system, "u", fake.Session("s1", "Bees"))
		reply := fake.WantFound(t, ns, "What?", "Bees")
		err = ns.Close(t.Context())
		if diff := cmp.Diff(c.want, a.calls) + cmp.Diff(c.sources, reply.Sources); diff != "" || err != nil || !reply.Passages[0].Time.Equal(fake.Day) {
			t.Errorf("%s: %s %v %+v", name, diff, err, reply)
		}
		if strings.Contains(fmt.Sprint(system.Info()), "key-1234") {
			t.Errorf("the key is in %+v", system.Info())
		}
	}
}

func TestTheMappingsInTheDocsAreValid(t *testing.T) {
	t.Setenv("MY_KEY", "key-1234")
	page, err := os.ReadFile("../../docs/adapters.md")
	blocks := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllSubmatch(page, -1)
	if err != nil || len(blocks) != 3 {
		t.Fatalf("%d mappings, %v", len(blocks), err)
	}
	for _, block := range blocks {
		if _, err := mapping.Parse("adapters.md", block[1]); err != nil {
			t.Error(err)
		}
	}
}

func TestResumeCountsWhatTheServerHolds(t *testing.T) {
	serve(t, "API", ok(`{"total": 3}`))
	c := openText(t, head+write+search+"durable: true\nresume: {request: 'GET /{{user}}', count: total}")
	if _, held, err := c.Resume(t.Context(), "u", nil, 3); held != 3 || err != nil || !c.Info().Resumes {
		t.Errorf("got %d, %v", held, err)
	}
	// The count would be of turns, and say nothing of sessions.
	if _, _, err := c.Resume(t.Context(), "u", agent.Params{agent.ParamGranularity: "turn"}, 3); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("got %v", err)
	}
}
