//go:build integration

package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/memeval/memeval/internal/testserver"
	"github.com/memeval/memeval/judge/oracle"
)

// The model is too small to be counted on, so its reply is held against the findings: whatever it
// says, they must be true of it. Z-999 is a marker that it cannot know, so there is a bundle.
func TestGatePlaysACaseToLlama(t *testing.T) {
	path, _ := gateSetUp(t, strings.Replace(orderCase, "[R-730]", "[R-730, Z-999]", 1), testserver.Script{})
	t.Setenv("OPENAI_BASE_URL", testserver.Llama(t))
	dir := t.TempDir()
	r := gateRecords(t, exitFound, path, "--system", "full", "--model", testserver.LlamaModel, "--max-reply-tokens", "24", "--bundles", dir)[0]
	var bundle struct {
		Evidence struct{ Decisions []struct{ Response string } }
	}
	data, err := os.ReadFile(filepath.Join(dir, oracle.BundleName(r.CaseID)))
	if err != nil || json.Unmarshal(data, &bundle) != nil {
		t.Fatalf("%v\n%s", err, data)
	}
	reply := bundle.Evidence.Decisions[0].Response
	t.Logf("%q: %+v", reply, r.Issues)
	found := map[string]oracle.Code{}
	for _, issue := range r.Issues {
		found[issue.Evidence] = issue.Code
	}
	if reply == "" || strings.Contains(reply, "K-552") != (found["K-552"] != "") || strings.Contains(reply, "R-730") == (found["R-730"] == oracle.MissingEvidence) {
		t.Error("the findings are not true of the reply")
	}
}
