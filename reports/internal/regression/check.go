// Package regression owns the regression check: baselines, thresholds and the verdict.
package regression

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
)

const (
	// MinQuestions is the fewest paired questions on which the test is worth running. With
	// fewer, and few users, even the loss of half the answers would usually pass.
	MinQuestions = 30
	// fewestLeaks is how many leaks fail a system that had none, however few users they touch. One
	// that only makes up an id now and then goes from none to so many about once in a hundred runs.
	fewestLeaks = 5
	// tolerance keeps rounding in a mean from breaking a bound that is met exactly.
	tolerance = 1e-9
)

// Gate is the inner form of reports.Gate, which explains its fields.
type Gate struct {
	Baseline   *Baseline
	MaxDrop    *float64
	Thresholds []Threshold
	ShowText   bool
}

// The statuses of a check. One is untested when it has too few users and no plain bound.
const (
	statusPass     = "pass"
	statusFail     = "fail"
	statusUntested = "untested"
)

// check is one thing that was looked at.
type check struct {
	tally.Setting
	// Kind is "drop", "min" or "max".
	Kind       string          `json:"kind"`
	Slice      string          `json:"slice"`
	Metric     string          `json:"metric"`
	Value      *float64        `json:"value"`
	Bound      *float64        `json:"bound,omitempty"`
	Baseline   *float64        `json:"baseline,omitempty"`
	Difference *tally.Contrast `json:"difference,omitempty"`
	Status     string          `json:"status"`
	Reason     string          `json:"reason,omitempty"`
	// Allowed is the rise that a cost may have. Its Difference is what is beyond that.
	Allowed float64 `json:"allowed,omitempty"`
	// Hidden is how large a drop a pass could have missed. TooLow says that the baseline is no larger.
	Hidden *float64 `json:"hidden,omitempty"`
	TooLow bool     `json:"too_low,omitempty"`

	cell *tally.Cell
}

// flip is a question that went from right to wrong, or back.
type flip struct {
	tally.Setting
	ID         string      `json:"question_id"`
	Capability string      `json:"capability"`
	Fixed      bool        `json:"fixed"`
	Stage      bench.Stage `json:"stage,omitempty"`

	cell  *tally.Cell
	score *bench.Score
}

// Full is the whole report of a run, which some formats of a verdict hold too.
type Full struct {
	Write func(io.Writer, sheet.Format) error
	// Extra returns the report's keys in JSON, beside the rows and warnings.
	Extra func() map[string]any
}

