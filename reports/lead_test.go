package reports

import (
	"strings"
	"testing"

	"github.com/memeval/memeval/bench"
)

// opening returns what a report says before its first section.
func opening(t *testing.T, r *Report, f Format) string {
	text, _, _ := strings.Cut(written(t, r, f), map[Format]string{Table: "\n== ", Markdown: "\n## ", HTML: "<nav"}[f])
	return text
}

func TestTheAnswerComesFirst(t *testing.T) {
	r := mustReport(t, Options{}, play(8, 25, player{name: "poor", right: share(0.1)}, player{name: "close", right: oneSlip}, player{name: "best", right: always}))
	for _, f := range []Format{Table, Markdown, HTML} {
		text := opening(t, r, f)
		wantText(t, text, "best, with accuracy 1.00", "It is within noise of close", "Its lead over poor (0.08) is beyond noise")
		if strings.Contains(text, "sha256 abcdef") {
			t.Errorf("provenance is on top:\n%s", text)
		}
	}
	wantText(t, opening(t, mustReport(t, Options{}, bot(8, 25, noTime)), Table), "bot has accuracy 0.80", "weakest in temporal reasoning", "Fix first")
	few := play(2, 25, player{name: "a", right: noTime}, player{name: "b", right: always})
	wantText(t, opening(t, mustReport(t, Options{}, few), Table), "Ahead b", "too few users to tell it from a")
}

func TestDecliningEverythingIsNeverAhead(t *testing.T) {
	res := play(8, 25, player{name: "none", right: func(_, q int) bool { return q%5 == 3 }}, player{name: "bot", right: first(1)})
	for _, s := range res.Scores {
		if s.System == "none" && !s.Unanswerable {
			s.Metrics["false_refusal_rate"] = 1
		}
	}
	wantText(t, opening(t, mustReport(t, Options{}, res), Table), "Best that answers bot", "It scores less than none (0.20)", "none keeps nothing, and scores only by declining")
}

func TestTheAnswerSaysWhatChangedFromAnEarlierRun(t *testing.T) {
	names := Options{Names: []string{"old", "new"}}
	wantText(t, opening(t, mustReport(t, names, bot(8, 25, always), bot(8, 25, noTime)), Table),
		"bot (new) has accuracy 0.80, against 1.00 in old", "accuracy in temporal reasoning -1.00", "bot (new) is weakest in temporal reasoning")
	wantText(t, opening(t, mustReport(t, names, bot(8, 25, always), bot(8, 25, oneSlip)), Table), "Nothing changed beyond noise")
	withK := func(k string, right func(int, int) bool) *bench.Results {
		return play(8, 25, player{name: "bot", params: map[string]string{"k": k}, right: right})
	}
	wantText(t, opening(t, mustReport(t, names, withK("4", always), withK("1", noTime)), Table), "has accuracy 0.80, against 1.00 in old", "temporal reasoning -1.00")
	wantText(t, opening(t, mustReport(t, names, withK("1", noTime), withK("4", always)), Table), "has accuracy 1.00, against 0.80 in old", "temporal reasoning +1.00")
}

func TestHeatMapsShareAScaleAndLongNamesStayDistinct(t *testing.T) {
	var players []player
	long := strings.Repeat("long-", 12)
	for name, base := range map[string]int{long + "a": 10, long + "b": 35} {
		for k := range 2 {
			p := setting("turn", k+1, float64(100*k+100), first(base+k))
			p.name = name
			players = append(players, p)
		}
	}
	maps := 0
	for _, chart := range mustReport(t, Options{}, play(8, 50, players...)).Charts() {
		wantText(t, chart.SVG, `fill="#fff"`, "memeval report: diaries")
		if strings.Contains(chart.SVG, "…") {
			t.Errorf("%s cuts a name", chart.Name)
		}
		if chart.Name == "quality_tokens" {
			wantText(t, chart.SVG, ">recommended<")
		} else if strings.HasPrefix(chart.Stem, "heat_map_accuracy_long") {
			maps++
			wantText(t, chart.SVG, ">0.20<", ">0.80<")
		}
	}
	if maps != 2 {
		t.Errorf("%d heat maps", maps)
	}
}

// b wins the large dataset by a fifth, and loses the small one by four fifths.
func TestAProfilesAnswerWeighsDatasetsEqually(t *testing.T) {
	large := play(20, 50, player{name: "a", right: noTime}, player{name: "b", right: always})
	small := play(8, 5, player{name: "a", right: always}, player{name: "b", right: first(1)})
	p, err := NewProfile([]string{"large one", "small"}, []*Report{mustReport(t, Options{}, large), mustReport(t, Options{}, small)})
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, written(t, p, HTML), "a, with accuracy 0.90", "weakest in temporal reasoning, with accuracy 0.50, and lowest there on large one",
		`href="./large%20one/report.html#questions?metric=accuracy&amp;slice=temporal_reasoning&amp;system=a"`)
}

func TestFloorsAndRubricsStandBesideAccuracy(t *testing.T) {
	res := bot(8, 10, noTime)
	res.Protocol = "beam"
	for i := range res.Scores {
		s := &res.Scores[i]
		delete(s.Metrics, "f1")
		if s.Kind = "essay"; i%2 == 0 {
			s.Metrics["rubric"] = 0.75
		} else {
			s.Kind, s.Metrics["chance"], s.Metrics["longest_option"] = "quiz", 0.25, float64(i/2%2)
		}
	}
	r := mustReport(t, Options{}, res)
	wantText(t, opening(t, r, Table), "The mean credit is: bot 0.75", "a guess scores 0.25 and the longest option 0.50")
	wantText(t, written(t, r, Markdown), "essay (rubric, n=40) | 0.75", "quiz (accuracy, n=40) | 0.80")
	if strings.Contains(written(t, r, Table), "Word overlap") {
		t.Error("F1 has rows, though no question is scored by it")
	}
	if row := rowOf(t, r, "bot", "all", "chance"); row.Low != nil {
		t.Errorf("chance has an interval from %v", *row.Low)
	}
}

func TestAGlanceKeepsWhatWasSuppliedInARowOfItsOwn(t *testing.T) {
	res := bot(8, 25, noTime)
	for _, s := range res.Scores {
		if !s.Unanswerable {
			s.Metrics["supplied"] = 1
		}
	}
	var brief strings.Builder
	if err := mustReport(t, Options{}, res).WriteBrief(&brief); err != nil {
		t.Fatal(err)
	}
	wantText(t, brief.String(), "bot 0.80 1.00 good 0.00 1.00 good 1.00 good 2.00 good supplied 1.00 1.00 1.00 good 1.00 1.00")
}
