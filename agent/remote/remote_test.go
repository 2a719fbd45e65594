package remote_test

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/internal/fake"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/agent/remote"
	ts "github.com/memeval/memeval/internal/testserver"
	"github.com/memeval/memeval/model"
)

const parrot = "My parrot is called Basil."

var quick = protocol.Options{Backoff: time.Millisecond}

// serving offers an adapter over HTTP. A request for which fault returns a handler goes there instead.
func serving(a *fake.Adapter, fault func(protocol.Request) http.HandlerFunc) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var req protocol.Request
		if json.NewDecoder(r.Body).Decode(&req) != nil || r.URL.Path != "/bot/"+string(req.Op) {
			http.NotFound(w, r)
		} else if h := fault(req); h != nil {
			h(w, r)
		} else {
			_ = json.NewEncoder(w).Encode(a.Reply(req))
		}
	})
}

func none(protocol.Request) http.HandlerFunc { return nil }

func start(t *testing.T, h http.Handler) *httptest.Server {
	s := httptest.NewServer(h)
	t.Cleanup(func() {
		s.CloseClientConnections()
		s.Close()
	})
	return s
}

func open(t *testing.T, s *httptest.Server, o protocol.Options) *protocol.Client {
	t.Helper()
	c, err := remote.Open(t.Context(), s.URL+"/bot/", o)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAThirdOfCallsFailAndNothingIsLostOrStoredTwice(t *testing.T) {
	a := &fake.Adapter{}
	faults := []http.HandlerFunc{
		ts.Throttle("0"), ts.Raw(500, "oops"), ts.Hang, ts.Raw(200, `{"results": [`), ts.Refuse(200, "overloaded", "busy"), ts.Drop, ts.Raw(200, `{"id":999}`),
	}
	var calls atomic.Int64
	s := start(t, serving(a, func(req protocol.Request) http.HandlerFunc {
		if n := int(calls.Add(1)); n%3 == 0 {
			a.Reply(req) // the server acted, and only its reply went wrong
			return faults[n/3%len(faults)]
		}
		return nil
	}))
	ns := fake.Feed(t, open(t, s, protocol.Options{Backoff: time.Millisecond, Timeout: 500 * time.Millisecond}), "u",
		fake.Session("s1", parrot), fake.Session("s2", "I sail."), fake.Session("s3", "I row."))
	for range 2 * len(faults) {
		if reply := fake.WantFound(t, ns, "parrot", parrot); len(reply.Passages) != 1 {
			t.Fatalf("a session was stored twice: %+v", reply)
		}
	}
}

func TestHowOftenEachFailureIsTried(t *testing.T) {
	for name, c := range map[string]struct {
		op    protocol.Op
		fault http.HandlerFunc
		tries int64
		fatal bool
		want  string
	}{
		"500":            {protocol.Retrieve, ts.Raw(500, "Traceback"), 9, false, `HTTP 500 Internal Server Error: "Traceback"`},
		"error in a 200": {protocol.Retrieve, ts.Raw(200, `{"error":"no index"}`), 3, false, "no index"},
		"invalid":        {protocol.Retrieve, ts.Raw(409, `{"error":"clash","code":"invalid"}`), 1, false, "clash"},
		"flood":          {protocol.Retrieve, ts.Flood, 1, false, "too large"},
		"wrong key":      {protocol.Retrieve, ts.Raw(401, "no such token as t0ken-abc"), 1, true, `as [key]": check MEMEVAL_TOKEN`},
		"long wait":      {protocol.Retrieve, ts.Throttle("86400"), 1, true, "long wait"},
		"unsure chat":    {protocol.Chat, ts.Drop, 1, false, "not sent twice"},
		"refused chat":   {protocol.Chat, ts.Throttle("0"), 9, false, "HTTP 429"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv(remote.TokenVar, "t0ken-abc")
			var tries atomic.Int64
			a := &fake.Adapter{Hello: protocol.Description{Ops: []protocol.Op{protocol.Ingest, protocol.Retrieve, protocol.Chat}}}
			ns := fake.Feed(t, open(t, start(t, serving(a, func(req protocol.Request) http.HandlerFunc {
				if req.Op != c.op {
					return nil
				}
				tries.Add(1)
				return c.fault
			})), quick), "u")
			_, err := fake.Retrieve(t, ns, "x")
			if c.op == protocol.Chat {
				_, err = ns.(agent.Chatter).Chat(t.Context(), agent.Query{Text: "x"})
			}
			fake.WantError(t, err, c.want)
			if tries.Load() != c.tries || errors.Is(err, model.ErrFatal) != c.fatal {
				t.Errorf("tried %d times, want %d; fatal should be %t: %v", tries.Load(), c.tries, c.fatal, err)
			}
		})
	}
}

func TestAServerThatCameBackIsNotAnsweredFromAsIfIntact(t *testing.T) {
	for _, durable := range []bool{false, true} {
		a := &fake.Adapter{Hello: protocol.Description{Ops: []protocol.Op{protocol.Ingest, protocol.Retrieve}}}
		if durable {
			a.Hello.Ops = append(a.Hello.Ops, protocol.Resume)
		}
		s := start(t, serving(a, none))
		// Pace is called before each try, so the server returns after some have found it away.
		triesUntilBack := -1
		o := quick
		o.Pace = func(context.Context) error {
			if triesUntilBack--; triesUntilBack != 0 {
				return nil
			}
			listener, err := net.Listen("tcp", s.Listener.Addr().String())
			back := &httptest.Server{Listener: listener, Config: &http.Server{Handler: serving(a, none)}}
			if err == nil {
				back.Start()
				t.Cleanup(back.Close)
			}
			return err
		}
		ns := fake.Feed(t, open(t, s, o), "u", fake.Session("s1", parrot))
		s.Close()
		if triesUntilBack = 4; !durable {
			a.Forget()
		}
		fake.WantFound(t, ns, "parrot", parrot)
		if fedAgain := len(a.Requests(protocol.Ingest)) == 2; fedAgain == durable {
			t.Errorf("durable=%t, and fed again=%t", durable, fedAgain)
		}
	}
}

func TestAddressesThatLeadNowhere(t *testing.T) {
	live, gone := start(t, serving(&fake.Adapter{}, none)), start(t, http.NotFoundHandler())
	gone.Close()
	elsewhere := start(t, http.RedirectHandler(live.URL+"/bot/hello", http.StatusTemporaryRedirect))
	for address, want := range map[string]string{
		live.URL + "/other":              "does not speak memeval's protocol",
		gone.URL:                         "start the server",
		elsewhere.URL:                    "redirect not followed",
		live.URL + "/bot?key=s3cret-key": "give the key in the environment",
		strings.Replace(live.URL, "//", "//me:s3cret-key@", 1): "give the key in the environment",
	} {
		_, err := remote.Open(t.Context(), address, quick)
		if fake.WantError(t, err, want); strings.Contains(err.Error(), "s3cret") {
			t.Errorf("the key is in %v", err)
		}
	}
}
