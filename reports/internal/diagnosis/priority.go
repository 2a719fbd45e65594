package diagnosis

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
)

// unmeasured is the share of its questions that a fix is taken to mend when the run cannot show that.
const unmeasured = 0.5

// The sessions that a store has lost, when they lie at one end of the history.
const (
	OldSessions   = "old"
	LaterSessions = "later"
)

// Priority is a thing to fix. It rests on a stage or, when the system shows too little, on a capability's score.
type Priority struct {
	Stage      bench.Stage         `json:"stage,omitempty"`
	Count      int                 `json:"count,omitempty"`
	Capability datasets.Capability `json:"capability,omitempty"`
	// Sessions is OldSessions or LaterSessions, if what was never stored lies mostly there.
	Sessions string `json:"sessions,omitempty"`
	// Gain estimates how many more answers the fix would make right with this reader, and Supplied
	// for how many more questions it would bring the evidence.
	Gain     float64 `json:"gain"`
	Supplied float64 `json:"supplied_gain"`
	// Improves is the SLICE.METRIC that the fix promises to make better, and Try the flags that apply it, if any do.
	Improves string   `json:"improves,omitempty"`
	Try      []string `json:"try,omitempty"`
	Why      string   `json:"why"`
	Fix      string   `json:"fix"`
}

// patient is a cell under diagnosis.
type patient struct {
	*tally.Cell
	report *tally.Report
	// failed holds the wrong answers by stage.
	failed map[bench.Stage][]*bench.Score
	// reading is the chance of a right answer once the evidence is in view, by capability.
	reading map[datasets.Capability]float64
	// ceiling holds the reader's score on each question's gold evidence, if the run has that.
	ceiling tally.Series
}

func examine(r *tally.Report, c *tally.Cell) *patient {
	p := &patient{Cell: c, report: r, failed: map[bench.Stage][]*bench.Score{}, reading: map[datasets.Capability]float64{}}
	for _, s := range c.Scores {
		if s.Stage != "" && s.Error == "" {
			p.failed[s.Stage] = append(p.failed[s.Stage], s)
		}
	}
	// Each rate leans on the wider one as on one more question, which settles those with none.
	right, n := c.Readings(tally.All)
	overall := (right + unmeasured) / (n + 1)
	for _, capability := range datasets.Capabilities() {
		right, n = c.Readings(string(capability))
		p.reading[capability] = (right + overall) / (n + 1)
	}
	if ceiling := r.Ceiling(c); ceiling != nil {
		p.ceiling = ceiling.Series(tally.Measure{Slice: tally.All, Metric: judge.MetricAccuracy})
	}
	return p
}

// readable returns how many of some questions this reader would get right, given their evidence.
func (p *patient) readable(scores []*bench.Score) (n float64) {
	for _, s := range scores {
		if gold, tried := p.ceiling.Points[tally.QuestionOf(s)]; tried {
			n += gold.Value
		} else {
			n += p.reading[s.Capability]
		}
	}
	return n
}

// Priorities returns the two fixes that would gain most with the cell's reader. A leak between users
// comes first whatever it costs in answers.
func Priorities(r *tally.Report, c *tally.Cell) []Priority {
	p, wrong := examine(r, c), 0
	for _, scores := range p.failed {
		wrong += len(scores)
	}
	ranked := []Priority{}
	for _, stage := range Stages {
		if fix, helps := p.priority(stage, wrong); helps {
			ranked = append(ranked, fix)
		}
	}
	slices.SortStableFunc(ranked, func(a, b Priority) int {
		return cmp.Or(cmp.Compare(math.Round(b.Gain), math.Round(a.Gain)), cmp.Compare(b.Supplied, a.Supplied))
	})
	if 2*len(p.failed[bench.StageUnknown]) > wrong {
		// The few failures that can be traced say little about the many that cannot.
		ranked = append(p.weakCapabilities(), ranked...)
	} else if len(ranked) < 2 {
		ranked = append(ranked, p.weakCapabilities()...)
	}
	if leak := c.Overall(judge.MetricOtherUser); leak.Value > 0 {
		n, advice := int(math.Round(leak.Value*float64(leak.N))), Advice().Stages[bench.StageOtherUser]
		ranked = slices.Insert(ranked, 0, Priority{Stage: bench.StageOtherUser, Count: n, Improves: "all." + judge.MetricOtherUser,
			Why: fmt.Sprintf("For %s, %s.", say.Count(n, "question"), advice.What), Fix: advice.Fix})
	}
	return ranked[:min(2, len(ranked))]
}

