package protocol_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/internal/fake"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/fuzztest"
)

const parrot = "My parrot is called Basil."

func connect(t testing.TB, reply fake.Transport, o protocol.Options) *protocol.Client {
	t.Helper()
	c, err := protocol.Connect(t.Context(), reply, protocol.Origin{Name: "test", Address: "test"}, o)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// sending replies to one operation with a fixed line, and to the rest as an adapter of all operations.
func sending(op protocol.Op, line string) fake.Transport {
	a := &fake.Adapter{Hello: protocol.Description{Ops: []protocol.Op{protocol.Ingest, protocol.Retrieve, protocol.Answer}}}
	return func(req protocol.Request) protocol.Response {
		if req.Op != op {
			return a.Reply(req)
		}
		resp, err := protocol.Decode([]byte(line))
		if err != nil {
			return protocol.Response{Error: protocol.Loose(err.Error())}
		}
		return resp
	}
}

func TestTheExchangeOnTheProtocolPageIsTheRealOne(t *testing.T) {
	page, err := os.ReadFile("../../docs/protocol.md")
	if err != nil {
		t.Fatal(err)
	}
	lines := regexp.MustCompile(`(?m)^[<>] (\{.*)$`).FindAllSubmatch(page, -1)
	if len(lines) != 10 {
		t.Fatalf("the page has %d lines of exchange, want 10", len(lines))
	}
	c := connect(t, func(req protocol.Request) protocol.Response {
		resp, err := protocol.Decode(lines[1][1])
		req.ID = resp.ID
		if sent, _ := json.Marshal(req); err != nil || string(sent) != string(lines[0][1]) {
			t.Errorf("sent %s, and the page has %s (%v)", sent, lines[0][1], err)
		}
		lines = lines[2:]
		return resp
	}, protocol.Options{})
	ns := fake.Feed(t, c, "memeval-k3x", fake.Session("s1", parrot, "What a fine name."))
	asked, _ := protocol.ParseTime("2023-06-01T09:00:00Z")
	got, err := ns.(agent.Retriever).Retrieve(t.Context(), agent.Query{Text: "What is my parrot called?", Time: asked.Time, Params: agent.Params{"k": "4"}})
	want := agent.Reply{Sources: []string{"s1t1"}, Passages: []agent.Passage{{Text: parrot, Sources: []string{"s1t1"}, Time: fake.Day}}}
	if diff := cmp.Diff(want, got); diff != "" || errors.Join(err, ns.Close(t.Context())) != nil {
		t.Fatal(diff, err)
	}
}

func TestUnusableGreetings(t *testing.T) {
	for line, want := range map[string]string{
		`{"name":"x"}`:                                `"ops" must list`,
		`{"ops":["retrieve"]}`:                        `"ops" must list`,
		`{"ops":["ingest","search"]}`:                 `"search" is not one of`,
		`{"ops":"chat"}`:                              `cannot be a JSON string`,
		`{"ops":["chat"],"protocol":2}`:               `upgrade memeval`,
		`{"ops":["chat"],"params":[{"default":"x"}]}`: `has no "name"`,
	} {
		_, err := protocol.Connect(t.Context(), sending(protocol.Hello, line), protocol.Origin{}, protocol.Options{})
		fake.WantError(t, err, want)
	}
	info := connect(t, sending(protocol.Hello, `{"ops":["chat"],"version":2.5,"params":[{"name":"depth","default":3}]}`), protocol.Options{}).Info()
	if p, _ := info.Param("depth"); info.Version != "2.5" || p.Default != "3" {
		t.Errorf("numbers were not read as text: %+v", info)
	}
}

func TestAMalformedReplyIsAFailureAndNotAnAnswer(t *testing.T) {
	for _, c := range []struct {
		op         protocol.Op
		line, want string
	}{
		{protocol.Retrieve, `{"memories":["a"]}`, `no "results"`},
		{protocol.Retrieve, `{"results":[{"memory":"a"}]}`, `no "text" and no "sources"`},
		{protocol.Retrieve, `{"results":["a"]}`, `cannot be a JSON string`},
		{protocol.Retrieve, `{"results":[{"text":"a","time":"last week"}]}`, `is not a time`},
		{protocol.Answer, `{"answer":"a"}`, `no "text"`},
		{protocol.Answer, `{"text":"a","support":7}`, `between 0 and 1`},
		{protocol.Answer, `{"text":"a","usage":{"input_tokens":-1}}`, `below zero`},
		{protocol.Answer, `{"text":"a","error":{"message":"quota"}}`, `quota`},
	} {
		ns := fake.Feed(t, connect(t, sending(c.op, c.line), protocol.Options{}), "u")
		_, err := fake.Retrieve(t, ns, "x")
		if c.op == protocol.Answer {
			_, err = ns.(agent.Answerer).Answer(t.Context(), agent.Query{Text: "x"})
		}
		fake.WantError(t, err, c.want)
	}
}

func TestFindingNothingIsAMissOnlyForASystemThatCites(t *testing.T) {
	for _, cites := range []bool{true, false} {
		a := &fake.Adapter{Hello: protocol.Description{Ops: []protocol.Op{protocol.Ingest, protocol.Retrieve}, Cites: cites}}
		reply, err := fake.Retrieve(t, fake.Feed(t, connect(t, a.Reply, protocol.Options{}), "u"), "anything")
		if err != nil || (reply.Sources != nil) != cites {
			t.Errorf("cites=%t gave sources %#v, %v", cites, reply.Sources, err)
		}
	}
}

func TestReplaySendsWhatPeopleSaidAndNamesTheMode(t *testing.T) {
	a := &fake.Adapter{Hello: protocol.Description{Ops: []protocol.Op{protocol.Chat}}}
	c := connect(t, a.Reply, protocol.Options{})
	if info := c.Info(); info.Parts["history"] != "replay" || !info.Learns || !info.Answers {
		t.Errorf("a bot that only chats is described as %+v", info)
	}
	s := fake.Session("s1", parrot, "A bot's words.", " ")
	s.Turns = append(s.Turns, chat.Turn{ID: "t", Role: chat.Assistant, Speaker: "Noor", Text: "I keep bees."})
	usage, err := fake.Feed(t, c, "u").Ingest(t.Context(), s)
	var sent []string
	for _, req := range a.Requests(protocol.Chat) {
		sent = append(sent, req.Time.Format("2006 ")+req.Text)
	}
	if diff := cmp.Diff([]string{"2023 " + parrot, "2023 Noor: I keep bees."}, sent); diff != "" || err != nil || usage.Input != 2 {
		t.Error(diff, usage, err)
	}

	_, err = protocol.Connect(t.Context(), fake.Transport(a.Reply), protocol.Origin{}, protocol.Options{History: protocol.Import})
	fake.WantError(t, err, "--history replay")
	_, err = protocol.Connect(t.Context(), fake.Transport(new(fake.Adapter).Reply), protocol.Origin{}, protocol.Options{History: protocol.Replay})
	fake.WantError(t, err, "--history import")
}

// losing reports the users of a set as lost.
func losing(a *fake.Adapter, lost *sync.Map) fake.Transport {
	return func(req protocol.Request) protocol.Response {
		if _, gone := lost.Load(req.User); gone && req.Op != protocol.Close {
			return protocol.Response{Error: "who?", Code: protocol.CodeLost}
		}
		return a.Reply(req)
	}
}

func TestALostUserIsFedAgainOnceUnderAFreshID(t *testing.T) {
	a, lost, warned := &fake.Adapter{}, &sync.Map{}, 0
	c := connect(t, losing(a, lost), protocol.Options{Warn: func(string) { warned++ }})
	ns := fake.Feed(t, c, "u", fake.Session("s1", parrot), fake.Session("s2", "I sail."))
	lost.Store("u", true)
	a.Forget()
	spent := make(chan int, 8)
	for range cap(spent) {
		go func() {
			reply, err := fake.Retrieve(t, ns, "parrot")
			if err != nil || len(reply.Passages) != 1 {
				t.Errorf("got %+v, %v", reply, err)
			}
			spent <- reply.Usage.Input
		}()
	}
	total := 0
	for range cap(spent) {
		total += <-spent
	}
	fed := a.Requests(protocol.Ingest)
	if len(fed) != 4 || fed[2].User == "u" || total != 200 || warned != 1 {
		t.Errorf("%d ingestions, %d tokens reported, %d warnings; want 4, 200 and 1", len(fed), total, warned)
	}
}

func TestFeedingAgainIsBounded(t *testing.T) {
	a := &fake.Adapter{}
	ns := fake.Feed(t, connect(t, func(req protocol.Request) protocol.Response {
		if req.Op == protocol.Retrieve {
			return protocol.Response{Error: "who?", Code: protocol.CodeLost}
		}
		return a.Reply(req)
	}, protocol.Options{}), "u", fake.Session("s1", parrot))
	for range 3 {
		_, err := fake.Retrieve(t, ns, "parrot")
		fake.WantError(t, err, "is not fed again", "who?")
	}
	if n := len(a.Requests(protocol.Ingest)); n != 6 {
		t.Errorf("the history was sent %d times, want 6", n)
	}
}

func TestWhatCannotBeSentAgainStaysLost(t *testing.T) {
	a, lost := &fake.Adapter{Hello: protocol.Description{Ops: []protocol.Op{protocol.Ingest, protocol.Retrieve, protocol.Chat, protocol.Resume}}}, &sync.Map{}
	c := connect(t, losing(a, lost), protocol.Options{})
	fake.Feed(t, c, "earlier", fake.Session("s1", parrot))
	resumed, held, err := c.Resume(t.Context(), "earlier", nil, 1)
	if held != 1 || err != nil {
		t.Fatal(held, err)
	}
	fake.WantFound(t, resumed, "parrot", parrot)
	chatted := fake.Feed(t, c, "chatty")
	if _, err := chatted.(agent.Chatter).Chat(t.Context(), agent.Query{Text: parrot}); err != nil {
		t.Fatal(err)
	}
	for id, ns := range map[string]agent.Namespace{"earlier": resumed, "chatty": chatted} {
		lost.Store(id, true)
		if _, err := fake.Retrieve(t, ns, "parrot"); !errors.Is(err, protocol.ErrLost) {
			t.Errorf("%s: got %v, want ErrLost", id, err)
		}
	}
}

func TestAWriteWhoseReplyWasLostCostsAnIdempotentAdapterOneSession(t *testing.T) {
	for idempotent, want := range map[bool]int{true: 3, false: 4} {
		a := &fake.Adapter{Hello: protocol.Description{Ops: []protocol.Op{protocol.Ingest, protocol.Retrieve, protocol.Resume}, Idempotent: idempotent}}
		c := connect(t, fake.Transport(func(req protocol.Request) protocol.Response {
			if resp := a.Reply(req); req.Op != protocol.Ingest || len(a.Requests(protocol.Ingest)) != 2 {
				return resp
			}
			return protocol.Response{Error: "restarted", Code: protocol.CodeLost}
		}), protocol.Options{})
		fake.WantFound(t, fake.Feed(t, c, "u", fake.Session("s1", "Hello."), fake.Session("s2", parrot)), "parrot", parrot)
		if n := len(a.Requests(protocol.Ingest)); n != want {
			t.Errorf("idempotent %t: %d sessions were sent, want %d", idempotent, n, want)
		}
	}
}

func TestAnAdapterIsToldWhenASummaryIsWanted(t *testing.T) {
	a := &fake.Adapter{Hello: protocol.Description{Ops: []protocol.Op{protocol.Ingest, protocol.Answer}}}
	ns := fake.Feed(t, connect(t, fake.Transport(a.Reply), protocol.Options{}), "u")
	if _, err := ns.(agent.Answerer).Answer(t.Context(), agent.Query{Text: "My year?", Summary: true}); err != nil || !a.Requests(protocol.Answer)[0].Summary {
		t.Errorf("sent %+v: %v", a.Requests(protocol.Answer), err)
	}
}

func TestKeysStayOutOfDescriptionsRepliesAndErrors(t *testing.T) {
	const key = "sk-live-0123456789abcdef"
	t.Setenv("VENDOR_API_KEY", key)
	var all []any
	for op, line := range map[protocol.Op]string{
		protocol.Hello:    `{"ops":["ingest","retrieve"],"name":"K","version":"K","parts":{"reader":"K"}}`,
		protocol.Retrieve: `{"results":[{"text":"K","sources":["K"]}],"trace":{"headers":[{"auth":"Bearer K"}]}}`,
		protocol.Ingest:   `{"error":"bad key K"}`,
	} {
		c := connect(t, sending(op, strings.ReplaceAll(line, "K", key)), protocol.Options{})
		ns := fake.Feed(t, c, "u")
		reply, _ := fake.Retrieve(t, ns, "x")
		_, err := ns.Ingest(t.Context(), fake.Session("s1", "x"))
		all = append(all, c.Info(), reply, err)
	}
	if shown := fmt.Sprint(all...); strings.Contains(shown, key) || strings.Count(shown, "[key]") != 8 {
		t.Errorf("the key should be masked 8 times in %s", shown)
	}
}

// FuzzReply requires that whatever an adapter sends is refused, or can be stored in a record.
func FuzzReply(f *testing.F) {
	for _, seed := range []string{
		`{"id":1,"ops":["ingest","answer"],"params":[{"name":"k","default":4}],"parts":{"a":"b"}}`,
		`{"id":2,"results":[{"text":"a","sources":["s1"],"time":"2023-05-08","turns":[{"id":"t","content":"b"}]}]}`,
		`{"text":"a","support":0.5,"trace":{"a":[1,{"b":null}]},"usage":{"input_tokens":3}}`,
		`{"results":[{"text":"a","time":"2023-05-08T00:00:00+24:00"}]}`,
		`{"error":{"a":1},"code":"retry","retry_after":1e308}`, "\ufeff{}", `null`, `{"id":"1"}`, `{"text":"\ud800"`,
	} {
		fuzztest.Add(f, 60, seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if c, err := protocol.Connect(t.Context(), sending(protocol.Hello, line), protocol.Origin{Name: "n"}, protocol.Options{}); err == nil {
			if info := c.Info(); info.Name == "" || !info.Retrieves && !info.Answers {
				t.Errorf("accepted a system that cannot be run: %+v", info)
			}
		}
		reply, err := fake.Retrieve(t, fake.Feed(t, connect(t, sending(protocol.Retrieve, line), protocol.Options{}), "u"), "x")
		if err != nil {
			return
		}
		if _, err := json.Marshal(reply); err != nil || reply.Usage.Input < 0 || reply.Usage.Output < 0 {
			t.Errorf("accepted %+v, which no record can hold: %v", reply, err)
		}
	})
}
