package regression

import (
	"maps"

	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/tally"
)

// byRules reports whether the local judge's run is held against a baseline of the rules. The local
// judge accepts more, which would hide a drop of that size.
func (v *Verdict) byRules() bool {
	return v.gate.Baseline.head.Judge == judge.Rules{}.Name() && v.report.Runs[0].Judge == judge.LocalName
}

// asRulesJudge returns a copy of a cell whose scores are those of the rules.
func asRulesJudge(c *tally.Cell) *tally.Cell {
	copied := *c
	copied.Scores = nil
	for _, s := range c.Scores {
		own := *s
		own.Metrics = maps.Clone(s.Metrics)
		maps.Copy(own.Metrics, s.ByRules)
		copied.Scores = append(copied.Scores, &own)
	}
	return &copied
}
