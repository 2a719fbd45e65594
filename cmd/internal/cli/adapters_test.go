package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/memeval/memeval/agent/protocol"
	ts "github.com/memeval/memeval/internal/testserver"
	"github.com/memeval/memeval/reports"
)

// bot is an HTTP adapter that returns a user's first k turns. Its fault may take over a request,
// and gets the honest behaviour to call.
type bot struct {
	url      string
	mu       sync.Mutex
	users    map[string][]protocol.Result
	requests []protocol.Request
	// token is that of the request under way.
	token string
}

type botFault func(req protocol.Request, honest func(protocol.Request) protocol.Response) protocol.Response

func startBot(t *testing.T, fault botFault) *bot {
	b := &bot{users: map[string][]protocol.Result{}}
	s := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var req protocol.Request
		_ = json.NewDecoder(r.Body).Decode(&req)
		b.mu.Lock()
		defer b.mu.Unlock()
		b.requests, b.token = append(b.requests, req), strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
		_ = json.NewEncoder(w).Encode(fault(req, b.honest))
	}))
	t.Cleanup(s.Close)
	b.url = s.URL
	return b
}

func faultless(req protocol.Request, honest func(protocol.Request) protocol.Response) protocol.Response {
	return honest(req)
}

func (b *bot) honest(req protocol.Request) (resp protocol.Response) {
	switch req.Op {
	case protocol.Hello:
		resp.Description = protocol.Description{Name: "bot", Ops: []protocol.Op{protocol.Ingest, protocol.Retrieve}, Params: []protocol.Param{{Name: "depth"}}}
	case protocol.Ingest:
		for _, t := range req.Session.Turns {
			b.users[req.User] = append(b.users[req.User], protocol.Result{Text: t.Text, Sources: []string{t.ID}, Time: protocol.Time{Time: req.Session.Time}})
		}
		resp.Usage.Input = 1000
	case protocol.Retrieve:
		resp.Results = append([]protocol.Result{}, b.users[req.User][:min(req.K, len(b.users[req.User]))]...)
		resp.Usage.Input = 10
	case protocol.Close:
		delete(b.users, req.User)
	}
	return resp
}

// seen returns the requests of one operation, apart from those of a check.
func (b *bot) seen(op protocol.Op) (run []protocol.Request, probes int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, req := range b.requests {
		if req.Op == op && strings.Contains(req.User, "check") {
			probes++
		} else if req.Op == op {
			run = append(run, req)
		}
	}
	return run, probes
}

func (b *bot) run(flags ...string) []string {
	return append(strings.Fields("run suite.json --backoff 1ms --format json --k 2 --out run --system "+b.url), flags...)
}

func hasValue(rows []reports.Row, metric string) bool {
	return slices.ContainsFunc(rows, func(r reports.Row) bool { return r.Metric == metric && r.Value != nil })
}

func TestAServerThatStoresNothingFailsTheCheckBeforeTheRun(t *testing.T) {
	w := newWorkplace(t, 1, 10, ts.Script{})
	b := startBot(t, func(req protocol.Request, honest func(protocol.Request) protocol.Response) protocol.Response {
		if req.Op == protocol.Ingest {
			return protocol.Response{}
		}
		return honest(req)
	})
	if out := w.run([]string{"check", b.url}, exitFound).stdout.String(); !strings.Contains(out, "FAIL  write-then-read") || !strings.Contains(out, `got:    {"results":[]}`) {
		t.Errorf("check printed %s", out)
	}
	w.run(b.run(), exitBad, "bot failed the check", "My parrot is called", "change:", "--no-check")
	fed, _ := b.seen(protocol.Ingest)
	if _, err := os.Stat(w.path("run")); len(fed) > 0 || err == nil {
		t.Errorf("%d sessions were fed, or a run folder was made", len(fed))
	}
	w.run(b.run("--no-check"), exitDone)
}

