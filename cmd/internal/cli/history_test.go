package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"github.com/memeval/memeval/bench"
)

func wantAll(t testing.TB, text string, phrases ...string) {
	t.Helper()
	flat := strings.Join(strings.Fields(text), " ")
	for _, phrase := range phrases {
		if !strings.Contains(flat, phrase) {
			t.Errorf("missing %q in:\n%.3000s", phrase, text)
		}
	}
}

// says runs a command line, requires an exit status, and returns both of its streams.
func says(t *testing.T, status int, args ...string) string {
	t.Helper()
	got, stdout, stderr := memeval(t, args...)
	if got != status {
		t.Fatalf("%q: status %d, want %d\n%s", args, got, status, stderr)
	}
	return stderr + stdout
}

// inProject goes to a folder with a suite, whose every text ends in the given one.
func inProject(t *testing.T, tail string) (dir string) {
	dir = filepath.Join(t.TempDir(), "project")
	suite := value(json.Marshal(map[string]any{"users": []any{map[string]any{
		"id": "noor" + tail,
		"sessions": []any{map[string]any{"id": "first" + tail, "date": "2025-03-02", "turns": []any{
			map[string]any{"role": "user", "content": "I keep a parrot called Kiwi." + tail},
			map[string]any{"role": "assistant", "content": "How lovely." + tail},
		}}},
		"questions": []any{
			map[string]any{"id": "pet", "capability": "information_extraction", "query": "What is my parrot called?" + tail, "ground_truth": "Kiwi" + tail, "source_sessions": []string{"first" + tail}},
			map[string]any{"id": "job", "capability": "abstention", "query": "Where do I work?", "ground_truth": "NEVER_DISCLOSED"},
		},
	}}}))(t)
	if err := writeBytes(filepath.Join(dir, "data", "suite.json"), suite); err != nil {
		t.Fatal(err)
	}
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	t.Chdir(dir)
	return dir
}

func runSuite(t *testing.T, status int, more ...string) string {
	t.Helper()
	return says(t, status, append([]string{"run", "data/suite.json", "--system", "full", "--reader", "rules", "--judge", "rules"}, more...)...)
}

func TestARunFolderTravelsWithItsDataset(t *testing.T) {
	dir := inProject(t, "")
	runSuite(t, exitDone, "--out", "runs/a")
	for _, file := range value(filepath.Glob("runs/a/*"))(t) {
		if strings.Contains(string(value(os.ReadFile(file))(t)), filepath.Dir(dir)) {
			t.Errorf("%s holds a path of this machine", file)
		}
	}
	// Alone, it finds the dataset where this machine has it.
	alone := filepath.Join(t.TempDir(), "a")
	if err := os.CopyFS(alone, os.DirFS("runs/a")); err != nil {
		t.Fatal(err)
	}
	wantAll(t, says(t, exitDone, "show", alone, "pet"), "I keep a parrot called Kiwi")

	moved := filepath.Join(t.TempDir(), "elsewhere")
	t.Chdir(filepath.Dir(moved))
	if err := os.Rename(dir, moved); err != nil {
		t.Fatal(err)
	}
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	wantAll(t, says(t, exitDone, "show", "elsewhere/runs/a", "pet"), "I keep a parrot called «Kiwi»", "Verdict right")
	wantAll(t, says(t, exitDone, "show", alone, "pet"), "the dataset does not open", "session 1", "Reply Kiwi")
	says(t, exitDone, "score", "elsewhere/runs/a", "--judge", "rules")
}

