package reports

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/memeval/memeval/bench"
)

func wholeRun() *bench.Results {
	res := play(9, 10, player{name: "bot", right: share(0.6)})
	for i, s := range res.Scores {
		s.Metrics["f1"] = 1 / float64(i+3) // sums of these depend on their order
	}
	return res
}

func shardOf(index int) *bench.Results {
	res := wholeRun()
	res.Manifest.Shard = bench.Shard{Index: index, Count: 3}
	res.Scores = slices.DeleteFunc(res.Scores, func(s bench.Score) bool { return int(s.User[1]-'0')%3 != index-1 })
	return res
}

func TestMergedShardsGiveExactlyTheWholeRun(t *testing.T) {
	moved := shardOf(2)
	moved.Manifest.Dataset.Source = "/elsewhere/diaries.json"
	merged := mustReport(t, Options{}, shardOf(3), shardOf(1), moved)
	if diff := cmp.Diff(mustReport(t, Options{}, wholeRun()).Rows, merged.Rows); diff != "" || len(merged.Warnings) > 0 {
		t.Error(diff, merged.Warnings)
	}
	wantText(t, written(t, mustReport(t, Options{}, shardOf(2)), Table), "shard 2/3 alone")
}

func TestRunsThatDoNotBelongTogetherAreRefused(t *testing.T) {
	seeded, overlapping, judged, foreign, poems := shardOf(3), shardOf(1), shardOf(3), wholeRun(), wholeRun()
	seeded.Manifest.Seed, overlapping.Manifest.Shard.Index, judged.Judge, poems.Manifest.Task = 7, 3, "another", "poetry"
	for i := range foreign.Scores {
		foreign.Scores[i].Query += "?"
	}
	for want, runs := range map[string][]*bench.Results{
		"shard 2/3 is missing":                {shardOf(1), shardOf(3)},
		"both shard 1/3":                      {shardOf(1), shardOf(1), shardOf(2), shardOf(3)},
		"seed is 0 in one and 7 in the other": {shardOf(1), shardOf(2), seeded},
		"judge is the-judge in one":           {shardOf(1), shardOf(2), judged},
		`both hold user "u0"`:                 {shardOf(1), shardOf(2), overlapping},
		"share no question":                   {wholeRun(), foreign},
		"a poetry run":                        {wholeRun(), poems},
		"no run":                              nil,
	} {
		if _, err := New(Options{}, runs...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTwoVersionsOfADatasetAreComparedOnWhatTheyShare(t *testing.T) {
	old, revised := play(4, 10, player{name: "bot", right: always}), play(4, 12, player{name: "bot", right: always})
	revised.Manifest.Dataset.Hash, revised.Scores[0].Gold = "0000", "corrected"
	r := mustReport(t, Options{Names: []string{"old", "new"}}, old, revised)
	for _, row := range r.Rows {
		if row.Slice == "all" && row.Metric == "accuracy" && row.N != 39 {
			t.Errorf("%s has n = %d", row.Run, row.N)
		}
	}
	wantText(t, written(t, r, Table), "different datasets", "39 questions that they share", "bot (new) minus bot (old)")
}
