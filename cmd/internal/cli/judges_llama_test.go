//go:build integration

package cli

import (
	"strings"
	"testing"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/internal/testserver"
	"github.com/memeval/memeval/judge"
)

// The model is too small to judge well. Each item must still end with a verdict or be counted as unscored.
func TestEveryTaskIsJudgedByARealModel(t *testing.T) {
	serveChat(t, testserver.Llama(t))
	for task, metric := range map[string]string{"qa": judge.MetricJudge, "summary": judge.MetricEventF1, "dialogue": judge.MetricEmotionalSupport} {
		dir := t.TempDir()
		rows := rowsOf(t, "run", taskSuite, "--task", task, "--rounds", "2", "--system", "full", "--max-reply-tokens", "16",
			"--model", testserver.LlamaModel, "--judge", testserver.LlamaModel, "--max-failures", "2", "--timeout", "10m", "--out", dir)
		results, err := bench.Load(dir)
		if err != nil {
			t.Fatal(err)
		}
		unscored := 0.0
		for _, s := range results.Scores {
			_, rated := s.Metrics[metric]
			// A reply that rambles on to the limit is not read at all.
			unreadable := strings.Contains(s.JudgeError, judge.ErrUnreadable.Error()) || strings.Contains(s.JudgeError, "reached its token limit")
			if s.JudgeError != "" {
				unscored++
			}
			if s.Error != "" || s.Reply.Text == "" || !rated && !unreadable || s.JudgeError != "" && !unreadable {
				t.Errorf("%s: %+v", task, s)
			}
		}
		if counted, n := figure(t, rows, "full", "all", "unscored"); counted != unscored || n == 0 {
			t.Errorf("%s: %v of %d are counted as unscored, want %v", task, counted, n, unscored)
		}
		t.Logf("%s: %v of %d unscored", task, unscored, len(results.Scores))
	}
}
