package reports

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/reports/render"
)

const (
	metricFailures     = "failures"
	metricUnscored     = "unscored"
	metricIngestTokens = "ingest_tokens"
	metricIngestP50    = "ingest_latency_p50"
	metricIngestP95    = "ingest_latency_p95"
	metricAnswerTokens = "answer_tokens"
	metricAnswerP50    = "answer_latency_p50"
	metricAnswerP95    = "answer_latency_p95"
)

var costMetrics = []string{
	metricFailures, metricUnscored,
	metricIngestTokens, metricIngestP50, metricIngestP95, metricAnswerTokens, metricAnswerP50, metricAnswerP95,
}

var costUnits = map[string]string{
	metricFailures: "calls", metricUnscored: "replies", metricTokens: "tokens",
	metricIngestTokens: "tokens", metricIngestP50: "ms", metricIngestP95: "ms",
	metricAnswerTokens: "tokens", metricAnswerP50: "ms", metricAnswerP95: "ms",
}

// addCosts adds what ingestion and answering each cost, and the system's measures of itself.
func addCosts(c *cell) {
	var sessions, answers []*bench.Record
	for _, s := range c.scores {
		answers = append(answers, &s.Record)
	}
	// Shards and workers deliver users in any order, and a sum of floats depends on it.
	slices.SortStableFunc(c.ingestions, func(a, b *bench.Record) int {
		return cmp.Or(cmp.Compare(a.User, b.User), a.Repeat-b.Repeat)
	})
	sums, counts := map[string]float64{}, map[string]int{}
	for _, in := range c.ingestions {
		if in.Measures == nil {
			sessions = append(sessions, in)
		}
		for name, m := range in.Measures {
			sums[name] += m.Value * float64(m.N)
			counts[name] += m.N
		}
	}
	for name, n := range counts {
		if m := (measure{sliceAll, name}); n > 0 && !c.get(m).Known() {
			c.figures[m] = stats.Exact(sums[name]/float64(n), n)
		}
	}
	c.addCalls(sessions, metricIngestTokens, metricIngestP50, metricIngestP95)
	c.addCalls(answers, metricAnswerTokens, metricAnswerP50, metricAnswerP95)
}

// addCalls adds the mean tokens and the latency of calls that succeeded. A system that never
// reports a token may be free or merely silent, so its tokens are missing and not zero.
func (c *cell) addCalls(calls []*bench.Record, tokens, p50, p95 string) {
	var spent stats.Sample
	var latencies []float64
	for _, call := range calls {
		if call.Error == "" {
			spent.Add(call.User, float64(call.Reply.Usage.Total()))
			latencies = append(latencies, float64(call.Latency)/float64(time.Millisecond))
		}
	}
	if e := spent.Mean(); e.Value > 0 {
		c.figures[measure{sliceAll, tokens}] = e.Clamped(0, math.Inf(1))
	}
	if len(latencies) > 0 && slices.Max(latencies) > 0 {
		c.figures[measure{sliceAll, p50}] = stats.Quantile(latencies, 0.5)
		c.figures[measure{sliceAll, p95}] = stats.Quantile(latencies, 0.95)
	}
}

func duration(ms float64) string {
	switch {
	case math.IsNaN(ms):
		return notAvailable
	case ms < 0.1:
		return "<0.1 ms"
	case ms >= 1000:
		return fmt.Sprintf("%.1f s", ms/1000)
	case ms >= 10:
		return fmt.Sprintf("%.0f ms", ms)
	}
	return fmt.Sprintf("%.1f ms", ms)
}

func (r *Report) costSection(d *render.Document) {
	if !r.has(measure{sliceAll, metricAnswerP50}) && !r.has(measure{sliceAll, metricAnswerTokens}) {
		return
	}
	t, metrics := render.Table{Header: []string{"System"}}, costMetrics[2:]
	note := "Model tokens and time for each session ingested and each question asked. n/a: none reported."
	if !r.has(measure{sliceAll, metricIngestTokens}) && !r.has(measure{sliceAll, metricAnswerTokens}) {
		metrics = slices.DeleteFunc(slices.Clone(metrics), func(metric string) bool { return costUnits[metric] != "ms" })
		note = "Time for each session ingested and each question asked. No system reported model tokens."
	}
	for _, metric := range metrics {
		t.Header = append(t.Header, capital(strings.Replace(title(metric), "latency ", "", 1)))
	}
	for _, c := range r.cells {
		row := []string{c.label}
		for _, metric := range metrics {
			if v := c.overall(metric).Value; costUnits[metric] == "ms" {
				row = append(row, duration(v))
			} else {
				row = append(row, number(metric, v))
			}
		}
		t.Add(row...)
	}
	d.Add(render.Heading("Cost"), t, render.Note(note))
}
