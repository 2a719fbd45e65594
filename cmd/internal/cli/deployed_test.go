//go:build integration

package cli

import (
	"bufio"
	"cmp"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// python has examples/requirements.txt installed.
func python() string { return cmp.Or(os.Getenv("PYTHON"), "python3") }

// startExample runs a Python server on a free port until the test ends, and returns its address.
func startExample(t *testing.T, script string, flags ...string) string {
	cmd := exec.CommandContext(t.Context(), python(), append([]string{"../../../examples/" + script, "--port", "0"}, flags...)...)
	log, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	said, address := "", regexp.MustCompile(`http://127\.0\.0\.1:\d+`)
	for lines := bufio.NewScanner(log); lines.Scan(); said += lines.Text() + "\n" {
		if url := address.FindString(lines.Text()); url != "" {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return url
		}
	}
	t.Fatalf("%s did not start:\n%s", script, said)
	return ""
}

func wantProbe(t *testing.T, spec string, status int, line string) {
	t.Helper()
	if got, stdout, stderr := memeval(t, "check", spec); got != status || !strings.Contains(stdout, line) {
		t.Errorf("check %s: status %d, want %d and %q\n%s%s", spec, got, status, line, stdout, stderr)
	}
}

func TestADeployedAgentGetsCreditOnlyForWhatOutlivesAThread(t *testing.T) {
	const mapping, name = "../../../examples/langgraph/agent.yaml", "langgraph-example"
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	recalled := func() float64 {
		rows := rowsOf(t, "run", "--system", mapping, "--shard", "1/3", "--judge", "rules", "--out", t.TempDir())
		if first, n := figure(t, rows, name, "all", "first_token_latency_p50"); first <= 0 || n != 70 {
			t.Errorf("the first token took %v ms, over %d replies", first, n)
		}
		accuracy, _ := figure(t, rows, name, "information_extraction", "accuracy")
		return accuracy
	}
	t.Setenv("AGENT_URL", startExample(t, "langgraph/app.py"))
	wantProbe(t, mapping, exitDone, "PASS  across-conversations")
	remembering := recalled()
	t.Setenv("AGENT_URL", startExample(t, "langgraph/app.py", "--forgetful"))
	wantProbe(t, mapping, exitFound, "FAIL  across-conversations")
	if forgetful := recalled(); remembering == 0 || forgetful != 0 {
		t.Errorf("accuracy is %v with the store and %v without", remembering, forgetful)
	}
}

func TestAServerOfThePythonMCPSDKPassesTheCheck(t *testing.T) {
	const script = "mcp/notes_server.py"
	url, command := startExample(t, script)+"/mcp", python()+" ../../../examples/"+script
	page, err := os.ReadFile("../../../docs/adapters.md")
	documented := regexp.MustCompile("(?s)```yaml\n(name: notes\n)command: [^\n]*(.*?)```").FindSubmatch(page)
	if documented == nil {
		t.Fatal("the page has no such mapping: ", err)
	}
	specs := []string{"mcp:" + url, "mcp:" + command}
	for _, where := range []string{"url: " + url, "command: " + command} {
		path := filepath.Join(t.TempDir(), "notes.yaml")
		if err := os.WriteFile(path, []byte(string(documented[1])+where+string(documented[2])), 0o600); err != nil {
			t.Fatal(err)
		}
		specs = append(specs, path)
	}
	for _, spec := range specs {
		wantProbe(t, spec, exitDone, "PASS  clean-up")
	}
}

func TestThePythonHelperSurvivesPrintsAndExceptions(t *testing.T) {
	t.Setenv("PYTHONPATH", value(filepath.Abs("../../../python"))(t))
	wantProbe(t, "exec:python3 ../../../examples/python/helper.py", exitDone, "PASS  source-ids")
	noisy := "exec:python3 -m memeval testdata/noisy_agent.py"
	wantProbe(t, noisy, exitDone, "PASS  across-conversations")
	wantProbe(t, noisy+" broken", exitFound, "ZeroDivisionError")
}
