//go:build integration

package judge

import (
	"flag"
	"testing"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

var answers = flag.Int("answers", 20, "how many of BEAM's 240 rated answers to judge")

func TestTheLocalJudgeAgainstPublishedRatings(t *testing.T) {
	rated := ratedAnswers(t)[:min(*answers, 240)]
	local, err := OpenLocal(t.Context(), nil, model.LocalOptions{})
	if err != nil {
		t.Fatal(err)
	}
	var counts [3][3]float64
	var n, same, byChance float64
	for _, e := range rated {
		for i, item := range e.Rubric {
			q := datasets.Question{Query: e.Question, Unanswerable: e.Kind == "abstention"}
			v, err := Scorer{Judge: local}.rate(t.Context(), q, item, Answer{Text: e.Results.Top.Reply})
			if err != nil {
				t.Fatal(err)
			}
			counts[int(2*e.Results.Top.Items[i].Score)][v.Grade]++
			n++
		}
	}
	for g, row := range counts {
		same += row[g] / n
		byChance += (row[0] + row[1] + row[2]) * (counts[0][g] + counts[1][g] + counts[2][g]) / n / n
	}
	kappa := (same - byChance) / (1 - byChance)
	t.Logf("%.0f items: the same rating on %.3f, kappa %.3f; theirs by ours: %v", n, same, kappa, counts)
	if kappa < 0.2 {
		t.Errorf("kappa is %.3f", kappa)
	}
}
