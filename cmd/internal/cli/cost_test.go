package cli

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/cobra"

	ts "github.com/memeval/memeval/internal/testserver"
)

func TestACachedRunIsFreeAndRepeatsAreNot(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, 2, 5, ts.Script{})
	first := w.run(lockerRun("--price", "m=1000000/2000000"), exitDone, "10 calls to model m")
	second := w.run(lockerRun("--out", "second"), exitDone)
	if diff := cmp.Diff(first.figures(), second.figures()); diff != "" || w.calls() != 10 || second.json().Runs[0].Spend != nil {
		t.Errorf("two runs took %d calls; figures:\n%s", w.calls(), diff)
	}
	words := 0
	for _, c := range w.server.Calls() {
		words += len(strings.Fields(c.Prompt())) + 2*len(strings.Fields(lockerReply(c)))
	}
	table := w.run([]string{"report", "run"}, exitDone).stdout.String()
	if cost := *first.json().Runs[0].Spend[0].Cost; math.Abs(cost-float64(words)) > 1e-6 || !strings.Contains(table, fmt.Sprintf("%d.00", words)) {
		t.Errorf("the cost is %v, want %d, in\n%s", cost, words, table)
	}
	if w.run(lockerRun("--out", "third", "--repeats", "3"), exitDone); w.calls() != 30 {
		t.Errorf("three repeats, of which one was cached, brought the calls to %d", w.calls())
	}
	if w.run(strings.Fields("score third --judge arbiter"), exitDone); w.calls() != 60 {
		t.Errorf("judging three repeats brought the calls to %d", w.calls())
	}
}

func TestACapStopsCleanlyAndTheRunGoesOn(t *testing.T) {
	t.Parallel()
	for _, limit := range [][]string{{"--max-tokens", "3000"}, {"--max-cost", "0.03", "--price", "m=10"}} {
		w := newWorkplace(t, 6, 10, ts.Script{})
		stopped := w.run(lockerRun(append(limit, "--no-cache", "--jobs", "16")...), exitBad, "spending cap", "same command").json()
		spent := stopped.Runs[0].Spend[0]
		if _, n := figure(t, stopped.Rows, "rag", "all", "accuracy"); spent.Total() > 3000 || spent.Total() < 2500 || n != w.calls() {
			t.Errorf("%s: spent %+v, with %d calls and %d answers", limit, spent, w.calls(), n)
		}
		if whole := w.run(lockerRun("--no-cache"), exitDone).json().Runs[0].Spend[0]; w.calls() != 60 || whole.Calls != 60 {
			t.Errorf("%s: 60 questions took %d calls, and the run counts %d", limit, w.calls(), whole.Calls)
		}
	}
}

func TestADryRunForetellsTheCallsAndMakesNone(t *testing.T) {
	t.Parallel()
	w, judge := newWorkplace(t, 3, 4, ts.Script{}), ts.Start(t, ts.Script{Reply: lockerReply})
	w.env = append(w.env, "MEMEVAL_JUDGE_BASE_URL="+judge.URL)
	args := lockerRun("--retriever", "hybrid", "--embedder", "openai:e", "--judge", "arbiter")
	dry := w.run(append(args, "--dry-run"), exitDone).json()
	stored := slices.ContainsFunc(slices.Collect(maps.Keys(w.files())), func(name string) bool { return !strings.HasPrefix(name, "cache") })
	if w.calls()+len(judge.Calls()) > 0 || stored {
		t.Fatalf("the dry run made %d calls, and stored a run: %v", w.calls()+len(judge.Calls()), stored)
	}
	if want := []destination{{"embedder", w.server.URL}, {"judge", judge.URL}, {"model", w.server.URL}}; !slices.Equal(dry.Destinations, want) {
		t.Errorf("destinations are %v", dry.Destinations)
	}
	paid := w.run(args, exitDone).json().Runs[0].Spend
	if len(paid) != 3 || len(dry.Spend) != 3 {
		t.Fatalf("foretold %+v, paid %+v", dry.Spend, paid)
	}
	for i, foretold := range dry.Spend {
		if foretold.Account != paid[i].Account || foretold.Calls != paid[i].Calls || foretold.Input < paid[i].Input || foretold.Input > 2*paid[i].Input {
			t.Errorf("foretold %+v, paid %+v", foretold, paid[i])
		}
	}
	if strings.Contains(w.files()["run/records.jsonl"], "stand-in") {
		t.Error("a stand-in reply reached the real run")
	}
	scores := w.files()["run/scores.jsonl"]
	if left := w.run(append(args, "--dry-run"), exitDone).json().Spend; len(left) > 0 {
		t.Errorf("a finished run would still pay %+v", left)
	}
	rescoring := w.run(strings.Fields("score run --judge other --dry-run --format json"), exitDone).json().Spend
	if len(rescoring) != 1 || rescoring[0].Calls != 12 || w.files()["run/scores.jsonl"] != scores {
		t.Errorf("scoring again would pay %+v, or its dry run changed the scores", rescoring)
	}
	before := len(judge.Calls())
	audit := w.run(strings.Fields("audit-judge --judge other --limit 7 --dry-run --format json"), exitDone).json().Spend
	if len(audit) != 1 || audit[0].Calls == 0 || audit[0].Calls > 7 || len(judge.Calls()) != before {
		t.Errorf("an audit of 7 answers would pay %+v", audit)
	}
}

