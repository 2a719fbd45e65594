package reports

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
)

// slicesOf returns the slices that a score belongs to.
func slicesOf(s *bench.Score) []string {
	names := make([]string, 1, 3)
	names[0] = sliceAll
	if s.Capability != "" {
		names = append(names, string(s.Capability))
	}
	// A class with the name of a standard slice would be counted into it twice, or wrongly.
	if _, standard := headlineMetrics[s.Kind]; s.Kind != "" && !standard && s.Kind != string(s.Capability) {
		names = append(names, s.Kind)
	}
	return names
}

// valueOf returns a score's value of a metric. A failed call has none.
func valueOf(s *bench.Score, metric string) (float64, bool) {
	v, ok := s.Metrics[metric]
	return v, ok && s.Error == "" && !math.IsNaN(v) && !math.IsInf(v, 0)
}

// tally collects samples by slice and metric.
type tally map[measure]*stats.Sample

func (t tally) add(m measure, user string, v float64) {
	if t[m] == nil {
		t[m] = new(stats.Sample)
	}
	t[m].Add(user, v)
}

func (t tally) addScore(slice string, s *bench.Score) {
	for metric := range s.Metrics {
		if v, ok := valueOf(s, metric); ok {
			t.add(measure{slice, metric}, s.User, v)
		}
	}
}

// survey finds the slices and metrics that occur, and the unit of each metric that is no rate.
func (r *Report) survey() {
	kinds, metrics := map[string]bool{}, map[string]bool{}
	r.units = maps.Clone(costUnits)
	for _, c := range r.cells {
		for _, s := range c.scores {
			for _, name := range slicesOf(s) {
				kinds[name] = true
			}
			for metric, v := range s.Metrics {
				metrics[metric] = true
				if strings.Contains(metric, "tokens") {
					r.units[metric] = "tokens"
				} else if v < -1e-9 || v > 1+1e-9 {
					r.units[metric] = "points"
				}
			}
		}
	}
	r.slices = []string{sliceAll}
	for _, c := range datasets.Capabilities() {
		if r.questions() || kinds[string(c)] {
			r.slices = append(r.slices, string(c))
		}
	}
	r.kinds = slices.DeleteFunc(slices.Sorted(maps.Keys(kinds)), func(k string) bool { return slices.Contains(r.slices, k) })
	r.slices = append(r.slices, r.kinds...)
	for _, metric := range taskMetrics[r.runs[0].Manifest.Task] {
		if _, ok := lowestPoints[metric]; ok {
			r.units[metric] = "points"
		}
		r.metrics = append(r.metrics, metric)
		delete(metrics, metric)
	}
	for _, metric := range coreMetrics {
		if r.questions() || metrics[metric] {
			r.metrics = append(r.metrics, metric)
		}
		delete(metrics, metric)
	}
	r.metrics = append(r.metrics, slices.Sorted(maps.Keys(metrics))...)
}

// aggregate works out a cell's figures.
func (r *Report) aggregate(c *cell) {
	t := tally{}
	c.stages = map[string]map[bench.Stage]int{}
	supports := map[string][]stats.Labelled{}
	repeats := 1
	for _, s := range c.scores {
		repeats = max(repeats, s.Repeat+1)
		if s.Error != "" {
			c.failed++
		} else if s.JudgeError != "" {
			c.unscored++
		}
		for _, slice := range slicesOf(s) {
			t.addScore(slice, s)
			r.addWithFailures(t, slice, s)
			if s.Error != "" {
				continue
			}
			if s.Reply.Support != nil {
				supports[slice] = append(supports[slice], stats.Labelled{Cluster: s.User, Score: *s.Reply.Support, Positive: !s.Unanswerable})
			}
			if s.Stage != "" {
				if c.stages[slice] == nil {
					c.stages[slice] = map[bench.Stage]int{}
				}
				c.stages[slice][s.Stage]++
			}
		}
	}
	if len(c.excluded) > 0 {
		for _, s := range slices.Concat(c.scores, c.excluded) {
			t.addScore(sliceWithExcluded, s)
		}
	}
	c.figures = map[measure]stats.Estimate{}
	for m, sample := range t {
		c.figures[m] = r.estimate(m.metric, sample, repeats)
	}
	c.figures[measure{sliceAll, metricAUROC}] = stats.AUROC(supports[sliceAll])
	c.figures[measure{sliceAll, metricFailures}] = stats.Exact(float64(c.failed), len(c.scores))
	c.figures[measure{sliceAll, metricUnscored}] = stats.Exact(float64(c.unscored), len(c.scores))
	r.addSpread(c)
	addCosts(c)
}

