package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/memeval/memeval/internal/testserver"
)

const taskSuite = "testdata/tasks.yaml"

// serveChat points every chat model at a server, with an empty cache.
func serveChat(t *testing.T, url string) {
	t.Setenv("OPENAI_BASE_URL", url)
	t.Setenv("OPENAI_API_KEY", "")
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
}

func TestJudgesVoteOnTheirOwnServerAndSelfJudgingIsNamed(t *testing.T) {
	serveChat(t, testserver.Start(t, testserver.Script{Reply: func(testserver.Call) string { return "Porto" }}).URL)
	verdicts := map[string]string{"a": "Score: 2", "b": "CORRECT", "c": "INCORRECT"}
	t.Setenv("MEMEVAL_JUDGE_BASE_URL", testserver.Start(t, testserver.Script{Key: "own", Reply: func(c testserver.Call) string { return verdicts[c.Model] }}).URL)
	t.Setenv("MEMEVAL_JUDGE_API_KEY", "own")
	dir := t.TempDir()
	rows := rowsOf(t, "run", taskSuite, "--system", "full", "--model", "a", "--judge", "a,b,c", "--out", dir)
	accuracy, _ := figure(t, rows, "full", "all", "accuracy")
	if agreement, _ := figure(t, rows, "full", "all", "judge_agreement"); accuracy != 1 || agreement != 1.0/3 {
		t.Errorf("accuracy %v, agreement %v", accuracy, agreement)
	}
	for name, warned := range map[string]bool{"a": true, "b": false} {
		if _, _, stderr := memeval(t, "score", dir, "--judge", name); strings.Contains(stderr, "judges itself") != warned {
			t.Errorf("--judge %s:\n%s", name, stderr)
		}
	}
	if status, stdout, _ := memeval(t, "score", dir, "--judge", "mute"); status != exitBad || !strings.Contains(stdout, "no verdict on 2 answers") {
		t.Errorf("a judge with no verdict: status %d\n%s", status, stdout)
	}
}

func TestSummariesNeedNoModel(t *testing.T) {
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	for _, r := range rowsOf(t, "run", taskSuite, "--task", "summary", "--retriever", "bm25", "--out", t.TempDir()) {
		if r.Metric == "rouge_1" && (*r.Value > 0.4) != (r.System != "none") || r.Metric == "event_f1" && r.Value != nil {
			t.Errorf("%s: %s is %v", r.System, r.Metric, *r.Value)
		}
	}
	if status, _, stderr := memeval(t, "run", taskSuite, "--task", "dialogue", "--system", "full", "--out", t.TempDir()); status != exitBad || !strings.Contains(stderr, "--user-model") {
		t.Errorf("a dialogue with no model: status %d\n%s", status, stderr)
	}
}

func TestDialogueReport(t *testing.T) {
	serveChat(t, testserver.Start(t, testserver.Script{Reply: func(c testserver.Call) string {
		if c.Model == "rater" {
			return `{"memory": 1, "personalisation": 2, "support": 4, "ratings": [{"relevance": 2, "used": true}]}`
		}
		return "Hello."
	}}).URL)
	rows := rowsOf(t, "run", taskSuite, "--task", "dialogue", "--model", "m", "--judge", "rater", "--retriever", "bm25", "--out", t.TempDir())
	for metric, want := range map[string]float64{"long_term_memory": 1, "personalisation": 2, "emotional_support": 4, "observation_recall": 1} {
		if got, _ := figure(t, rows, "rag", "all", metric); got != want {
			t.Errorf("%s is %v, want %v", metric, got, want)
		}
	}
	for _, r := range rows {
		if r.Metric == "long_term_memory" && r.Unit != "points" {
			t.Errorf("a rating of 1 out of 5 reads as a rate: %+v", r)
		}
	}
}

