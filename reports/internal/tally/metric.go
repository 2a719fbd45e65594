package tally

import (
	"math"
	"strings"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/judge"
)

// The slices that are no class of question.
const (
	All          = "all"
	WithExcluded = "all_with_excluded"
)

// The metrics that a report works out itself, and the endings of those that it derives from another.
const (
	MetricAUROC       = "gate_auroc"
	metricIndexRecall = "index_recall"

	WithFailures = "_with_failures"
	RepeatSD     = "_repeat_sd"
)

// Measure is a metric on a slice.
type Measure struct{ Slice, Metric string }

// Covers reports whether the measure's slice, a capability or the whole, holds a capability.
func (m Measure) Covers(capability string) bool { return m.Slice == All || m.Slice == capability }

// Declared returns a metric's declaration. One that is derived from another has that one's unit.
func Declared(metric string) judge.Metric {
	if base, spread := strings.CutSuffix(metric, RepeatSD); spread {
		m := judge.MetricNamed(base)
		if m.Unit != "" {
			m.Low, m.High = 0, math.Inf(1)
		}
		return m
	}
	return judge.MetricNamed(strings.TrimSuffix(metric, WithFailures))
}

// WidthOf returns the size of a metric's range, or 1 if that is not known.
func WidthOf(metric string) float64 {
	if m := Declared(metric); m.Bounded() {
		return m.High - m.Low
	}
	return 1
}

// CountsErrors reports whether a metric is a rate of something bad.
func CountsErrors(metric string) bool {
	m := Declared(metric)
	return m.LowerIsBetter && m.Unit == ""
}

// UsualMetrics returns the metrics that every report of a task has a row for.
func UsualMetrics(task bench.Task) []string {
	var names []string
	for _, m := range judge.Metrics() {
		if m.Always && m.Task == string(task) {
			names = append(names, m.Name)
		}
	}
	return names
}
