package stats

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-4) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func sampleOf(clusters ...[]float64) *Sample {
	s := new(Sample)
	for i, values := range clusters {
		for _, v := range values {
			s.Add(fmt.Sprint(i), v)
		}
	}
	return s
}

func TestClustersOfOneGiveStudentsInterval(t *testing.T) {
	e := sampleOf([]float64{1}, []float64{2}, []float64{3}, []float64{4}, []float64{5}).Mean()
	near(t, "mean", e.Value, 3)
	near(t, "half width", e.High-3, 2.776445*math.Sqrt(2.5/5))
}

func TestCopiesOfAnAnswerAddNoCertainty(t *testing.T) {
	once := sampleOf([]float64{1}, []float64{0}, []float64{1}, []float64{0.5}).Mean()
	times := func(v float64) []float64 { return slices.Repeat([]float64{v}, 50) }
	often := sampleOf(times(1), times(0), times(1), times(0.5)).Mean()
	near(t, "low", often.Low, once.Low)
	if often.N != 200 || often.Clusters != 4 {
		t.Errorf("got %+v", often)
	}
}

func TestWhatCannotBeKnownIsMissing(t *testing.T) {
	var none *Sample
	if e := none.Rate(); e.Known() || e.Bounded() {
		t.Errorf("an empty sample gives %+v", e)
	}
	few := sampleOf([]float64{1, 0}, []float64{1}, []float64{0})
	if e := few.Rate(); e.Value != 0.5 || e.Bounded() {
		t.Errorf("three clusters give %+v", e)
	}
	if d := few.Difference(); !math.IsNaN(d.P) || !math.IsNaN(d.Detectable(Alpha/2)) {
		t.Errorf("three clusters are tested: %+v", d)
	}
}

func TestAPerfectScoreIsNotCertain(t *testing.T) {
	five := slices.Repeat([]float64{1}, 5)
	e := sampleOf(five, five, five, five).Rate()
	near(t, "Wilson's lower bound for 20 of 20", e.Low, 0.83887)
	near(t, "upper bound", e.High, 1)
}

func TestRepeatsDoNotNarrowAPerfectScore(t *testing.T) {
	fifty := slices.Repeat([]float64{1}, 50)
	near(t, "lower bound for 20 of 20, ten times over", sampleOf(fifty, fifty, fifty, fifty).RepeatedRate(10).Low, 0.83887)
}

func TestRareRatesAreCovered(t *testing.T) {
	const trials, users, each = 2000, 6, 7
	rng := rand.New(rand.NewPCG(3, 0))
	for _, truth := range []float64{0.05, 0.09, 0.13, 0.91} {
		covered := 0.0
		for range trials {
			var s Sample
			for i := range users * each {
				s.Add(fmt.Sprint(i%users), math.Floor(truth+rng.Float64()))
			}
			if e := s.Rate(); e.Low <= truth && truth <= e.High {
				covered++
			}
		}
		t.Logf("a rate of %v is covered %.3f of the time", truth, covered/trials)
		if covered/trials < 0.92 {
			t.Errorf("the interval of a rate of %v is too narrow", truth)
		}
	}
}

func TestUsersWhoAgreeByChanceAreNoProof(t *testing.T) {
	one := []float64{-1, 0, 0, 0}
	if d := sampleOf(one, one, one, one).Difference(); d.P < 0.045 {
		t.Errorf("four lost questions give p = %v", d.P)
	}
	many := slices.Repeat([]float64{-1}, 10)
	if d := sampleOf(many, many, many, many).Difference(); d.PDrop() > 1e-6 {
		t.Errorf("forty lost questions give p = %v", d.PDrop())
	}
	same := []float64{0, 0}
	if d := sampleOf(same, same, same, same).Difference(); d.P != 1 {
		t.Errorf("no difference gives p = %v", d.P)
	}
}

func TestHolm(t *testing.T) {
	got, among := Holm([]Test{{P: 0.04}, {P: math.NaN()}, {P: 0.01}, {P: 0.03}})
	near(t, "largest", got[0], 0.06)
	near(t, "smallest", got[2], 0.03)
	near(t, "middle", got[3], 0.06)
	if !math.IsNaN(got[1]) || among != 2 {
		t.Errorf("no test became %v, among %d", got[1], among)
	}
	one := sampleOf([]float64{-1}, []float64{0}, []float64{0}, []float64{0}).Difference()
	near(t, "the least p of one differing pair", one.Least, 0.31731050786291415)
	got, _ = Holm([]Test{{P: 0.02}, {P: 0.5}, {one.P, one.Least}, {one.P, one.Least}})
	near(t, "beside tests that could find nothing", got[0], 0.04)
}

func TestAUROC(t *testing.T) {
	items := []Labelled{{"a", 0.9, true}, {"a", 0.5, true}, {"b", 0.5, false}, {"b", 0.1, false}}
	near(t, "area with one tie", AUROC(items).Value, 3.5/4)
	if AUROC(items[:2]).Known() {
		t.Error("an area without negatives")
	}
}

func TestQuantilesAreObservedValues(t *testing.T) {
	var values []float64
	for i := range 100 {
		values = append(values, float64(100-i))
	}
	near(t, "p50", Quantile(values, 0.5).Value, 50)
	near(t, "p95", Quantile(values, 0.95).Value, 95)
}

// questions draws a user's number of questions: lognormal with σ 0.5 and a mean of 80.
func questions(rng *rand.Rand) int { return max(1, int(80*math.Exp(0.5*rng.NormFloat64()-0.125))) }

// TestCoverage draws users whose chance of a right answer is spread evenly around the truth.
func TestCoverage(t *testing.T) {
	const trials, truth, gap = 2000, 0.6, 0.1
	for _, users := range []int{4, 10, 18} {
		rng := rand.New(rand.NewPCG(1, uint64(users)))
		var means, differences float64
		for range trials {
			var scores, gaps Sample
			for user := range users {
				name, skill, effect := fmt.Sprint(user), truth+0.4*(rng.Float64()-0.5), gap+0.2*(rng.Float64()-0.5)
				for range questions(rng) {
					a, b := math.Floor(skill+rng.Float64()), math.Floor(skill-effect+rng.Float64())
					scores.Add(name, a)
					gaps.Add(name, a-b)
				}
			}
			if e := scores.Rate(); e.Low <= truth && truth <= e.High {
				means++
			}
			if d := gaps.Difference(); d.Low <= gap && gap <= d.High {
				differences++
			}
		}
		means, differences = means/trials, differences/trials
		t.Logf("%d users: %.3f of intervals cover the mean, %.3f the difference", users, means, differences)
		if min(means, differences) < 0.92 || max(means, differences) > 0.98 {
			t.Errorf("%d users: coverage is outside 0.92 to 0.98", users)
		}
	}
}

func TestADetectableDifferenceIsFoundFourTimesInFive(t *testing.T) {
	const trials = 1000
	rng := rand.New(rand.NewPCG(2, 0))
	draw := func(gap float64) Difference {
		var s Sample
		for user := range 10 {
			name, effect := fmt.Sprint(user), gap+0.1*rng.NormFloat64()
			for range 40 {
				s.Add(name, effect+0.3*rng.NormFloat64())
			}
		}
		return s.Difference()
	}
	var size, found float64
	for range trials {
		size += draw(0).Detectable(Alpha/2) / trials
	}
	for range trials {
		if draw(size).P < Alpha {
			found++
		}
	}
	if found /= trials; found < 0.73 || found > 0.85 {
		t.Errorf("a difference of %.3f is found in %.2f of trials", size, found)
	}
}
