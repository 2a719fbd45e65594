package datasets

import (
	"fmt"
	"slices"

	"github.com/memeval/memeval/internal/input"
)

// Prediction is an answer that was made elsewhere.
type Prediction struct {
	// System is "" when the file names none.
	System     string `input:"system"`
	QuestionID string `input:"question_id|qid|id,required"`
	// Hypothesis is never read from "answer", under which many files carry the gold.
	Hypothesis string `input:"hypothesis|prediction|predicted_answer|response|output,required"`
	// Abstained is set when the file says that the system declined.
	Abstained bool `input:"abstained|declined"`
	// Failure is why the system gave no reply, or "". A row with an "error" is a failure, and so is
	// a null hypothesis unless the system declined. An empty one is a reply.
	Failure string `input:"-"`
}

// ReadPredictions reads answers from JSON lines, or any other layout, in the file's order. Other
// keys are ignored. Two answers of one system to one question are an error. warn hears of what
// was assumed about the file.
func ReadPredictions(path string, warn func(string)) ([]Prediction, error) {
	var all []Prediction
	lines := map[[2]string]int{}
	file := input.Open(path, input.Options{Under: "predictions", Columns: input.Keys[Prediction]()})
	defer passWarnings(file, warn)
	for v, err := range file.Records() {
		if err != nil {
			return nil, err
		}
		p := Prediction{Failure: failureOf(v)}
		if p.Failure != "" {
			// A row that failed may have no hypothesis at all.
			p.System, p.QuestionID = flatten(v.Get("system")), flatten(v.Get(input.KeysOf[Prediction]("QuestionID")...))
		} else if err := v.Decode(&p); err != nil {
			return nil, err
		}
		if p.QuestionID == "" {
			return nil, v.Errorf("the question_id is empty; give the id of the question that this answers")
		}
		if reply := v.Get(input.KeysOf[Prediction]("Hypothesis")...); p.Failure == "" && reply.Kind == input.Null && !p.Abstained {
			p.Failure = "the hypothesis is null"
		}
		key := [2]string{p.System, p.QuestionID}
		if first, ok := lines[key]; ok {
			return nil, v.Errorf(`question %q was already answered on line %d; keep one answer, or tell them apart by "system"`, p.QuestionID, first)
		}
		lines[key], all = v.Line, append(all, p)
	}
	if len(all) == 0 {
		return nil, fmt.Errorf(`%s: the file holds no predictions; give lines of {"question_id": …, "hypothesis": …}`, path)
	}
	return all, nil
}

// failureOf returns a row's error. Writers have many ways to say that there is none.
func failureOf(row *input.Value) string {
	why := flatten(row.Get("error"))
	if slices.Contains([]string{"", "false", "0", "none", "null", "nan"}, input.Fold(why)) {
		return ""
	}
	return why
}

// passWarnings hands a file's warnings to warn, which may be nil.
func passWarnings(file *input.File, warn func(string)) {
	for _, text := range file.Warnings() {
		if warn != nil {
			warn(text)
		}
	}
}
