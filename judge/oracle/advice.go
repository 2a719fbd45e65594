package oracle

import (
	"context"
	_ "embed"
	"strings"
	"text/template"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
)

//go:embed advice.txt
var rubricText string

var rubric = template.Must(template.New("rubric").Funcs(template.FuncMap{"join": strings.Join}).Parse(rubricText))

// Advice is a judge's opinion of a decision that is in review.
type Advice struct {
	TurnID string `json:"turn_id,omitempty"`
	Judge  string `json:"judge"`
	// Suggests is Pass, Fail, or Review when the judge is in two minds. It is Error when the judge
	// gave no verdict.
	Suggests Status `json:"suggests"`
	Reason   string `json:"reason"`
}

// advise asks the judge about each decision in review. The judge sees redacted text only.
func (g *Gate) advise(ctx context.Context, r *Result, pl *plan, m mask) {
	for i, v := range r.Decisions {
		if v.Status != Review {
			continue
		}
		p := pl.points[i]
		var reference strings.Builder
		var verdict judge.Verdict
		err := rubric.Execute(&reference, map[string]any{"Expected": v.Expected, "Required": textsOf(p.required), "Forbidden": textsOf(p.forbidden), "Meaning": p.Meaning})
		if err == nil {
			q := datasets.Question{Query: v.Message, Gold: m.text(reference.String()), Rubric: true}
			verdict, err = g.Judge.Judge(ctx, q, judge.Answer{Text: v.Reply})
		}
		advice := Advice{TurnID: v.TurnID, Judge: g.Judge.Name(), Suggests: Error}
		if err != nil {
			advice.Reason = m.message(err.Error())
		} else {
			advice.Suggests = map[judge.Grade]Status{judge.Wrong: Fail, judge.Partial: Review, judge.Right: Pass}[verdict.Grade]
			advice.Reason = m.text(verdict.Reason)
		}
		r.Advice = append(r.Advice, advice)
	}
}
