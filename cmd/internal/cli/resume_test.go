//go:build unix

package cli

import (
	"math/rand/v2"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	ts "github.com/memeval/memeval/internal/testserver"
	"github.com/memeval/memeval/reports"
)

// The size of the runs that are disturbed.
const resumeUsers, resumeQuestions, resumeCalls = 6, 40, 240

func sameAsUndisturbed(t *testing.T, got []reports.Row) {
	t.Helper()
	want := newWorkplace(t, resumeUsers, resumeQuestions, ts.Script{}).run(lockerRun("--no-cache"), exitDone).figures()
	if accuracy, n := figure(t, want, "rag", "all", "accuracy"); n != resumeCalls || accuracy < 0.66 || accuracy > 0.67 {
		t.Fatalf("the undisturbed run has accuracy %v on %d", accuracy, n)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("figures differ (-undisturbed +resumed):\n%s", diff)
	}
}

// tripwire holds back the calls from a numbered one on, and says when that one has come.
type tripwire struct {
	at      atomic.Int64
	tripped chan struct{}
}

func newTripwire(t *testing.T) (*tripwire, *workplace) {
	wire := &tripwire{tripped: make(chan struct{}, 1)}
	return wire, newWorkplace(t, resumeUsers, resumeQuestions, ts.Script{Fault: func(c ts.Call) http.HandlerFunc {
		switch at := int(wire.at.Load()); {
		case at == 0 || c.N < at:
			return nil
		case c.N == at:
			wire.tripped <- struct{}{}
		}
		return ts.Hang
	}})
}

// stall starts memeval and returns once it has made so many calls. The server answers no later one.
func (wire *tripwire) stall(w *workplace, calls int, args []string) *process {
	wire.at.Store(int64(w.calls() + calls))
	p := w.start("memeval", args...)
	select {
	case <-wire.tripped:
	case <-p.ended:
		w.Fatalf("the run ended before call %d:\n%s", calls, &p.stderr)
	}
	return p
}

// The cache is off, so that only the run folder stands between a kill and a repeated call.
func TestTwentyKillsChangeNoFigure(t *testing.T) {
	t.Parallel()
	const kills, jobs = 20, 4
	args := lockerRun("--no-cache", "--jobs", "4")
	wire, w := newTripwire(t)
	points := rand.New(rand.NewPCG(1, 2))
	for kill := 1; kill <= kills; kill++ {
		before, recordedBefore := w.calls(), recordedReplies(w)
		p := wire.stall(w, 1+points.IntN(resumeCalls/kills-1), args)
		if err := p.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		p.end(-1)
		w.server.Settle()
		if lost := w.calls() - before - (recordedReplies(w) - recordedBefore); lost < 1 || lost > jobs {
			t.Errorf("kill %d lost %d calls, with %d jobs", kill, lost, jobs)
		}
	}
	wire.at.Store(0)
	before, left := w.calls(), resumeCalls-recordedReplies(w)
	sameAsUndisturbed(t, w.run(args, exitDone).figures())
	if w.calls()-before != left || left == resumeCalls {
		t.Errorf("%d replies were missing, and finishing took %d calls", left, w.calls()-before)
	}
	t.Logf("%d kills repeated %d calls", kills, w.calls()-resumeCalls)
}

func recordedReplies(w *workplace) (n int) {
	records, _ := os.ReadFile(w.path("run/records.jsonl")) // absent before the first start
	for line := range strings.Lines(string(records)) {
		if strings.Contains(line, `"task":"qa"`) && strings.HasSuffix(line, "\n") {
			n++
		}
	}
	return n
}

func TestCtrlCSaysHowToGoOnAndASecondWriterIsRefused(t *testing.T) {
	t.Parallel()
	wire, w := newTripwire(t)
	args := lockerRun("--no-cache", "--jobs", "4")
	p := wire.stall(w, 100, args)
	w.run(args, exitBad, "another process is writing")
	if err := p.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	p.end(exitBad, "interrupted", "same command with --out run")
	if strings.Contains(w.files()["run/records.jsonl"], `"error"`) {
		t.Error("an interrupted call was recorded as a failure")
	}
	wire.at.Store(0)
	sameAsUndisturbed(t, w.run(args, exitDone).figures())
	if repeated := w.calls() - resumeCalls; repeated > 4 {
		t.Errorf("%d calls were repeated", repeated)
	}
}

// A limit on the size of files fails a write half way, as a full disk does.
func TestAFullDiskAndATornLineLoseNoEarlierRecord(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, resumeUsers, resumeQuestions, ts.Script{})
	args := lockerRun("--no-cache", "--jobs", "4")
	w.start("sh", append([]string{"-c", `ulimit -f 60 && exec memeval "$@"`, "sh"}, args...)...).end(exitBad, "make room")
	kept, spend := w.files()["run/records.jsonl"], w.files()["run/spend.jsonl"]
	if n := recordedReplies(w); n == 0 || n == resumeCalls || !strings.HasSuffix(kept, "\n") {
		t.Fatalf("the full disk left %d replies in %d bytes", n, len(kept))
	}
	w.write("run/records.jsonl", kept+kept[:40])
	w.write("run/spend.jsonl", spend+spend[:20])

	sameAsUndisturbed(t, w.run(args, exitDone).figures())
	if !strings.HasPrefix(w.files()["run/records.jsonl"], kept) {
		t.Error("an earlier record changed")
	}
	if repeated := w.calls() - resumeCalls; repeated > 4 {
		t.Errorf("%d calls were repeated", repeated)
	}
	if paid := w.run(args, exitDone).json().Runs[0].Spend[0].Calls; paid < resumeCalls || paid > w.calls() {
		t.Errorf("the run counts %d paid calls of %d", paid, w.calls())
	}
}
