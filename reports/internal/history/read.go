package history

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	jsonv2 "github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/each"
	"github.com/memeval/memeval/reports/internal/say"
)

const manifestFile = "manifest.json"

// run is a run of a history.
type run struct {
	// Name is its folder, from the history's.
	Name string `json:"name"`
	bench.Occasion

	// dirs is its folder, or those of its shards.
	dirs   []string
	digest *digest
}

// History is the runs in a folder, oldest first.
type History struct {
	Warnings []string

	folder string
	runs   []*run
	lines  []*line
}

// Read reads the runs at any depth of a folder that have all the given tags. It follows the named
// systems, or all of them.
func Read(ctx context.Context, folder string, tags map[string]string, systems []string) (*History, error) {
	h := &History{folder: folder}
	if err := h.find(tags); err != nil {
		return nil, fmt.Errorf("the runs in %s cannot be listed: %w", folder, err)
	}
	failures, err := each.Loop{Jobs: runtime.GOMAXPROCS(0)}.Do(ctx, len(h.runs), func(_ context.Context, i int) error { return h.runs[i].load() })
	if err != nil {
		return nil, err
	}
	for _, failure := range failures {
		if failure != nil {
			h.Warnings = append(h.Warnings, failure.Error())
		}
	}
	h.runs = slices.DeleteFunc(h.runs, func(r *run) bool { return r.digest == nil })
	slices.SortFunc(h.runs, func(a, b *run) int { return cmp.Or(a.Started.Compare(b.Started), cmp.Compare(a.Name, b.Name)) })
	if h.lines = linesOf(h.runs, systems); len(h.lines) == 0 {
		return h, fmt.Errorf("%s holds no scored run to follow: give the folder above some run folders, and check any --tag or --system", folder)
	}
	return h, nil
}

// find lists the run folders. Shards that lie side by side are one run.
func (h *History) find(tags map[string]string) error {
	shards, undated := map[string]*run{}, 0
	// The separator makes the walk enter a folder that is a link.
	err := filepath.WalkDir(h.folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() != manifestFile {
			return err
		}
		dir := filepath.Dir(path)
		m, err := bench.ReadManifest(dir)
		switch {
		case err != nil:
			h.Warnings = append(h.Warnings, fmt.Sprintf("%s is left out: %v", dir, err))
		case m.Relapse != nil || len(m.Only) > 0:
			h.Warnings = append(h.Warnings, dir+" is left out: a relapse experiment, or a run with --only, has no headline to follow")
		case !hasTags(m.Tags, tags):
		case m.Shard.Count > 1 && shards[filepath.Dir(dir)] != nil:
			whole := shards[filepath.Dir(dir)]
			whole.dirs = append(whole.dirs, dir)
		default:
			name, _ := filepath.Rel(h.folder, dir) // the walk began there
			if name == "." {
				name = filepath.Base(dir)
			}
			r := &run{Name: filepath.ToSlash(name), Occasion: m.Occasion, dirs: []string{dir}}
			if r.Started.IsZero() {
				r.Started, undated = guessTime(path), undated+1
			}
			if h.runs = append(h.runs, r); m.Shard.Count > 1 {
				shards[filepath.Dir(dir)] = r
			}
		}
		return nil
	})
	if undated > 0 {
		h.Warnings = append(h.Warnings, fmt.Sprintf("No time is recorded in %s. It is taken from the folder's name, or else from the date of %s, which copying may change.",
			say.Count(undated, "run"), manifestFile))
	}
	return err
}

func hasTags(have, want map[string]string) bool {
	for key, value := range want {
		if got, ok := have[key]; !ok || got != value {
			return false
		}
	}
	return true
}

func guessTime(manifest string) time.Time {
	const layout = "20060102-150405"
	if t, err := time.ParseInLocation(layout, fmt.Sprintf("%.*s", len(layout), filepath.Base(filepath.Dir(manifest))), time.Local); err == nil {
		return t.UTC()
	}
	if info, err := os.Stat(manifest); err == nil {
		return info.ModTime().UTC()
	}
	return time.Time{}
}

func (r *run) load() (err error) {
	if r.digest = stored(r.dirs[0]); r.digest != nil {
		return nil
	}
	results := make([]*bench.Results, len(r.dirs))
	for i := 0; err == nil && i < len(r.dirs); i++ {
		results[i], err = skim(r.dirs[i])
	}
	if err == nil {
		r.digest, err = digestOf(results...)
	}
	if err != nil {
		return fmt.Errorf("%s is left out: %w", r.dirs[0], err)
	}
	return nil
}

// skim reads a run's scores without their replies, four times as fast as [bench.Load], which it
// leaves to say what is wrong with a damaged file.
func skim(dir string) (*bench.Results, error) {
	text, _ := os.ReadFile(filepath.Join(dir, scoresFile)) // a file that does not open has no head
	var results *bench.Results
	for line := range bytes.Lines(text) {
		var l struct {
			Head  *bench.Results `json:"head"`
			Score *struct {
				bench.Key
				Capability datasets.Capability `json:"capability"`
				Cluster    string              `json:"cluster"`
				Metrics    map[string]float64  `json:"metrics"`
				Error      string              `json:"error"`
				JudgeError string              `json:"judge_error"`
			} `json:"score"`
		}
		err := jsonv2.Unmarshal(line, &l, jsonv1.FormatDurationAsNano(true))
		if results = cmp.Or(results, l.Head); err != nil || results == nil {
			return bench.Load(dir)
		}
		if s := l.Score; s != nil {
			record := bench.Record{Key: s.Key, Error: s.Error}
			results.Scores = append(results.Scores, bench.Score{Record: record, Capability: s.Capability, Cluster: s.Cluster, Metrics: s.Metrics, JudgeError: s.JudgeError})
		}
	}
	if results == nil || len(results.Scores) != results.Planned {
		return bench.Load(dir)
	}
	return results, nil
}