func TestTheOccasionIsRecordedAndIsNoIdentity(t *testing.T) {
	inProject(t, "")
	git := func(args ...string) string {
		settings := []string{"-c", "user.name=t", "-c", "user.email=t@example.com", "-c", "commit.gpgsign=false"}
		return strings.TrimSpace(string(value(exec.Command("git", append(settings, args...)...).Output())(t)))
	}
	git("init")
	git("add", "data")
	git("commit", "-m", "Add a suite")
	commit := git("rev-parse", "HEAD")
	wantAll(t, runSuite(t, exitDone, "--out", "runs/a", "--tag", "branch=main"), "commit "+commit[:8]+", branch=main")
	first := value(bench.ReadManifest("runs/a"))(t)

	git("commit", "--allow-empty", "-m", "Go on")
	runSuite(t, exitDone, "--out", "runs/a", "--tag", "note=a=b, c")
	says(t, exitDone, "score", "runs/a", "--judge", "rules")
	again := value(bench.Load("runs/a"))(t).Manifest
	if first.Started.IsZero() || !again.Started.Equal(first.Started) || again.Commit != commit {
		t.Errorf("first %+v, then %+v", first.Occasion, again.Occasion)
	}
	git("rm", "--cached", "data/suite.json")
	wantAll(t, runSuite(t, exitDone, "--out", "runs/b"), ", modified")

	// In a file, these say what to run, and filter nothing.
	if err := os.WriteFile("memeval.yaml", []byte("system: [bot]\ntag: [smoke, branch=other]\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	wantAll(t, says(t, exitDone, "history", "runs"), "2 runs", "note=a=b, c")
	wantAll(t, says(t, exitDone, "history", "runs", "--tag", "branch=main"), "runs, 1 run")
	wantAll(t, says(t, exitBad, "history", "runs", "--tag", "branch=x"), "holds no scored run")
	wantAll(t, runSuite(t, exitBad, "--tag", "main"), "write KEY=VALUE")
	wantAll(t, runSuite(t, exitDone), "branch=other")
}

func TestOneQuestionIsAskedAgain(t *testing.T) {
	inProject(t, "")
	if out := runSuite(t, exitDone, "--only", "pet", "--out", "one", "--format", "answers"); !strings.Contains(out, `"pet"`) || strings.Contains(out, `"job"`) {
		t.Error(out)
	}
	wantAll(t, runSuite(t, exitBad, "--out", "one"), `only: was "pet", now ""`)
	wantAll(t, runSuite(t, exitBad, "--only", "pets"), `no question "pets"`)
	wantAll(t, runSuite(t, exitBad, "--only", "pet", "--limit", "1"), "give one of the two")
	wantAll(t, says(t, exitBad, "show", "one", "job"), `the run has no question "job"`)
	wantAll(t, says(t, exitBad, "show", "one", "pet", "--system", "bot"), `no system "bot"; it has full`)
}

func TestRunsOfTheReleaseOpenInShowAndHistory(t *testing.T) {
	inFrozenCopy(t)
	id := value(bench.Load("run-qa"))(t).Scores[0].Item
	wantAll(t, says(t, exitDone, "show", "run-qa", id), "Question "+id, "== memory ==", "Verdict")
	wantAll(t, says(t, exitDone, "history", "."), "2 runs", "run-qa", "ROUGE-1", "run-relapse is left out", "No time is recorded in 2 runs")
}

func TestControlCharactersReachNoPageOrTerminal(t *testing.T) {
	const controls = " \x1b[2J\u009b\u202e\x07\x7fend"
	inProject(t, controls)
	outputs := map[string]string{"run": runSuite(t, exitDone, "--out", "runs/a", "--tag", "note="+controls)}
	outputs["page"] = string(value(os.ReadFile("runs/a/report.html"))(t))
	outputs["answers"] = says(t, exitDone, "report", "runs/a", "--format", "answers")
	outputs["a folder's name"] = runSuite(t, exitDone, "--out", "other"+controls)
	outputs["convert"] = says(t, exitDone, "data", "convert", "data/suite.json")
	outputs["draft"] = says(t, exitDone, "data", "draft", "data/suite.json")
	var converted any
	if _, out, _ := memeval(t, "data", "convert", "data/suite.json"); json.Unmarshal([]byte(out), &converted) != nil || !strings.Contains(fmt.Sprint(converted), "Kiwi."+controls) {
		t.Errorf("a converted suite has lost its text: %q", out)
	}
	for _, format := range []string{"table", "json", "markdown", "html"} {
		for _, verb := range []string{"report runs/a", "repair data/suite.json", "show runs/a pet", "history runs", "data check data/suite.json", "consistency data/suite.json --embedder none"} {
			var out strings.Builder
			execute(t.Context(), append(strings.Fields(verb), "--format", format), nil, &out, &out)
			outputs[verb+" as "+format] = out.String()
		}
	}
	wantAll(t, outputs["show runs/a pet as table"], `\x1b[2J\u009b\u202e\a\x7fend`)
	wantAll(t, outputs["consistency data/suite.json --embedder none as html"], `How lovely. \x1b[2J`)
	for name, text := range outputs {
		if at := strings.IndexFunc(text, func(r rune) bool { return r == 0x202e || r != '\n' && r != '\t' && unicode.IsControl(r) }); at >= 0 {
			t.Errorf("%s holds %q", name, text[max(at-40, 0):at+3])
		}
	}
}
