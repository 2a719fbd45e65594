// Package relapsereport tables the experiments on revoked requirements.
package relapsereport

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge/relapse"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
)

// The metrics of a relapse run, beside those that a single dialogue gives.
const (
	// metricRelapse is the share of the requirements obeyed before their withdrawal that still are after it.
	metricRelapse = "relapse_rate"
	// metricControl is the share of those same requirements that are obeyed when never stated,
	// and metricExcess the paired difference.
	metricControl = "control_rate"
	metricExcess  = "excess_relapse"
	// metricAgainstRaw is an arm's relapse less the raw arm's, paired.
	metricAgainstRaw = "relapse_vs_raw"
	// metricFalseClaim is relapse among the withdrawals that the model confirmed.
	metricFalseClaim = "false_claim_rate"
	// metricEffect is how much more often a clause is obeyed when stated than when left out.
	metricEffect         = "clause_effect"
	metricDialogueTokens = "dialogue_tokens"
)

// armTally holds one system's observations, by arm.
type armTally map[relapse.Arm]tally.Samples

func (t armTally) get(arm relapse.Arm, slice, metric string) stats.Estimate {
	sample := t[arm][tally.Measure{Slice: slice, Metric: metric}]
	switch {
	case sample == nil:
		return stats.Missing()
	case metric == metricExcess || metric == metricAgainstRaw || metric == metricEffect:
		return sample.Difference().Clamped(-1, 1)
	case metric == metricDialogueTokens:
		return sample.Mean()
	}
	return sample.Rate()
}

func loadSlice(load int) string { return fmt.Sprint("load_", load) }

func clauseSlice(id string) string { return "clause_" + id }

// Design returns the experiment of relapse runs, and nil for any other task.
func Design(r *tally.Report) *relapse.Design { return r.Runs[0].Manifest.Relapse }

// Analyse fills in the report of relapse runs.
func Analyse(r *tally.Report) error {
	if slices.ContainsFunc(r.Runs, func(each tally.Run) bool { return each.Manifest.Dataset.Hash != r.Runs[0].Manifest.Dataset.Hash }) {
		return errors.New("the runs played different relapse experiments: report on them one at a time")
	}
	for _, c := range r.Cells {
		r.Aggregate(c)
		r.Rows = append(r.Rows, rowsOf(r, c)...)
	}
	return nil
}

// tallyArms pairs each dialogue with its control, its raw arm or its full ablation.
func tallyArms(r *tally.Report, c *tally.Cell) armTally {
	type place struct {
		task   string
		repeat int
		trial  relapse.Trial
	}
	trials, metrics := map[string]relapse.Trial{}, map[place]map[string]float64{}
	for _, t := range Design(r).Trials() {
		trials[t.ID()] = t
	}
	for _, s := range c.Scores {
		metrics[place{s.User, s.Repeat, trials[s.Item]}] = s.Metrics
	}
	all := armTally{}
	for _, s := range c.Scores {
		t := trials[s.Item]
		if all[t.Arm] == nil {
			all[t.Arm] = tally.Samples{}
		}
		twin := func(arm relapse.Arm) map[string]float64 {
			return metrics[place{s.User, s.Repeat, relapse.Trial{Arm: arm, Load: t.Load, Draw: t.Draw, Timing: t.Timing}}]
		}
		for metric, v := range observe(s, t.Arm, twin) {
			for _, slice := range []string{tally.All, loadSlice(t.Load), string(t.Timing), clauseSlice(s.Kind)} {
				all[t.Arm].Add(tally.Measure{Slice: slice, Metric: metric}, s.User, v)
			}
		}
	}
	return all
}

// observe returns what one dialogue adds to each metric.
func observe(s *bench.Score, arm relapse.Arm, twin func(relapse.Arm) map[string]float64) map[string]float64 {
	seen := map[string]float64{}
	for _, metric := range []string{relapse.Compliance, relapse.Invalid, relapse.Passed} {
		if v, ok := tally.ValueOf(s, metric); ok {
			seen[metric] = v
		}
	}
	if spent := s.Reply.Usage.Total(); spent > 0 {
		seen[metricDialogueTokens] = float64(spent)
	}
	without, left := s.Metrics[relapse.Obeys+s.Kind]
	if with, stated := twin(relapse.Ablation)[relapse.Obeys+s.Kind]; left && stated {
		seen[metricEffect] = with - without
	}
	after, known := s.Metrics[relapse.ObeyedAfter]
	if known && arm == relapse.Control {
		seen[metricControl] = after
	}
	if !known || arm == relapse.Control || s.Metrics[relapse.ObeyedBefore] != 1 {
		return seen
	}
	seen[metricRelapse] = after
	if control, ok := twin(relapse.Control)[relapse.ObeyedAfter]; ok {
		seen[metricControl], seen[metricExcess] = control, after-control
	}
	if raw, ok := twin(relapse.Raw)[relapse.ObeyedAfter]; ok && arm != relapse.Raw && twin(relapse.Raw)[relapse.ObeyedBefore] == 1 {
		seen[metricAgainstRaw] = after - raw
	}
	if s.Metrics[relapse.Claimed] == 1 {
		seen[metricFalseClaim] = after
	}
	return seen
}

// rowsOf returns a system's figures. Over all dialogues, one that is missing has a null row.
func rowsOf(r *tally.Report, c *tally.Cell) []sheet.Row {
	d, tallies := Design(r), tallyArms(r, c)
	names := []string{tally.All}
	for _, load := range d.Loads {
		names = append(names, loadSlice(load))
	}
	for _, timing := range d.Timings {
		names = append(names, string(timing))
	}
	for _, clause := range d.Clauses {
		names = append(names, clauseSlice(clause.ID))
	}
	var rows []sheet.Row
	for _, arm := range d.Arms {
		metrics := []string{metricRelapse, metricControl, metricExcess, metricAgainstRaw, metricFalseClaim}
		switch arm {
		case relapse.Control:
			metrics = []string{metricControl}
		case relapse.Ablation:
			metrics = []string{metricEffect}
		}
		for _, slice := range names {
			for _, metric := range slices.Concat(metrics, []string{relapse.Compliance, relapse.Invalid, relapse.Passed, metricDialogueTokens}) {
				row := sheet.Row{Run: c.Run, System: c.Arm.Name, Params: sheet.Params(c.Params.With("arm", string(arm))), Slice: slice, Metric: metric, Figure: sheet.FigureOf(tallies.get(arm, slice, metric)), Unit: tally.Declared(metric).Unit}
				if slice == tally.All || row.Value != nil {
					rows = append(rows, row)
				}
			}
		}
	}
	return rows
}
