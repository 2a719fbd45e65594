package reports

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/mattn/go-runewidth"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

func wantFigure(t *testing.T, row Row, value float64, n int) {
	t.Helper()
	if row.Value == nil || math.Abs(*row.Value-value) > 1e-9 || row.N != n {
		text, _ := json.Marshal(row)
		t.Errorf("got %s, want %v with n = %d", text, value, n)
	}
}

func TestTerminalReportFitsAndRates(t *testing.T) {
	players := []player{{name: "full", right: share(0.4)}, {name: "rag", right: share(0.6)}, {name: "memory", right: share(0.8)}}
	text := written(t, mustReport(t, Options{}, play(6, 30, players...)), Table)
	wantText(t, text, "Information extraction 0.47 poor 0.67 fair 0.83 good accuracy, n=36 0.17–0.77 0.45–0.89 0.68–0.99 Word overlap 0.47 0.67 0.83 F1, n=36",
		"User modeling 0.56 poor 1.17 fair 1.67 good", "What to fix in memory",
		"Top priority In 26 of 37 wrong answers, the evidence was not retrieved", "Second priority",
		"rag In 58 of 77 wrong answers")
	for i := range 6 {
		players = append(players, player{name: strings.Repeat("記憶-long", 4+i), right: always})
		for line := range strings.Lines(written(t, mustReport(t, Options{}, play(4, 10, players...)), Table)) {
			if runewidth.StringWidth(strings.TrimSuffix(line, "\n")) > 100 {
				t.Fatalf("wider than 100 columns: %s", line)
			}
		}
	}
}

func TestAFailureIsNeverAScore(t *testing.T) {
	res := play(4, 10, player{name: "bot", right: always})
	for _, i := range []int{0, 3} { // the second is an abstention question
		res.Scores[i].Error, res.Scores[i].Metrics = "timed out", nil
	}
	res.Scores[1].JudgeError = "no verdict"
	delete(res.Scores[1].Metrics, "accuracy")
	r := mustReport(t, Options{}, res)
	wantFigure(t, rowOf(t, r, "bot", "all", "accuracy"), 1, 37)
	wantFigure(t, rowOf(t, r, "bot", "all", "f1"), 1, 38)
	wantFigure(t, rowOf(t, r, "bot", "abstention", "abstention_rate"), 1, 7)
	wantFigure(t, rowOf(t, r, "bot", "all", "accuracy_with_failures"), 37.0/40, 40)
	wantFigure(t, rowOf(t, r, "bot", "all", "failures"), 2, 40)
	text := written(t, r, Table)
	top, _, _ := strings.Cut(text, "Dataset")
	wantText(t, top, "2 of 40 calls failed (bot)", "timed out", "no verdict on 1 answer")
	wantText(t, text, "With failures as misses 0.93")
	first, _, _ := strings.Cut(written(t, r, Answers), "\n")
	wantText(t, first, `"hypothesis":null`, `"error":"timed out"`, `"question_id":"u0:0"`)
}

func TestMissingIsNotZero(t *testing.T) {
	res := play(4, 10, player{name: "bot", right: always})
	res.Scores = slices.DeleteFunc(res.Scores, func(s bench.Score) bool {
		delete(s.Metrics, "recall")
		return s.Capability == datasets.ConflictDetection
	})
	r := mustReport(t, Options{}, res)
	for _, m := range []struct{ slice, metric string }{{"all", "recall"}, {"conflict_detection", "f1"}, {"all", "gate_auroc"}, {"all", "answer_tokens"}} {
		if row := rowOf(t, r, "bot", m.slice, m.metric); row.Value != nil || row.Low != nil || row.N != 0 {
			t.Errorf("%v has a value", m)
		}
	}
	wantText(t, written(t, r, Table), "Conflict detection n/a", "Recall n/a")
	wantText(t, written(t, r, CSV), "bot,all,recall,,,,0,")
	wantText(t, written(t, r, JSON), `"metric": "recall", "value": null, "low": null, "high": null, "n": 0`)
}

func TestIntervalsAreClusteredByUser(t *testing.T) {
	r := mustReport(t, Options{}, play(6, 100,
		player{name: "by user", right: func(user, _ int) bool { return user%2 == 0 }},
		player{name: "by question", right: func(user, q int) bool { return q < 48+user }}))
	width := func(system string) float64 {
		row := rowOf(t, r, system, "all", "accuracy")
		return *row.High - *row.Low
	}
	if width("by user") < 0.9 || width("by question") > 0.1 {
		t.Errorf("widths are %v and %v", width("by user"), width("by question"))
	}
	few := mustReport(t, Options{}, play(2, 50, player{name: "bot", right: share(0.5)}))
	if rowOf(t, few, "bot", "all", "accuracy").Low != nil {
		t.Error("two users have an interval")
	}
	wantText(t, written(t, few, Table), "too few users for intervals")
}

