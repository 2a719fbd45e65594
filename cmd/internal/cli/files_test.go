package cli

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestIDsFromAFileNeverBecomePaths(t *testing.T) {
	top, given := t.TempDir(), t.TempDir()
	work := filepath.Join(top, "a", "b", "c")
	value(0, os.MkdirAll(work, 0o700))(t)
	t.Chdir(work)
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	suite, cases := filepath.Join(given, "suite.yaml"), filepath.Join(given, "cases.yaml")
	value(0, os.WriteFile(suite, []byte(`
name: ../../suite
users:
  - id: ../../user
    sessions: [{id: ../../session, date: 2025-03-01, turns: [{id: ../../turn, role: user, content: My kayak is green.}]}]
    questions: [{id: ../../question, kind: ../../../kind, query: "What colour is my kayak?", ground_truth: green}]`), 0o600))(t)
	value(0, os.WriteFile(cases, []byte(`
- {case_id: ../../case, active_intents: [colour], required_evidence: [green], response: It is red.}
- {case_id: '..\..\case', active_intents: [colour], required_evidence: [green], response: It is red.}`), 0o600))(t)
	for _, args := range [][]string{
		{"run", suite, "--system", "rag", "--retriever", "bm25", "--k", "1,2", "--out", "run"},
		{"report", "run", "--charts", "charts"},
		{"gate", cases, "--bundles", "bundles"},
	} {
		if status, _, stderr := memeval(t, args...); status == exitBad {
			t.Fatal(args, stderr)
		}
	}
	written := map[string]int{}
	value(0, fs.WalkDir(os.DirFS(top), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			written[filepath.ToSlash(filepath.Dir(path))]++
		}
		return err
	}))(t)
	if len(written) != 3 || written["a/b/c/run"] == 0 || written["a/b/c/charts"] == 0 || written["a/b/c/bundles"] != 2 {
		t.Errorf("files were written to %v", written)
	}
}

func TestEachExampleFileIsRead(t *testing.T) {
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	const chats = "@chats.csv --questions @questions.csv "
	for line, want := range map[string]string{
		"data check " + chats + "--strict": "users 2, sessions 4, turns 8, questions 5",
		"score " + chats + "--predictions @predictions.jsonl --exclude @exclusions.jsonl --format csv":               "predictions,all,accuracy,1,,,3",
		"inspect " + chats + "--user noor --retriever bm25 --profile @profile.yaml --show facts":                     "007",
		"audit-judge @judge-labels.jsonl --format csv":                                                               "all,kappa,1,",
		"repair @transcripts.jsonl --labels @repair-labels.jsonl --format csv":                                       "all,repair_accuracy,1,,,1",
		"consistency @transcripts.jsonl --embedder none --ratings @ratings.jsonl --thresholds @thresholds.yaml":      "over 3 conversations",
		"data generate --world @world.yaml --users 2 --sessions 20":                                                  "editor",
		"relapse --stand-in 1 --clauses @clauses.yaml --tasks @tasks.yaml --loads 2 --arms raw --format csv --out $": "all,relapse_rate,1,",
	} {
		args := strings.Fields(line)
		for i, arg := range args {
			args[i] = strings.NewReplacer("@", exampleFiles, "$", t.TempDir()).Replace(arg)
		}
		if status, stdout, stderr := memeval(t, args...); status != exitDone || !strings.Contains(stdout, want) {
			t.Errorf("%s: status %d, want %q in\n%.1500s%s", line, status, want, stdout, stderr)
		}
	}
}

func TestOtherScriptsAreRetrievedAnsweredAndScored(t *testing.T) {
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	args := []string{"run", "testdata/scripts.json", "--system", "rag", "--system", "memory", "--retriever", "bm25", "--granularity", "turn", "--k", "2", "--out", t.TempDir()}
	rows := rowsOf(t, args...)
	for _, system := range []string{"rag", "memory"} {
		for _, language := range []string{"zh", "ja", "ru", "ar"} {
			recall, _ := figure(t, rows, system, language, "recall")
			f1, _ := figure(t, rows, system, language, "f1")
			// The memory picks among statements by English cues, and so is held to less.
			least := map[string]float64{"rag": 1, "memory": 0.5}[system]
			if accuracy, n := figure(t, rows, system, language, "accuracy"); n != 4 || recall != 1 || accuracy < least || f1 < 0.2 {
				t.Errorf("%s in %s: recall %v, F1 %v and accuracy %v over %d", system, language, recall, f1, accuracy, n)
			}
		}
	}
	if _, _, stderr := memeval(t, args...); !strings.Contains(stderr, "not in English: 16") {
		t.Errorf("no warning of the offline parts: %s", stderr)
	}
}

func TestALogASheetAndThePythonAgentGiveAReport(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("needs python3")
	}
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	t.Chdir(checkout)
	t.Setenv("HF_HUB_OFFLINE", "1")
	status, page, stderr := memeval(t, "run", "examples/files/chats.csv", "--questions", "examples/files/questions.csv",
		"--system", "exec:python3 examples/python/agent.py", "--format", "html", "--out", t.TempDir())
	for _, want := range []string{"<html", "python", "Which order came without its lid?", "Renée"} {
		if status != exitDone || !strings.Contains(page, want) {
			t.Errorf("status %d, and the page should hold %q\n%s", status, want, stderr)
		}
	}
}
