package reports

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
)

func setting(granularity string, k int, tokens float64, right func(user, q int) bool) player {
	return player{"rag", agent.Params{"granularity": granularity, "k": fmt.Sprint(k)}, tokens, right}
}

func first(n int) func(user, q int) bool { return func(_, q int) bool { return q < n } }

// gridRun has 50 questions a user. Its best cell beats a far cheaper one by one answer in all.
func gridRun() *bench.Results {
	return play(8, 50,
		setting("turn", 10, 400, first(20)), setting("turn", 30, 1200, first(40)),
		setting("session", 1, 1000, first(25)),
		setting("session", 8, 8000, func(user, q int) bool { return q < 40 || user == 0 && q == 40 }))
}

func TestTheCheapestSettingWithinTheToleranceIsRecommended(t *testing.T) {
	r := mustReport(t, Options{}, gridRun())
	wantText(t, written(t, r, Table), "Use rag turn k=30", "shown to lose at most 0.02 in accuracy, at 1,200 tokens. Against the best, rag session k=8, at 8,000 tokens",
		"in information extraction -0.01 (-0.04 to +0.02)", "What to fix in rag turn k=30", "half the tokens is rag turn k=10")
	r = mustReport(t, Options{Tolerance: new(0.005)}, gridRun())
	wantText(t, written(t, r, Table), "rag session k=8 Why", "To settle rag turn k=30 may be within the tolerance", "users like these to tell")
}

func TestADearerAndWorseSettingIsOffTheFront(t *testing.T) {
	dominated := mustReport(t, Options{}, play(8, 50, setting("turn", 10, 400, first(30)), setting("session", 1, 1000, first(25))))
	if s := findings(t, dominated).Grid; !s[0].Pareto || s[1].Pareto {
		t.Errorf("got %+v", s)
	}
}

func TestRefusingIsNoWayToWin(t *testing.T) {
	refusing := func(rate float64) string {
		res := play(8, 50, setting("turn", 1, 40, func(_, q int) bool { return q%5 == 3 }), setting("turn", 5, 200, first(2)), setting("turn", 9, 400, first(1)))
		for _, s := range res.Scores {
			if s.Params["k"] == "1" && !s.Unanswerable {
				s.Metrics["false_refusal_rate"] = rate
			}
		}
		return written(t, mustReport(t, Options{}, res), Table)
	}
	wantText(t, refusing(1), "Use rag k=5")
	wantText(t, refusing(0.5), "Use rag k=1", "Most of its right answers are refusals, and it also declines 50%")
}

func TestWithTooFewUsersNothingCheaperIsCalledAsGood(t *testing.T) {
	r := mustReport(t, Options{}, play(2, 50, setting("turn", 1, 40, first(1)), setting("turn", 30, 1200, first(40))))
	wantText(t, written(t, r, Table), "Best so far rag k=30", "too few users to tell that from luck")
}

func TestGranularitiesAreComparedAtEqualTokens(t *testing.T) {
	matches := findings(t, mustReport(t, Options{}, gridRun())).EqualTokens
	// 1,000 tokens of turns is a quarter of k=10 at 0.4 and three quarters of k=30 at 0.8.
	if m := matches[0]; len(matches) != 1 || !m.Equal || m.VersusTokens != 1000 || math.Abs(*m.Difference.Value+0.2) > 1e-9 || !m.Difference.Real {
		t.Errorf("got %+v", matches)
	}
	apart := mustReport(t, Options{}, play(8, 50, setting("turn", 10, 400, first(20)), setting("session", 2, 2000, first(40))))
	wantText(t, written(t, apart, Table), "not equal: the nearest", "sweep turns up to k=50")
}

func TestWeightsDecideTheRecommendation(t *testing.T) {
	res := play(8, 50,
		setting("turn", 10, 400, func(_, q int) bool { return q%5 != 1 }),
		setting("session", 2, 400, func(_, q int) bool { return q%5 == 1 }))
	wantText(t, written(t, mustReport(t, Options{}, res), Table), "Use rag turn k=10")
	weights, err := ParseWeights("Temporal Reasoning=6, abstention=0")
	if err != nil {
		t.Fatal(err)
	}
	r := mustReport(t, Options{Weights: weights}, res)
	wantText(t, written(t, r, Table), "Use rag session k=2")
	wantFigure(t, rowOf(t, r, "rag", "all", "weighted_score"), 3.0/9, 320)
	none := ""
	for _, c := range datasets.Capabilities() {
		none += string(c) + "=0,"
	}
	for _, bad := range []string{"speed=1", "abstention", "abstention=-1", "abstention=NaN", none} {
		if _, err := ParseWeights(bad); err == nil {
			t.Errorf("%q is accepted", bad)
		}
	}
}

// Among equal settings that toss coins, the winner's own score flatters it, and the one reported must not.
func TestTheRecommendationsScoreIsNotInflatedByBeingPicked(t *testing.T) {
	const trials = 100
	rng := rand.New(rand.NewPCG(3, 0))
	var observed, heldOut float64
	for range trials {
		var players []player
		for k := range 9 {
			players = append(players, setting("turn", k+1, 500, func(int, int) bool { return rng.IntN(2) == 0 }))
		}
		rec := findings(t, mustReport(t, Options{}, play(6, 10, players...))).Recommendation
		observed, heldOut = observed+*rec.Observed.Value/trials, heldOut+*rec.HeldOut.Value/trials
	}
	t.Logf("the truth is 0.5; the winner shows %.3f, and %.3f is reported", observed, heldOut)
	if observed < 0.57 || math.Abs(heldOut-0.5) > 0.025 {
		t.Error("the reported score is biased, or the winner's is not")
	}
}

func TestASweepDrawsEveryKindOfChartOnce(t *testing.T) {
	var names []string
	for _, chart := range mustReport(t, Options{}, gridRun()).Charts() {
		names = append(names, chart.Name)
	}
	want := []string{"information_extraction", "temporal_reasoning", "conflict_detection", "abstention", "user_modeling", "all",
		"quality_tokens", "heat_map_1", "answer_latency"}
	if !slices.Equal(names, want) {
		t.Errorf("got %q", names)
	}
}

// BenchmarkSweepReport is the size of the paper's grid on LoCoMo.
func BenchmarkSweepReport(b *testing.B) {
	var players []player
	for k := range 9 {
		players = append(players, setting([]string{"turn", "round", "session"}[k%3], k+1, float64(300*k+300), share(0.5+0.04*float64(k))))
	}
	res := play(10, 200, players...)
	for b.Loop() {
		r := mustReport(b, Options{}, res)
		written(b, r, Table)
		written(b, r, HTML)
	}
}
