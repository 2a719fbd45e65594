package reports

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/internal/stats"
)

const (
	// minGateQuestions is the fewest paired questions on which the test is worth running. With
	// fewer, and few users, even the loss of half the answers would usually pass.
	minGateQuestions = 30
	// tolerance keeps rounding in a mean from breaking a bound that is met exactly.
	tolerance = 1e-9
)

// Gate says what a run must meet. At least one of its fields is set.
type Gate struct {
	// Baseline is what the run must not be really worse than, in any capability or overall.
	Baseline *Baseline
	// MaxDrop, when set, is the most that a score may fall below the baseline's, noise or not, as a
	// share of its scale.
	MaxDrop    *float64
	Thresholds []Threshold
	// ShowText adds each flipped question's words, gold and reply to the verdict.
	ShowText bool
}

// The statuses of a check. One is untested when it has too few users and no plain bound.
const (
	statusPass     = "pass"
	statusFail     = "fail"
	statusUntested = "untested"
)

// check is one thing that a gate looked at.
type check struct {
	Setting
	// Kind is "drop", "min" or "max".
	Kind       string    `json:"kind"`
	Slice      string    `json:"slice"`
	Metric     string    `json:"metric"`
	Value      *float64  `json:"value"`
	Bound      *float64  `json:"bound,omitempty"`
	Baseline   *float64  `json:"baseline,omitempty"`
	Difference *contrast `json:"difference,omitempty"`
	Status     string    `json:"status"`
	Reason     string    `json:"reason,omitempty"`

	cell *cell
}

// flip is a question that went from right to wrong, or back.
type flip struct {
	Setting
	ID         string      `json:"question_id"`
	Capability string      `json:"capability"`
	Fixed      bool        `json:"fixed"`
	Stage      bench.Stage `json:"stage,omitempty"`

	cell  *cell
	score *bench.Score
}

// Verdict is what a gate found.
type Verdict struct {
	// Warnings say what could not be compared. They quote no conversation.
	Warnings []string

	report *Report
	gate   Gate
	checks []*check
	flips  []flip
}

// Passed reports whether no check failed.
func (v *Verdict) Passed() bool { return len(v.failures()) == 0 }

func (v *Verdict) failures() []*check {
	return slices.DeleteFunc(slices.Clone(v.checks), func(c *check) bool { return c.Status != statusFail })
}

func (v *Verdict) warn(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(v.Warnings, text) {
		v.Warnings = append(v.Warnings, text)
	}
}

// Check holds the report's run against a gate. It returns an error, and not a pass, when the gate
// could not fail: when nothing can be paired with the baseline, or the suite is too small for the
// test and there is no plain bound.
func (r *Report) Check(g Gate) (*Verdict, error) {
	switch first := r.runs[0]; {
	case g.Baseline == nil && g.MaxDrop != nil:
		return nil, errors.New("--max-drop needs something to drop from: add --baseline")
	case g.Baseline == nil && len(g.Thresholds) == 0:
		return nil, errors.New("the gate has nothing to check: add --baseline, --min or --max")
	case g.MaxDrop != nil && !(*g.MaxDrop >= 0 && *g.MaxDrop < 1):
		return nil, fmt.Errorf("--max-drop is %g: use a number from 0 and below 1, such as 0.05 for five points", *g.MaxDrop)
	case len(r.runs) > 1:
		return nil, fmt.Errorf("a gate checks one run, and %d were given: name one run, or all the shards of one", len(r.runs))
	case isShard(first):
		return nil, fmt.Errorf("a gate checks a whole run, and this is shard %d/%d: give all the shards", first.Manifest.Shard.Index, first.Manifest.Shard.Count)
	}
	v := &Verdict{report: r, gate: g}
	if failed, unscored := r.failures(); failed+unscored > 0 {
		v.warn("%s failed and %s had no verdict. They are left out of the checks.", count(failed, "call"), count(unscored, "answer"))
	}
	if g.Baseline != nil {
		if err := v.checkDrops(); err != nil {
			return nil, err
		}
	}
	for _, t := range g.Thresholds {
		checks, err := r.checkThreshold(t)
		if err != nil {
			return nil, err
		}
		v.checks = append(v.checks, checks...)
	}
	return v, nil
}

