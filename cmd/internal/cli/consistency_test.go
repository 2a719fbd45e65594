package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/memeval/memeval/internal/testserver"
	"github.com/memeval/memeval/judge/graph"
)

func consistencyOf(t *testing.T, want int, args ...string) (results []graph.Result, stderr string) {
	t.Helper()
	status, stdout, stderr := memeval(t, append([]string{"consistency", "--embedder", "none", "--format", "json"}, args...)...)
	if err := json.Unmarshal([]byte(stdout), &results); err != nil || status != want {
		t.Fatalf("status %d, %v\n%s", status, err, stderr)
	}
	return results, stderr
}

func TestConsistencyOfADialogueRun(t *testing.T) {
	serveChat(t, testserver.Start(t, testserver.Script{Reply: func(testserver.Call) string { return "Hello." }}).URL)
	dir := t.TempDir()
	rowsOf(t, "run", taskSuite, "--task", "dialogue", "--model", "m", "--system", "full", "--out", dir)
	if results, _ := consistencyOf(t, exitDone, dir); !strings.HasPrefix(results[0].ID, "full") || len(results[0].Turns) != 10 {
		t.Errorf("got %+v", results)
	}
}

func TestConsistencyWithAModelsClaims(t *testing.T) {
	serveChat(t, testserver.Start(t, testserver.Script{Reply: func(c testserver.Call) string {
		sent := c.Body
		for _, town := range []string{"Oslo", "Porto"} {
			if strings.Contains(string(sent), town+" is home") {
				return `{"triples": [{"quote": "` + town + ` is home", "subject": "I", "relation": "live in", "object": "` + town + `", "object_type": "place", "exclusive": true}]}`
			}
		}
		if strings.Contains(string(sent), "@example.com") {
			t.Error("an address reached the model")
		} else if strings.Contains(string(sent), "Mumble") {
			return "What?"
		}
		return `{"triples": []}`
	}}).URL)
	path := filepath.Join(t.TempDir(), "chats.jsonl")
	chats := `{"id": "moved", "messages": [{"role": "user", "content": "Write to ann@example.com"}, {"role": "assistant", "content": "Oslo is home."}, {"role": "assistant", "content": "Porto is home."}]}
{"id": "unread", "messages": [{"role": "assistant", "content": "Mumble."}]}`
	if err := os.WriteFile(path, []byte(chats), 0o600); err != nil {
		t.Fatal(err)
	}
	results, stderr := consistencyOf(t, exitBad, path, "--model", "m", "--redact")
	if len(results) != 1 || len(results[0].Certificates) != 1 || !strings.Contains(stderr, "unread is not scored") {
		t.Errorf("got %+v\n%s", results, stderr)
	}
}