func TestUsersOfOneClusterCountAsOne(t *testing.T) {
	// Twelve histories that tell of four personas say no more than four users do.
	widthOf := func(users int, cluster func(user string) string) float64 {
		res := play(users, 10, player{name: "bot", right: func(user, q int) bool { return q < 4+user%4 }})
		for i := range res.Scores {
			res.Scores[i].Cluster = cluster(res.Scores[i].User)
		}
		row := rowOf(t, mustReport(t, Options{}, res), "bot", "all", "accuracy")
		return *row.High - *row.Low
	}
	persona := func(id string) string {
		user, _ := strconv.Atoi(id[1:])
		return fmt.Sprint("persona ", user%4)
	}
	clustered, apart := widthOf(12, persona), widthOf(12, func(string) string { return "" })
	if clustered < 1.5*apart {
		t.Errorf("the interval is %v wide over four personas, and %v over twelve users", clustered, apart)
	}
}

func TestComparisonsArePaired(t *testing.T) {
	// Users differ far more than the systems do, so only pairing can find the ten extra answers.
	skill := func(extra int) func(user, q int) bool { return func(user, q int) bool { return q < 10*user+extra } }
	r := mustReport(t, Options{}, play(8, 100, player{name: "mine", right: skill(15)}, player{name: "rag", right: skill(5)},
		player{name: "full", right: func(user, q int) bool { return q < 10*user+15+user%3-1 }}))
	wantText(t, written(t, r, Table), "mine minus rag full", "All questions +0.10 ~", "False refusals ~ ~", "intervals that decide among 16 comparisons", "can detect a difference of about")
}

func TestStandInsAreNamed(t *testing.T) {
	res := play(4, 5, player{name: "a", right: always}, player{name: "b", right: always})
	r := mustReport(t, Options{}, res)
	for _, f := range []Format{Table, Markdown, HTML, JSON} {
		wantText(t, written(t, r, f), "abcdef012345", "the-embedder", "the-reader", "the-judge", "the-index")
	}
	if len(r.Warnings) > 0 {
		t.Errorf("warnings: %q", r.Warnings)
	}
	res.Manifest.Arms[1].Parts = nil
	wantText(t, strings.Join(mustReport(t, Options{}, res).Warnings, " "), "different readers: the-reader (a); its own (b)")
}

func TestSameInputSameOutput(t *testing.T) {
	// Repeats bring many derived metrics, and sums of these fractions depend on their order.
	res := gridRun()
	for i, s := range gridRun().Scores {
		s.Repeat, s.Metrics["f1"] = 1, 1/float64(i+3)
		res.Scores = append(res.Scores, s)
	}
	for _, f := range []Format{Table, JSON, CSV, Markdown, HTML, Answers} {
		first := written(t, mustReport(t, Options{}, res), f)
		if again := written(t, mustReport(t, Options{}, res), f); again != first {
			t.Errorf("%s differs from one time to the next", f)
		}
	}
}

func TestDecliningEverythingIsNotGoodAbstention(t *testing.T) {
	res := play(4, 20, player{name: "none", right: func(_, q int) bool { return q%5 == 3 }}, player{name: "rag", right: share(0.15)})
	for _, s := range res.Scores {
		if s.System == "none" && !s.Unanswerable {
			s.Metrics["false_refusal_rate"] = 1
		}
	}
	text := written(t, mustReport(t, Options{}, res), Table)
	wantText(t, text, "Abstention 1.00 poor", "False refusals 1.00 0.00", "What to fix in rag")
}

func TestPrioritiesFallBackOnCapabilitiesWhenStagesAreUnknown(t *testing.T) {
	res := play(4, 20, player{name: "bot", right: func(user, q int) bool { return q%5 != 1 && (q%5 != 2 || user == 0) }})
	for i := range res.Scores {
		if res.Scores[i].Stage != "" {
			res.Scores[i].Stage = bench.StageUnknown
		}
	}
	wantText(t, written(t, mustReport(t, Options{}, res), Table),
		"Top priority Temporal reasoning scores 0.00", "Second priority Conflict detection scores 0.25")
}

func TestDerivedFigures(t *testing.T) {
	res := play(4, 20, player{name: "bot", params: agent.Params{"k": "4", "embedder": "x"}, right: always})
	for i := range res.Scores {
		s, support := &res.Scores[i], 0.9
		if s.Unanswerable {
			support = 0.1
		}
		s.Reply.Support, s.Reply.Usage = &support, model.Usage{Input: 90, Output: 10}
	}
	key := bench.Key{Task: bench.TaskIngest, System: "bot", Params: agent.Params{"embedder": "x"}, User: "u0"}
	other := key
	other.Params = agent.Params{"embedder": "y"}
	res.Ingestions = []bench.Record{
		{Key: key, Reply: agent.Reply{Usage: model.Usage{Input: 10000}}, Latency: time.Second},
		{Key: other, Reply: agent.Reply{Usage: model.Usage{Input: 7}}, Latency: time.Hour},
		{Key: key, Measures: map[string]agent.Measure{"index_recall": {Value: 1, N: 30}}},
		{Key: key, Measures: map[string]agent.Measure{"index_recall": {Value: 0.6, N: 10}}},
	}
	r := mustReport(t, Options{}, res)
	for metric, want := range map[string]struct {
		value float64
		n     int
	}{
		"gate_auroc": {1, 80}, "index_recall": {0.9, 40}, "ingest_tokens": {10000, 1}, "ingest_latency_p95": {1000, 1},
		"answer_tokens": {100, 80}, "answer_latency_p50": {10, 80}, "answer_latency_p95": {19, 80},
	} {
		wantFigure(t, rowOf(t, r, "bot", "all", metric), want.value, want.n)
	}
	wantText(t, written(t, r, Table), "bot 10,000 1.0 s 1.0 s 100 10 ms 19 ms", "measured recall 0.900")
	wantText(t, written(t, r, JSON), `"params": { "embedder": "x", "k": 4 }`, `"unit": "ms"`)
}

