package tally

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/internal/stats"
)

const (
	metricFailures     = "failures"
	MetricUnscored     = "unscored"
	MetricIngestTokens = "ingest_tokens"
	MetricIngestP50    = "ingest_latency_p50"
	MetricIngestP95    = "ingest_latency_p95"
	MetricAnswerTokens = "answer_tokens"
	MetricAnswerP50    = "answer_latency_p50"
	MetricAnswerP95    = "answer_latency_p95"
	// The time to the first token exists only for replies that were streamed.
	MetricFirstTokenP50 = "first_token_latency_p50"
	MetricFirstTokenP95 = "first_token_latency_p95"
)

var CostMetrics = []string{
	metricFailures, MetricUnscored,
	MetricIngestTokens, MetricIngestP50, MetricIngestP95, MetricAnswerTokens, MetricAnswerP50, MetricAnswerP95,
}

// addCosts adds what ingestion and answering each cost, and the system's measures of itself.
func addCosts(c *Cell) {
	var sessions, answers []*bench.Record
	for _, s := range c.Scores {
		answers = append(answers, &s.Record)
	}
	// Shards and workers deliver users in any order, and a sum of floats depends on it.
	slices.SortStableFunc(c.Ingestions, func(a, b *bench.Record) int {
		return cmp.Or(cmp.Compare(a.User, b.User), a.Repeat-b.Repeat)
	})
	sums, counts := map[string]float64{}, map[string]int{}
	for _, in := range c.Ingestions {
		if in.Measures == nil {
			sessions = append(sessions, in)
		}
		for name, m := range in.Measures {
			sums[name] += m.Value * float64(m.N)
			counts[name] += m.N
		}
	}
	for name, n := range counts {
		if m := (Measure{All, name}); n > 0 && !c.Get(m).Known() {
			c.figures[m] = stats.Exact(sums[name]/float64(n), n)
		}
	}
	c.addCalls(sessions, MetricIngestTokens, MetricIngestP50, MetricIngestP95)
	c.addCalls(answers, MetricAnswerTokens, MetricAnswerP50, MetricAnswerP95)
	var first []float64
	for _, answer := range answers {
		if answer.Reply.FirstToken > 0 {
			first = append(first, float64(answer.Reply.FirstToken)/float64(time.Millisecond))
		}
	}
	if first != nil {
		c.figures[Measure{All, MetricFirstTokenP50}] = stats.Quantile(first, 0.5)
		c.figures[Measure{All, MetricFirstTokenP95}] = stats.Quantile(first, 0.95)
	}
}

// addCalls adds the mean tokens and the latency of calls that succeeded. A system that never
// reports a token may be free or merely silent, so its tokens are missing and not zero.
func (c *Cell) addCalls(calls []*bench.Record, tokens, p50, p95 string) {
	var spent stats.Sample
	var latencies []float64
	for _, call := range calls {
		if call.Error == "" {
			spent.Add(call.User, float64(call.Reply.Usage.Total()))
			latencies = append(latencies, float64(call.Latency)/float64(time.Millisecond))
		}
	}
	if e := spent.Mean(); e.Value > 0 {
		c.figures[Measure{All, tokens}] = e.Clamped(0, math.Inf(1))
	}
	if len(latencies) > 0 && slices.Max(latencies) > 0 {
		c.figures[Measure{All, p50}] = stats.Quantile(latencies, 0.5)
		c.figures[Measure{All, p95}] = stats.Quantile(latencies, 0.95)
	}
}
