package audit

import (
	"testing"

	"github.com/memeval/memeval/judge"
)

// judged returns a judge's outcomes on one of the model-written, model-labelled files in testdata.
func judged(t *testing.T, j judge.Judge, name string) Result {
	t.Helper()
	examples, _, err := Read("testdata/"+name, ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	results, err := Run(t.Context(), j, examples, 4)
	if err != nil {
		t.Fatal(err)
	}
	return results[0]
}

func wantEveryLabel(t *testing.T, j judge.Judge) {
	t.Helper()
	r := judged(t, j, "verdicts.jsonl")
	for _, o := range r.Worst() {
		t.Errorf("%q for %q: %+v", o.Answer.Text, o.Question.Gold, o.Verdict)
	}
	if n := r.Figures("").Agreement.N; n != 21 {
		t.Errorf("%d of 21 have a verdict", n)
	}
}

func TestTheRulesReadSignsWorkingAndRefusals(t *testing.T) { wantEveryLabel(t, judge.Rules{}) }
