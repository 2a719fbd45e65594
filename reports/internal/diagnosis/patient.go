package diagnosis

import (
	"math"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/tally"
)

// unmeasured is the share of its questions that a fix is taken to mend when the run cannot show that.
const unmeasured = 0.5

// The sessions that a memory has lost, when they lie at one end of the history.
const (
	OldSessions   = "old"
	LaterSessions = "later"
)

// patient is a cell under diagnosis. Its methods estimate what a fix would gain.
type patient struct {
	*tally.Cell
	report *tally.Report
	// failed holds the wrong answers by stage, and wrong counts them all.
	failed map[bench.Stage][]*bench.Score
	wrong  int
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
			p.wrong++
		}
	}
	right, n := c.Readings(tally.All)
	overall := leaning(right, n, unmeasured)
	for _, capability := range datasets.Capabilities() {
		right, n = c.Readings(string(capability))
		p.reading[capability] = leaning(right, n, overall)
	}
	if ceiling := r.Ceiling(c); ceiling != nil {
		p.ceiling = ceiling.Series(tally.Measure{Slice: tally.All, Metric: judge.MetricAccuracy})
	}
	return p
}

// leaning returns a rate that leans on a guess as on one more question, which settles a rate of none.
func leaning(hits, n, guess float64) float64 { return (hits + guess) / (n + 1) }

// readable returns how many of some questions this reader would get right, given their evidence.
func (p *patient) readable(scores ...*bench.Score) (n float64) {
	for _, s := range scores {
		if gold, tried := p.ceiling.Points[tally.QuestionOf(s)]; tried {
			n += gold.Value
		} else {
			n += p.reading[s.Capability]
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
	return leaning(supplied, n, unmeasured)
}

// furtherDown estimates what twice the k would do from what the second half of the results did: the
// share of the first half's misses that it found, and the share of those that the reader got right.
func (p *patient) furtherDown(misses []*bench.Score) (found, read float64) {
	var late, lateRight, missed float64
	unit := chat.Granularity(p.Params.Get(agent.ParamGranularity, string(chat.ByTurn)))
	for _, s := range p.Scores {
		supplied, known := tally.ValueOf(s, judge.MetricSupplied)
		if !known || len(s.Retrieved) < 2 {
			continue
		}
		notEarly := func(e datasets.Ref) bool {
			return !slices.ContainsFunc(s.Retrieved[:len(s.Retrieved)/2], func(r datasets.Ref) bool { return covers(unit, r, e) })
		}
		if supplied == 0 {
			missed++
		} else if s.Metrics[judge.MetricRecallAll] == 1 && slices.ContainsFunc(s.Evidence, notEarly) {
			late, lateRight = late+1, lateRight+s.Metrics[judge.MetricAccuracy]
		}
	}
	return leaning(late, late+missed, unmeasured), leaning(lateRight, late, p.readable(misses...)/float64(len(misses)))
}

// covers reports whether a result holds a piece of evidence. A round is taken to be two turns.
func covers(unit chat.Granularity, result, e datasets.Ref) bool {
	whole := unit == chat.BySession || result.Turn == datasets.WholeSession || e.Turn == datasets.WholeSession
	near := result.Turn == e.Turn || unit == chat.ByRound && result.Turn+1 == e.Turn
	return result.Session == e.Session && (whole || near)
}

// place says where in its history a question's evidence lies, from 0 to 1: the part that did not
// come, if ids show which that is. It is NaN for a question without evidence.
func place(s *bench.Score) float64 {
	refs, sum := s.Evidence, 0.0
	if len(s.Missing) > 0 {
		refs = s.Missing
	}
	for _, e := range refs {
		sum += (float64(e.Session) + 0.5) / float64(s.Checkpoint)
	}
	return sum / float64(len(refs))
}

// lostEnd says at which end of the histories lies the evidence that some questions lack, if it lies
// clearly nearer to one than the evidence that came does.
func (p *patient) lostEnd(lacking []*bench.Score) string {
	mean := func(scores []*bench.Score, supplied float64) stats.Estimate {
		var places stats.Sample
		for _, s := range scores {
			if len(s.Evidence) > 0 && !s.Unanswerable && s.Metrics[judge.MetricSupplied] == supplied {
				places.Add("", place(s))
			}
		}
		return places.Mean()
	}
	lost, came := mean(lacking, 0), mean(p.Scores, 1)
	// Evidence that is spread evenly has a variance of 1/12. A shift must be beyond that noise, and large.
	noise := math.Sqrt((1/float64(lost.N) + 1/float64(came.N)) / 12)
	switch shift, clearly := lost.Value-came.Value, max(0.15, 2.5*noise); {
	case shift < -clearly:
		return OldSessions
	case shift > clearly:
		return LaterSessions
	}
	return ""
}

func count(scores []*bench.Score, holds func(*bench.Score) bool) (n int) {
	for _, s := range scores {
		if holds(s) {
			n++
		}
	}
	return n
}
