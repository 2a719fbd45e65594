package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/memstore/gate"
	"github.com/memeval/memeval/reports"
)

// inFrozenCopy goes to a copy of the files that version 1 of each format wrote. They are never
// written again: a change that fails these tests needs a new version, and a reader for the old one.
// The store's sample is in agent/server.
func inFrozenCopy(t *testing.T) {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/frozen/v1")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
}

// value returns a function that gives a call's result, and ends the test on its error.
func value[T any](v T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

// wantKept requires that everything in some JSON is also in what was read from it, which may have gained keys.
func wantKept(t *testing.T, name string, stored []byte, read any) {
	t.Helper()
	leaves := func(data []byte) map[string]any {
		all := map[string]any{}
		var add func(path string, v any)
		add = func(path string, v any) {
			switch v := v.(type) {
			case map[string]any:
				for key, item := range v {
					add(path+"."+key, item)
				}
			case []any:
				for i, item := range v {
					add(fmt.Sprintf("%s[%d]", path, i), item)
				}
			default:
				all[path] = v
			}
		}
		var root any
		if err := json.Unmarshal(data, &root); err != nil {
			t.Fatal(name, err)
		}
		add(name, root)
		return all
	}
	got := leaves(value(json.Marshal(read))(t))
	for path, want := range leaves(stored) {
		if got[path] != want {
			t.Errorf("%s was stored as %v, and is read as %v", path, want, got[path])
		}
	}
}

func TestFrozenRunsOpenWhole(t *testing.T) {
	inFrozenCopy(t)
	for _, c := range []struct {
		dir, system, metric string
		n                   int
		rescore             []string
	}{
		{"run-qa", "memory", "recall", 4, []string{"--dataset", "suite.yaml"}},
		{"run-summary", "rag", "recall", 1, []string{"--dataset", "suite.yaml"}},
		{"run-relapse", "scripted stand-in (relapse 1)", "relapse_rate", 1, nil},
	} {
		file := func(name string) []byte { return value(os.ReadFile(filepath.Join(c.dir, name)))(t) }
		wantKept(t, c.dir+" manifest", file("manifest.json"), value(bench.ReadManifest(c.dir))(t))
		for line := range bytes.Lines(file("records.jsonl")) {
			var r bench.Record
			wantKept(t, c.dir+" record", line, value(&r, json.Unmarshal(line, &r))(t))
		}
		results := value(bench.Load(c.dir))(t)
		read := []any{map[string]any{"head": results}}
		for _, s := range results.Scores {
			read = append(read, map[string]any{"score": s})
		}
		for _, r := range results.Ingestions {
			read = append(read, map[string]any{"ingestion": r})
		}
		wantKept(t, c.dir+" scores", fmt.Appendf(nil, "[%s]", bytes.ReplaceAll(bytes.TrimSpace(file("scores.jsonl")), []byte("\n"), []byte(","))), read)

		stored, n := figure(t, rowsOf(t, "report", c.dir), c.system, "all", c.metric)
		again, m := figure(t, rowsOf(t, append([]string{"score", c.dir}, c.rescore...)...), c.system, "all", c.metric)
		if n != c.n || m != n || again != stored {
			t.Errorf("%s: %s is %v over %d as stored, and %v over %d from the records; want n = %d", c.dir, c.metric, stored, n, again, m, c.n)
		}
	}
}

func TestFrozenSuitesOpenWhole(t *testing.T) {
	inFrozenCopy(t)
	var read [][]*datasets.User
	for _, name := range []string{"suite.yaml", "suite.json"} {
		d := value(datasets.Open(name, datasets.Options{}))(t)
		var users []*datasets.User
		for u, err := range d.Each {
			users = append(users, value(u, err)(t))
		}
		var written bytes.Buffer
		if err := datasets.WriteSuite(&written, d.Origin, users...); err != nil || len(d.Warnings) > 0 {
			t.Fatal(name, err, d.Warnings)
		}
		wantKept(t, name, value(os.ReadFile("suite.json"))(t), json.RawMessage(written.Bytes()))
		read = append(read, users)
	}
	if diff := cmp.Diff(read[0], read[1]); diff != "" {
		t.Errorf("as typed (-) and as written (+):\n%s", diff)
	}
}

func TestFrozenBaselinesAndCalibrationOpenWhole(t *testing.T) {
	inFrozenCopy(t)
	var written bytes.Buffer
	if err := value(reports.ReadBaseline("report-baseline.json"))(t).Write(&written); err != nil {
		t.Fatal(err)
	}
	wantKept(t, "report baseline", value(os.ReadFile("report-baseline.json"))(t), json.RawMessage(written.Bytes()))
	wantKept(t, "calibration", value(os.ReadFile("calibration.json"))(t), value(gate.Load("calibration.json"))(t))
	for line, want := range map[string]int{
		"report run-qa --baseline report-baseline.json --max-drop 0": exitDone,
		"gate cases.yaml": exitFound,
		"gate cases.yaml --baseline gate-baseline.json":                            exitDone,
		"gate cases.yaml --baseline gate-baseline.json --save-baseline again.json": exitDone,
	} {
		if status, _, stderr := memeval(t, strings.Fields(line)...); status != want {
			t.Errorf("%s: status %d, want %d\n%s", line, status, want, stderr)
		}
	}
	wantKept(t, "gate baseline", value(os.ReadFile("gate-baseline.json"))(t), json.RawMessage(value(os.ReadFile("again.json"))(t)))
}

func TestANewerVersionOfEachFormatIsRefusedAndLeftAlone(t *testing.T) {
	version := regexp.MustCompile(`(?m)^(.{0,6}(?:version|memeval_baseline|format_version)"?: ?)1(,?)`)
	for _, c := range [][2]string{
		{"suite.yaml", "data check suite.yaml"},
		{"suite.json", "run suite.json --retriever bm25"},
		{"run-qa/manifest.json", "report run-qa"},
		{"run-qa/manifest.json", "score run-qa"},
		{"run-qa/manifest.json", "run suite.yaml --system memory --retriever bm25 --k 1 --out run-qa"},
		{"report-baseline.json", "report run-qa --baseline report-baseline.json"},
		{"cases.yaml", "gate cases.yaml"},
		{"gate-baseline.json", "gate cases.yaml --baseline gate-baseline.json"},
		{"calibration.json", "run suite.yaml --system memory --retriever bm25 --gate calibration.json"},
	} {
		t.Run(c[1], func(t *testing.T) {
			inFrozenCopy(t)
			// A later version may bring keys that this one would take for slips.
			later := `${1}2, "later": [1]$2`
			if filepath.Ext(c[0]) == ".yaml" {
				later = "${1}2\nlater: [1]"
			}
			newer := version.ReplaceAll(value(os.ReadFile(c[0]))(t), []byte(later))
			if err := os.WriteFile(c[0], newer, 0o600); err != nil {
				t.Fatal(err)
			}
			status, _, stderr := memeval(t, strings.Fields(c[1])...)
			if status != exitBad || !strings.Contains(stderr, filepath.Base(c[0])) || !strings.Contains(stderr, "upgrade memeval") {
				t.Errorf("status %d: %s", status, stderr)
			}
			if !bytes.Equal(newer, value(os.ReadFile(c[0]))(t)) {
				t.Error("the file was changed")
			}
		})
	}
}
