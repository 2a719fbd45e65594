package facts

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
)

// Suits reports whether the field's values are of the type that a question calls for.
func (f Field) Suits(question string) bool { return f.Answers(english.AnalyseQuestion(question)) }

// Answers is [Field.Suits] for a question that has been analysed.
//
// Deprecated: it is for memeval's own use, and stays only for programs that already use it.
func (f Field) Answers(q english.Question) bool {
	located := f.Kind == "place" || f.Kind == "organisation"
	if q.HasRun("a", "living") {
		return f.Kind == "occupation"
	}
	switch q.Asks {
	case english.AsksPlace:
		return located
	case english.AsksPerson:
		return f.Named() && f.Kind != "place" && !slices.Contains([]string{"name", "plan"}, f.Name)
	case english.AsksName:
		return f.Named() && (f.Name != "name" || len(q.Terms) <= 1+len(q.Named))
	case english.AsksNumber:
		return f.Kind == "number"
	case english.AsksFrequency:
		return false
	case english.AsksThing:
		// "What do I do for work?" wants the job, and "Which company…" the employer.
		return !located || q.Focus != "" && !slices.Contains([]string{"job", "work", "living"}, q.Focus)
	case english.AsksManner:
		return !located && !q.HasRun("to", "work") || q.Has("changed", "change")
	}
	return true
}
