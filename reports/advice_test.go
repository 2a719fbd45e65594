package reports

import (
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/reports/internal/diagnosis"
)

// supplying says of each answerable question of a run whether its evidence came.
func supplying(res *bench.Results, came func(s *bench.Score, q int) bool) *bench.Results {
	asked := map[string]int{}
	res.Manifest.Arms[0].Params = []agent.Param{{Name: "k"}, {Name: "retriever"}}
	for i := range res.Scores {
		s := &res.Scores[i]
		key := s.User + s.System + s.Params.String()
		if asked[key]++; s.Unanswerable {
			continue
		}
		if s.Metrics["supplied"] = 0; s.Stage == "" || came(s, asked[key]-1) {
			if s.Metrics["supplied"] = 1; s.Stage != "" {
				s.Stage = bench.StageMisread
			}
		}
	}
	return res
}

func TestAMemoryIsNotCalledPoorForItsReader(t *testing.T) {
	noTraits := func(_, q int) bool { return q%5 != 4 }
	text := written(t, mustReport(t, Options{}, supplying(bot(6, 25, noTraits), func(*bench.Score, int) bool { return true })), Table)
	wantText(t, text, "wrong in user modeling even with the evidence in view", "Every capability that was measured is rated good")
	if strings.Contains(text, "poor") {
		t.Errorf("the memory is blamed:\n%s", text)
	}
	text = written(t, mustReport(t, Options{}, supplying(bot(6, 25, noTraits), func(*bench.Score, int) bool { return false })), Table)
	wantText(t, text, "User modeling is poor")
}

func TestAdviceThatTheRunRefutesIsNotGiven(t *testing.T) {
	advice := func(larger func(user, q int) bool) diagnosis.Priority {
		res := supplying(play(8, 50, setting("turn", 5, 200, first(20)), setting("turn", 30, 1200, larger)),
			func(s *bench.Score, q int) bool { return s.Params["k"] == "30" && q < 40 })
		res.Manifest.Arms[0].OfflineReader = true
		return priorityAt(t, res, 0, bench.StageNotRetrieved)
	}
	if p := advice(first(40)); strings.Join(p.Try, " ") != "--k 30" || p.Gain != 160 {
		t.Errorf("where a larger k helped: %+v", p)
	}
	p := advice(func(user, q int) bool { return q < 20 || q == 20 && user == 0 })
	if wantText(t, p.Fix, "A larger k is not shown to help: k=30 brought the evidence for 128 more questions", "Try another retriever"); p.Try != nil || p.Gain > 1.01 {
		t.Errorf("where it did not: %+v", p)
	}
}

func priorityAt(t *testing.T, res *bench.Results, cell int, stage bench.Stage) diagnosis.Priority {
	r := mustReport(t, Options{}, res).tally
	for _, p := range diagnosis.Priorities(r, r.Cells[cell]) {
		if p.Stage == stage {
			return p
		}
	}
	return diagnosis.Priority{}
}

func TestLeversThatASweepHasTriedAreNotAdvised(t *testing.T) {
	res := supplying(play(8, 50, setting("turn", 5, 200, first(20)), setting("turn", 30, 1200, first(20)), setting("session", 2, 900, first(10))),
		func(*bench.Score, int) bool { return false })
	res.Manifest.Arms[0].Params = append(res.Manifest.Arms[0].Params, agent.Param{Name: "granularity"})
	p := priorityAt(t, res, 1, bench.StageNotRetrieved)
	if wantText(t, p.Fix, "k=5 scores no less", "Try another retriever;"); p.Try != nil || p.Gain != 0 {
		t.Errorf("%+v", p)
	}
}

func TestASweepSaysWhenItsReaderWastesEvidence(t *testing.T) {
	for upTo, warns := range map[int]bool{0: false, 50: true} {
		res := supplying(play(8, 50, setting("turn", 5, 200, first(15)), setting("turn", 30, 1200, first(10))),
			func(s *bench.Score, q int) bool { return s.Params["k"] == "30" && q < upTo })
		if text := written(t, mustReport(t, Options{}, res), Table); strings.Contains(text, "The reader is the limit here") != warns {
			t.Error(text)
		}
	}
}

func TestAFixThatWouldGainNothingIsNotAdvised(t *testing.T) {
	for _, misses := range []int{1, 3} {
		res := supplying(bot(1, 25, func(_, q int) bool { return q >= misses }), func(*bench.Score, int) bool { return false })
		for i := range res.Scores {
			s := &res.Scores[i]
			s.Evidence, s.Retrieved = nil, []datasets.Ref{{Session: 1}, {Session: 2}}
		}
		// The second half of the results found nothing, so more of them are worth little.
		if p := priorityAt(t, res, 0, bench.StageNotRetrieved); strings.Contains(p.Why, "about 0 more") {
			t.Errorf("with %d misses: %s", misses, p.Why)
		}
	}
}

