//go:build integration

package contract

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/memeval/memeval/internal/input"
)

// agreeWithPython requires every check to give Python's verdict on every source.
func agreeWithPython(t *testing.T, sources []string, checks ...Check) {
	t.Helper()
	for _, c := range codeTwins(t) {
		checks = append(checks, c.Check)
	}
	request, _ := json.Marshal(map[string]any{"checks": checks, "sources": sources})
	python := exec.Command("python3", "testdata/oracle.py")
	python.Stdin, python.Stderr = bytes.NewReader(request), os.Stderr
	out, err := python.Output()
	var verdicts [][]bool
	if err != nil || json.Unmarshal(out, &verdicts) != nil || len(verdicts) != len(sources) {
		t.Fatalf("the oracle failed: %v", err)
	}
	for i, source := range sources {
		r := NewReply(fenced(source))
		for j, c := range checks {
			if got := c.Apply(r); got == Invalid || (got == Obeyed) != verdicts[i][j] {
				t.Errorf("%+v gives %d, and ast says %v, on:\n%s", c, got, verdicts[i][j], source)
				break
			}
		}
	}
}

func TestChecksAgreeWithPythonOnSnippets(t *testing.T) {
	var sources []string
	for _, c := range codeTwins(t) {
		sources = slices.Concat(sources, c.Holds, c.Lacks)
	}
	agreeWithPython(t, sources)
}

func TestChecksAgreeWithPythonOnHumanEval(t *testing.T) {
	dir := os.Getenv("MEMEVAL_TEST_DATA")
	if dir == "" {
		t.Skip("set MEMEVAL_TEST_DATA to the folder of public datasets")
	}
	var sources []string
	for v, err := range input.Records(filepath.Join(dir, "humaneval", "HumanEval.jsonl.gz"), input.Options{}) {
		if err != nil {
			t.Fatal(err)
		}
		sources = append(sources, v.Get("prompt").Text+v.Get("canonical_solution").Text)
	}
	if len(sources) != 164 {
		t.Fatalf("%d solutions", len(sources))
	}
	agreeWithPython(t, sources, Check{Kind: "calls", Value: "len"}, Check{Kind: "imports", Value: "typing"}, Check{Kind: "max_lines", N: 20}, Check{Kind: "max_line_length", N: 79})
}
