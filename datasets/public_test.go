package datasets

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func publicFile(t testing.TB, name string) string {
	t.Helper()
	dir := os.Getenv("MEMEVAL_TEST_DATA")
	if dir == "" {
		t.Skip("MEMEVAL_TEST_DATA is not set")
	}
	return filepath.Join(dir, name)
}

func mustOpen(t testing.TB, source string, opts Options) (*Dataset, []*User) {
	t.Helper()
	d, err := Open(source, opts)
	if err != nil {
		t.Fatal(err)
	}
	var users []*User
	for u, err := range d.Each {
		if err != nil {
			t.Fatal(err)
		}
		users = append(users, u)
	}
	return d, users
}

func TestPublicCounts(t *testing.T) {
	for name, want := range map[string][4]int{
		"locomo/locomo10.json":         {10, 272, 1986, 1982},
		"evoemo/excerpt.json":          {1, 3, 16, 13},
		"halumem":                      {2, 87, 216, 163},
		"beam":                         {6, 26, 120, 106},
		"memoryagentbench":             {4, 20, 400, 185},
		"locomo-plus":                  {401, 11300, 401, 401},
		"prefeval":                     {676, 5408, 676, 676},
		"memdaily":                     {589, 4288, 589, 589},
		"longmemeval/oracle-half.json": {251, 494, 251, 251},
		"longmemeval/s-sample.json.gz": {48, 2284, 48, 48},
	} {
		d, err := Open(publicFile(t, name), Options{})
		if err != nil {
			t.Fatal(err)
		}
		withEvidence := 0
		for _, o := range d.Outline {
			withEvidence += len(slices.DeleteFunc(slices.Clone(o.Questions), func(q Question) bool { return q.Evidence == nil }))
		}
		same(t, [4]int{d.Users, d.Sessions, d.Questions, withEvidence}, want)
		if d.Format == LoCoMo {
			pinned, _ := Lookup("locomo")
			same(t, d.Hash, pinned.SHA256)
			mentions(t, strings.Join(d.Warnings, "\n"), "repaired: 6", "history: 3")
		}
	}
}

func BenchmarkOpen(b *testing.B) {
	for _, name := range []string{"locomo/locomo10.json", "longmemeval/s-sample.json.gz"} {
		b.Run(filepath.Base(name), func(b *testing.B) {
			path := publicFile(b, name)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Open(path, Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestPublicPredictionsAndTranscripts(t *testing.T) {
	predictions, err := ReadPredictions(publicFile(t, "locomo/predictions.jsonl"), nil)
	same(t, []any{len(predictions), err}, []any{1540, nil})
	for name, want := range map[string]int{"decode/human-bot-half.jsonl": 368, "multichallenge/benchmark_questions.jsonl": 273} {
		n := 0
		for _, err := range ReadTranscripts(publicFile(t, name), nil) {
			same(t, err, nil)
			n++
		}
		same(t, n, want)
	}
}
