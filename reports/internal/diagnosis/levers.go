package diagnosis

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize/english"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
)

// The parameters that may bring more evidence. The first of each list is a size, which advice doubles.
var (
	searchLevers = []string{agent.ParamK, agent.ParamGranularity, agent.ParamRetriever}
	budgetLevers = []string{agent.ParamBudget}
)

// paramThreshold is the support under which a system that declares it declines.
const paramThreshold = "threshold"

// foundFurtherDown estimates the share of the misses that twice the k would find: it is the share
// that the second half of the results found, of what the first half had missed.
func (p *patient) foundFurtherDown() float64 {
	var late, missed float64
	bySession := p.Params[agent.ParamGranularity] != "turn"
	for _, s := range p.Scores {
		supplied, known := tally.ValueOf(s, judge.MetricSupplied)
		if !known || len(s.Retrieved) < 2 {
			continue
		}
		early := s.Retrieved[:len(s.Retrieved)/2]
		outside := func(e datasets.Ref) bool {
			return !slices.ContainsFunc(early, func(r datasets.Ref) bool { return r.Session == e.Session && (bySession || r.Turn == e.Turn) })
		}
		if supplied == 0 {
			missed++
		} else if s.Metrics[judge.MetricRecallAll] == 1 && slices.ContainsFunc(s.Evidence, outside) {
			late++
		}
	}
	return (late + unmeasured) / (late + missed + 1)
}

// trial is another setting of the same system in the same run, less the patient's own.
type trial struct {
	lever    string
	cell     *tally.Cell
	goal     *tally.Contrast
	supplied *tally.Contrast
}

// gained returns a difference as a number of questions.
func gained(c *tally.Contrast) float64 {
	if !c.Diff.Known() {
		return 0
	}
	return c.Diff.Value * float64(c.N)
}

// trials returns the run's settings that differ from the patient's in one lever alone, the best
// first. A smaller size is no trial of a larger one.
func (p *patient) trials(levers []string) (trials []trial) {
	less := func(c *tally.Cell, m tally.Measure) *tally.Contrast {
		return tally.ContrastOf(m, c.Series(m).Minus(p.Series(m)))
	}
	for _, c := range p.report.Rivals() {
		if c == p.Cell || c.Run != p.Run || c.Arm.Name != p.Arm.Name {
			continue
		}
		for i, lever := range levers {
			theirs, _ := c.Params.Int(lever, 0)
			ours, _ := p.Params.Int(lever, 0)
			if maps.Equal(c.Params.With(lever, ""), p.Params.With(lever, "")) && (i > 0 || theirs > ours) {
				trials = append(trials, trial{lever, c, less(c, p.report.Headline(tally.All)), less(c, tally.Measure{Slice: tally.All, Metric: judge.MetricSupplied})})
			}
		}
	}
	slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Compare(gained(b.goal), gained(a.goal)) })
	return trials
}

// setting makes advice concrete. What the run has tried counts as measured: a setting that really
// gained is advised, and a lever that did not is never advised again.
func (p *patient) setting(fix *Priority, levers []string) {
	trials := p.trials(levers)
	if at := slices.IndexFunc(trials, func(t trial) bool { return t.goal.Diff.Low > 0 }); at >= 0 {
		t := trials[at]
		fix.Gain, fix.Supplied, fix.Improves = gained(t.goal), max(gained(t.supplied), 0), "all."+t.goal.Metric
		fix.Try = []string{"--" + t.lever, t.cell.Params[t.lever]}
		fix.Fix += fmt.Sprintf(" Use `%s %s`, which did that in this run.", fix.Try[0], fix.Try[1])
		return
	}
	var untried []string
	for i, lever := range levers {
		size, _ := p.Params.Int(lever, 0)
		_, honoured := p.Arm.Param(lever)
		at := slices.IndexFunc(trials, func(t trial) bool { return t.lever == lever })
		switch {
		case at >= 0 && i == 0:
			t := trials[at]
			fix.Gain, fix.Supplied = min(fix.Gain, max(gained(t.goal), 0)), min(fix.Supplied, max(gained(t.supplied), 0))
			fix.Fix += fmt.Sprintf(" A larger %s is no remedy: %s=%s brought the evidence for %s, and the change in %s, %s, is within noise or a loss.",
				lever, lever, t.cell.Params[lever], say.Count(int(math.Round(max(gained(t.supplied), 0))), "more question"), say.Title(t.goal.Metric), t.goal.Amount())
		case at >= 0 || !honoured:
		case i > 0:
			untried = append(untried, "another "+lever)
		case size > 0:
			fix.Try = []string{"--" + lever, strconv.Itoa(2 * size)}
			untried = append(untried, fmt.Sprintf("`--%s %d`", lever, 2*size))
		}
	}
	if untried != nil {
		fix.Fix += fmt.Sprintf(" Try %s; `memeval sweep` compares settings.", english.WordSeries(untried, "or"))
	}
}