func (r *Report) estimate(metric string, sample *stats.Sample, repeats int) stats.Estimate {
	if lowest, ok := lowestPoints[metric]; ok {
		return sample.Mean().Clamped(lowest, highestPoints)
	}
	switch r.units[metric] {
	case "":
		return sample.RepeatedRate(repeats)
	case "tokens":
		return sample.Mean().Clamped(0, math.Inf(1))
	}
	return sample.Mean()
}

// missMetric is the metric that is also given with failures counted as misses.
func (r *Report) missMetric() string {
	if r.retrievalOnly() {
		return metricRecall
	}
	return metricAccuracy
}

func (r *Report) addWithFailures(t tally, slice string, s *bench.Score) {
	metric := r.missMetric()
	v, scored := valueOf(s, metric)
	missed := !scored && (s.Error != "" || s.JudgeError != "") && (metric != metricRecall || len(s.Evidence) > 0)
	if missed {
		v = 0
	}
	if r.questions() && (scored || missed) {
		t.add(measure{slice, metric + withFailures}, s.User, v)
	}
}

// addSpread adds the standard deviation of each metric's mean from one repeat to the next.
func (r *Report) addSpread(c *cell) {
	if !slices.ContainsFunc(c.scores, func(s *bench.Score) bool { return s.Repeat > 0 }) {
		return
	}
	repeats := map[int]tally{}
	for _, s := range c.scores {
		if repeats[s.Repeat] == nil {
			repeats[s.Repeat] = tally{}
		}
		for _, slice := range slicesOf(s) {
			repeats[s.Repeat].addScore(slice, s)
		}
	}
	means := map[measure][]float64{}
	for _, repeat := range slices.Sorted(maps.Keys(repeats)) {
		for m, sample := range repeats[repeat] {
			means[m] = append(means[m], sample.Mean().Value)
		}
	}
	for m, values := range means {
		c.figures[measure{m.slice, m.metric + repeatSD}] = stats.Spread(values)
	}
}

// rows returns a cell's figures in a fixed order, with a null row where a usual one is missing.
func (r *Report) rows(c *cell) []Row {
	var rows []Row
	add := func(m measure) {
		rows = append(rows, Row{
			Run: c.run, System: c.arm.Name, Params: Params(c.params), Slice: m.slice, Metric: m.metric,
			Figure: FigureOf(c.get(m)), Unit: r.units[strings.TrimSuffix(m.metric, repeatSD)],
		})
	}
	names := r.slices
	if len(c.excluded) > 0 {
		names = append(slices.Clone(names), sliceWithExcluded)
	}
	for _, slice := range names {
		metrics := slices.Clone(r.metrics)
		if slice == sliceAll {
			if r.questions() {
				metrics = append(metrics, metricAUROC, metricIndexRecall)
			}
			metrics = append(metrics, costMetrics...)
		}
		var rest []string
		for m, e := range c.figures {
			if m.slice == slice && e.Known() && !slices.Contains(metrics, m.metric) {
				rest = append(rest, m.metric)
			}
		}
		slices.Sort(rest)
		for _, metric := range append(metrics, rest...) {
			add(measure{slice, metric})
		}
	}
	return rows
}
