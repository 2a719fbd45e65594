package cli

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/memeval/memeval/"

// floors holds the table of docs/architecture.md. A package may import its own tree and lower floors.
var floors = map[string]int{
	"cmd": 6, "benchmarks": 6, "tools": 6,
	"reports": 5,
	"bench":   4,
	"judge":   3, "memstore": 3,
	"datasets": 2, "agent": 2,
	"timeline": 1, "retrieval": 1,
	"model": 0, "chat": 0, "internal": 0,
}

// importFault says why one package of the module may not import another, or "" if it may.
func importFault(importer, imported string) string {
	from, _, _ := strings.Cut(importer, "/")
	to, _, _ := strings.Cut(imported, "/")
	_, known := floors[from]
	systemSide := slices.Contains([]string{"agent", "memstore", "retrieval", "timeline"}, from)
	switch {
	case !known:
		return "it is on no floor"
	case from == to:
		return ""
	case from == "chat":
		return "the vocabulary imports nothing"
	case systemSide && (to == "datasets" || to == "judge"):
		return "gold would reach a system"
	case floors[to] > 0 && floors[to] >= floors[from]:
		return "imports run down the floors"
	case floors[from] < floors["cmd"] && to == "memstore":
		return "the harness knows no system in particular"
	case (from == "datasets" || from == "judge") && (to == "agent" || to == "retrieval"):
		return "gold and scorers know no system"
	}
	return ""
}

func TestImportsKeepTheirDirection(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	lines := strings.Split(strings.TrimSpace(string(out)), "\n")
	if err != nil || len(lines) < len(floors) {
		t.Fatalf("go list: %v\n%s", err, out)
	}
	for _, line := range lines {
		paths := strings.Fields(line)
		from := strings.TrimPrefix(paths[0], module)
		for _, path := range paths[1:] {
			if strings.HasPrefix(path, "github.com/sashabaranov/go-openai") && from != "model" {
				t.Errorf("%s imports go-openai, which is for model alone", from)
			}
			if to, ours := strings.CutPrefix(path, module); ours && importFault(from, to) != "" {
				t.Errorf("%s may not import %s: %s", from, to, importFault(from, to))
			}
		}
	}
}

func TestImportsAgainstTheDirectionAreFaults(t *testing.T) {
	for _, pair := range [][2]string{
		{"internal/input", "timeline"}, {"internal/stats", "reports"}, {"model", "agent"}, {"chat", "internal/input"},
		{"memstore/facts", "datasets"}, {"agent", "judge"}, {"bench", "reports"}, {"bench", "memstore"},
		{"judge", "agent"}, {"elsewhere", "chat"},
	} {
		if importFault(pair[0], pair[1]) == "" {
			t.Errorf("%s may import %s", pair[0], pair[1])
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
