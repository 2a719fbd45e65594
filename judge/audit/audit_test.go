package audit_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/judge/audit"
	"github.com/memeval/memeval/model"
)

// obedient does as the answer's text says.
type obedient struct{}

func (obedient) Name() string { return "obedient" }

func (obedient) Judge(_ context.Context, _ datasets.Question, a judge.Answer) (judge.Verdict, error) {
	switch a.Text {
	case "reject":
		return judge.Verdict{Grade: judge.Partial}, nil
	case "fail":
		return judge.Verdict{}, judge.ErrUnreadable
	case "stop":
		return judge.Verdict{}, model.ErrFatal
	}
	return judge.Verdict{Grade: judge.Right}, nil
}

func TestFiguresOfAWorkedExample(t *testing.T) {
	var examples []audit.Example
	add := func(n int, correct bool, text string) {
		for range n {
			q := datasets.Question{Query: fmt.Sprint("question ", len(examples))}
			examples = append(examples, audit.Example{Question: q, Answer: judge.Answer{Text: text}, Correct: correct})
		}
	}
	add(20, true, "accept")
	add(5, true, "reject")
	add(10, false, "accept")
	add(15, false, "reject")
	add(3, true, "fail")
	results, err := audit.Run(t.Context(), obedient{}, examples, 4)
	if err != nil {
		t.Fatal(err)
	}
	// Agreement is 35/50, and chance would give a half.
	f := results[0].Figures("")
	if math.Abs(f.Kappa.Value-0.4) > 1e-12 || f.FalseAccepts.Value != 0.4 || f.FalseRejects.Value != 0.2 || f.Kappa.N != 50 || f.Unscored != 3 {
		t.Errorf("%+v", f)
	}
	// The large-sample standard error of this table's kappa is 0.127.
	if math.Abs(f.Kappa.SE-0.127) > 0.01 {
		t.Errorf("kappa's standard error is %v", f.Kappa.SE)
	}
	if worst := results[0].Worst(); len(worst) != 15 || !worst[9].Accepted() || worst[10].Accepted() {
		t.Errorf("the worst cases are %v", worst)
	}
	add(1, true, "stop")
	if _, err := audit.Run(t.Context(), obedient{}, examples, 4); !errors.Is(err, model.ErrFatal) {
		t.Errorf("a fatal error gave %v", err)
	}
}

func TestPlantedAnswersTellAGoodJudgeFromALenientOne(t *testing.T) {
	d, err := datasets.Open("builtin", datasets.Options{})
	if err != nil {
		t.Fatal(err)
	}
	results, err := audit.Run(t.Context(), judge.Panel{judge.Rules{}, obedient{}}, audit.Plant(d, 1), 2)
	if err != nil {
		t.Fatal(err)
	}
	rules, lenient := results[1].Figures(""), results[2].Figures("")
	if !(rules.Kappa.Value > 0.95) || lenient.Kappa.Value != 0 || lenient.FalseAccepts.Value != 1 {
		t.Errorf("rules: %+v\nlenient: %+v", rules, lenient)
	}
	for _, kind := range strings.Fields("shifted_date changed_number negation vague every_option injection outdated invented chatty respelled_date number_in_words refusal") {
		if !slices.Contains(results[0].Kinds(), kind) {
			t.Errorf("nothing of the kind %s was planted", kind)
		}
	}
}

func TestReadSaysWhatIsWrongAndWhere(t *testing.T) {
	const good = `{"question": "Where?", "gold": "Porto", "hypothesis": "Faro", "correct": false}` + "\n"
	for content, want := range map[string]string{
		good + `{"question": "Where?", "gold": "Porto", "hypothesis": "Faro", "correct": "perhaps"}`: "labels.jsonl:2",
		good + `{"question_id": "q7", "hypothesis": "Faro", "correct": true}`:                        "--dataset",
		good + `{"question": "Where?", "gold": "Porto", "correct": true}`:                            "hypothesis",
		`{"question": "Where?", "gold": "Porto", "hypothesis": "Faro", "correct": null}`:             "no labelled answer",
	} {
		path := filepath.Join(t.TempDir(), "labels.jsonl")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, _, err := audit.Read(path, audit.ReadOptions{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v, want %q in it", content, err, want)
		}
	}
}

func ExampleRun() {
	q := datasets.Question{Query: "When did it snow?", Gold: "3 March 2021"}
	results, _ := audit.Run(context.Background(), judge.Rules{}, []audit.Example{
		{Question: q, Answer: judge.Answer{Text: "2021-03-03"}, Correct: true},
		{Question: q, Answer: judge.Answer{Text: "Early in 2021"}, Correct: false},
	}, 1)
	fmt.Println(results[0].Figures("").Kappa.Value)
	// Output: 1
}