func TestAFinishedRunIsNotCheckedAgainAndAnotherRunReusesNothing(t *testing.T) {
	w, b := newWorkplace(t, 1, 10, ts.Script{}), startBot(t, faultless)
	for i, out := range []string{"run", "run", "other"} {
		if p := w.run(b.run("--out", out), exitDone); strings.Contains(p.stderr.String(), "not asked again") != (i == 1) {
			t.Errorf("only the command that reuses replies should say so, and command %d said: %s", i+1, &p.stderr)
		}
		asked, _ := b.seen(protocol.Retrieve)
		if _, probes := b.seen(protocol.Open); probes != 2*max(i, 1) || len(asked) != 10*max(i, 1) {
			t.Errorf("after command %d: %d users probed and %d questions asked", i+1, probes, len(asked))
		}
	}
}

func TestACapThatCannotSeeAnAdaptersSpendingSaysSo(t *testing.T) {
	const warning = "the cap does not hold back"
	silent := startBot(t, func(req protocol.Request, honest func(protocol.Request) protocol.Response) protocol.Response {
		resp := honest(req)
		resp.Usage.Input = 0
		return resp
	})
	w := newWorkplace(t, 1, 10, ts.Script{})
	w.run(silent.run("--max-tokens", "100000"), exitDone, warning)
	if p := w.run(startBot(t, faultless).run("--max-tokens", "100000", "--out", "other"), exitDone); strings.Contains(p.stderr.String(), warning) {
		t.Errorf("an adapter that reports its usage was warned of: %s", &p.stderr)
	}
}

func TestCheckTakesTheFirstValueOfASweepInTheConfiguration(t *testing.T) {
	w, b := newWorkplace(t, 1, 10, ts.Script{}), startBot(t, faultless)
	w.write("memeval.yaml", "k: [4, 10]\nparam: {depth: [a, b]}\n")
	w.run([]string{"check", b.url}, exitDone)
	b.mu.Lock()
	defer b.mu.Unlock()
	if at := slices.IndexFunc(b.requests, func(r protocol.Request) bool { return r.Op == protocol.Retrieve }); b.requests[at].Params["depth"] != "a" {
		t.Errorf("check sent %+v", b.requests[at])
	}
}

func TestACommandThatLacksItsPrefixIsRefusedWithoutItsKey(t *testing.T) {
	for _, spec := range []string{"BOT_KEY=" + serverKey + " python3 bot.py", "python3 bot.py --key " + serverKey} {
		if status, _, stderr := memeval(t, "check", spec); status != exitBad || !strings.Contains(stderr, "exec:COMMAND") || strings.Contains(stderr, serverKey) {
			t.Errorf("status %d: %s", status, stderr)
		}
	}
}

func TestAServerThatIgnoresKIsCutAndWarnedOf(t *testing.T) {
	b := startBot(t, func(req protocol.Request, honest func(protocol.Request) protocol.Response) protocol.Response {
		req.K = 30
		return honest(req)
	})
	p := newWorkplace(t, 1, 10, ts.Script{}).run(b.run(), exitDone, "k=1 gave 8 results", "cut to k")
	if recall, _ := figure(t, p.json().Rows, "bot", "all", "recall"); recall != 0.2 {
		t.Errorf("recall is %v, want that of two results in ten", recall)
	}
}

func TestParaphrasesWithNoSourcesHaveNoRecall(t *testing.T) {
	b := startBot(t, func(req protocol.Request, honest func(protocol.Request) protocol.Response) protocol.Response {
		resp := honest(req)
		for i := range resp.Results {
			resp.Results[i].Sources = nil
		}
		if strings.Contains(req.Text, "locker 3") {
			resp.Results = []protocol.Result{}
		}
		return resp
	})
	if rows := newWorkplace(t, 1, 10, ts.Script{}).run(b.run(), exitDone, "recall will be n/a").json().Rows; hasValue(rows, "recall") || !hasValue(rows, "f1") {
		t.Errorf("want F1 and no recall in %+v", rows)
	}
}

