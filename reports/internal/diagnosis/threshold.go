package diagnosis

import (
	"fmt"
	"maps"
	"slices"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/tally"
)

// paramThreshold is the support under which a system that declares it declines.
const paramThreshold = "threshold"

// effects is what each threshold, in hundredths, would change. Separation is the change in the
// share of unanswerable questions that are declined, less that of answerable ones.
type effects [100]struct{ gain, separation float64 }

// bestWithout returns the threshold that makes most answers right, leaving out one user's effects,
// among those that separate no worse than now, since declining all is easy. It is 0 if none gains.
func (all *effects) bestWithout(user *effects) (best int) {
	most := 0.0
	for at := range all {
		if gain := all[at].gain - user[at].gain; gain > most && all[at].separation >= user[at].separation {
			best, most = at, gain
		}
	}
	return best
}

// effectsOf returns the effects of higher thresholds, or of lower ones, in all and for each user.
func (p *patient) effectsOf(raise bool) (all *effects, byUser map[string]*effects) {
	all, byUser = new(effects), map[string]*effects{}
	for _, s := range p.Scores {
		if s.Reply.Support == nil || tally.Lost(s) {
			continue
		}
		// These are what declining gains. The reader is taken to do worse on what was doubted.
		gain, separation := 1.0, 1/float64(p.Overall(judge.MetricAbstention).N)
		if !s.Unanswerable {
			gain, separation = -s.Metrics[judge.MetricAccuracy], -1/float64(p.Overall(judge.MetricFalseRefusal).N)
			if s.Reply.Gated {
				gain = -unmeasured * s.Metrics[judge.MetricSupplied] * p.readable(s)
			}
		}
		if !raise {
			gain, separation = -gain, -separation
		}
		if byUser[s.User] == nil {
			byUser[s.User] = new(effects)
		}
		for at := 1; at < len(all); at++ {
			under := *s.Reply.Support < float64(at)/100
			closes, opens := raise && under && !s.Abstained, !raise && !under && s.Reply.Gated
			if closes || opens {
				for _, e := range []*effects{all, byUser[s.User]} {
					e[at].gain, e[at].separation = e[at].gain+gain, e[at].separation+separation
				}
			}
		}
	}
	return all, byUser
}

// threshold weighs declining more, or less. A system that reports its support shows what each
// threshold would have done. The best of a hundred flatters itself, so the gain is no more than
// what each user gets from the threshold that the others chose.
func (p *patient) threshold(fix *Priority) {
	if !p.Overall(tally.MetricAUROC).Known() {
		p.withoutSupport(fix)
		return
	}
	raise := fix.Stage == bench.StageInvented
	all, byUser := p.effectsOf(raise)
	best, heldOut := all.bestWithout(new(effects)), 0.0
	for _, user := range slices.Sorted(maps.Keys(byUser)) {
		heldOut += byUser[user][all.bestWithout(byUser[user])].gain
	}
	if fix.Gain = all[best].gain; len(byUser) > 1 {
		fix.Gain = min(fix.Gain, heldOut)
	}
	// What a higher threshold does is known exactly. What a lower one does is a guess, unless it was played.
	played := p.trials(paramThreshold)
	if at := slices.IndexFunc(played, func(t trial) bool { return t.order < 0 }); at >= 0 && !raise {
		fix.Gain = min(fix.Gain, played[at].gain)
	}
	if _, honoured := p.Arm.Param(paramThreshold); honoured {
		fix.Try = []string{"--param", fmt.Sprintf("%s=%g", paramThreshold, float64(best)/100)}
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
		fix.Gain = unmeasured * p.readable(p.failed[fix.Stage]...)
		return
	}
	declined, refused := p.Overall(judge.MetricAbstention), p.Overall(judge.MetricFalseRefusal)
	right := count(p.Scores, func(s *bench.Score) bool { return !s.Unanswerable && s.Metrics[judge.MetricAccuracy] == 1 })
	fix.Gain, fix.Improves = (typicalDeclined-declined.Value)*float64(declined.N), string(datasets.Abstention)+"."+judge.MetricAbstention
	if refused.Value < typicalRefused {
		fix.Gain -= (typicalRefused - refused.Value) * float64(right)
	}
	refuted := func(c *tally.Cell) bool {
		return c.Arm.Name == "memory" && c.Overall(judge.MetricAbstention).Value <= declined.Value
	}
	if p.Arm.Name == "rag" && !slices.ContainsFunc(p.report.Cells, refuted) {
		fix.Try = []string{"--system", "memory"}
		fix.Fix += " `--system memory` has one."
	}
}
