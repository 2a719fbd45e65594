package cli

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/memeval/memeval/reports"
)

// choiceSuite has a user for each letter, who is asked a question that the offline reader answers with (a).
func choiceSuite(t *testing.T, name, letters string) string {
	text := "users:\n"
	for i, letter := range letters {
		text += fmt.Sprintf(`  - {id: u%d, sessions: [{date: 2025-03-01, turns: [{role: user, content: My kayak is green.}]}],
     questions: [{capability: information_extraction, query: "What colour is my kayak?", choices: [green, purple], answer: %c}]}
`, i, letter)
	}
	path := filepath.Join(t.TempDir(), name)
	value(0, os.WriteFile(path, []byte(text), 0o600))(t)
	return path
}

func profileFigures(rows []reports.Row) map[string]float64 {
	figures := map[string]float64{}
	for _, r := range rows {
		if r.Value != nil && r.Unit == "" {
			figures[r.Params["dataset"]+" "+r.Slice+" "+r.Metric] = math.Round(*r.Value*1e6) / 1e6
		}
	}
	return figures
}

func TestAProfileWeightsDatasetsEquallyAndResumesAndShards(t *testing.T) {
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	t.Chdir(t.TempDir())
	small, large := choiceSuite(t, "s.yaml", "a"), choiceSuite(t, "s.yaml", "abbb")
	run := func(more ...string) []reports.Row {
		return rowsOf(t, append([]string{"run", small, large, "--system", "full", "--reader", "rules", "--judge", "rules"}, more...)...)
	}
	whole := profileFigures(run("--out", "whole"))
	for name, want := range map[string]float64{
		"s all accuracy": 1, "s-2 all accuracy": 0.25, "all all accuracy": 0.625, "all information_extraction accuracy": 0.625,
		"all all accuracy_min": 0.25, "all all accuracy_max": 1, "s-2 all chance": 0.5, "s-2 all longest_option": 0.75,
	} {
		if whole[name] != want {
			t.Errorf("%s is %v, want %v", name, whole[name], want)
		}
	}
	if v, ok := whole["all abstention accuracy"]; ok {
		t.Errorf("a capability that no dataset tests has %v", v)
	}
	records := value(os.ReadFile("whole/s-2/records.jsonl"))(t)
	// The second shard holds none of the small dataset's users.
	run("--out", "one", "--shard", "1/2")
	run("--out", "two", "--shard", "2/2")
	for name, rows := range map[string][]reports.Row{"again": run("--out", "whole"), "stored": rowsOf(t, "report", "whole"), "scored": rowsOf(t, "score", "whole", "--judge", "rules"), "shards": rowsOf(t, "report", "one", "two")} {
		if got := profileFigures(rows); fmt.Sprint(got) != fmt.Sprint(whole) {
			t.Errorf("%s: %v, want %v", name, got, whole)
		}
	}
	if string(value(os.ReadFile("whole/s-2/records.jsonl"))(t)) != string(records) {
		t.Error("resuming asked again")
	}
	if _, _, stderr := memeval(t, "report", "whole"); !strings.Contains(stderr, "s-2: multiple-choice questions: 4. With no memory, a guess scores 0.50 on them, and the longest option 0.75") {
		t.Errorf("no floors in %s", stderr)
	}
	for problem, args := range map[string][]string{
		"count twice": {"run", small, small}, "no official protocol": {"run", small, large, "--protocol", "official"},
		"holds a run of one dataset": {"run", small, large, "--out", "whole/s"}, "name its folder": {"report", "whole", "--min", "all.accuracy=1"},
		"whole is a profile": {"show", "whole", "q0"}, "--only goes with one dataset": {"run", small, large, "--only", "q0"},
	} {
		if status, _, stderr := memeval(t, args...); status != exitBad || !strings.Contains(stderr, problem) {
			t.Errorf("%v: status %d, %s", args, status, stderr)
		}
	}
}

func TestOtherLanguagesInLatinLettersAreToldFromEnglish(t *testing.T) {
	for text, want := range map[string]bool{
		"Where did Noor live before the move? Which instrument does she play now?":   false,
		"Favourite colour? Home town?":                                               false,
		"¿Dónde vivía Noor antes de la mudanza? ¿Qué instrumento toca ahora?":        true,
		"Wo hat Noor vor dem Umzug gewohnt? Was spielt sie jetzt in ihrer Freizeit?": true,
		"Où habitait Noor avant le déménagement ? De quel instrument joue-t-elle ?":  true,
	} {
		if lacksEnglish(text) != want {
			t.Errorf("%s: want %t", text, want)
		}
	}
}
