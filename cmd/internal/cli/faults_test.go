package cli

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	ts "github.com/memeval/memeval/internal/testserver"
)

func TestEveryQuestionIsAnsweredOrCountedAgainstAFaultyServer(t *testing.T) {
	t.Parallel()
	const questions = 60
	faults := []http.HandlerFunc{ts.Throttle("0"), ts.Refuse(500, "", "oops"), ts.Hang, ts.Raw(200, `{"choices": [`), ts.Refuse(200, "", "overloaded")}
	var mended atomic.Bool
	script := ts.Script{Fault: func(c ts.Call) http.HandlerFunc {
		if c.N%3 != 0 || mended.Load() {
			return nil
		}
		return faults[c.N/3%len(faults)]
	}}
	// Which calls fail depends on timing; that each is accounted for does not.
	account := func(w *workplace, flags ...string) (answered, failed int) {
		rows := w.run(lockerRun(append(flags, "--timeout", "1s", "--jobs", "8", "--max-failures", "60")...), exitDone).figures()
		_, answered = figure(t, rows, "rag", "all", "accuracy")
		failures, _ := figure(t, rows, "rag", "all", "failures")
		if answered+int(failures) != questions {
			t.Errorf("%q: %d answered and %v failed, of %d", flags, answered, failures, questions)
		}
		return answered, int(failures)
	}
	if answered, _ := account(newWorkplace(t, 6, 10, script)); answered < questions-3 {
		t.Errorf("with retries, only %d were answered", answered)
	}

	w := newWorkplace(t, 6, 10, script)
	_, failed := account(w, "--retries", "0", "--no-cache")
	if failed < questions/3 {
		t.Errorf("without retries, only %d failed", failed)
	}
	mended.Store(true)
	before := w.calls()
	if w.run(lockerRun("--no-cache"), exitDone); w.calls()-before != failed {
		t.Errorf("%d calls had failed, and the rerun made %d", failed, w.calls()-before)
	}
}

func TestFailuresGiveStatusTwoAndStillPrintResults(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, 2, 5, ts.Script{Fault: ts.First(ts.Refuse(400, "", "cannot parse that"))})
	rows := w.run(lockerRun(), exitBad, "cannot parse that", "--max-failures").figures()
	if _, n := figure(t, rows, "rag", "all", "accuracy"); n != 9 {
		t.Errorf("%d were scored", n)
	}
}

func TestAWrongKeyStopsTheRunAtOnce(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, 6, 10, ts.Script{Key: "another-key"})
	w.run(lockerRun("--jobs", "3"), exitBad, "401", "check OPENAI_API_KEY")
	if w.calls() > 3 {
		t.Errorf("%d calls were made", w.calls())
	}
	w.env = append(w.env, "OPENAI_API_KEY=another-key")
	w.run(lockerRun(), exitDone)
}

func TestAThrottleInMidRunRepeatsNothing(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, 4, 100, ts.Script{Fault: func(c ts.Call) http.HandlerFunc {
		if c.N == 130 {
			return ts.Throttle("0.05")
		}
		return nil
	}})
	for range 2 {
		if w.run(lockerRun("--no-cache"), exitDone); w.calls() != 401 {
			t.Errorf("400 questions took %d calls", w.calls())
		}
	}
}

func TestAnotherServerSharesNeitherRunNorCache(t *testing.T) {
	t.Parallel()
	w, other := newWorkplace(t, 2, 5, ts.Script{}), ts.Start(t, ts.Script{})
	w.run(lockerRun(), exitDone)
	w.env = append(w.env, "OPENAI_BASE_URL="+other.URL)
	w.run(lockerRun(), exitBad, "other settings", w.server.URL, other.URL)
	if w.run(lockerRun("--out", "second"), exitDone); len(other.Calls()) != 10 {
		t.Errorf("the other server had %d calls", len(other.Calls()))
	}
}

func TestNoKeyIsWrittenOrSentElsewhere(t *testing.T) {
	t.Parallel()
	const embedderKey = "sk-test-embedder-77c1e0a4"
	w := newWorkplace(t, 2, 5, ts.Script{
		Key:   serverKey,
		Fault: ts.First(ts.Refuse(400, "", "your key "+serverKey+" may not ask that"), ts.Raw(400, "Authorization: Bearer "+serverKey)),
		Reply: func(c ts.Call) string { return "You sent " + c.Header.Get("Authorization") },
	})
	embedder, judge := ts.Start(t, ts.Script{Key: embedderKey}), ts.Start(t, ts.Script{Reply: lockerReply})
	w.env = append(w.env, "MEMEVAL_EMBEDDER_BASE_URL="+embedder.URL, "MEMEVAL_EMBEDDER_API_KEY="+embedderKey, "MEMEVAL_JUDGE_BASE_URL="+judge.URL)
	args := lockerRun("--retriever", "dense", "--embedder", "e", "--judge", "arbiter")
	var shown []*process
	shown = append(shown, w.run(append(args, "--dry-run"), exitDone), w.run(args, exitBad, "[key]"))
	for _, format := range []string{"table", "html", "answers"} {
		shown = append(shown, w.run([]string{"report", "run", "--max-failures", "99", "--format", format}, exitDone))
	}
	written := w.files()
	for _, p := range shown {
		written[strings.Join(p.Args, " ")] = p.stdout.String() + p.stderr.String()
	}
	echoes := map[string]bool{}
	for name, text := range written {
		if strings.Contains(text, "sk-test") {
			t.Errorf("a key is in %s", name)
		}
		folder, _, _ := strings.Cut(name, "/")
		echoes[folder] = echoes[folder] || strings.Contains(text, "You sent Bearer")
	}
	if !echoes["cache"] || !echoes["run"] || len(judge.Calls()) == 0 || len(embedder.Calls()) == 0 {
		t.Fatalf("the test did not reach everything: %v", echoes)
	}
	for _, c := range judge.Calls() {
		if c.Header.Get("Authorization") != "" || strings.Contains(string(c.Body), "sk-test") {
			t.Fatal("the judge's server was sent another server's key")
		}
	}
}
