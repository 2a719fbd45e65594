package judge

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/memeval/memeval/datasets"
)

func readLines[T any](t testing.TB, path string, want int) []T {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	var rows []T
	for lines := json.NewDecoder(file); lines.More(); {
		var row T
		if err := lines.Decode(&row); err != nil {
			t.Fatal(err)
		}
		rows = append(rows, row)
	}
	if len(rows) != want {
		t.Fatalf("%s has %d rows, want %d", path, len(rows), want)
	}
	return rows
}

func publicData(t testing.TB, name string) string {
	dir := os.Getenv("MEMEVAL_TEST_DATA")
	if dir == "" {
		t.Skip("set MEMEVAL_TEST_DATA to the folder of public datasets")
	}
	return filepath.Join(dir, name)
}

// referencePair is a row that testdata/reference.py wrote.
type referencePair struct {
	Candidate, Reference              string
	Rouge1, Rouge2, RougeL, BERTScore float64
}

func TestROUGEEqualsRougeScore(t *testing.T) {
	for _, p := range readLines[referencePair](t, "testdata/reference.jsonl", 200) {
		one, two, longest := ROUGE(p.Candidate, p.Reference)
		if !(max(math.Abs(one-p.Rouge1), math.Abs(two-p.Rouge2), math.Abs(longest-p.RougeL)) <= 1e-9) {
			t.Errorf("%+v: got %v, %v, %v", p, one, two, longest)
		}
	}
}

func TestOfficialF1OnEveryPublishedRow(t *testing.T) {
	d, err := datasets.Open(publicData(t, "locomo/locomo10.json"), datasets.Options{})
	if err != nil {
		t.Fatal(err)
	}
	questions := map[string]datasets.Question{}
	for _, u := range d.Outline {
		for _, q := range u.Questions {
			questions[q.ID] = q
		}
	}
	type row struct {
		ID         string `json:"question_id"`
		Hypothesis string
		LoCoMo     float64 `json:"locomo_f1"`
		ESMemEval  float64 `json:"es_memeval_f1"`
	}
	for _, r := range readLines[row](t, publicData(t, "locomo/predictions.jsonl"), 1540) {
		for p, want := range map[Protocol]float64{LoCoMo: r.LoCoMo, ESMemEval: r.ESMemEval} {
			got, err := Scorer{Protocol: p}.Score(t.Context(), questions[r.ID], Answer{Text: r.Hypothesis})
			if f1 := got.Metrics[MetricF1]; err != nil || !(math.Abs(f1-want) <= 1e-9) {
				t.Errorf("%s under %s: F1 is %v, want %v (%v)", r.ID, p, f1, want, err)
			}
		}
	}
}

// BenchmarkRules judges real answers, many of them several paragraphs long, on one core.
func BenchmarkRules(b *testing.B) {
	rows := readLines[struct{ Question, Gold, Hypothesis string }](b, publicData(b, "judge/human-labelled.jsonl"), 1153)
	i := 0
	for b.Loop() {
		r := rows[i%len(rows)]
		q := datasets.Question{Query: r.Question, Gold: r.Gold, Unanswerable: r.Gold == "NEVER_DISCLOSED"}
		if _, err := (Rules{}).Judge(b.Context(), q, Answer{Text: r.Hypothesis}); err != nil {
			b.Fatal(err)
		}
		i++
	}
	b.ReportMetric(float64(i)/b.Elapsed().Seconds(), "answers/s")
}