// threshold weighs declining more, or less. A system that reports its support shows what each
// threshold would have done. The best is that which makes most answers right, among those that tell
// answerable questions from the others no worse than now, since declining all is easy.
func (p *patient) threshold(fix *Priority) {
	raise := fix.Stage == bench.StageInvented
	fix.Improves = "all." + judge.MetricFalseRefusal
	if raise {
		fix.Improves = string(datasets.Abstention) + "." + judge.MetricAbstention
	}
	if !p.Overall(tally.MetricAUROC).Known() {
		p.withoutSupport(fix)
		return
	}
	asked := map[bool]float64{true: float64(p.Overall(judge.MetricAbstention).N), false: float64(p.Overall(judge.MetricFalseRefusal).N)}
	for percent := 1; percent < 100; percent++ {
		threshold, gain, separation := float64(percent)/100, 0.0, 0.0
		for _, s := range p.Scores {
			if s.Reply.Support == nil || tally.Lost(s) {
				continue
			}
			closes := raise && !s.Abstained && *s.Reply.Support < threshold
			opens := !raise && s.Reply.Gated && *s.Reply.Support >= threshold
			// change is +1 where the new decision is the right one.
			change := map[bool]float64{true: 1, false: -1}[closes == s.Unanswerable]
			switch {
			case !closes && !opens:
				continue
			case s.Unanswerable:
				gain += change
			case closes:
				gain -= s.Metrics[judge.MetricAccuracy]
			default:
				gain += s.Metrics[judge.MetricSupplied] * p.readable([]*bench.Score{s})
			}
			separation += change / asked[s.Unanswerable]
		}
		if gain > fix.Gain && separation >= 0 {
			fix.Gain, fix.Try = gain, []string{"--param", fmt.Sprintf("%s=%g", paramThreshold, threshold)}
		}
	}
	if _, honoured := p.Arm.Param(paramThreshold); !honoured {
		fix.Try = nil
	} else if fix.Try != nil {
		fix.Fix += fmt.Sprintf(" Try `%s %s`, or fit it with `memeval calibrate`.", fix.Try[0], fix.Try[1])
	}
}

// A system that reports no support is weighed against an abstention gate of this modest quality.
const (
	typicalDeclined = 0.5
	typicalRefused  = 0.2
)

func (p *patient) withoutSupport(fix *Priority) {
	if fix.Stage == bench.StageRefused {
		fix.Gain = unmeasured * p.readable(p.failed[fix.Stage])
		return
	}
	declined, refused := p.Overall(judge.MetricAbstention), p.Overall(judge.MetricFalseRefusal)
	right := count(p.Scores, func(s *bench.Score) bool { return !s.Unanswerable && s.Metrics[judge.MetricAccuracy] == 1 })
	fix.Gain = (typicalDeclined - declined.Value) * float64(declined.N)
	if refused.Value < typicalRefused {
		fix.Gain -= (typicalRefused - refused.Value) * float64(right)
	}
	if p.Arm.Name == "rag" {
		fix.Try = []string{"--system", "memory"}
		fix.Fix += " `--system memory` has one."
	}
}
