package agent_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestTheExampleRunsInAnotherModule shows that benchmarking a system needs no internal package.
func TestTheExampleRunsInAnotherModule(t *testing.T) {
	read := func(name string) string {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	root, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	// The other module starts from our own requirements, so that nothing has to be fetched.
	const ours = "github.com/memeval/memeval"
	dir, theirs := t.TempDir(), strings.Replace(read("../go.mod"), ours, "example.com/mine", 1)
	for name, text := range map[string]string{
		"go.mod":          fmt.Sprintf("%s\nrequire %s v0.0.0\nreplace %[2]s => %q\n", theirs, ours, root),
		"go.sum":          read("../go.sum"),
		"example_test.go": read("example_test.go"),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.CommandContext(t.Context(), "go", "test", "-v", "-vet=off", ".")
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOWORK=off", "GOPROXY=off")
	if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS: Example") {
		t.Fatalf("%v\n%s", err, out)
	}
}
