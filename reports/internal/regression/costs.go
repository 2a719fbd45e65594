package regression

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/reports/internal/tally"
)

// cost is something that the check watches on request. It may rise by a share of the baseline's mean
// and by a fixed amount, since a busy machine slows every user of a run alike, which no test of
// users could tell from a real rise.
type cost struct {
	watch         string
	share, amount float64
	of            func(*bench.Score) (value float64, known bool)
}

var costs = map[string]cost{
	"answer_latency": {"latency", 0.5, 5, func(s *bench.Score) (float64, bool) {
		return float64(s.Latency) / float64(time.Millisecond), s.Latency > 0
	}},
	tally.MetricAnswerTokens: {"tokens", 0.1, 0, func(s *bench.Score) (float64, bool) {
		return float64(s.Reply.Usage.Total()), s.Reply.Usage.Total() > 0
	}},
	bench.MetricContextTokens: {"tokens", 0.1, 0, func(s *bench.Score) (float64, bool) { return tally.ValueOf(s, bench.MetricContextTokens) }},
}

// watchedCosts returns the measures of the costs that a report was asked to watch.
func watchedCosts(r *tally.Report) (measures []tally.Measure, err error) {
	for _, name := range r.Opts.Watch {
		known := false
		for _, metric := range slices.Sorted(maps.Keys(costs)) {
			m := tally.Measure{Slice: tally.All, Metric: metric}
			if costs[metric].watch == strings.ToLower(strings.TrimSpace(name)) {
				if known = true; !slices.Contains(measures, m) {
					measures = append(measures, m)
				}
			}
		}
		if !known {
			return nil, fmt.Errorf("--watch %s: use latency or tokens; every score is watched already", name)
		}
	}
	return measures, nil
}

// seriesOf returns a cell's values of a score or a cost.
func seriesOf(c *tally.Cell, m tally.Measure) (out tally.Series) {
	cost, isCost := costs[m.Metric]
	if !isCost {
		return c.Series(m)
	}
	for _, s := range c.Scores {
		if v, known := cost.of(s); known && s.Error == "" {
			out.Add(tally.QuestionOf(s), v, 1)
		}
	}
	return out
}
