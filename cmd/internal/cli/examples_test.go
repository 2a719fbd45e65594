//go:build integration

package cli

import (
	"cmp"
	"os"
	"strings"
	"testing"
)

// realAdapters returns both examples and the MCP reference memory server, which is installed by
// npm install -g @modelcontextprotocol/server-memory, or named in MEMEVAL_TEST_MCP_MEMORY.
func realAdapters() map[string]string {
	return map[string]string{
		"python":     "exec:python3 ../../../examples/python/agent.py",
		"node":       "exec:node ../../../examples/node/agent.mjs",
		"mcp-memory": "mcp:" + cmp.Or(os.Getenv("MEMEVAL_TEST_MCP_MEMORY"), "mcp-server-memory"),
	}
}

func TestRealAdaptersPassTheCheckAndCompleteARun(t *testing.T) {
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	for name, spec := range realAdapters() {
		t.Run(name, func(t *testing.T) {
			if status, stdout, stderr := memeval(t, "check", spec); status != exitDone || strings.Count(stdout, "PASS") < 6 || strings.Contains(stdout, "WARN") {
				t.Fatalf("status %d\n%s%s", status, stdout, stderr)
			}
			rows := rowsOf(t, "run", "--system", spec, "--limit", "40", "--out", t.TempDir())
			recall, _ := figure(t, rows, name, "all", "recall")
			if _, n := figure(t, rows, name, "all", "f1"); n != 40 || recall == 0 {
				t.Errorf("%d questions were scored, with recall %v", n, recall)
			}
		})
	}
}

func TestTheMCPMemoryServerCompletesALoCoMoConversation(t *testing.T) {
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	rows := rowsOf(t, "run", publicData(t, "locomo/locomo10.json"), "--shard", "1/10", "--system", realAdapters()["mcp-memory"], "--k", "10", "--out", t.TempDir())
	if recall, n := figure(t, rows, "mcp-memory", "all", "recall"); n < 100 || recall < 0.3 {
		t.Errorf("recall is %v over %d questions", recall, n)
	}
}
