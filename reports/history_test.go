package reports

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/bench"
)

// store writes a scored run as the given day's, in the form of a run folder.
func store(t testing.TB, folder string, day int, res *bench.Results) (dir string) {
	t.Helper()
	// The names run against the order of time.
	dir = filepath.Join(folder, fmt.Sprint("run-", 900-day))
	res.Manifest.Version, res.Manifest.Started, res.Planned = 1, time.Date(2026, 1, 1+day, 0, 0, 0, 0, time.UTC), len(res.Scores)
	var scores strings.Builder
	lines := json.NewEncoder(&scores)
	err := lines.Encode(map[string]any{"head": res})
	for _, s := range res.Scores {
		err = errors.Join(err, lines.Encode(map[string]any{"score": s}))
	}
	manifest, _ := json.Marshal(res.Manifest)
	if err = errors.Join(err, os.MkdirAll(dir, 0o700), os.WriteFile(filepath.Join(dir, "manifest.json"), manifest, 0o600),
		os.WriteFile(filepath.Join(dir, "scores.jsonl"), []byte(scores.String()), 0o600), StoreHeadlines(dir, res)); err != nil {
		t.Fatal(err)
	}
	return dir
}

type followed struct {
	Rows    []Row
	Changes []struct {
		Run, Slice    string
		Before, After float64
	}
	Switches []struct {
		Run  string
		What []string
	} `json:"conditions_changed"`
	Warnings []string
}

func follow(t testing.TB, folder string) (h *History, f followed) {
	t.Helper()
	h, err := ReadHistory(t.Context(), folder, nil, nil)
	if err == nil {
		err = json.Unmarshal([]byte(written(t, h.Sheet(JSON, false), JSON)), &f)
	}
	if err != nil {
		t.Fatal(err)
	}
	return h, f
}

func (f followed) changesIn(slice string) (found []string) {
	for _, c := range f.Changes {
		if c.Slice == slice {
			found = append(found, fmt.Sprintf("%s %.1f %.1f", c.Run, c.Before, c.After))
		}
	}
	return found
}

func TestAHistoryMarksWhereARealChangeBegan(t *testing.T) {
	folder := t.TempDir()
	for day, right := range []func(int, int) bool{always, oneSlip, always, noTime, noTime, always, always} {
		store(t, folder, day, bot(8, 25, right))
	}
	h, f := follow(t, folder)
	if got := f.changesIn("temporal_reasoning"); !slices.Equal(got, []string{"run-897 1.0 0.0", "run-895 0.0 1.0"}) || f.changesIn("information_extraction") != nil {
		t.Errorf("got %+v", f.Changes)
	}
	if len(f.Rows) != 7*6 || f.Rows[0].Run != "run-900" || f.Rows[0].Low == nil {
		t.Errorf("got %d rows, from %+v", len(f.Rows), f.Rows[0])
	}
	wantText(t, written(t, h.Sheet(Table, false), Table), "temporal reasoning fell from 1.00 to 0.00", "0.00 ▼", "1.00 ▲")
}

func TestNothingIsComparedAcrossAnotherJudgeReaderOrDataset(t *testing.T) {
	for what, edit := range map[string]func(*bench.Results){
		"judge":     func(r *bench.Results) { r.Judge = "another" },
		"reader":    func(r *bench.Results) { r.Manifest.Arms[0].Parts["reader"] = "another" },
		"dataset":   func(r *bench.Results) { r.Manifest.Dataset.Hash = "another" },
		"questions": func(r *bench.Results) { r.Scores = r.Scores[1:] },
	} {
		folder, later := t.TempDir(), bot(8, 25, noTime)
		edit(later)
		store(t, folder, 0, bot(8, 25, always))
		store(t, folder, 1, later)
		if _, f := follow(t, folder); len(f.Changes) > 0 || fmt.Sprint(f.Switches) != "[{run-899 ["+what+"]}]" {
			t.Errorf("%s: got %+v and %+v", what, f.Changes, f.Switches)
		}
	}
}