func TestAThresholdThatSuitsOneUserAloneIsNotAdvised(t *testing.T) {
	// Every answer has a support of 0.5, but for the invented ones of the first so many users.
	advice := func(doubting int) diagnosis.Priority {
		res, users := bot(6, 50, func(_, q int) bool { return q%5 != 3 }), map[string]int{}
		res.Manifest.Arms[0].Params = []agent.Param{{Name: "threshold"}}
		for i := range res.Scores {
			s := &res.Scores[i]
			if users[s.User] == 0 {
				users[s.User] = len(users) + 1
			}
			if s.Reply.Support = new(0.5); s.Unanswerable && users[s.User] <= doubting {
				s.Reply.Support = new(0.205)
			}
		}
		return priorityAt(t, res, 0, bench.StageInvented)
	}
	if p := advice(3); strings.Join(p.Try, " ") != "--param threshold=0.21" || p.Gain != 30 || p.Improves != "all.accuracy" {
		t.Errorf("for three users: %+v", p)
	}
	if p := advice(1); p.Stage != "" {
		t.Errorf("for one: %+v", p)
	}
}

func TestPartOfTheEvidenceIsCounted(t *testing.T) {
	s := &bench.Score{Stage: bench.StageNotRetrieved, Evidence: []datasets.Ref{{Session: 1}, {Session: 2}}, Missing: []datasets.Ref{{Session: 2}}}
	wantText(t, diagnosis.Explain(s), "1 of 2 evidence turns was retrieved.")
	s.Missing = s.Evidence
	wantText(t, diagnosis.Explain(s), "The evidence was not retrieved.")
}

func TestAWorseMemoryFailsBehindAReaderThatIsAlwaysWrong(t *testing.T) {
	upTo := func(n int) *bench.Results {
		return supplying(bot(6, 25, first(0)), func(_ *bench.Score, q int) bool { return q < n })
	}
	old := baselineOf(t, upTo(20))
	wantText(t, written(t, verdictOf(t, upTo(5), Gate{Baseline: old}), Table), "all.supplied: a real drop of 0.600", "that got worse, the evidence was not retrieved")
	first, rest, _ := strings.Cut(written(t, verdictOf(t, upTo(20), Gate{Baseline: old}), Table), "\n")
	wantText(t, first, "passed, with", "too low to fall")
	wantText(t, rest, "in supplied", "could have gone unseen")
}

func TestANewLeakFailsThoughOneUserHasItAll(t *testing.T) {
	leaking := func(questions int) *bench.Results {
		res := bot(6, 25, always)
		for i, s := range res.Scores {
			if s.Metrics["other_user_rate"] = 0; i < questions {
				s.Metrics["other_user_rate"] = 1
			}
		}
		return res
	}
	for _, c := range []struct {
		before, now int
		passes      bool
	}{{0, 5, false}, {0, 4, true}, {1, 6, true}} {
		if v := verdictOf(t, leaking(c.now), Gate{Baseline: baselineOf(t, leaking(c.before))}); v.Passed() != c.passes {
			t.Errorf("from %d leaks to %d: %q", c.before, c.now, v.Findings())
		}
	}
}

func TestCostsAreWatchedOnRequest(t *testing.T) {
	costing := func(tokens float64, latency time.Duration, watch ...string) *Report {
		res := play(6, 25, player{name: "bot", tokens: tokens, right: always})
		for i := range res.Scores {
			res.Scores[i].Latency = latency
		}
		return mustReport(t, Options{Watch: watch}, res)
	}
	old, _ := costing(100, time.Second, "latency", "tokens").Baseline()
	for want, now := range map[string]*Report{
		"bot, all.context_tokens: a real rise from 100 to 150":   costing(150, 2*time.Second, "tokens"),
		"bot, all.answer_latency: a real rise from 1000 to 2000": costing(150, 2*time.Second, "latency"),
		"passes unasked":                   costing(150, 2*time.Second),
		"passes a slightly slower machine": costing(105, 1200*time.Millisecond, "latency", "tokens"),
	} {
		v, err := now.Check(Gate{Baseline: old})
		if err != nil {
			t.Fatal(err)
		}
		if found := v.Findings(); v.Passed() != strings.HasPrefix(want, "passes") || len(found) > 1 {
			t.Errorf("want %s, and got %q", want, found)
		} else if !v.Passed() {
			wantText(t, found[0], want)
		}
	}
	if _, err := costing(1, 1, "speed").Baseline(); err == nil {
		t.Error("an unknown cost is accepted")
	}
}

func TestUnknownTokensAreNotPrinted(t *testing.T) {
	for _, users := range []int{2, 8} {
		res := play(users, 50, setting("turn", 5, 0, first(20)), setting("turn", 30, 0, first(40)))
		for _, s := range res.Scores {
			delete(s.Metrics, "context_tokens")
		}
		if text := written(t, mustReport(t, Options{}, res), Table); strings.Contains(text, "n/a tokens") || !strings.Contains(text, "It has the highest accuracy.") {
			t.Error(text)
		}
	}
}
