//go:build integration

package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/memeval/memeval/internal/testserver"
)

func useLlama(t *testing.T) {
	t.Setenv("OPENAI_BASE_URL", testserver.Llama(t))
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
}

func TestRelapseAgainstLlama(t *testing.T) {
	useLlama(t)
	rows := rowsOf(t, "relapse", "--model", testserver.LlamaModel, "--limit", "1", "--loads", "2", "--timing", "immediate", "--attempts", "1",
		"--arms", "raw,compile,control", "--max-reply-tokens", "24", "--run-tests", "--jobs", "1", "--out", t.TempDir())
	if spent, n := figure(t, rows, testserver.LlamaModel, "all", "dialogue_tokens"); spent < 100 || n != 1 {
		t.Errorf("%d dialogues of %v tokens", n, spent)
	}
}

// The tiny model cannot reword a session faithfully, so this shows the wire and the rejection.
func TestRewordingAgainstLlama(t *testing.T) {
	useLlama(t)
	world := filepath.Join(t.TempDir(), "world.yaml")
	if err := os.WriteFile(world, []byte("use: [home]"), 0o600); err != nil {
		t.Fatal(err)
	}
	status, stdout, stderr := memeval(t, "data", "generate", "--users", "1", "--sessions", "1", "--world", world, "--model", testserver.LlamaModel)
	if status != exitDone || !strings.Contains(stderr, "of 1 sessions") || !strings.Contains(stdout, `"ground_truth"`) {
		t.Errorf("status %d: %s", status, stderr)
	}
}
