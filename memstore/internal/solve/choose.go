package solve

import (
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/internal/english"
)

// listGap is how far, in log chance, a member of a list may be behind the best.
const listGap = 1.5

// Choose answers from candidates, likeliest first: with a side of "A or B?", with several of them,
// or with the first.
func (s Solver) Choose(q Question, candidates []reader.Candidate) (Result, error) {
	if r, err := s.prefer(q, candidates); err != nil || r.Text != "" {
		return r, err
	}
	if r := gather(q, candidates); len(r.Turns) > 1 {
		return r, nil
	}
	top := candidates[0]
	return Result{Text: top.Text, How: fmt.Sprintf("the likeliest statement: %q", top.Sentence), Turns: []string{top.Turn.ID}}, nil
}

// gather answers from several sessions: with the members of a list, or with how something began and ended.
func gather(q Question, candidates []reader.Candidate) (r Result) {
	top := candidates[0]
	var near []reader.Candidate
	for _, c := range candidates {
		told := func(n reader.Candidate) bool {
			sameStage := q.asksCourse() && n.Time.Equal(c.Time)
			return n.Turn.ID == c.Turn.ID || within(english.Terms(c.Text), english.Terms(n.Text)) || sameStage
		}
		asTyped := c.Typed || !top.Typed
		peer := c.Score >= top.Score-listGap && c.Turn.Who() == top.Turn.Who() && asTyped
		if peer && !slices.ContainsFunc(near, told) && len(near) < 4 {
			near = append(near, c)
		}
	}
	slices.SortStableFunc(near, func(a, b reader.Candidate) int { return a.Time.Compare(b.Time) })
	switch last := len(near) - 1; {
	case last < 1:
	case q.asksCourse():
		r = Result{Text: "At first: " + near[0].Sentence + " Later: " + near[last].Sentence, How: "the first and last matching statements", Turns: []string{near[0].Turn.ID, near[last].Turn.ID}}
	case q.asksList() && (q.Main.Perfect || top.Typed):
		var texts []string
		for _, c := range near {
			texts, r.Turns = append(texts, c.Text), append(r.Turns, c.Turn.ID)
		}
		r.Text, r.How = strings.Join(texts, ", "), "gathered from several statements"
	}
	return r
}
