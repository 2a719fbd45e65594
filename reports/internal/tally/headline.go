package tally

import (
	"math"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/render"
)

// headlineMetrics lists the metric that each capability is rated by, and what stands in for it when
// a protocol or a retrieval-only run does not give it.
var headlineMetrics = map[string][]string{
	string(datasets.InformationExtraction): {judge.MetricAccuracy, judge.MetricF1, judge.MetricRecall},
	string(datasets.TemporalReasoning):     {judge.MetricAccuracy, judge.MetricF1, judge.MetricRecall},
	string(datasets.ConflictDetection):     {judge.MetricAccuracy, judge.MetricF1, judge.MetricRecall},
	string(datasets.Abstention):            {judge.MetricAbstention, judge.MetricAccuracy, judge.MetricRecall},
	string(datasets.UserModeling):          {judge.MetricJudge, judge.MetricAccuracy, judge.MetricF1, judge.MetricRecall},
	All:                                    {judge.MetricAccuracy, judge.MetricF1, judge.MetricRecall},
}

// Rating rates a score from 0 to 1 as it is printed, so that "0.70" is never called fair.
func Rating(score float64) render.Tone {
	switch score = math.Round(score*100) / 100; {
	case score >= 0.7:
		return render.Good
	case score >= 0.5:
		return render.Fair
	}
	return render.Poor
}

// Merit is what a headline score is rated and ranked by. It is the score itself, except that
// declining is worth no more than the share of answerable questions that are still answered.
func (c *Cell) Merit(m Measure) float64 {
	if refused := c.Overall(judge.MetricFalseRefusal); m.Metric == judge.MetricAbstention && refused.Known() {
		return min(c.Get(m).Value, 1-refused.Value)
	}
	return c.Get(m).Value
}

// Headline returns the measure by which a capability, or the whole, is rated.
func (r *Report) Headline(slice string) Measure {
	if !r.Basis.Replies {
		return Measure{slice, r.Basis.Metric}
	}
	choices := headlineMetrics[slice]
	if choices[0] == judge.MetricAccuracy && r.ratesByF1() {
		choices = append([]string{judge.MetricF1}, choices...)
	}
	for _, metric := range choices {
		if r.Has(Measure{slice, metric}) {
			return Measure{slice, metric}
		}
	}
	return Measure{slice, choices[0]}
}

func (r *Report) ratesByF1() bool {
	if r.Opts.Headline != "" {
		return r.Opts.Headline == judge.MetricF1
	}
	return r.AuthorsReportF1()
}

// AuthorsReportF1 reports whether the runs were scored under a protocol whose papers give F1.
func (r *Report) AuthorsReportF1() bool {
	p := judge.Protocol(r.Runs[0].Protocol)
	return p == judge.LoCoMo || p == judge.ESMemEval
}

// isHeadline reports whether a measure is the one that a capability, or the whole, is rated by.
func (r *Report) isHeadline(m Measure) bool {
	rated := r.Questions() && headlineMetrics[m.Slice] != nil
	return rated && r.Headline(m.Slice) == m && r.Has(m)
}

// Headlines returns the measure of each capability that was scored, then that of the whole.
func (r *Report) Headlines() []Measure {
	var measures []Measure
	for _, c := range datasets.Capabilities() {
		if m := r.Headline(string(c)); r.Has(m) {
			measures = append(measures, m)
		}
	}
	return append(measures, r.Headline(All))
}
