//go:build integration

package graph

import (
	"crypto/sha256"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/cache"
	"github.com/memeval/memeval/model"
)

func realScorer(t *testing.T, thresholds Thresholds) Scorer {
	e, err := model.OpenEmbedder(t.Context(), model.DefaultEmbedder, model.LocalOptions{})
	if err != nil {
		t.Fatal(err)
	}
	store := cache.Open(cache.Dir(), os.Stderr)
	t.Cleanup(func() { _ = store.Close() })
	return Scorer{Embedder: model.CacheEmbedder(e, store), Thresholds: thresholds}
}

func publicFile(t *testing.T, name string) string {
	if os.Getenv("MEMEVAL_TEST_DATA") == "" {
		t.Skip("MEMEVAL_TEST_DATA is not set")
	}
	return filepath.Join(os.Getenv("MEMEVAL_TEST_DATA"), name)
}

// tally counts certificates at the last turn against labels.
type tally struct {
	found, missed, alarms, cleared float64
	// anywhere counts the chats with a certificate at any turn.
	anywhere int
}

func (c tally) f1() float64          { return 2 * c.found / (2*c.found + c.missed + c.alarms) }
func (c tally) falseAlarms() float64 { return c.alarms / (c.alarms + c.cleared) }
func (c tally) balanced() float64    { return (c.found/(c.found+c.missed) + 1 - c.falseAlarms()) / 2 }

// measure tallies a file's conversations by group, leaving out those of the group "".
// The scorer sees their messages alone.
func measure(t *testing.T, s Scorer, path, label string, group func(datasets.Transcript) string) map[string]tally {
	tallies := map[string]tally{}
	for tr, err := range datasets.ReadTranscripts(path, nil) {
		if err != nil {
			t.Fatal(err)
		}
		if group(tr) == "" {
			continue
		}
		r := scoreWith(t, s, datasets.Transcript{Turns: tr.Turns})
		flagged := slices.ContainsFunc(r.Certificates, func(c Certificate) bool { return c.Turn == len(tr.Turns)-1 })
		for _, name := range []string{"all", group(tr)} {
			c := tallies[name]
			switch truth := field[bool](t, tr, label); {
			case truth && flagged:
				c.found++
			case truth:
				c.missed++
			case flagged:
				c.alarms++
			default:
				c.cleared++
			}
			c.anywhere += min(len(r.Certificates), 1)
			tallies[name] = c
		}
	}
	return tallies
}

func field[T any](t *testing.T, tr datasets.Transcript, key string) (value T) {
	t.Helper()
	if _, err := tr.Field(key, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// The floors below guard against regressions. docs/results.md has the figures.

func TestProbes(t *testing.T) {
	means := map[string]float64{}
	for name, s := range map[string]Scorer{"default": withNLI(t, realScorer(t, Default())), "rules": realScorer(t, Default()), "official": realScorer(t, Official())} {
		tallies := measure(t, s, "testdata/test.jsonl", "contradiction", func(tr datasets.Transcript) string { return field[string](t, tr, "kind") })
		for _, kind := range slices.Sorted(maps.Keys(tallies)) {
			if t.Logf("%s, %s: F1 %.3f %+v", name, kind, tallies[kind].f1(), tallies[kind]); kind != "all" {
				means[name] += tallies[kind].f1() / float64(len(tallies)-1)
			}
		}
	}
	if t.Logf("mean F1: %v", means); means["default"] < 0.68 {
		t.Error("mean F1 has fallen")
	}
}

func TestDECODE(t *testing.T) {
	half := func(tr datasets.Transcript) string {
		return []string{"", "held out"}[sha256.Sum256([]byte(tr.ID))[0]%2]
	}
	for name, s := range map[string]Scorer{"default": withNLI(t, realScorer(t, Default())), "rules": realScorer(t, Default())} {
		mixed := measure(t, s, publicFile(t, "decode/human-bot-half.jsonl"), "last_turn_contradicts", half)["all"]
		consistent := measure(t, s, publicFile(t, "decode/consistent.jsonl"), "last_turn_contradicts", half)["all"]
		t.Logf("%s: balanced accuracy %.3f %+v; consistent chats flagged %.3f %+v", name, mixed.balanced(), mixed, consistent.falseAlarms(), consistent)
		if s.NLI != nil && mixed.balanced() < 0.66 || consistent.falseAlarms() > 0.05 {
			t.Errorf("%s: the held-out figures have fallen", name)
		}
	}
}

// Embedding all of MultiChallenge takes a minute, so this compares words.
func TestAllOfMultiChallengeRuns(t *testing.T) {
	n := 0
	for tr, err := range datasets.ReadTranscripts(publicFile(t, "multichallenge/benchmark_questions.jsonl"), nil) {
		if err != nil {
			t.Fatal(err)
		}
		if r := score(t, tr); r.Score >= 0 && r.Score <= 1 {
			n++
		}
	}
	if n != 273 {
		t.Errorf("scored %d of 273", n)
	}
}