func TestSpreadOverRepeats(t *testing.T) {
	res := play(4, 10, player{name: "bot", right: always})
	for _, s := range play(4, 10, player{name: "bot", right: func(_, q int) bool { return q < 5 }}).Scores {
		s.Repeat = 1
		res.Scores = append(res.Scores, s)
	}
	r := mustReport(t, Options{}, res)
	wantFigure(t, rowOf(t, r, "bot", "all", "accuracy"), 0.75, 80)
	wantFigure(t, rowOf(t, r, "bot", "all", "accuracy_repeat_sd"), math.Sqrt(0.125), 2)
	wantText(t, written(t, r, Table), "Spread over repeats", "0.354")
}

func TestAnotherTasksMetricsGetRowsAndATable(t *testing.T) {
	res := play(4, 5, player{name: "bot", right: always})
	res.Manifest.Task = "poetry"
	for i := range res.Scores {
		res.Scores[i].Capability, res.Scores[i].Metrics = "", map[string]float64{"rhyme_rate": 0.25, "stars": 4}
	}
	r := mustReport(t, Options{}, res)
	wantFigure(t, rowOf(t, r, "bot", "all", "rhyme_rate"), 0.25, 20)
	if row := rowOf(t, r, "bot", "all", "stars"); row.Unit == "" || *row.High < 4 {
		t.Errorf("a score out of five is taken for a rate: %+v", row)
	}
	text := written(t, r, Table)
	wantText(t, text, "Rhyme rate 0.25", "Stars 4.00")
	if strings.Contains(text, "Capabilit") {
		t.Errorf("capabilities in another task:\n%s", text)
	}
}

func TestExcludedQuestionsLeaveBothSidesOfTheRatio(t *testing.T) {
	res := play(1, 4, player{name: "bot", right: func(_, q int) bool { return q < 2 }})
	r := mustReport(t, Options{Exclude: []string{"u0:0"}}, res)
	wantFigure(t, rowOf(t, r, "bot", "all", "accuracy"), 1.0/3, 3)
	wantFigure(t, rowOf(t, r, "bot", "all_with_excluded", "accuracy"), 0.5, 4)
	wantText(t, written(t, r, Table), "All questions 0.33", "With excluded questions 0.50")
	wantText(t, strings.Join(mustReport(t, Options{Exclude: []string{"typo"}}, res).Warnings, " "), "None of the ids")
}

func TestRowsSurviveJSON(t *testing.T) {
	r := mustReport(t, Options{}, play(4, 5, player{name: "bot", params: agent.Params{"k": "10", "id": "007", "t": "0.5"}, right: always}))
	var back struct{ Rows []Row }
	if err := json.Unmarshal([]byte(written(t, r, JSON)), &back); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(r.Rows, back.Rows); diff != "" {
		t.Error(diff)
	}
}

func TestARunWithNoRepliesStillReports(t *testing.T) {
	r := mustReport(t, Options{}, play(0, 0, player{name: "bot"}))
	for _, f := range []Format{Table, JSON, Markdown, HTML} {
		wantText(t, written(t, r, f), "holds no replies")
	}
	res := play(4, 5, player{name: "a", right: always}, player{name: "b", right: always})
	for i := range res.Scores {
		res.Scores[i].Error, res.Scores[i].Metrics = "down", nil
	}
	for _, f := range []Format{Table, JSON, Markdown, HTML} {
		wantText(t, written(t, mustReport(t, Options{}, res), f), "40 of 40 calls failed")
	}
}

func TestRepeatsOfTheSameAnswersLeaveTheIntervalAsItIs(t *testing.T) {
	once, twice := bot(4, 5, always), bot(4, 5, always)
	for _, s := range once.Scores {
		s.Repeat = 1
		twice.Scores = append(twice.Scores, s)
	}
	low := func(res *bench.Results) float64 {
		return *rowOf(t, mustReport(t, Options{}, res), "bot", "all", "accuracy").Low
	}
	if low(once) != low(twice) {
		t.Errorf("the lower bound moves from %v to %v", low(once), low(twice))
	}
}
