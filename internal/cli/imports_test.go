package cli

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/memeval/memeval/"

// TestImportsKeepTheirDirection keeps gold labels out of reach of every system: no package on the
// side of the systems can import one that holds them.
func TestImportsKeepTheirDirection(t *testing.T) {
	anyone := []string{"chat", "model", "internal"}
	mayImport := map[string][]string{
		"memstore": {"agent", "timeline", "retrieval"},
		"datasets": {"timeline"},
		"judge":    {"datasets", "timeline"},
		"bench":    {"agent", "datasets", "judge", "timeline"},
		"reports":  {"bench", "judge", "agent", "datasets"},
		"agent":    {"timeline"},
	}
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	lines := strings.Split(strings.TrimSpace(string(out)), "\n")
	if err != nil || len(lines) < len(mayImport) {
		t.Fatalf("go list: %v\n%s", err, out)
	}
	top := func(path string) string {
		if path == module+"internal/cli" {
			return "cmd"
		}
		name, _, _ := strings.Cut(strings.TrimPrefix(path, module), "/")
		return name
	}
	for _, line := range lines {
		paths := strings.Fields(line)
		from := top(paths[0])
		for _, path := range paths[1:] {
			if strings.HasPrefix(path, "github.com/sashabaranov/go-openai") && from != "model" {
				t.Errorf("%s imports go-openai, which is for model alone", paths[0])
			}
			if !strings.HasPrefix(path, module) || from == "cmd" || from == top(path) {
				continue
			}
			if from == "chat" || !slices.Contains(anyone, top(path)) && !slices.Contains(mayImport[from], top(path)) {
				t.Errorf("%s may not import %s", paths[0], path)
			}
		}
	}
}

func TestOnlyTheSecondBinaryLinksTemporal(t *testing.T) {
	for binary, want := range map[string]bool{"memeval": false, "memeval-temporal": true} {
		out, err := exec.Command("go", "list", "-deps", module+"cmd/"+binary).Output()
		if err != nil {
			t.Fatalf("go list: %v", err)
		}
		for _, library := range []string{"go.temporal.io/", "google.golang.org/grpc"} {
			if got := strings.Contains(string(out), library); got != want {
				t.Errorf("%s links %s: %t, want %t", binary, library, got, want)
			}
		}
	}
}