// counterpart finds a cell's earlier self: the same setting; else the system's only setting, since
// the change under test may be a parameter; else the only system on each side.
func (b *Baseline) counterpart(c *cell, rivals []*cell) *baselineCell {
	olds := slices.DeleteFunc(slices.Clone(b.cells), func(o *baselineCell) bool { return o.System != c.arm.Name })
	if at := slices.IndexFunc(olds, func(o *baselineCell) bool { return maps.Equal(o.Params, c.params) }); at >= 0 {
		return olds[at]
	}
	alone := !slices.ContainsFunc(rivals, func(o *cell) bool { return o != c && o.arm.Name == c.arm.Name })
	switch {
	case alone && len(olds) == 1:
		return olds[0]
	case len(rivals) == 1 && len(b.cells) == 1:
		return b.cells[0]
	}
	return nil
}

func (v *Verdict) checkDrops() error {
	r, b := v.report, v.gate.Baseline
	now := r.runs[0]
	if now.Manifest.Task != b.head.Task {
		return fmt.Errorf("the run's task is %s and the baseline's %s: compare runs of one task", now.Manifest.Task, b.head.Task)
	}
	if now.Manifest.Dataset.Hash != b.head.Hash {
		v.warn("The baseline used another dataset, %s (sha256 %.12s). Only the questions that both share are compared.", b.head.Dataset, b.head.Hash)
	}
	if now.Judge != b.head.Judge || now.Protocol != b.head.Protocol {
		v.warn("The baseline was scored differently (%s), which may cause or hide a drop. Save a new baseline.",
			scoring(run{Results: &bench.Results{Judge: b.head.Judge, Protocol: b.head.Protocol}}))
	}
	rivals, used := r.rivals(), map[*baselineCell]bool{}
	var lost []*check
	for _, c := range rivals {
		if old := b.counterpart(c, rivals); old != nil {
			used[old] = true
			lost = append(lost, v.pair(c, old)...)
		} else {
			v.warn("%s is not in the baseline, and is not compared.", c.label)
		}
	}
	for _, old := range b.cells {
		if !used[old] {
			v.warn("%s is in the baseline and not in this run.", strings.TrimSpace(old.System+" "+describe(old.Params, paramOrder(slices.Collect(maps.Keys(old.Params))))))
		}
	}
	if len(v.checks) == 0 {
		return errors.New("the run and the baseline share no scored question of one system: run the baseline's systems on its dataset, or save a new baseline")
	}
	err := v.decideDrops()
	v.checks = append(v.checks, lost...)
	return err
}

// gated returns the measures that a gate watches: the headline scores, or every rate and rating of another task.
func (r *Report) gated() []measure {
	if r.questions() {
		return r.headlines()
	}
	var measures []measure
	for _, metric := range r.metrics {
		if r.scaled(metric) && !lowerIsBetter(metric) {
			measures = append(measures, measure{sliceAll, metric})
		}
	}
	return measures
}

