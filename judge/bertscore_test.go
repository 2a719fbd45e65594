//go:build integration

package judge

import (
	"math"
	"testing"

	"github.com/memeval/memeval/model"
)

func TestBERTScoreEqualsTheAuthorsPackage(t *testing.T) {
	e, err := model.OpenTokenEmbedder(t.Context(), model.DefaultTokenEmbedder, model.DefaultTokenLayer, model.LocalOptions{})
	if err != nil {
		t.Fatal(err)
	}
	worst := 0.0
	for _, p := range append(readLines[referencePair](t, "testdata/reference.jsonl", 200), referencePair{Candidate: " ", Reference: "anything"}) {
		got, err := BERTScore(t.Context(), e, p.Candidate, p.Reference)
		if worst = max(worst, math.Abs(got-p.BERTScore)); err != nil || !(math.Abs(got-p.BERTScore) <= 1e-3) {
			t.Errorf("%+v: got %v, %v", p, got, err)
		}
	}
	t.Logf("the largest difference is %.1e", worst)
}
