package mapping_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/internal/fake"
	"github.com/memeval/memeval/agent/mapping"
	"github.com/memeval/memeval/agent/protocol"
)

// trickle sends a body one byte to a packet, which splits every event and character, and then ends as told.
func trickle(body string, end func(*http.Request)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		for i := range len(body) {
			_, _ = w.Write([]byte{body[i]})
			w.(http.Flusher).Flush()
		}
		if end != nil {
			end(r)
		}
	}
}

func stall(r *http.Request) { <-r.Context().Done() }

func snap(*http.Request) { panic(http.ErrAbortHandler) }

func streamed(t *testing.T, keys string, timeout time.Duration, reply http.HandlerFunc) (agent.Reply, error) {
	a := serve(t, "API", reply)
	m, err := mapping.Parse("m.yaml", []byte(head+`chat: {request: "POST /{{user}}", `+keys+`}`))
	if err != nil {
		t.Fatal(err)
	}
	c, err := m.OpenREST(t.Context(), protocol.Options{Backoff: time.Millisecond, Timeout: timeout})
	if err != nil {
		t.Fatal(err)
	}
	got, err := answer(t, fake.Feed(t, c, "u"), "Who?")
	if len(a.calls) != 1 {
		t.Errorf("the message was sent %d times", len(a.calls))
	}
	return got, err
}

const (
	sse    = "stream: sse, reply: d"
	ndjson = "stream: ndjson, reply: d"
	half   = "data: {\"d\":\"Zoë \"}\n\n"
	whole  = half + "data: {\"d\":\"🦜\"}\n\n"
)

func TestTheTextOfAStreamIsJoined(t *testing.T) {
	for name, c := range map[string]struct{ keys, body string }{
		"plain":               {sse, whole},
		"CRLF and comments":   {sse, "\ufeff: ping\r\n\r\nid: 1\r\ndata:{\"d\":\r\n: within\r\ndata: \"Zoë \"}\r\n\r\ndata: {\"d\":\"🦜\"}\r\n\r\n"},
		"events with no text": {sse, "data: {\"role\":\"ai\"}\n\ndata: ping\n\nevent: tick\n\n" + whole + "data: {\"d\":null,\"error\":null}\n\n"},
		"no last blank line":  {sse, whole[:len(whole)-1]},
		"done":                {sse, whole + "data: [DONE]\n\n" + half},
		"done with no break":  {sse, whole + "data: [DONE]"},
		"filter by name":      {sse + ", filter: message", "event: thought\n" + half + "event: message\n" + half + "event: message\ndata: {\"d\":\"🦜\"}\n\n"},
		"filter by path":      {ndjson + ", filter: {m.node: [say, add], final: true}", `{"d":"x","m":{"node":"say"}}` + "\n" + `{"d":"Zoë 🦜","m":{"node":"add"},"final":true}`},
		"bare text":           {"stream: sse, reply: '@this', until: end", "data: Zoë\n\ndata:  🦜\n\nevent: end\ndata: bye\n\n"},
		"ndjson":              {ndjson + ", until: {done: true}", "{\"d\":\"Zoë \"}\r\n\r\n{\"d\":\"🦜\",\"done\":true}"},
	} {
		if reply, err := streamed(t, c.keys, 0, trickle(c.body, nil)); reply.Text != "Zoë 🦜" || reply.FirstToken <= 0 {
			t.Errorf("%s: %+v, %v", name, reply, err)
		}
	}
}

func TestOtherValuesComeFromTheLastEventThatHasThem(t *testing.T) {
	body := "data: {\"n\":1,\"hits\":[\"a note\"]}\n\n" + whole + "data: {\"n\":9}\n\n"
	reply, err := streamed(t, sse+", output_tokens: n, results: hits, text: '@this'", 0, trickle(body, nil))
	if err != nil || reply.Usage.Output != 9 || len(reply.Passages) != 1 {
		t.Errorf("%+v, %v", reply, err)
	}
}

func TestAStreamThatIsHeldOpenAfterItsEndIsAReply(t *testing.T) {
	if reply, err := streamed(t, sse, 0, trickle(whole+"data: [DONE]\n\n", stall)); reply.Text != "Zoë 🦜" {
		t.Errorf("%+v, %v", reply, err)
	}
}

func TestHalfAReplyIsAFailure(t *testing.T) {
	for want, c := range map[string]struct {
		keys, body string
		end        func(*http.Request)
	}{
		"broke off: unexpected EOF":        {sse, half, snap},
		"raise --timeout":                  {sse, half, stall},
		"before the event that until":      {sse + ", until: end", half, nil},
		"cut short":                        {sse, half + `data: {"d":"b`, nil},
		"in the middle of a line":          {"stream: sse, reply: '@this'", "data: Zo", nil},
		"is not JSON: `{\"d\":`":           {ndjson, "{\"d\":\"Zoë \"}\n{\"d\":", nil},
		`reports an error: "overloaded"`:   {sse, half + "event: error\ndata: overloaded\n\n", nil},
		"an error: `{\"error\":\"full\"}`": {ndjson, "{\"d\":\"Zoë \"}\n{\"error\":\"full\"}\n", nil},
		"an error: `{\"type\":\"error\"}`": {sse, half + "data: {\"type\":\"error\"}\n\n", nil},
		"an error: `{\"kind\":\"oops\"}`":  {sse + ", fails: {kind: oops}", half + "data: {\"kind\":\"oops\"}\n\n", nil},
		"correct reply":                    {sse, "data: {\"token\":\"Zoë\"}\n\n", nil},
		"`{\"d\":\"no stream\"}`":          {sse, `{"d":"no stream"}`, nil},
	} {
		var timeout time.Duration
		if want == "raise --timeout" {
			timeout = 200 * time.Millisecond
		}
		reply, err := streamed(t, c.keys, timeout, trickle(c.body, c.end))
		if fake.WantError(t, err, want); reply.Text != "" {
			t.Errorf("%s: got %q", want, reply.Text)
		}
	}
}