// Verdict is what the regression check found.
type Verdict struct {
	// Warnings say what could not be compared. They quote no conversation.
	Warnings []string

	report *tally.Report
	full   Full
	gate   Gate
	checks []*check
	flips  []flip
	// watched is what is held against the baseline, and tail the chance of a false alarm that each is allowed at least.
	watched []tally.Measure
	tail    float64
	// worsened counts, by stage, the questions on which any score got worse.
	worsened map[bench.Stage]int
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

// Check holds the report's run against g. It returns an error, and not a pass, when the check
// could not fail: when nothing can be paired with the baseline, or the suite is too small for the
// test and there is no plain bound.
func Check(r *tally.Report, full Full, g Gate) (*Verdict, error) {
	switch first := r.Runs[0]; {
	case g.Baseline == nil && g.MaxDrop != nil:
		return nil, errors.New("--max-drop needs something to drop from: add --baseline")
	case g.Baseline == nil && len(g.Thresholds) == 0:
		return nil, errors.New("the regression check has nothing to check: add --baseline, --min or --max")
	case g.MaxDrop != nil && !(*g.MaxDrop >= 0 && *g.MaxDrop < 1):
		return nil, fmt.Errorf("--max-drop is %g: use a number from 0 and below 1, such as 0.05 for five points", *g.MaxDrop)
	case len(r.Runs) > 1:
		return nil, fmt.Errorf("the regression check takes one run, and %d were given: name one run, or all the shards of one", len(r.Runs))
	case tally.IsShard(first):
		return nil, fmt.Errorf("the regression check takes a whole run, and this is shard %d/%d: give all the shards", first.Manifest.Shard.Index, first.Manifest.Shard.Count)
	}
	costs, err := watchedCosts(r)
	if err != nil {
		return nil, err
	}
	if costs != nil && g.Baseline == nil {
		return nil, errors.New("--watch needs something to rise from: add --baseline, or bound a cost with --max")
	}
	v := &Verdict{report: r, full: full, gate: g, watched: append(slices.DeleteFunc(r.Watched(), r.Unremarkable), costs...), worsened: map[bench.Stage]int{}}
	if failed, unscored := r.Failures(); failed+unscored > 0 {
		v.warn("%s failed and %s had no verdict. They are left out of the checks.", say.Count(failed, "call"), say.Count(unscored, "answer"))
	}
	if g.Baseline != nil {
		if err := v.checkDrops(); err != nil {
			return nil, err
		}
	}
	for _, t := range g.Thresholds {
		checks, err := checkThreshold(r, t)
		if err != nil {
			return nil, err
		}
		v.checks = append(v.checks, checks...)
	}
	return v, nil
}

// counterpart finds a cell's earlier self: the same setting; else the system's only setting, since
// the change under test may be a parameter; else the only system on each side.
func (b *Baseline) counterpart(c *tally.Cell, rivals []*tally.Cell) *baselineCell {
	olds := slices.DeleteFunc(slices.Clone(b.cells), func(o *baselineCell) bool { return o.System != c.Arm.Name })
	if at := slices.IndexFunc(olds, func(o *baselineCell) bool { return maps.Equal(o.Params, c.Params) }); at >= 0 {
		return olds[at]
	}
	alone := !slices.ContainsFunc(rivals, func(o *tally.Cell) bool { return o != c && o.Arm.Name == c.Arm.Name })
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
	now := r.Runs[0]
	if now.Manifest.Task != b.head.Task {
		return fmt.Errorf("the run's task is %s and the baseline's %s: compare runs of one task", now.Manifest.Task, b.head.Task)
	}
	if now.Manifest.Dataset.Hash != b.head.Hash {
		v.warn("The baseline used another dataset, %s (sha256 %.12s). Only the questions that both share are compared.", b.head.Dataset, b.head.Hash)
	}
	if v.byRules() && now.Protocol == b.head.Protocol {
		v.warn("The baseline was judged by the rules, so the run's answers are compared as the rules judge them. Save a new baseline to use the local judge.")
	} else if now.Judge != b.head.Judge || now.Protocol != b.head.Protocol {
		v.warn("The baseline was scored differently (%s), which may cause or hide a drop. Save a new baseline.",
			tally.Scoring(tally.Run{Results: &bench.Results{Judge: b.head.Judge, Protocol: b.head.Protocol}}))
	}
	rivals, used := r.Rivals(), map[*baselineCell]bool{}
	var lost []*check
	for _, c := range rivals {
		if old := b.counterpart(c, rivals); old != nil {
			used[old] = true
			lost = append(lost, v.pair(c, old)...)
		} else {
			v.warn("%s is not in the baseline, and is not compared.", c.Label)
		}
	}
	for _, old := range b.cells {
		if !used[old] {
			v.warn("%s is in the baseline and not in this run.", strings.TrimSpace(old.System+" "+tally.Describe(old.Params, tally.ParamOrder(slices.Collect(maps.Keys(old.Params))))))
		}
	}
	if len(v.checks) == 0 {
		return errors.New("the run and the baseline share no scored question of one system: run the baseline's systems on its dataset, or save a new baseline")
	}
	err := v.decideDrops()
	v.checks = append(v.checks, lost...)
	return err
}

// pair adds a cell's checks and flips. It returns a failed check for each score that the baseline
// has and the cell has lost, since a system that shows nothing would otherwise pass.
func (v *Verdict) pair(c *tally.Cell, old *baselineCell) (lost []*check) {
	judged := c
	if v.byRules() {
		judged = asRulesJudge(c)
	}
	if reader := c.Part(tally.RoleReader); reader != old.Reader && v.report.Basis.Replies {
		v.warn("%s has another reader than in the baseline: %q, which was %q.", c.Arm.Name, reader, old.Reader)
	}
	earlier := map[tally.Question]baselineQuestion{}
	for _, q := range old.Questions {
		earlier[tally.Question{User: q.User, Checkpoint: q.Checkpoint, Item: q.ID}] = q
	}
	shared := slices.DeleteFunc(c.Asked(), func(s *bench.Score) bool { return earlier[tally.QuestionOf(s)].Digest != digestOf(s) })
	if gone := len(earlier) - len(shared); gone > 0 {
		v.warn("%s of the baseline's %s are changed, excluded or absent in this run, and are not compared.", say.Whole(gone), say.Count(len(earlier), "question"))
	}
	if blank := slices.DeleteFunc(slices.Clone(shared), func(s *bench.Score) bool { return !earlier[tally.QuestionOf(s)].Failed }); len(blank) > 0 {
		v.warn("%s of %s failed or had no verdict in the baseline, and may not be compared. Save a new baseline.", say.Count(len(blank), "question"), c.Label)
	}
	var unmatched []string
	worse := map[*bench.Score]bool{}
	for _, m := range v.watched {
		now, had := seriesOf(judged, m), false
		var before, after tally.Series
		for _, s := range shared {
			q := tally.QuestionOf(s)
			was, known := earlier[q].Scores[m.Metric]
			p, scored := now.Points[q]
			had = had || known && m.Covers(string(s.Capability))
			if !known || !scored {
				continue
			}
			before.Add(q, was, 1)
			after.Add(q, p.Value, 1)
			if metric := tally.Declared(m.Metric); metric.Unit == "" && p.Value != was && (p.Value > was) == metric.LowerIsBetter {
				worse[s] = true
			}
			if m == v.report.Headline(tally.All) && isRight(v.report, was) != isRight(v.report, p.Value) {
				v.flips = append(v.flips, flip{c.Setting(), s.Item, string(s.Capability), p.Value > was, s.Stage, c, s})
			}
		}
		out := &check{Setting: c.Setting(), Kind: "drop", Slice: m.Slice, Metric: m.Metric, cell: c}
		switch {
		case len(after.Order) > 0:
			out.Value, out.Baseline = sheet.Finite(after.Sample().Mean().Value), sheet.Finite(before.Sample().Mean().Value)
			if cost, isCost := costs[m.Metric]; isCost {
				out.Allowed = cost.share**out.Baseline + cost.amount
			} else if drop := v.gate.MaxDrop; drop != nil {
				out.Bound = new(*drop * tally.WidthOf(m.Metric))
			}
			var beyond stats.Sample
			for _, q := range after.Order {
				beyond.Add(q.User, after.Points[q].Value-before.Points[q].Value-out.Allowed)
			}
			out.Difference = tally.ContrastOf(m, &beyond)
			v.checks = append(v.checks, out)
		case had:
			out.Status, out.Reason = statusFail, "measured in the baseline, and not in this run"
			lost = append(lost, out)
		case len(now.Order) > 0:
			unmatched = append(unmatched, say.Title(m.Metric))
		}
	}
	if unmatched != nil {
		v.warn("The baseline has no figure for %s, which is not compared. Save a new baseline, with the same --watch if any.",
			english.WordSeries(slices.Compact(slices.Sorted(slices.Values(unmatched))), "or"))
	}
	for s := range worse {
		if s.Stage != "" {
			v.worsened[s.Stage]++
		}
	}
	return lost
}

// isRight reports whether a question's overall score, which is a mean over repeats, counts as right.
func isRight(r *tally.Report, score float64) bool {
	if r.Headline(tally.All).Metric == judge.MetricRecall {
		return score > 1-tolerance
	}
	return score >= 0.5
}

// decideDrops tests all the drops as one family, so that more checks bring no more false alarms.
func (v *Verdict) decideDrops() error {
	var family []*tally.Contrast
	users, questions := 0, 0
	for _, c := range v.checks {
		family = append(family, c.Difference)
		users, questions = max(users, c.Difference.Diff.Clusters), max(questions, c.Difference.N)
	}
	tally.Correct(family, tally.Worse)
	v.tail = stats.Alpha / float64(len(family))
	small := users < stats.MinClusters || questions < MinQuestions
	if small {
		size := fmt.Sprintf("%s and %s, where it takes %d users and %d questions",
			say.Count(users, "user"), say.Count(questions, "question"), stats.MinClusters, MinQuestions)
		if v.gate.MaxDrop == nil && len(v.gate.Thresholds) == 0 {
			return fmt.Errorf("the suite is too small to tell a drop from noise (%s): add users, or set a plain bound with --max-drop or --min", size)
		}
		v.warn("The suite is too small to tell a drop from noise (%s). The regression check rests on its plain bounds.", size)
	}
	for _, c := range v.checks {
		change := "drop"
		if tally.Declared(c.Metric).LowerIsBetter {
			change = "rise"
		}
		switch d := c.Difference; {
		case d.Real && c.Allowed > 0:
			c.Status, c.Reason = statusFail, fmt.Sprintf("a real rise from %.4g to %.4g, where %.4g more is allowed (corrected p = %.2g)", *c.Baseline, *c.Value, c.Allowed, *d.P)
		case d.Real:
			c.Status, c.Reason = statusFail, fmt.Sprintf("a real %s of %.3f (corrected p = %.2g)", change, d.Loss(), *d.P)
		case c.Metric == judge.MetricOtherUser && *c.Baseline == 0 && d.Loss()*float64(d.N) > fewestLeaks-tolerance:
			c.Status, c.Reason = statusFail, fmt.Sprintf("another user's turns came for %.0f questions, and for none in the baseline", d.Loss()*float64(d.N))
		case c.Bound != nil && d.Loss() > *c.Bound+tolerance:
			c.Status, c.Reason = statusFail, fmt.Sprintf("a %s of %.3f, where %g is allowed", change, d.Loss(), *c.Bound)
		case c.Bound == nil && (small || d.P == nil):
			c.Status, c.Reason = statusUntested, "too few users or questions"
		default:
			c.Status = statusPass
		}
		c.noteHidden(v.tail)
	}
	return nil
}
