package judge

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/memeval/memeval/datasets"
)

// Metric declares a figure: all that scorers, reports and the regression check know of it.
type Metric struct {
	// Name is the metric's key in scores, rows and thresholds.
	Name string
	// Title is what people read. The default is Name, with spaces for its underscores.
	Title string
	// Unit is empty for a rate, which runs from 0 to 1.
	Unit string
	// Low and High are the ends of the range of a metric with a Unit. Both are 0 if it has no known
	// range, and High is +Inf if it has no top.
	Low, High float64
	// OutOf, when set, is the top of the scale on which people read a rate.
	OutOf float64
	// LowerIsBetter marks a metric that counts something bad.
	LowerIsBetter bool
	// Watched has the regression check hold the metric against the baseline, in runs of its Task.
	// The headline score of each capability is held against it in any case.
	Watched bool
	// Task names the task that gives the metric. The default is "qa".
	Task string
	// Always gives the metric a row in every report of its Task, also where nothing measured it.
	Always bool
	// Score, when set, is called by [Scorer] on every answer, from several goroutines. It returns
	// false where the metric does not apply.
	Score func(q datasets.Question, a Answer) (value float64, applies bool)
}

// UnknownUnit is the unit of a metric that was never declared.
const UnknownUnit = "unknown"

// added holds the metrics given to AddMetric.
var added struct {
	sync.RWMutex
	metrics []Metric
}

// AddMetric declares a metric for the whole program. Call it before scoring or reporting.
func AddMetric(m Metric) error {
	added.Lock()
	defer added.Unlock()
	switch {
	case m.Name == "":
		return errors.New("a metric needs a name")
	case slices.ContainsFunc(slices.Concat(builtInMetrics, added.metrics), func(o Metric) bool { return o.Name == m.Name }):
		return fmt.Errorf("metric %q is declared already: choose another name", m.Name)
	case m.Unit == "" && (m.Low != 0 || m.High > 1):
		return fmt.Errorf("metric %q has no unit, so it is a rate from 0 to 1: give it a Unit, or no range", m.Name)
	case m.Watched && !m.Bounded():
		return fmt.Errorf("metric %q is watched, which takes a range: set Low and High", m.Name)
	}
	added.metrics = append(added.metrics, m)
	return nil
}

// Metrics returns every declared metric, in the order of reports, with its defaults filled in.
func Metrics() []Metric {
	added.RLock()
	defer added.RUnlock()
	all := slices.Concat(builtInMetrics, added.metrics)
	for i := range all {
		all[i] = all[i].filled()
	}
	return all
}

// MetricNamed returns a metric's declaration. One that was never declared has [UnknownUnit]
// and no range.
func MetricNamed(name string) Metric {
	added.RLock()
	defer added.RUnlock()
	for _, table := range [][]Metric{builtInMetrics, added.metrics} {
		for i := range table {
			if table[i].Name == name {
				return table[i].filled()
			}
		}
	}
	return Metric{Name: name, Unit: UnknownUnit}.filled()
}

func (m Metric) filled() Metric {
	m.Title, m.Task = cmp.Or(m.Title, strings.ReplaceAll(m.Name, "_", " ")), cmp.Or(m.Task, "qa")
	if m.Unit == "" {
		m.Low, m.High = 0, 1
	}
	return m
}

// Bounded reports whether the metric's range has two ends, as that of a rate or a rating has.
func (m Metric) Bounded() bool { return m.Unit == "" || m.Low < m.High && !math.IsInf(m.High-m.Low, 0) }

// addDeclared adds the value of each metric that scores answers by itself.
func addDeclared(values map[string]float64, q datasets.Question, a Answer) {
	added.RLock()
	tables := [][]Metric{builtInMetrics, added.metrics}
	added.RUnlock()
	for _, table := range tables {
		for i := range table {
			if table[i].Score == nil {
				continue
			}
			if v, applies := table[i].Score(q, a); applies {
				values[table[i].Name] = v
			}
		}
	}
}
