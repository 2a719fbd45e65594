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
	"github.com/memeval/memeval/reports/render"
)

// Priority is a thing to fix. It rests on a stage or, when the system shows too little, on a capability's score.
type Priority struct {
	Stage      bench.Stage         `json:"stage,omitempty"`
	Count      int                 `json:"count,omitempty"`
	Capability datasets.Capability `json:"capability,omitempty"`
	// Sessions is OldSessions or LaterSessions, if the evidence that is lost lies mostly there.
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

	// unread is the evidence that mending the store would bring to capabilities where the reader is
	// the limit, beyond Gain. It counts in the ranking, since a weak reader excuses no broken store.
	unread float64
}

// Priorities returns the two fixes that would gain most with the cell's reader. A leak between users
// comes first whatever it costs in answers.
func Priorities(r *tally.Report, c *tally.Cell) []Priority {
	p, ranked := examine(r, c), []Priority{}
	for _, stage := range Stages {
		if fix := p.priority(stage); math.Round(max(fix.Gain, fix.Supplied)) > 0 {
			ranked = append(ranked, fix)
		}
	}
	worth := func(fix Priority) float64 {
		if !r.Basis.Replies {
			return fix.Supplied
		}
		return math.Round(fix.Gain + fix.unread)
	}
	slices.SortStableFunc(ranked, func(a, b Priority) int {
		return cmp.Or(cmp.Compare(worth(b), worth(a)), cmp.Compare(b.Supplied, a.Supplied))
	})
	if 2*len(p.failed[bench.StageUnknown]) > p.wrong {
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

// priority weighs the fix for one stage.
func (p *patient) priority(stage bench.Stage) Priority {
	scores := p.failed[stage]
	fix := Priority{Stage: stage, Count: len(scores), Fix: Advice().Stages[stage].Fix, Improves: "all." + judge.MetricAccuracy}
	if len(scores) == 0 {
		return fix
	}
	switch stage {
	case bench.StageNotStored:
		p.mendsStore(&fix, p.foundOnceStored())
		if fix.Sessions = p.lostEnd(scores); fix.Sessions != "" {
			fix.Fix = Advice().Sessions[fix.Sessions]
		}
	case bench.StageShortened, bench.StageUndated:
		p.mendsStore(&fix, 1)
	case bench.StageCut:
		fix.brings(1, p.readable(scores...))
		p.setting(&fix, budgetLevers)
	case bench.StageNotRetrieved:
		p.retrieval(&fix)
	case bench.StageOutdated:
		fix.Gain, fix.Improves = unmeasured*p.readable(scores...), string(datasets.ConflictDetection)+"."+judge.MetricAccuracy
	case bench.StageRefused, bench.StageInvented:
		p.threshold(&fix)
	case bench.StageMisread:
		// An offline reader is a stand-in and no part of the memory. It has a sentence of its own.
		if !p.ReadsOffline() {
			fix.Gain = unmeasured * float64(len(scores))
		}
	}
	if !p.report.Basis.Replies {
		fix.Gain = 0
	}
	fix.Why = p.why(fix)
	return fix
}

// brings says that a fix would supply a share of its questions, of all of which so many are readable.
func (fix *Priority) brings(share, readable float64) {
	fix.Supplied, fix.Gain, fix.Improves = share*float64(fix.Count), share*readable, "all."+judge.MetricSupplied
}

// mendsStore is brings for evidence that the store has lost or spoiled.
func (p *patient) mendsStore(fix *Priority, share float64) {
	scores := p.failed[fix.Stage]
	fix.brings(share, p.readable(scores...))
	for _, s := range scores {
		if tally.Rating(p.reading[s.Capability]) == render.Poor {
			fix.unread += share * (1 - p.readable(s))
		}
	}
}

// retrieval weighs a better search. Misses that crowd at one end of the history are more likely
// evictions that the system does not report, and no k would mend those.
func (p *patient) retrieval(fix *Priority) {
	scores := p.failed[fix.Stage]
	if len(p.failed[bench.StageNotStored]) == 0 {
		fix.Sessions = p.lostEnd(scores)
	}
	if fix.Sessions == "" {
		found, read := p.furtherDown(scores)
		fix.brings(found, read*float64(len(scores)))
		p.setting(fix, searchLevers)
		return
	}
	p.mendsStore(fix, unmeasured)
	fix.Fix = Advice().Sessions[fix.Sessions] + " " + Advice().Sessions["unsure"]
}

func (p *patient) why(fix Priority) string {
	scores, what := p.failed[fix.Stage], Advice().Stages[fix.Stage].What
	why := fmt.Sprintf("In %s of %s, %s", say.Whole(len(scores)), say.Count(p.wrong, "wrong answer"), what)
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
	supplied, gain := moreQuestions(fix.Supplied), say.Whole(int(math.Round(fix.Gain)))
	switch {
	case math.Round(fix.Supplied) == 0:
		return fmt.Sprintf("%s. The fix would make about %s more right.", why, gain)
	case !p.report.Basis.Replies:
		return fmt.Sprintf("%s. The fix would bring the evidence for about %s.", why, supplied)
	}
	return fmt.Sprintf("%s. The fix would bring the evidence for about %s, and this reader would get about %s right.", why, supplied, gain)
}

func moreQuestions(n float64) string { return say.Count(int(math.Round(max(n, 0))), "more question") }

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
