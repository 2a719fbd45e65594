package check_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/memeval/memeval/agent/check"
	"github.com/memeval/memeval/agent/internal/fake"
	p "github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/model"
)

// fault is an adapter's reply with one thing wrong.
type fault func(*fake.Adapter, p.Request) p.Response

func run(t *testing.T, a *fake.Adapter, f fault) (check.Report, error) {
	c, err := p.Connect(t.Context(), fake.Transport(func(req p.Request) p.Response { return f(a, req) }), p.Origin{Name: "bot"}, p.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return check.Run(t.Context(), c, nil)
}

func inResults(change func(*p.Result)) fault {
	return func(a *fake.Adapter, req p.Request) p.Response {
		resp := a.Reply(req)
		for i := range resp.Results {
			change(&resp.Results[i])
		}
		return resp
	}
}

func inRequests(change func(*p.Request)) fault {
	return func(a *fake.Adapter, req p.Request) p.Response {
		change(&req)
		return a.Reply(req)
	}
}

func insteadOf(op p.Op, resp p.Response) fault {
	return func(a *fake.Adapter, req p.Request) p.Response {
		if req.Op == op {
			return resp
		}
		return a.Reply(req)
	}
}

func remembersQuestions(a *fake.Adapter, req p.Request) p.Response {
	resp := a.Reply(req)
	if req.Op == p.Retrieve {
		a.Reply(p.Request{Op: p.Chat, User: req.User, Text: req.Text})
	}
	return resp
}

func withoutText(f fault) fault {
	return func(a *fake.Adapter, req p.Request) p.Response {
		resp := f(a, req)
		for i := range resp.Results {
			resp.Results[i].Text, resp.Results[i].Time = "", p.Time{}
		}
		return resp
	}
}

func TestFaultsAreFoundInResultsThatAreOnlyIDs(t *testing.T) {
	for failing, f := range map[string]fault{
		"":                   (*fake.Adapter).Reply,
		"isolation clean-up": inRequests(func(r *p.Request) { r.User = "" }),
		"clean-up":           insteadOf(p.Close, p.Response{}),
	} {
		report, err := run(t, &fake.Adapter{}, withoutText(f))
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range report.Findings {
			if (found.Status == check.Fail) != slices.Contains(strings.Fields(failing), found.Probe) || found.Probe == check.NoTeaching && found.Status != check.Skip {
				t.Errorf("with a fault for %q: %s %s", failing, found.Status, found)
			}
		}
	}
}

func TestAGoodAnswerDoesNotHideASearchThatFindsNothing(t *testing.T) {
	for want, f := range map[check.Status]fault{check.Pass: (*fake.Adapter).Reply, check.Warn: insteadOf(p.Retrieve, p.Response{Results: []p.Result{}})} {
		report, err := run(t, &fake.Adapter{Hello: p.Description{Ops: []p.Op{p.Ingest, p.Retrieve, p.Answer}}}, f)
		if err != nil || report.Findings[0].Status != want {
			t.Errorf("got %+v and %v, want %s", report.Findings, err, want)
		}
	}
}

func TestEachFaultIsFoundByItsOwnProbeAlone(t *testing.T) {
	for name, c := range map[string]struct {
		fault  fault
		learns bool
		want   []string
	}{
		"nothing wrong":                   {fault: (*fake.Adapter).Reply},
		"acknowledges and stores nothing": {fault: insteadOf(p.Ingest, p.Response{}), want: []string{"write-then-read blocks"}},
		"cannot search":                   {fault: insteadOf(p.Retrieve, p.Response{Error: "no index"}), want: []string{"write-then-read blocks"}},
		"one memory for all":              {fault: inRequests(func(r *p.Request) { r.User = "" }), want: []string{"isolation blocks"}},
		"dates by the wall clock":         {fault: inResults(func(r *p.Result) { r.Time.Time = time.Now() }), want: []string{"timestamps fail"}},
		"keeps no dates":                  {fault: inResults(func(r *p.Result) { r.Time = p.Time{} }), want: []string{"timestamps warn"}},
		"ignores k":                       {fault: inRequests(func(r *p.Request) { r.K = 0 }), want: []string{"k fail"}},
		"cites its own ids":               {fault: inResults(func(r *p.Result) { r.Sources = []string{"mem_81"} }), want: []string{"source-ids fail"}},
		"cites the wrong turn":            {fault: inResults(func(r *p.Result) { r.Sources = []string{"s2t1"} }), want: []string{"source-ids fail"}},
		"cites nothing":                   {fault: inResults(func(r *p.Result) { r.Sources = nil }), want: []string{"source-ids warn"}},
		"remembers questions":             {fault: remembersQuestions, want: []string{"asking-does-not-teach blocks"}},
		"says that it does":               {fault: remembersQuestions, learns: true, want: []string{"asking-does-not-teach warn"}},
		"deletes nothing":                 {fault: insteadOf(p.Close, p.Response{}), want: []string{"clean-up fail"}},
		"cannot delete":                   {fault: insteadOf(p.Close, p.Response{Error: "read-only"}), want: []string{"clean-up fail"}},
		"deletes everyone": {want: []string{"clean-up blocks"}, fault: func(a *fake.Adapter, req p.Request) p.Response {
			if req.Op == p.Close {
				a.Forget()
			}
			return a.Reply(req)
		}},
	} {
		report, err := run(t, &fake.Adapter{Hello: p.Description{Ops: []p.Op{p.Ingest, p.Retrieve}, Learns: c.learns}}, c.fault)
		var got []string
		for _, f := range report.Findings {
			if f.Status == check.Pass || f.Status == check.Skip {
				continue
			}
			if f.Sent == "" || f.Got == "" || f.Change == "" {
				t.Errorf("%s: %+v does not say what was sent, what came back and what to change", name, f)
			}
			if f.Blocks {
				f.Status = "blocks"
			}
			got = append(got, fmt.Sprint(f.Probe, " ", f.Status))
		}
		if diff := cmp.Diff(c.want, got); diff != "" || err != nil || len(report.Findings) != 8 {
			t.Errorf("%s: %s %v\n%v", name, diff, err, report.Findings)
		}
	}
}

func TestABotThatOnlyChatsCanPass(t *testing.T) {
	report, err := run(t, &fake.Adapter{Hello: p.Description{Ops: []p.Op{p.Chat}}}, (*fake.Adapter).Reply)
	if err != nil || report.Failed() || report.Findings[0].Status != check.Pass || report.Usage.Input == 0 {
		t.Errorf("%+v, %v", report, err)
	}
}

func TestAWrongKeyEndsTheCheckAndItsUsersAreStillDeleted(t *testing.T) {
	a := &fake.Adapter{}
	_, err := run(t, a, insteadOf(p.Retrieve, p.Response{Error: "401", Code: p.CodeFatal}))
	if !errors.Is(err, model.ErrFatal) || len(a.Requests(p.Open)) != 1 || len(a.Requests(p.Close)) != 1 {
		t.Errorf("got %v, and %d users closed", err, len(a.Requests(p.Close)))
	}
}

func TestOnlyAMemoryThatOutlivesItsConversationPasses(t *testing.T) {
	perThread := inRequests(func(r *p.Request) { r.User += r.SessionID })
	for name, c := range map[string]struct {
		threads *bool
		fault   fault
		want    check.Status
	}{
		"remembers the user":      {new(true), (*fake.Adapter).Reply, check.Pass},
		"remembers the thread":    {new(true), perThread, check.Fail},
		"says nothing of threads": {nil, (*fake.Adapter).Reply, check.Warn},
	} {
		report, err := run(t, &fake.Adapter{Hello: p.Description{Ops: []p.Op{p.Chat}, Threads: c.threads}}, c.fault)
		if err != nil {
			t.Fatal(err)
		}
		if got := report.Findings[1]; got.Probe != check.Across || got.Status != c.want || got.Blocks || report.Findings[0].Status != check.Pass {
			t.Errorf("%s: %v", name, report.Findings)
		}
	}
}