func TestAFailedCleanUpLeaksNothingIntoTheNextAttempt(t *testing.T) {
	failing := true
	b := startBot(t, func(req protocol.Request, honest func(protocol.Request) protocol.Response) protocol.Response {
		if req.Op == protocol.Close || failing && strings.Contains(req.Text, "locker 3") {
			failing = failing && req.Op == protocol.Close
			return protocol.Response{Error: "read-only", Code: protocol.CodeInvalid}
		}
		return honest(req)
	})
	w := newWorkplace(t, 1, 10, ts.Script{})
	if _, n := figure(t, w.run(b.run(), exitBad, "could not remove", `"read-only"`).json().Rows, "bot", "all", "f1"); n != 9 {
		t.Errorf("%d questions were scored, want the 9 that did not fail", n)
	}
	w.run(b.run(), exitDone)
	opened, _ := b.seen(protocol.Open)
	asked, _ := b.seen(protocol.Retrieve)
	if len(opened) != 2 || opened[0].User == opened[1].User || len(asked) != 11 || asked[10].User != opened[1].User {
		t.Errorf("opened %+v, and asked %d questions", opened, len(asked))
	}
}

func TestAnAdapterGetsParametersAndDatesAndBothItsCostsAreShown(t *testing.T) {
	b := startBot(t, faultless)
	p := newWorkplace(t, 1, 10, ts.Script{}).run(b.run("--param", "depth=a,b"), exitDone)
	fed, _ := b.seen(protocol.Ingest)
	asked, _ := b.seen(protocol.Retrieve)
	if len(fed) != 10 || fed[0].Session.Time.Year() != 2024 || len(asked) != 20 || asked[0].Params["depth"]+asked[1].Params["depth"] != "ab" || asked[0].Time.Year() != 2024 {
		t.Fatalf("fed %d sessions and asked %+v", len(fed), asked)
	}
	var costs []string
	for _, r := range p.json().Rows {
		if r.Unit == "tokens" && r.Value != nil {
			costs = append(costs, fmt.Sprint(r.Metric, "=", *r.Value))
		}
	}
	if !slices.Contains(costs, "ingest_tokens=1000") || !slices.Contains(costs, "answer_tokens=10") || !strings.Contains(p.stdout.String(), `"history": "import"`) {
		t.Errorf("the costs are %v, or the history mode is not named", costs)
	}
}

// stubbornAdapter hangs on a question, and has a child of its own. Both hold a connection to the
// test open for as long as they live, and take no notice of the end of their input.
func stubbornAdapter() {
	conn, err := net.Dial("tcp", os.Args[1])
	if err != nil {
		return
	}
	if len(os.Args) == 2 {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			var req protocol.Request
			if _ = json.Unmarshal(lines.Bytes(), &req); req.Op == protocol.Retrieve {
				_ = exec.Command(os.Args[0], os.Args[1], "child").Start()
				break
			}
			fmt.Printf(`{"id":%d,"ops":["ingest","retrieve"]}`+"\n", req.ID)
		}
	}
	time.Sleep(time.Minute)
	_ = conn.Close()
}

func TestCtrlCEndsAnAdapterAndItsChildren(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot send Ctrl-C there")
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(50*time.Second, func() { _ = listener.Close() }).Reset(0)
	p := newWorkplace(t, 1, 10, ts.Script{}).start("memeval", "run", "suite.json", "--no-check", "--system", "exec:stubborn-adapter "+listener.Addr().String())
	var alive [2]net.Conn
	for i := range alive {
		if alive[i], err = listener.Accept(); err != nil {
			t.Fatal(err)
		}
	}
	if err := p.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	p.end(exitBad, "interrupted", "--out")
	for i, conn := range alive {
		_ = conn.SetDeadline(time.Now().Add(10 * time.Second))
		if _, err := conn.Read(make([]byte, 1)); os.IsTimeout(err) {
			t.Errorf("process %d outlived the run", i+1)
		}
	}
}
