package cli

import (
	"math"
	"testing"
)

func TestOfficialLoCoMoScoreOfPublishedAnswers(t *testing.T) {
	rows := rowsOf(t, "score", publicData(t, "locomo/locomo10.json"), "--predictions", publicData(t, "locomo/predictions.jsonl"), "--protocol", "official")
	if f1, n := figure(t, rows, "predictions", "all", "f1"); math.Abs(f1-0.6069207850) > 1e-9 || n != 1540 {
		t.Errorf("F1 = %.10f over %d answers", f1, n)
	}
}

func TestEveryPublicFormatRuns(t *testing.T) {
	for file, questions := range map[string]int{
		"locomo/locomo10.json": 1986, "longmemeval/oracle-half.json": 251, "longmemeval/s-sample.json.gz": 48, "evoemo/excerpt.json": 16,
	} {
		t.Run(file, func(t *testing.T) {
			t.Setenv("MEMEVAL_CACHE", t.TempDir())
			rows := rowsOf(t, "run", publicData(t, file), "--system", "rag", "--retriever", "bm25", "--out", t.TempDir())
			if _, n := figure(t, rows, "rag", "all", "accuracy"); n != questions {
				t.Errorf("%d answers were scored, want %d", n, questions)
			}
			if recall, _ := figure(t, rows, "rag", "all", "recall"); recall < 0.7 {
				t.Errorf("recall = %.3f", recall)
			}
		})
	}
}
