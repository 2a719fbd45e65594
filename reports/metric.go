package reports

import (
	"fmt"
	"math"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/render"
)

// The slices that are no class of question.
const (
	sliceAll          = "all"
	sliceWithExcluded = "all_with_excluded"
)

// The metrics that the report treats specially. Any other still gets rows and a plain table.
const (
	metricF1           = judge.MetricF1
	metricAccuracy     = judge.MetricAccuracy
	metricJudge        = judge.MetricJudge
	metricRecall       = judge.MetricRecall
	metricRecallAll    = judge.MetricRecallAll
	metricNDCG         = judge.MetricNDCG
	metricAbstention   = judge.MetricAbstention
	metricFalseRefusal = judge.MetricFalseRefusal
	metricStale        = judge.MetricStale
	metricTokens       = bench.MetricContextTokens
	metricAUROC        = "gate_auroc"
	metricIndexRecall  = "index_recall"

	withFailures = "_with_failures"
	repeatSD     = "_repeat_sd"
)

// coreMetrics get a row in every slice of a question run, even when they are missing.
var coreMetrics = []string{
	metricF1, metricAccuracy, metricJudge, metricRecall, metricRecallAll, metricNDCG,
	metricAbstention, metricFalseRefusal, metricStale, metricTokens,
}

var metricTitles = map[string]string{
	metricF1:           "F1",
	metricJudge:        "judge, 0 to 2",
	metricRecallAll:    "all evidence found",
	metricNDCG:         "nDCG",
	metricAbstention:   "declined",
	metricFalseRefusal: "false refusals",
	metricStale:        "outdated values",
	metricAUROC:        "gate AUROC",

	judge.MetricAgreement:        "judges' agreement",
	judge.MetricBERTScore:        "BERTScore",
	judge.MetricROUGE1:           "ROUGE-1",
	judge.MetricROUGE2:           "ROUGE-2",
	judge.MetricROUGEL:           "ROUGE-L",
	judge.MetricEventF1:          "event F1",
	judge.MetricSummaryScore:     "summary score, 0 to 5",
	judge.MetricObservationScore: "observations used, weighted",
	judge.MetricLongTermMemory:   "long-term memory, 1 to 5",
	judge.MetricPersonalisation:  "personalisation, 1 to 5",
	judge.MetricEmotionalSupport: "emotional support, 1 to 5",
}

// taskMetrics get a row in every run of their task, even when no judge gave them.
var taskMetrics = map[bench.Task][]string{
	bench.TaskSummary: {
		judge.MetricROUGE1, judge.MetricROUGE2, judge.MetricROUGEL,
		judge.MetricEventPrecision, judge.MetricEventRecall, judge.MetricEventF1, judge.MetricSummaryScore,
	},
	bench.TaskDialogue: {
		judge.MetricObservationRecall, judge.MetricObservationScore,
		judge.MetricLongTermMemory, judge.MetricPersonalisation, judge.MetricEmotionalSupport,
	},
}

// highestPoints is the top of a judge's ratings.
const highestPoints = 5

// lowestPoints holds the bottom of each scale that runs to highestPoints.
var lowestPoints = map[string]float64{
	judge.MetricSummaryScore: 0, judge.MetricLongTermMemory: 1, judge.MetricPersonalisation: 1, judge.MetricEmotionalSupport: 1,
}

// scaleOf returns the ends of the scale of a rating, or else of a rate.
func scaleOf(metric string) (low, high float64) {
	if lowest, ok := lowestPoints[metric]; ok {
		return lowest, highestPoints
	}
	return 0, 1
}

func widthOf(metric string) float64 {
	low, high := scaleOf(metric)
	return high - low
}

// scaled reports whether a metric has a known scale: whether it is a rate or a rating.
func (r *Report) scaled(metric string) bool {
	_, rating := lowestPoints[metric]
	return rating || r.units[strings.TrimSuffix(metric, repeatSD)] == ""
}

// title returns the name of a metric, slice or stage as people read it.
func title[S ~string](name S) string {
	if t, ok := metricTitles[string(name)]; ok {
		return t
	}
	if name == sliceAll {
		return "all questions"
	}
	return strings.ReplaceAll(string(name), "_", " ")
}

func capital(s string) string {
	if s == "" || s[0] < 'a' || s[0] > 'z' {
		return s
	}
	return strings.ToUpper(s[:1]) + s[1:]
}

// lowerIsBetter reports whether a metric counts something bad.
func lowerIsBetter(metric string) bool { return metric == metricFalseRefusal || metric == metricStale }

// measure is a metric on a slice.
type measure struct{ slice, metric string }

// headlineMetrics lists the metric that each capability is rated by, and what stands in for it when
// a protocol or a retrieval-only run does not give it.
var headlineMetrics = map[string][]string{
	string(datasets.InformationExtraction): {metricF1, metricAccuracy, metricRecall},
	string(datasets.TemporalReasoning):     {metricAccuracy, metricF1, metricRecall},
	string(datasets.ConflictDetection):     {metricF1, metricAccuracy, metricRecall},
	string(datasets.Abstention):            {metricAbstention, metricAccuracy, metricRecall},
	string(datasets.UserModeling):          {metricJudge, metricAccuracy, metricF1, metricRecall},
	sliceAll:                               {metricAccuracy, metricF1, metricRecall},
}

// rating rates a score from 0 to 1 as it is printed, so that "0.70" is never called fair.
func rating(score float64) render.Tone {
	switch score = math.Round(score*100) / 100; {
	case score >= 0.7:
		return render.Good
	case score >= 0.5:
		return render.Fair
	}
	return render.Poor
}

// merit is what a headline score is rated and ranked by. It is the score itself, except that
// declining is worth no more than the share of answerable questions that are still answered.
func (c *cell) merit(m measure) float64 {
	if refused := c.overall(metricFalseRefusal); m.metric == metricAbstention && refused.Known() {
		return min(c.get(m).Value, 1-refused.Value)
	}
	return c.get(m).Value
}

const notAvailable = "n/a"

// shown returns an estimate on the scale on which people read the metric.
func shown(metric string, e stats.Estimate) stats.Estimate {
	if metric == metricJudge {
		return e.Scaled(2)
	}
	return e
}

// number prints a value of a metric.
func number(metric string, v float64) string {
	switch {
	case math.IsNaN(v):
		return notAvailable
	case strings.Contains(metric, "tokens") || math.Abs(v) >= 100:
		return whole(int(math.Round(v)))
	}
	return fmt.Sprintf("%.2f", v)
}

func whole(n int) string { return humanize.Comma(int64(n)) }

// count returns "1 user" or "2 users".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return whole(n) + " " + noun
}

// CellOf returns an estimate of a metric as a table shows it: the value over its interval, or "n/a".
func CellOf(metric string, e stats.Estimate) render.Cell {
	e = shown(metric, e)
	c := render.Cell{Text: number(metric, e.Value)}
	if low, high := number(metric, e.Low), number(metric, e.High); e.Bounded() && e.Low < e.High {
		c.Note = low + "–" + high
		if e.Low < 0 {
			c.Note = low + " to " + high
		}
	}
	return c
}

// inline returns an estimate as a sentence holds it.
func inline(metric string, e stats.Estimate) string {
	c := CellOf(metric, e)
	if c.Note == "" {
		return c.Text
	}
	return c.Text + " (" + c.Note + ")"
}
