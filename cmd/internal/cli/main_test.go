package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/memeval/memeval/reports"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"memeval": Main, "stubborn-adapter": stubbornAdapter})
}

// TestScripts runs the command lines in testdata/script, offline and with empty caches.
// `status N ARGS...` runs memeval and requires that exit status.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("MEMEVAL_CACHE", filepath.Join(env.WorkDir, ".cache"))
			env.Setenv("HF_HOME", filepath.Join(env.WorkDir, ".models"))
			env.Setenv("HF_HUB_OFFLINE", "1")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": wantStatus},
	})
}

func wantStatus(ts *testscript.TestScript, _ bool, args []string) {
	got := "0"
	if err := ts.Exec("memeval", args[1:]...); err != nil {
		got = strings.TrimPrefix(err.Error(), "exit status ")
	}
	if got != args[0] {
		ts.Fatalf("exit status %s, want %s", got, args[0])
	}
}

// memeval runs a command line in this process.
func memeval(t *testing.T, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	status = execute(t.Context(), args, strings.NewReader(""), &out, &errs)
	return status, out.String(), errs.String()
}

// rowsOf runs a command line that must succeed, and returns the rows of its JSON.
func rowsOf(t *testing.T, args ...string) []reports.Row {
	t.Helper()
	status, stdout, stderr := memeval(t, append(args, "--format", "json")...)
	var sheet struct{ Rows []reports.Row }
	if err := json.Unmarshal([]byte(stdout), &sheet); status != exitDone || err != nil {
		t.Fatalf("memeval %s: status %d, %v\n%s", strings.Join(args, " "), status, err, stderr)
	}
	return sheet.Rows
}

// figure returns the first row of a system, slice and metric that has a value.
func figure(t *testing.T, rows []reports.Row, system, slice, metric string) (value float64, n int) {
	t.Helper()
	for _, r := range rows {
		if r.System == system && r.Slice == slice && r.Metric == metric && r.Value != nil {
			return *r.Value, r.N
		}
	}
	t.Fatalf("no value for %s %s %s", system, slice, metric)
	return 0, 0
}

// publicData returns the path of a public data file, and skips the test when there is none.
func publicData(t *testing.T, name string) string {
	t.Helper()
	dir := os.Getenv("MEMEVAL_TEST_DATA")
	if dir == "" {
		t.Skip("set MEMEVAL_TEST_DATA to the folder of public datasets")
	}
	return filepath.Join(dir, name)
}
