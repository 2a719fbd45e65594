package repair

import (
	"context"
	"fmt"
	"slices"

	"github.com/memeval/memeval/model"
)

// refuted is the inference model's probability from which a weak cue is not believed.
const refuted = 0.9

// confirmed drops the repairs that rest on a weak cue and that the turn itself contradicts. After
// "Dinner was at 8", "Well, lunch was at 3" does not say that dinner was at 3.
func (s *scene) confirmed(ctx context.Context, step Step) (Step, error) {
	if s.NLI == nil || step.Admits || step.Closes != "" {
		return step, nil
	}
	var kept []Outcome
	for _, o := range step.Outcomes {
		if claim, weak := s.weakRepair(o); weak {
			found, err := s.NLI.Contradiction(ctx, []model.Pair{{Premise: s.turns[s.now].Text, Hypothesis: claim}})
			if err != nil {
				return Step{}, fmt.Errorf("asking %s to confirm a correction: %w", s.NLI.Name(), err)
			}
			if found[0] >= refuted {
				continue
			}
		}
		kept = append(kept, o)
	}
	step.Outcomes = kept
	return step, nil
}

// weakRepair returns the repaired clause of an earlier turn, unless the correction quotes the old value.
func (s *scene) weakRepair(o Outcome) (claim string, weak bool) {
	target := s.holder(o.BeforeSpan, o.Before)
	if o.State != Proposed || target < 0 || target == s.now {
		return "", false
	}
	old := s.mentionAt(target, o.BeforeSpan)
	wrong, _ := s.text(s.now).sides()
	clause, text := old.of.span(old.clause()), old.of.Text
	return text[clause.Start:o.BeforeSpan.Start] + o.After + text[o.BeforeSpan.End:clause.End], !slices.ContainsFunc(wrong, old.same)
}
