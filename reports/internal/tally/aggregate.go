package tally

import (
	"maps"
	"math"
	"slices"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/sheet"
)

// slicesOf returns the slices that a score belongs to.
func slicesOf(s *bench.Score) []string {
	names := make([]string, 1, 3)
	names[0] = All
	if s.Capability != "" {
		names = append(names, string(s.Capability))
	}
	// A class with the name of a standard slice would be counted into it twice, or wrongly.
	if _, standard := headlineMetrics[s.Kind]; s.Kind != "" && !standard && s.Kind != string(s.Capability) {
		names = append(names, s.Kind)
	}
	return names
}

// ValueOf returns a score's value of a metric. A failed call has none.
func ValueOf(s *bench.Score, metric string) (float64, bool) {
	v, ok := s.Metrics[metric]
	return v, ok && s.Error == "" && math.Abs(v) < math.Inf(1)
}

// Lost reports whether a call failed, or the judge gave no verdict on its reply.
func Lost(s *bench.Score) bool { return s.Error != "" || s.JudgeError != "" }

// Samples collects samples by slice and metric.
type Samples map[Measure]*stats.Sample

func (t Samples) Add(m Measure, user string, v float64) {
	if t[m] == nil {
		t[m] = new(stats.Sample)
	}
	t[m].Add(user, v)
}

func (t Samples) addScore(slice string, s *bench.Score) {
	for metric := range s.Metrics {
		if v, ok := ValueOf(s, metric); ok {
			t.Add(Measure{slice, metric}, SampledAs(s), v)
		}
	}
}

// survey finds the slices and metrics that occur.
func (r *Report) survey() {
	kinds, metrics := map[string]bool{}, map[string]bool{}
	for _, c := range r.Cells {
		for _, s := range c.Scores {
			for _, name := range slicesOf(s) {
				kinds[name] = true
			}
			for metric := range s.Metrics {
				metrics[metric] = true
			}
		}
	}
	r.slices = []string{All}
	for _, c := range datasets.Capabilities() {
		if r.Questions() || kinds[string(c)] {
			r.slices = append(r.slices, string(c))
		}
	}
	r.Kinds = slices.DeleteFunc(slices.Sorted(maps.Keys(kinds)), func(k string) bool { return slices.Contains(r.slices, k) })
	r.slices = append(r.slices, r.Kinds...)
	r.Metrics = UsualMetrics(r.Task())
	for _, metric := range UsualMetrics(bench.TaskQA) {
		if metrics[metric] && !r.Questions() {
			r.Metrics = append(r.Metrics, metric)
		}
	}
	maps.DeleteFunc(metrics, func(metric string, _ bool) bool { return slices.Contains(r.Metrics, metric) })
	r.Metrics = append(r.Metrics, slices.Sorted(maps.Keys(metrics))...)
}

// Aggregate works out a cell's figures.
func (r *Report) Aggregate(c *Cell) {
	t := Samples{}
	c.Stages = map[string]map[bench.Stage]int{}
	supports := map[string][]stats.Labelled{}
	repeats := 1
	for _, s := range c.Scores {
		repeats = max(repeats, s.Repeat+1)
		if s.Error != "" {
			c.Failed++
		} else if s.JudgeError != "" {
			c.Unscored++
		}
		for _, slice := range slicesOf(s) {
			t.addScore(slice, s)
			r.addWithFailures(t, slice, s)
			if s.Error != "" {
				continue
			}
			if s.Reply.Support != nil {
				supports[slice] = append(supports[slice], stats.Labelled{Cluster: SampledAs(s), Score: *s.Reply.Support, Positive: !s.Unanswerable})
			}
			if s.Stage != "" {
				if c.Stages[slice] == nil {
					c.Stages[slice] = map[bench.Stage]int{}
				}
				c.Stages[slice][s.Stage]++
			}
		}
	}
	if len(c.Excluded) > 0 {
		for _, s := range slices.Concat(c.Scores, c.Excluded) {
			t.addScore(WithExcluded, s)
		}
	}
	c.figures = map[Measure]stats.Estimate{}
	for m, sample := range t {
		c.figures[m] = estimate(m.Metric, sample, repeats)
	}
	c.figures[Measure{All, MetricAUROC}] = stats.AUROC(supports[All])
	c.figures[Measure{All, metricFailures}] = stats.Exact(float64(c.Failed), len(c.Scores))
	c.figures[Measure{All, MetricUnscored}] = stats.Exact(float64(c.Unscored), len(c.Scores))
	r.addSpread(c)
	addCosts(c)
}