func TestAHistorySaysWhatTheJudgeAndSettingsBecame(t *testing.T) {
	folder := t.TempDir()
	store(t, folder, 0, play(8, 5, player{name: "bot", params: map[string]string{"k": "4", "budget": "9"}, right: always}))
	later := play(8, 5, player{name: "bot", params: map[string]string{"k": "2", "budget": "9"}, right: always})
	later.Judge = "another"
	store(t, folder, 1, later)
	h, _ := follow(t, folder)
	wantText(t, written(t, h.Sheet(Table, false), Table), "The judge changed to another; the settings changed to k=2.")
}

func TestAHistoryTrustsNoStaleOrDamagedDigest(t *testing.T) {
	folder := t.TempDir()
	digest := filepath.Join(store(t, folder, 0, bot(8, 25, always)), "headlines.json")
	stale, _ := os.ReadFile(digest)
	store(t, folder, 0, bot(8, 25, noTime))
	if err := os.Remove(filepath.Join(store(t, folder, 1, bot(8, 25, always)), "scores.jsonl")); err != nil {
		t.Fatal(err)
	}
	for _, content := range [][]byte{stale, stale[:100]} {
		if err := os.WriteFile(digest, content, 0o600); err != nil {
			t.Fatal(err)
		}
		_, f := follow(t, folder)
		wantFigure(t, f.Rows[0], 0.8, 200)
		wantText(t, strings.Join(f.Warnings, " "), "run-899 is left out", "stopped before it was scored")
	}
}

func TestShardsAreOneRunOfAHistory(t *testing.T) {
	folder := t.TempDir()
	store(t, folder, 0, bot(8, 25, always))
	for i := range 2 {
		shard := bot(8, 25, noTime)
		shard.Manifest.Shard, shard.Scores = bench.Shard{Index: 2 - i, Count: 2}, shard.Scores[100*i:100*i+100]
		store(t, filepath.Join(folder, "nightly"), 1+i, shard)
	}
	if _, f := follow(t, folder); len(f.Rows) != 12 || len(f.changesIn("temporal_reasoning")) != 1 {
		t.Errorf("got %d rows and %+v", len(f.Rows), f.Changes)
	}
}

// Every answer is a fresh toss, so that it takes several runs on each side to show the fall.
func TestNoiseIsNoChangeAndRunsArePooled(t *testing.T) {
	t.Parallel()
	rng, alarms, seen := rand.New(rand.NewPCG(1, 2)), 0, 0
	const trials = 6
	for range trials {
		for _, fall := range []float64{0, 0.15} {
			folder := t.TempDir()
			for day := range 16 {
				store(t, folder, day, bot(10, 15, func(int, int) bool { return rng.Float64() < 0.7-fall*float64(day/8) }))
			}
			if _, f := follow(t, folder); fall == 0 {
				alarms += len(f.Changes)
			} else if len(f.changesIn("all")) == 1 {
				seen++
			}
		}
	}
	if alarms > 0 || seen < trials/2 {
		t.Errorf("%d false alarms, and %d of %d falls seen", alarms, seen, trials)
	}
}

// BenchmarkHistory reads 200 runs of four systems on 210 questions, in which every answer is a fresh toss.
func BenchmarkHistory(b *testing.B) {
	folder, toss := b.TempDir(), func(int, int) bool { return rand.IntN(2) == 0 }
	for day := range 200 {
		store(b, folder, day, play(6, 35, player{name: "a", right: toss}, player{name: "b", right: toss}, player{name: "c", right: toss}, player{name: "d", right: toss}))
	}
	for b.Loop() {
		h, err := ReadHistory(b.Context(), folder, nil, nil)
		if err != nil || h.Sheet(Table, false).Write(io.Discard, Table) != nil {
			b.Fatal(err)
		}
	}
}
