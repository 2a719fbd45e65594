package bench_test

import (
	"testing"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
)

func TestImportScoresWhatIsPresentAndSaysWhatIsNot(t *testing.T) {
	d, dir := dataset(t, mover("u")), t.TempDir()
	r, err := bench.Import(t.Context(), dir, d, []datasets.Prediction{
		{System: "a", QuestionID: "u-now", Hypothesis: "Tartu"},
		{System: "b", QuestionID: "u-dog", Abstained: true},
		{System: "b", QuestionID: "elsewhere", Hypothesis: "x"},
	}, bench.Scoring{})
	if err != nil {
		t.Fatal(err)
	}
	wantWarning(t, r, `1 predictions name no question of movers and are not scored, the first being "elsewhere"`)
	again, err := bench.Rescore(t.Context(), dir, d, bench.Scoring{})
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range []*bench.Results{r, again} {
		if len(r.Scores) != 2 || r.Scores[0].Metrics["accuracy"] != 1 || r.Scores[1].Metrics["abstention_rate"] != 1 {
			t.Errorf("got %+v", r.Scores)
		}
		wantWarning(t, r, "a: 2 of 3 questions are missing")
	}
	_, err = bench.Import(t.Context(), "", d, []datasets.Prediction{{QuestionID: "elsewhere"}}, bench.Scoring{})
	wantError(t, err, "the right dataset")
}

func TestAnImportedFailureIsNoScore(t *testing.T) {
	r, err := bench.Import(t.Context(), t.TempDir(), dataset(t, mover("u")), []datasets.Prediction{{QuestionID: "u-now", Failure: "timed out"}}, bench.Scoring{})
	if err != nil {
		t.Fatal(err)
	}
	if s := scoreOf(t, r, "u-now"); s.Error != "timed out" || len(s.Metrics) > 0 {
		t.Errorf("got %+v", s)
	}
}
