package mapping_test

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/internal/fake"
	"github.com/memeval/memeval/agent/mapping"
	ts "github.com/memeval/memeval/internal/testserver"
	"github.com/memeval/memeval/model"
)

const threaded = `session: {request: POST /threads, body: {user: "{{user}}"}, keep: {thread: thread.id}}
chat: {request: "POST /threads/{{kept.thread}}/messages", body: {message: "{{text}}"}, stream: sse, reply: delta}
`

func answer(t *testing.T, ns agent.Namespace, text string) (agent.Reply, error) {
	return ns.(agent.Answerer).Answer(t.Context(), agent.Query{Text: text})
}

func TestEachSessionAndEachQuestionHasAThreadOfItsOwn(t *testing.T) {
	said, ended := ok("data: {\"delta\":\"Basil\"}\n\n"), ok(`{"job":4}`)
	a := serve(t, "API", ok(`{"thread":{"id":"a/1"}}`), said, said, ended, ok(`{"state":"busy"}`), ok(`{"state":"done"}`),
		ok(`{"thread":{"id":2}}`), said, ended, ok(`{"state":"done"}`))
	c := openText(t, head+threaded+`session_end:
  request: POST /threads/{{kept.thread}}/end
  body: {session: "{{session.id}}"}
  wait: {request: "GET /jobs/{{reply.job}}", path: state, done: [done], every: 1ms}
`)
	reply, err := answer(t, fake.Feed(t, c, "u", fake.Session("s1", "One", "Yes?", "Two")), "Who?")
	want := []string{
		`POST /threads {"user":"u"}`, `POST /threads/a%2F1/messages {"message":"One"}`, `POST /threads/a%2F1/messages {"message":"Two"}`,
		`POST /threads/a%2F1/end {"session":"s1"}`, `GET /jobs/4`, `GET /jobs/4`,
		`POST /threads {"user":"u"}`, `POST /threads/2/messages {"message":"Who?"}`, `POST /threads/2/end {"session":"q1"}`, `GET /jobs/4`,
	}
	if diff := cmp.Diff(want, a.calls); diff != "" || err != nil || reply.Text != "Basil" || c.Info().SharesThread {
		t.Error(diff, reply, err, c.Info())
	}
}

func TestAThreadThatTheFirstReplyNamesLastsForOneSession(t *testing.T) {
	a := serve(t, "API", ok(`{"text":"Hm","thread":"t1"}`))
	c := openText(t, head+`chat: {request: POST /say, body: {user: "{{user}}", thread: "{{kept.thread}}"}, reply: text, keep: {thread: thread}}`)
	_, err := answer(t, fake.Feed(t, c, "u", fake.Session("s1", "One", "Yes?", "Two")), "Who?")
	want := []string{`POST /say {"user":"u"}`, `POST /say {"thread":"t1","user":"u"}`, `POST /say {"user":"u"}`}
	if diff := cmp.Diff(want, a.calls); diff != "" || err != nil || c.Info().SharesThread {
		t.Error(diff, err, c.Info())
	}
}

func TestAMappingWithNoThreadsSaysSo(t *testing.T) {
	serve(t, "API", ok("{}"))
	for body, shares := range map[string]bool{`"{{user}}"`: true, `"{{user}}-{{session.id}}"`: false} {
		if got := openText(t, head+`chat: {request: POST /say, reply: text, body: `+body+`}`).Info().SharesThread; got != shares {
			t.Errorf("with %s, SharesThread is %t", body, got)
		}
	}
}

func TestAKeptValueNamesTheUserOnlyIfItsCallDid(t *testing.T) {
	anonymous := strings.Replace(threaded, `body: {user: "{{user}}"}, `, "", 1)
	for text, want := range map[string]string{
		anonymous: "users would share one memory",
		strings.Replace(anonymous, "{{text}}", "{{user}}", 1) + `close: {request: "DELETE /{{kept.thread}}"}`:                             "could wipe every user",
		strings.Replace(threaded, "{{text}}", "{{kept.thred}}", 1):                                                                        "{{kept.thred}} has no value here",
		strings.Replace(threaded, "sse", "events", 1):                                                                                     "use sse or ndjson",
		strings.Replace(threaded, "stream: sse", "until: end", 1):                                                                         "are for a stream",
		write + search + "durable: true\nopen: {request: 'POST /{{user}}', keep: {id: id}}\nresume: {request: 'GET /{{user}}', count: n}": "keep id here too",
	} {
		_, err := mapping.Parse("m.yaml", []byte(head+text))
		fake.WantError(t, err, want)
	}
}

func TestACallIsNotMadeWithoutTheValueThatNamesItsUser(t *testing.T) {
	a := serve(t, "API", ok(`{"thread":{}}`))
	ns := fake.Feed(t, openText(t, head+threaded+`close: {request: DELETE /threads, query: {id: "{{kept.thread}}"}}`), "u")
	_, err := answer(t, ns, "Who?")
	fake.WantError(t, err, `no value at "thread.id"`, "correct keep")
	fake.WantError(t, ns.Close(t.Context()), "none has been kept yet")
	if len(a.calls) != 1 {
		t.Errorf("%q", a.calls)
	}
}

func TestAServerSaysWhatItStillHolds(t *testing.T) {
	serve(t, "API", ok(`{"docs":[{"id":"s2"},{"id":"s3"}]}`), ok(`{"docs":[]}`), ok(`{}`))
	holder := fake.Feed(t, openText(t, head+write+search+`holds: {request: "GET /{{user}}", sources: "docs.#.id"}`), "u").(agent.Holder)
	for _, want := range [][]string{{"s2", "s3"}, {}} {
		if got, err := holder.Holds(t.Context()); !cmp.Equal(got, want) {
			t.Errorf("got %#v, %v, want %q", got, err, want)
		}
	}
	_, err := holder.Holds(t.Context())
	fake.WantError(t, err, "correct sources")
}

func TestAFactThatHasEndedSaysWhen(t *testing.T) {
	serve(t, "GRAPHITI_URL", ok(`{"facts":[{"fact":"Lives in Turin","invalid_at":"2023-05-08T00:00:00Z"},{"fact":"Lives in Bern","invalid_at":null}]}`))
	m, err := mapping.Load("graphiti")
	found := fake.WantFound(t, fake.Feed(t, open(t, m, err), "u"), "Where?", "Lives in Turin (true until 8 May 2023)")
	if found.Passages[1].Text != "Lives in Bern" {
		t.Error(found)
	}
}

func TestAQueueThatHasDiedStopsTheRun(t *testing.T) {
	serve(t, "API", ok(`{}`), ok(`["s1t0"]`))
	c := openText(t, head+search+`ingest: {request: "POST /{{user}}", wait: {request: GET /done, path: "@this", done: [s1t1], every: 1ms, stalled: 20ms}}`)
	_, err := fake.Feed(t, c, "u").Ingest(t.Context(), fake.Session("s1", parrot))
	fake.WantError(t, err, model.ErrFatal.Error(), "queue seems to have died")
}

func TestAKeyThatMayNotDeleteDoesNotStopTheRun(t *testing.T) {
	serve(t, "MEM0_URL", ts.Raw(http.StatusForbidden, "admin only"))
	m, err := mapping.Load("mem0")
	if err := fake.Feed(t, open(t, m, err), "u").Close(t.Context()); !errors.Is(err, errors.ErrUnsupported) || errors.Is(err, model.ErrFatal) {
		t.Error(err)
	}
}