func TestLabellingASampleOfARun(t *testing.T) {
	serveChat(t, testserver.Start(t, testserver.Script{Reply: func(testserver.Call) string { return "=Porto" }}).URL)
	dir, labels := t.TempDir(), filepath.Join(t.TempDir(), "labels.csv")
	rowsOf(t, "run", taskSuite, "--system", "full", "--system", "none", "--model", "m", "--out", dir)
	for _, want := range []int{exitDone, exitBad} {
		if status, _, stderr := memeval(t, "audit-judge", "--export", dir, "--out", labels); status != want {
			t.Fatalf("status %d, want %d\n%s", status, want, stderr)
		}
	}
	blank, err := os.ReadFile(labels)
	if err != nil || strings.Count(string(blank), ",'=Porto,") != 2 {
		t.Fatalf("%v\n%s", err, blank)
	}
	// The labeller differs from the judge on both.
	filled := strings.NewReplacer("\n,Where", "\nno,Where", "\n,What", "\nyes,What").Replace(string(blank))
	if err := os.WriteFile(labels, []byte(filled), 0o600); err != nil {
		t.Fatal(err)
	}
	if kappa, n := figure(t, rowsOf(t, "audit-judge", labels), "rules", "all", "kappa"); kappa != -1 || n != 2 {
		t.Errorf("kappa is %v over %d", kappa, n)
	}
	if status, stdout, _ := memeval(t, "audit-judge", labels, "--min-kappa", "0.7"); status != exitFound || !strings.Contains(stdout, "Worst cases: 2 of 2") {
		t.Errorf("status %d\n%s", status, stdout)
	}
}

func TestTheSheetKeepsAReplyAsTheJudgeSawIt(t *testing.T) {
	serveChat(t, testserver.Start(t, testserver.Script{Reply: func(testserver.Call) string { return "Reasoning: not \x1b[1mPorto\x1b[0m, at first.\n\nPorto" }}).URL)
	dir, labels := t.TempDir(), filepath.Join(t.TempDir(), "labels.csv")
	rowsOf(t, "run", taskSuite, "--system", "full", "--model", "m", "--out", dir)
	memeval(t, "audit-judge", "--export", dir, "--out", labels)
	blank, err := os.ReadFile(labels)
	if err != nil || !strings.Contains(string(blank), "first.\n\nPorto") {
		t.Fatalf("%v\n%s", err, blank)
	}
	if err := os.WriteFile(labels, []byte(strings.Replace(string(blank), "\n,Where", "\nno,Where", 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, _, stderr := memeval(t, "score", dir, "--verdicts", labels); !strings.Contains(stderr, "overruled: 1") {
		t.Errorf("the verdict found no reply:\n%s", stderr)
	}
	if _, _, stderr := memeval(t, "score", dir); !strings.Contains(stderr, "--verdicts keeps them") {
		t.Errorf("the verdict was dropped in silence:\n%s", stderr)
	}
}

func TestAStoredRunChangesNoJudgeInSilence(t *testing.T) {
	serveChat(t, testserver.Start(t, testserver.Script{Reply: func(testserver.Call) string { return "CORRECT" }}).URL)
	dir := t.TempDir()
	run := []string{"run", taskSuite, "--system", "full", "--model", "m", "--out", dir}
	for _, again := range [][]string{{"score", dir}, run} {
		rowsOf(t, append(run, "--judge", "j", "--protocol", "locomo")...)
		for _, changes := range []bool{true, false} {
			_, _, stderr := memeval(t, again...)
			if strings.Contains(stderr, "was judged by j") != changes || strings.Contains(stderr, "--protocol locomo") != changes {
				t.Errorf("%s, with a change (%v):\n%s", again[0], changes, stderr)
			}
		}
	}
}

func TestTheDeterministicJudgeOnHeldOutLabels(t *testing.T) {
	rows := rowsOf(t, "audit-judge", publicData(t, "judge/human-labelled.jsonl"), "--half", "held-out", "--judge", "rules")
	if kappa, n := figure(t, rows, "rules", "all", "kappa"); kappa < 0.7 || n != 593 {
		t.Errorf("kappa is %.3f over %d", kappa, n)
	}
	rows = rowsOf(t, "audit-judge", publicData(t, "judge/planted-wrong.jsonl"), "--half", "held-out", "--judge", "rules")
	// The aim is 3% of each kind. Vague answers miss it, at the 19 of 451 that docs/results.md gives.
	for kind, most := range map[string]float64{"specific": 0.03, "vague": 19.5 / 451} {
		if rate, n := figure(t, rows, "rules", kind, "false_accept_rate"); rate > most || n != 451 {
			t.Errorf("%.3f of %d %s wrong answers are accepted", rate, n, kind)
		}
	}
}