// priority weighs the fix for one stage. It does not help if the run shows that it would gain nothing.
func (p *patient) priority(stage bench.Stage, wrong int) (fix Priority, helps bool) {
	scores := p.failed[stage]
	if len(scores) == 0 {
		return fix, false
	}
	fix = Priority{Stage: stage, Count: len(scores), Fix: Advice().Stages[stage].Fix}
	brings := func(share float64) {
		fix.Supplied, fix.Gain, fix.Improves = share*float64(len(scores)), share*p.readable(scores), "all."+judge.MetricSupplied
	}
	switch stage {
	case bench.StageNotStored:
		brings(p.foundOnceStored())
		if fix.Sessions = p.lostEnd(scores); fix.Sessions != "" {
			fix.Fix = Advice().Sessions[fix.Sessions]
		}
	case bench.StageShortened, bench.StageUndated:
		brings(1)
	case bench.StageCut:
		brings(1)
		p.setting(&fix, budgetLevers)
	case bench.StageNotRetrieved:
		brings(p.foundFurtherDown())
		p.setting(&fix, searchLevers)
	case bench.StageOutdated:
		fix.Gain, fix.Improves = unmeasured*p.readable(scores), string(datasets.ConflictDetection)+"."+judge.MetricAccuracy
	case bench.StageRefused, bench.StageInvented:
		p.threshold(&fix)
	case bench.StageMisread:
		// An offline reader is a stand-in and no part of the memory. It has a sentence of its own.
		if !p.ReadsOffline() {
			fix.Gain, fix.Improves = unmeasured*float64(len(scores)), "all."+judge.MetricAccuracy
		}
	}
	if !p.report.Basis.Replies {
		fix.Gain = 0
	}
	fix.Why = p.why(fix, scores, wrong)
	return fix, fix.Gain > 0 || fix.Supplied > 0
}

func (p *patient) why(fix Priority, scores []*bench.Score, wrong int) string {
	what := Advice().Stages[fix.Stage].What
	why := fmt.Sprintf("In %s of %s, %s", say.Whole(len(scores)), say.Count(wrong, "wrong answer"), what)
	if !p.report.Basis.Replies {
		why = fmt.Sprintf("For %s, %s", say.Count(len(scores), "question"), what)
	}
	var details []string
	most := slices.MaxFunc(datasets.Capabilities(), func(a, b datasets.Capability) int {
		return p.Stages[string(a)][fix.Stage] - p.Stages[string(b)][fix.Stage]
	})
	if n := p.Stages[string(most)][fix.Stage]; n > 0 && fix.Stage != bench.StageInvented {
		details = append(details, fmt.Sprintf("%s in %s", say.Whole(n), say.Title(most)))
	}
	if n := count(scores, partlyRetrieved); n > 0 {
		details = append(details, fmt.Sprintf("for %s, a part of it was", say.Whole(n)))
	}
	if details != nil {
		why += " (" + strings.Join(details, "; ") + ")"
	}
	supplied, gain := say.Count(int(math.Round(fix.Supplied)), "more question"), say.Whole(int(math.Round(fix.Gain)))
	switch {
	case fix.Supplied == 0:
		return fmt.Sprintf("%s. The fix would make about %s more right.", why, gain)
	case !p.report.Basis.Replies:
		return fmt.Sprintf("%s. The fix would bring the evidence for about %s.", why, supplied)
	}
	return fmt.Sprintf("%s. The fix would bring the evidence for about %s, and with this reader make about %s more right.", why, supplied, gain)
}

func count(scores []*bench.Score, holds func(*bench.Score) bool) (n int) {
	for _, s := range scores {
		if holds(s) {
			n++
		}
	}
	return n
}

// foundOnceStored returns the share of questions that are supplied, among those whose evidence was stored.
func (p *patient) foundOnceStored() float64 {
	var supplied, n float64
	for _, s := range p.Scores {
		if v, ok := tally.ValueOf(s, judge.MetricSupplied); ok && s.Stage != bench.StageNotStored {
			supplied, n = supplied+v, n+1
		}
	}
	return (supplied + unmeasured) / (n + 1)
}

// lostEnd says at which end of the histories lies the evidence that some questions lack, if it lies
// clearly nearer to one than the evidence that came does.
func (p *patient) lostEnd(scores []*bench.Score) string {
	const clearly = 0.15 // of a history's length
	place := func(scores []*bench.Score, missing bool) float64 {
		var sum, n float64
		for _, s := range scores {
			for _, e := range s.Evidence {
				if slices.Contains(s.Missing, e) == missing {
					sum, n = sum+float64(e.Session)/float64(s.Checkpoint), n+1
				}
			}
		}
		return sum / n
	}
	switch shift := place(scores, true) - place(p.Scores, false); {
	case shift < -clearly:
		return OldSessions
	case shift > clearly:
		return LaterSessions
	}
	return ""
}

// weakCapabilities returns a priority for each capability that is not perfect, worst first.
func (p *patient) weakCapabilities() (weak []Priority) {
	for _, capability := range weakest(p.report, p.Cell) {
		m := p.report.Rated(p.Cell, string(capability))
		if p.Merit(m) < p.Get(m).Value {
			continue // its trouble is refusals, which more abstention would make worse
		}
		fix := Advice().Capabilities[capability].Fix
		if !p.report.Basis.Replies {
			fix = Advice().Capabilities[capability].Find
		}
		weak = append(weak, Priority{Capability: capability, Fix: fix, Improves: m.Slice + "." + m.Metric,
			Why: fmt.Sprintf("%s scores %s (%s).", say.Capital(say.Title(capability)), say.CellOf(m.Metric, p.Get(m)).Text, say.Title(m.Metric))})
	}
	return weak
}