func TestAnAdapterIsRehearsedCappedAndNeverCached(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, 2, 5, ts.Script{})
	args := strings.Fields("run suite.json --system mine=chat:bot --no-check --format json --price mine=1 --out")
	dry := w.run(append(args, "run", "--dry-run"), exitDone).json()
	if w.calls() != 0 || dry.Spend[0].Calls != 20 || len(dry.Destinations) != 1 || !strings.Contains(dry.Destinations[0].Address, w.server.URL) {
		t.Fatalf("%d calls were made to foretell %+v at %v", w.calls(), dry.Spend, dry.Destinations)
	}
	paid := w.run(append(args, "run"), exitDone).json().Runs[0].Spend[0]
	if paid.Calls != 20 || paid.Name != "mine" || paid.Cost == nil {
		t.Errorf("paid %+v", paid)
	}
	half := paid.Total() / 2
	capped := w.run(append(args, "capped", "--max-tokens", fmt.Sprint(half)), exitBad, "spending cap").json().Runs[0].Spend[0]
	if capped.Total() > half || capped.Calls < 8 || w.calls() != 20+capped.Calls {
		t.Errorf("a cap of %d spent %+v, and the server has had %d calls", half, capped, w.calls())
	}
}

func TestRedactedValuesReachNoServerAndNoFile(t *testing.T) {
	t.Parallel()
	w := newWorkplace(t, 0, 0, ts.Script{Reply: func(ts.Call) string { return "It is [PHONE1]." }})
	w.write("suite.json", `{"users": [{"id": "kit@example.org",
		"sessions": [{"id": "s1", "turns": [{"role": "user", "content": "I am at Quillon, on (202) 555-0142 or kit@example.org."}]}],
		"questions": [{"id": "q", "capability": "information_extraction", "query": "What is my number at Quillon?", "ground_truth": "202-555-0142"}]}]}`)
	p := w.run(lockerRun("--redact", "--redact-pattern", "Quillon"), exitDone, "redacted 1 EMAIL, 1 PHONE, 1 PRIVATE")
	if accuracy, _ := figure(t, p.figures(), "rag", "all", "accuracy"); accuracy != 1 {
		t.Errorf("accuracy is %v", accuracy)
	}
	w.run([]string{"score", "run"}, exitBad, "--redact-pattern")
	w.run([]string{"score", "run", "--redact-pattern", "Quillon"}, exitDone)
	w.run([]string{"score", "run", "--redact-pattern", "Quillon", "--dataset", "suite.json"}, exitDone)
	seen := w.files()
	seen["output"], seen["the request"] = p.stdout.String()+p.stderr.String(), string(w.server.Calls()[0].Body)
	for name, text := range seen {
		for _, private := range []string{"Quillon", "555-0142", "kit@"} {
			if strings.Contains(text, private) {
				t.Errorf("%s is in %s", private, name)
			}
		}
	}
	w.run(lockerRun(), exitBad, "other settings")
}

func TestTheRateIsSharedByHost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cmd := &cobra.Command{}
		l := newLimits(cmd)
		if err := cmd.ParseFlags([]string{"--rate", "30"}); err != nil {
			t.Fatal(err)
		}
		start := time.Now()
		for _, destination := range []string{"http://a.test/v1", "http://a.test/v2", "http://b.test/v1", "http://a.test/v1"} {
			p, err := l.policyFor(destination)
			if err != nil || p.Pace(t.Context()) != nil {
				t.Fatal(err)
			}
		}
		if took := time.Since(start); took != 4*time.Second {
			t.Errorf("three calls to one host at 30 a minute took %v on the fake clock", took)
		}
	})
}

// BenchmarkJobs64 reports how close a run comes to keeping 64 calls of 50 ms under way: from its first
// call to its last, and over the whole process with loading, scoring and reporting.
func BenchmarkJobs64(b *testing.B) {
	const jobs, users, questions, latency = 64, 10, 1280, 50 * time.Millisecond
	var calling, cpu time.Duration
	for b.Loop() {
		b.StopTimer()
		var first, last atomic.Pointer[time.Time]
		w := newWorkplace(b, users, questions, ts.Script{Reply: func(c ts.Call) string {
			first.CompareAndSwap(nil, new(time.Now()))
			time.Sleep(latency)
			last.Store(new(time.Now()))
			return lockerReply(c)
		}})
		b.StartTimer()
		ended := w.run(lockerRun("--jobs", fmt.Sprint(jobs)), exitDone).ProcessState
		calling, cpu = calling+last.Load().Sub(*first.Load()), cpu+ended.UserTime()+ended.SystemTime()
	}
	calls := float64(b.N * users * questions)
	ideal := calls / jobs * latency.Seconds()
	b.ReportMetric(100*ideal/calling.Seconds(), "%ideal-calling")
	b.ReportMetric(100*ideal/b.Elapsed().Seconds(), "%ideal-whole")
	b.ReportMetric(float64(cpu.Microseconds())/calls, "cpu-µs/call")
}
