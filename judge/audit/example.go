// Package audit owns measuring a judge: labelled answers, planted errors, and agreement with the labels.
package audit

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/judge"
)

// Example is an answer with the label that a judge should give it.
type Example struct {
	Question datasets.Question
	Answer   judge.Answer
	Correct  bool
	// Kind names a class of example, such as a kind of planted error. Each gets figures of its own.
	Kind string
	// key decides the example's half: the question's text if the row has it, and else its id.
	key string
}

// HeldOut reports whether the example is in the half that is kept from development: the SHA-256
// of its question starts with an odd byte. Answers to one question fall in the same half.
func (e Example) HeldOut() bool {
	return sha256.Sum256([]byte(cmp.Or(e.key, e.Question.Query)))[0]%2 == 1
}

// row is an example as a file holds it.
type row struct {
	ID         string   `input:"question_id"`
	Question   string   `input:"question|query,raw"`
	Gold       string   `input:"gold|ground_truth|reference"`
	Accepted   []string `input:"accepted_answers"`
	Outdated   []string `input:"outdated_values"`
	Capability string   `input:"capability"`
	Rubric     bool     `input:"rubric"`
	Hypothesis string   `input:"hypothesis|reply|response,required"`
	Declined   bool     `input:"declined"`
	Kind       string   `input:"kind"`
}

// ReadOptions adjusts [Read].
type ReadOptions struct {
	// Label is the key that says whether an answer is right. The default is "correct".
	Label string
	// Dataset, when set, gives the question and gold of each row by its question_id.
	Dataset *datasets.Dataset
}

// Read returns the labelled answers of a file in any layout that a dataset may have. Rows whose
// label is blank are left out, and the warnings count them.
func Read(path string, o ReadOptions) (examples []Example, warnings []string, err error) {
	label := cmp.Or(o.Label, "correct")
	known := map[string]datasets.Question{}
	if o.Dataset != nil {
		for _, u := range o.Dataset.Outline {
			for _, q := range u.Questions {
				known[q.ID] = q
			}
		}
	}
	blank := 0
	file := input.Open(path, input.Options{Columns: append(input.Keys[row](), label)})
	for v, err := range file.Records() {
		if err == nil && v.Get("golden_answer") != nil {
			examples = append(examples, evouna(v)...)
			continue
		}
		var r row
		if err == nil {
			err = v.Decode(&r)
		}
		if err != nil {
			return nil, nil, err
		}
		e := Example{Answer: judge.Answer{Text: unescape(r.Hypothesis), Declined: r.Declined}, Kind: r.Kind, key: cmp.Or(r.Question, r.ID)}
		if e.Question, err = r.question(known, o.Dataset != nil); err != nil {
			return nil, nil, v.Errorf("%v", err)
		}
		if v.Get(label).Empty() {
			blank++
			continue
		}
		if err := v.Get(label).Decode(&e.Correct); err != nil {
			return nil, nil, err
		}
		examples = append(examples, e)
	}
	if len(examples) == 0 {
		return nil, nil, fmt.Errorf("%s has no labelled answer: write true or false under %q, or name another key with --label", path, label)
	}
	if warnings = file.Warnings(); blank > 0 {
		warnings = append(warnings, fmt.Sprintf("%s: rows left out for having no label: %d", path, blank))
	}
	return examples, warnings, nil
}

// evouna reads a record of EVOUNA (Wang et al. 2023): a question with several systems' labelled
// answers. One that is marked improper is left out, and so is one with several golds, since the mark
// that parts them also stands inside golds.
func evouna(v *input.Value) (examples []Example) {
	q := datasets.Question{Query: v.Get("question").String(), Gold: v.Get("golden_answer").String()}
	if v.Get("improper").String() == "true" || strings.Contains(q.Gold, "/") {
		return nil
	}
	for _, system := range []string{"fid", "gpt35", "chatgpt", "gpt4", "newbing"} {
		if answer, label := v.Get("answer_"+system), v.Get("judge_"+system); !answer.Empty() && !label.Empty() {
			examples = append(examples, Example{Question: q, Answer: judge.Answer{Text: answer.String()}, Correct: label.String() == "true", Kind: system})
		}
	}
	return examples
}

func (r row) question(known map[string]datasets.Question, byID bool) (q datasets.Question, err error) {
	if q, ok := known[r.ID]; ok {
		return q, nil
	} else if byID {
		return q, fmt.Errorf("the dataset has no question with the id %q: name the dataset that these answers are to", r.ID)
	}
	if strings.TrimSpace(r.Question) == "" || r.Gold == "" {
		return q, fmt.Errorf("a row needs a question and a gold (%s for none): add them, or name with --dataset the dataset that question_id refers to", datasets.NeverDisclosed)
	}
	q = datasets.Question{
		ID: r.ID, Query: unescape(r.Question), Gold: unescape(r.Gold), Accepted: r.Accepted, Outdated: r.Outdated,
		Rubric: r.Rubric, Unanswerable: input.Fold(r.Gold) == input.Fold(datasets.NeverDisclosed),
	}
	if r.Capability != "" {
		q.Capability, err = datasets.ParseCapability(r.Capability)
	}
	return q, err
}

// unescape removes the apostrophe that keeps a spreadsheet from running a cell as a formula.
func unescape(text string) string {
	if len(text) > 1 && text[0] == '\'' && strings.IndexByte("=+-@", text[1]) >= 0 {
		return text[1:]
	}
	return text
}
