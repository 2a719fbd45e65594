package reports

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
)

func baselineOf(t testing.TB, res *bench.Results) *Baseline {
	t.Helper()
	b, err := mustReport(t, Options{}, res).Baseline()
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func verdictOf(t testing.TB, res *bench.Results, g Gate) *Verdict {
	t.Helper()
	v, err := mustReport(t, Options{}, res).Check(g)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func bot(users, questions int, right func(user, q int) bool) *bench.Results {
	return play(users, questions, player{name: "bot", right: right})
}

func noTime(_, q int) bool { return q%5 != 1 }

func oneSlip(user, q int) bool { return user+q > 0 }

func saved(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestARealDropFailsAndNoiseDoesNot(t *testing.T) {
	old := baselineOf(t, bot(8, 25, always))
	v := verdictOf(t, bot(8, 25, noTime), Gate{Baseline: old})
	wantText(t, strings.Join(v.Findings(), "\n"), "bot, temporal_reasoning.accuracy: a real drop of 1.000")
	if flips := findings(t, v).Gate.Flips; len(flips) != 40 {
		t.Errorf("%d flips, want 40", len(flips))
	}
	v = verdictOf(t, bot(8, 25, oneSlip), Gate{Baseline: old})
	wantText(t, written(t, v, Table), "regression check: passed", "Now wrong: 1 question", "u0:0 bot information extraction not retrieved")
	v = verdictOf(t, bot(8, 25, always), Gate{Baseline: baselineOf(t, bot(8, 25, noTime))})
	wantText(t, written(t, v, Table), "regression check: passed", "Now right: 40 questions")
}

func TestPlainBounds(t *testing.T) {
	old, now := baselineOf(t, bot(2, 25, always)), bot(2, 25, oneSlip)
	for drop, passes := range map[float64]bool{0.1: true, 0.09: false, 0: false} {
		if got := verdictOf(t, now, Gate{Baseline: old, MaxDrop: &drop}).Passed(); got != passes {
			t.Errorf("a drop of 0.1 with --max-drop %v: passed = %v", drop, got)
		}
	}
	for text, passes := range map[string]bool{"all.accuracy=0.98": true, "all.accuracy=0.99": false, "bot:abstention.abstention_rate=1": true} {
		threshold, err := ParseThreshold(text)
		if got := verdictOf(t, now, Gate{Thresholds: []Threshold{threshold}}).Passed(); got != passes || err != nil {
			t.Errorf("--min %s: passed = %v, %v", text, got, err)
		}
	}
	if verdictOf(t, now, Gate{Thresholds: []Threshold{{Slice: "all", Metric: "accuracy", Bound: 0.5, Upper: true}}}).Passed() {
		t.Error("0.98 passes a maximum of 0.5")
	}
}

func TestAGateThatCannotFailIsRefused(t *testing.T) {
	five, strangers := 5.0, bot(8, 25, always)
	for i := range strangers.Scores {
		strangers.Scores[i].Gold = "another"
	}
	bound := func(system, slice, metric string, x float64) Gate {
		return Gate{Thresholds: []Threshold{{System: system, Slice: slice, Metric: metric, Bound: x}}}
	}
	for want, g := range map[string]Gate{
		"too small to tell a drop from noise (2 users": {Baseline: baselineOf(t, bot(2, 25, always))},
		"8 users and 16 questions":                     {Baseline: baselineOf(t, bot(8, 2, always))},
		"share no scored question":                     {Baseline: baselineOf(t, strangers)},
		"--max-drop is 5":                              {Baseline: baselineOf(t, strangers), MaxDrop: &five},
		"add --baseline":                               {MaxDrop: &five},
		"nothing to check":                             {},
		`did you mean "all.accuracy"`:                  bound("", "all", "accuracyy", 0.5),
		"no such figure":                               bound("", "all", "stale_rate", 0.5),
		"outside 0 to 1":                               bound("", "all", "accuracy", 60),
		"no run can break a bound of 0":                bound("", "all", "accuracy", 0),
		"no run can break a bound of 1":                {Thresholds: []Threshold{{Slice: "all", Metric: "false_refusal_rate", Bound: 1, Upper: true}}},
		`no system "other"`:                            bound("other", "all", "accuracy", 0.5),
	} {
		if _, err := mustReport(t, Options{}, bot(8, 25, always)).Check(g); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// rated returns a run of dialogues that a judge gave so many points for their long-term memory.
func rated(points float64) *bench.Results {
	res := bot(8, 5, always)
	res.Manifest.Task = bench.TaskDialogue
	for i := range res.Scores {
		res.Scores[i].Capability = ""
		res.Scores[i].Metrics = map[string]float64{"observation_recall": 1, "long_term_memory": points}
	}
	return res
}

func TestRatingsAreGated(t *testing.T) {
	old := baselineOf(t, rated(5))
	v := verdictOf(t, rated(2), Gate{Baseline: old})
	wantText(t, written(t, v, Table), "all.long_term_memory: a real drop of 3.000", "5.000 2.000 -3.00", "-3.78 to -2.22")
	slip := rated(5)
	slip.Scores[0].Metrics["long_term_memory"] = 1
	for drop, passes := range map[float64]bool{0.025: true, 0.024: false} {
		if got := verdictOf(t, slip, Gate{Baseline: old, MaxDrop: &drop}).Passed(); got != passes {
			t.Errorf("a drop of 0.1 points in 4 with --max-drop %v: passed = %v", drop, got)
		}
	}
	_, err := mustReport(t, Options{}, slip).Check(Gate{Thresholds: []Threshold{{Slice: "all", Metric: "long_term_memory", Bound: 0.6}}})
	wantText(t, fmt.Sprint(err), "0.6 is outside 1 to 5")
}

func TestAScoreThatIsNoLongerMeasuredFails(t *testing.T) {
	now := rated(5)
	for i := range now.Scores {
		delete(now.Scores[i].Metrics, "long_term_memory")
	}
	v := verdictOf(t, now, Gate{Baseline: baselineOf(t, rated(5))})
	wantText(t, written(t, v, Table), "1 of 2 checks failed", "all.long_term_memory: measured in the baseline, and not in this run")
}

func TestFailuresInTheBaselineAreNamed(t *testing.T) {
	old := bot(8, 25, always)
	old.Scores[0].Error = "timed out"
	v := verdictOf(t, bot(8, 25, oneSlip), Gate{Baseline: baselineOf(t, old)})
	wantText(t, strings.Join(v.Warnings, "\n"), "1 question of bot failed or had no verdict in the baseline")
}

func TestAChangedSettingIsComparedWithItsEarlierSelf(t *testing.T) {
	withK := func(k string, right func(int, int) bool) *bench.Results {
		return play(8, 25, player{name: "none", right: share(0)}, player{name: "rag", params: agent.Params{"k": k}, right: right})
	}
	if verdictOf(t, withK("1", noTime), Gate{Baseline: baselineOf(t, withK("8", always))}).Passed() {
		t.Error("the drop is missed")
	}
}

func TestWhatGoesToAPullRequestHoldsNoConversation(t *testing.T) {
	var file strings.Builder
	if err := baselineOf(t, bot(8, 25, always)).Write(&file); err != nil {
		t.Fatal(err)
	}
	old, err := ReadBaseline(saved(t, "baseline.json", file.String()))
	if err != nil {
		t.Fatal(err)
	}
	now := bot(8, 25, noTime)
	now.Scores[0].Error, now.Scores[0].Metrics, now.Warnings = "bad reply: secret", nil, []string{"a secret warning"}
	for _, show := range []bool{false, true} {
		v := verdictOf(t, now, Gate{Baseline: old, ShowText: show})
		var junit strings.Builder
		if err := v.WriteJUnit(&junit); err != nil {
			t.Fatal(err)
		}
		wantText(t, junit.String(), `tests="9" failures="3" errors="1"`, "now wrong: u0:1")
		for _, text := range []string{junit.String(), written(t, v, Markdown)} {
			if strings.Contains(text, "secret") != show {
				t.Errorf("with ShowText = %v:\n%s", show, text)
			}
		}
	}
	if strings.Contains(file.String(), "secret") {
		t.Error("the baseline holds text")
	}
}

func TestBaselineFiles(t *testing.T) {
	old, err := ReadBaseline(filepath.Join("testdata", "baseline-v1.json"))
	if err != nil {
		t.Fatal(err)
	}
	none := 0.0
	if v := verdictOf(t, bot(1, 5, oneSlip), Gate{Baseline: old, MaxDrop: &none}); len(findings(t, v).Gate.Checks) != 8 || len(v.Findings()) != 3 {
		t.Errorf("the frozen baseline gives %d checks and %q", len(findings(t, v).Gate.Checks), v.Findings())
	}
	for content, want := range map[string]string{
		`{"memeval_baseline": 2, "systems": {}}`:     "upgrade memeval",
		`{"rows": []}`:                               "is not a baseline",
		`{"memeval_baseline": 1, "systems": [`:       "is not a baseline",
		`{"memeval_baseline": 1, "systems": [null]}`: "has no questions",
	} {
		if _, err := ReadBaseline(saved(t, "b.json", content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", content, err, want)
		}
	}
}

func TestExclusionsInAnyLayout(t *testing.T) {
	for name, content := range map[string]string{
		"a.jsonl": "{\"question_id\": \"u:1\", \"why\": \"x\"}\n{\"question_id\": 7}\n",
		"a.json":  `["u:1", 7]`,
		"a.csv":   "Question ID,why\nu:1,x\n7,y\n",
		"a.txt":   "\ufeff# disputed\r\nu:1  # wrong date\r\n\r\n7\r\n",
	} {
		if ids, err := ReadExclusions(saved(t, name, content)); err != nil || !slices.Equal(ids, []string{"u:1", "7"}) {
			t.Errorf("%s: got %q, %v", name, ids, err)
		}
	}
	if _, err := ReadExclusions(saved(t, "a.jsonl", `{"question": "Where?"}`)); err == nil {
		t.Error("a record with no id is accepted")
	}
}

func TestAKinderJudgeHidesNoDropFromABaselineOfTheRules(t *testing.T) {
	before, now := bot(8, 25, always), bot(8, 25, always)
	before.Judge, now.Judge = "rules", "local"
	wantText(t, written(t, verdictOf(t, now, Gate{Baseline: baselineOf(t, before)}), Table), "regression check: passed")
	for i := range now.Scores {
		now.Scores[i].ByRules = map[string]float64{"accuracy": 0}
	}
	if verdictOf(t, now, Gate{Baseline: baselineOf(t, before)}).Passed() {
		t.Error("the drop under the rules is missed")
	}
	if before.Judge = "local"; !verdictOf(t, now, Gate{Baseline: baselineOf(t, before)}).Passed() {
		t.Error("the rules decide against a baseline of the local judge")
	}
}