func estimate(metric string, sample *stats.Sample, repeats int) stats.Estimate {
	switch m := Declared(metric); {
	case metric == judge.MetricChance || metric == judge.MetricLongestOption:
		// These floors are facts about the questions that were asked.
		mean := sample.Mean()
		return stats.Exact(mean.Value, mean.N)
	case m.Unit == "":
		return sample.RepeatedRate(repeats)
	case m.Low < m.High:
		return sample.Mean().Clamped(m.Low, m.High)
	}
	return sample.Mean()
}

func (r *Report) addWithFailures(t Samples, slice string, s *bench.Score) {
	metric := r.Basis.Metric
	v, scored := ValueOf(s, metric)
	applies := metric != judge.MetricRecall || len(s.Evidence) > 0
	missed := !scored && Lost(s) && applies
	if missed {
		v = 0
	}
	if r.Questions() && (scored || missed) {
		t.Add(Measure{slice, metric + WithFailures}, SampledAs(s), v)
	}
}

// addSpread adds the standard deviation of each metric's mean from one repeat to the next.
func (r *Report) addSpread(c *Cell) {
	if !slices.ContainsFunc(c.Scores, func(s *bench.Score) bool { return s.Repeat > 0 }) {
		return
	}
	repeats := map[int]Samples{}
	for _, s := range c.Scores {
		if repeats[s.Repeat] == nil {
			repeats[s.Repeat] = Samples{}
		}
		for _, slice := range slicesOf(s) {
			repeats[s.Repeat].addScore(slice, s)
		}
	}
	means := map[Measure][]float64{}
	for _, repeat := range slices.Sorted(maps.Keys(repeats)) {
		for m, sample := range repeats[repeat] {
			means[m] = append(means[m], sample.Mean().Value)
		}
	}
	for m, values := range means {
		c.figures[Measure{m.Slice, m.Metric + RepeatSD}] = stats.Spread(values)
	}
}

// rows returns a cell's figures in a fixed order, with a null row where a usual one is missing.
func (r *Report) rows(c *Cell) []sheet.Row {
	var rows []sheet.Row
	names := r.slices
	if len(c.Excluded) > 0 {
		names = append(slices.Clone(names), WithExcluded)
	}
	for _, slice := range names {
		metrics := slices.Clone(r.Metrics)
		if slice == All {
			if r.Questions() {
				metrics = append(metrics, MetricAUROC, metricIndexRecall)
			}
			metrics = append(metrics, CostMetrics...)
		}
		var rest []string
		for m, e := range c.figures {
			if m.Slice == slice && e.Known() && !slices.Contains(metrics, m.Metric) {
				rest = append(rest, m.Metric)
			}
		}
		slices.Sort(rest)
		for _, metric := range append(metrics, rest...) {
			rows = append(rows, r.RowOf(c, Measure{slice, metric}))
		}
	}
	return rows
}

// RowOf returns one figure of a cell as a row.
func (r *Report) RowOf(c *Cell, m Measure) sheet.Row {
	return sheet.Row{
		Run: c.Run, System: c.Arm.Name, Params: sheet.Params(c.Params), Slice: m.Slice, Metric: m.Metric,
		Figure: sheet.FigureOf(c.Get(m)), Unit: Declared(m.Metric).Unit, Headline: r.isHeadline(m),
	}
}
