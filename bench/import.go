package bench

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/datasets"
)

// unnamedSystem labels predictions that name no system.
const unnamedSystem = "predictions"

// Import scores answers that were made elsewhere. Only the questions that are present are scored,
// with a warning of how many are not. When dir is set, the answers are stored there as a run.
func Import(ctx context.Context, dir string, d *datasets.Dataset, predictions []datasets.Prediction, s Scoring) (*Results, error) {
	m := Manifest{
		Version: FormatVersion, Task: TaskQA, Dataset: d.Info, Repeats: 1, Imported: true,
		Settings: map[string]string{"predictions": fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%#v", predictions)))},
	}
	byQuestion := map[string][]datasets.Prediction{}
	for _, p := range predictions {
		byQuestion[p.QuestionID] = append(byQuestion[p.QuestionID], p)
	}
	var replies []Record
	for u, err := range d.Each {
		if err != nil {
			return nil, err
		}
		h := newHistory(u)
		for _, it := range (qa{}).items(datasets.Outline{Sessions: len(u.Sessions), Questions: u.Questions}) {
			for _, p := range byQuestion[it.id] {
				name := cmp.Or(p.System, unnamedSystem)
				if !slices.ContainsFunc(m.Arms, func(a Arm) bool { return a.Name == name }) {
					m.Arms = append(m.Arms, Arm{Info: agent.Info{Name: name, Answers: true}, Cells: []agent.Params{{}}})
				}
				replies = append(replies, Record{
					Key:   Key{Task: TaskQA, System: name, User: u.ID, Checkpoint: it.checkpoint, Item: it.id},
					Reply: agent.Reply{Text: p.Hypothesis, Declined: p.Abstained},
					Error: p.Failure,
					Input: h.input(it.checkpoint, qa{}.query(h, it)),
				})
			}
			delete(byQuestion, it.id)
		}
	}
	stray := slices.IndexFunc(predictions, func(p datasets.Prediction) bool { return byQuestion[p.QuestionID] != nil })
	if len(predictions) == 0 {
		return nil, errors.New("there are no predictions to score")
	}
	if len(replies) == 0 {
		return nil, fmt.Errorf("no prediction names a question of %s, starting with %q: check that it is the right dataset", d.Name, predictions[0].QuestionID)
	}

	if s.Approve != nil {
		if err := s.Approve(Workload{Verdicts: len(replies)}); err != nil {
			return nil, err
		}
	}
	return withFolder(dir, m, s.Meter, func(f *folder) (*Results, error) {
		for _, r := range replies {
			if f.records.holds(r.Key) {
				continue
			}
			if err := f.append(r); err != nil {
				return nil, err
			}
		}
		results, err := score(ctx, m, d, f, s)
		if results != nil && stray >= 0 {
			results.Warnings = append(results.Warnings, fmt.Sprintf("%d predictions name no question of %s and are not scored, the first being %q",
				len(predictions)-len(replies), d.Name, predictions[stray].QuestionID))
		}
		return results, err
	})
}

// warnOfMissing says how many questions each imported system has no answer to.
func (r *Results) warnOfMissing(warnings *notes) {
	present := map[string]int{}
	for _, s := range r.Scores {
		present[s.System]++
	}
	for _, a := range r.Manifest.Arms {
		if all := r.Manifest.Dataset.Questions; present[a.Name] < all {
			warnings.addf("%s: %d of %d questions are missing, and only the %d that are present are scored", a.Name, all-present[a.Name], all, present[a.Name])
		}
	}
}