// pair adds a cell's checks and flips. It returns a failed check for each score that the baseline
// has and the cell has lost, since a system that shows nothing would otherwise pass.
func (v *Verdict) pair(c *cell, old *baselineCell) (lost []*check) {
	if reader := c.part(roleReader); reader != old.Reader && !v.report.retrievalOnly() {
		v.warn("%s has another reader than in the baseline: %q, which was %q.", c.arm.Name, reader, old.Reader)
	}
	earlier := map[question]baselineQuestion{}
	for _, q := range old.Questions {
		earlier[question{q.User, q.Checkpoint, q.ID}] = q
	}
	shared := slices.DeleteFunc(c.asked(), func(s *bench.Score) bool { return earlier[questionOf(s)].Digest != digestOf(s) })
	if gone := len(earlier) - len(shared); gone > 0 {
		v.warn("%s of the baseline's %s are changed, excluded or absent in this run, and are not compared.", whole(gone), count(len(earlier), "question"))
	}
	if blank := slices.DeleteFunc(slices.Clone(shared), func(s *bench.Score) bool { return !earlier[questionOf(s)].Failed }); len(blank) > 0 {
		v.warn("%s of %s failed or had no verdict in the baseline, and may not be compared. Save a new baseline.", count(len(blank), "question"), c.label)
	}
	for _, m := range v.report.gated() {
		now, had := c.series(m), false
		var before, after series
		for _, s := range shared {
			q := questionOf(s)
			was, known := earlier[q].Scores[m.metric]
			p, scored := now.points[q]
			had = had || known && (m.slice == sliceAll || m.slice == string(s.Capability))
			if !known || !scored {
				continue
			}
			before.add(q, was, 1)
			after.add(q, p.value, 1)
			if m == v.report.headline(sliceAll) && v.report.isRight(was) != v.report.isRight(p.value) {
				v.flips = append(v.flips, flip{c.setting(), s.Item, string(s.Capability), p.value > was, s.Stage, c, s})
			}
		}
		out := &check{Setting: c.setting(), Kind: "drop", Slice: m.slice, Metric: m.metric, cell: c}
		switch {
		case len(after.order) > 0:
			if drop := v.gate.MaxDrop; drop != nil {
				out.Bound = new(*drop * widthOf(m.metric))
			}
			out.Value, out.Baseline = finite(after.sample().Mean().Value), finite(before.sample().Mean().Value)
			out.Difference = contrastOf(m, after.minus(before))
			v.checks = append(v.checks, out)
		case had:
			out.Status, out.Reason = statusFail, "measured in the baseline, and not in this run"
			lost = append(lost, out)
		case len(now.order) > 0:
			v.warn("The baseline has no %s of %s for these questions, so that is not compared.", title(m.metric), title(m.slice))
		}
	}
	return lost
}

// isRight reports whether a question's overall score, which is a mean over repeats, counts as right.
func (r *Report) isRight(score float64) bool {
	if r.headline(sliceAll).metric == metricRecall {
		return score > 1-tolerance
	}
	return score >= 0.5
}

// decideDrops tests all the drops as one family, so that more checks bring no more false alarms.
func (v *Verdict) decideDrops() error {
	var family []*contrast
	users, questions := 0, 0
	for _, c := range v.checks {
		family = append(family, c.Difference)
		users, questions = max(users, c.Difference.diff.Clusters), max(questions, c.Difference.N)
	}
	correct(family, stats.Difference.PDrop)
	small := users < stats.MinClusters || questions < minGateQuestions
	if small {
		size := fmt.Sprintf("%s and %s, where it takes %d users and %d questions",
			count(users, "user"), count(questions, "question"), stats.MinClusters, minGateQuestions)
		if v.gate.MaxDrop == nil && len(v.gate.Thresholds) == 0 {
			return fmt.Errorf("the suite is too small to tell a drop from noise (%s): add users, or set a plain bound with --max-drop or --min", size)
		}
		v.warn("The suite is too small to tell a drop from noise (%s). The gate rests on its plain bounds.", size)
	}
	for _, c := range v.checks {
		switch d := c.Difference; {
		case d.Real:
			c.Status, c.Reason = statusFail, fmt.Sprintf("a real drop of %.3f (corrected p = %.2g)", -d.diff.Value, *d.P)
		case c.Bound != nil && -d.diff.Value > *c.Bound+tolerance:
			c.Status, c.Reason = statusFail, fmt.Sprintf("a drop of %.3f, where %g is allowed", -d.diff.Value, *c.Bound)
		case c.Bound == nil && (small || d.P == nil):
			c.Status, c.Reason = statusUntested, "too few users or questions"
		default:
			c.Status = statusPass
		}
	}
	return nil
}
