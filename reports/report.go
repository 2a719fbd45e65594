// Package reports owns aggregation and every output format: it turns scored runs into figures with
// intervals, comparisons, a diagnosis and a recommendation.
package reports

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
)

// Options adjust a report. The zero value is the usual one.
type Options struct {
	// Names labels the runs, in order. The default is "run 1", "run 2" and so on.
	Names []string
	// Exclude holds the ids of questions to leave out. The report gives the totals both ways.
	Exclude []string
	// Weights says how much each capability matters to the recommendation. One that is not named
	// counts 1. With no weights at all, every question counts the same.
	Weights map[datasets.Capability]float64
	// Dataset, when set, lets the HTML report show evidence in its conversation.
	Dataset *datasets.Dataset
}

// Report is what one or more scored runs show.
type Report struct {
	// Rows is every figure, as a tidy table.
	Rows []Row
	// Warnings are the runs' own and the report's, fit to print.
	Warnings []string

	opts  Options
	runs  []run
	cells []*cell
	// curves is nil unless the runs are reported by history length.
	curves []*growth
	// sweep is nil when there is no choice to make.
	sweep *sweep
	// alerts are the warnings that stand at the top of the report.
	alerts []string
	// slices ends with kinds, the dataset's own classes of question.
	slices, kinds, metrics []string
	units                  map[string]string
}

// New makes a report. Shards of one run are merged, and are refused if they have gaps, overlaps or
// different settings. Other runs are compared, on the questions that all of them hold.
func New(opts Options, runs ...*bench.Results) (*Report, error) {
	r := &Report{opts: opts}
	if err := r.gather(runs); err != nil {
		return nil, err
	}
	label(r.cells)
	if r.design() != nil {
		return r, r.analyseRelapse()
	}
	r.splitByLength()
	r.survey()
	for _, c := range r.cells {
		r.aggregate(c)
	}
	for _, c := range r.cells {
		if len(opts.Weights) > 0 {
			c.figures[r.goal()] = r.quality(c).sample().Rate()
		}
		r.Rows = append(r.Rows, r.rows(c)...)
	}
	if r.curves == nil {
		r.sweep = r.analyseSweep()
	}
	r.caution()
	return r, nil
}

// gather fills runs and cells.
func (r *Report) gather(results []*bench.Results) error {
	if len(results) == 0 {
		return errors.New("no run to report on: name a run folder")
	}
	for i, res := range results {
		name := fmt.Sprint("run ", i+1)
		if i < len(r.opts.Names) {
			name = r.opts.Names[i]
		}
		if slices.ContainsFunc(r.runs, func(other run) bool { return other.name == name }) {
			name = fmt.Sprintf("%s #%d", name, i+1)
		}
		r.runs = append(r.runs, run{res, name})
	}
	var err error
	if r.runs, err = mergeShards(r.runs); err != nil {
		return err
	}
	keep := func(*bench.Score) bool { return true }
	if len(r.runs) == 1 {
		r.runs[0].name = ""
	} else if keep, err = r.common(); err != nil {
		return err
	}
	exclude := map[string]bool{}
	for _, id := range r.opts.Exclude {
		exclude[id] = true
	}
	for _, each := range r.runs {
		r.warn(each.Warnings...)
		r.cells = append(r.cells, cellsOf(each, exclude, keep)...)
	}
	if len(r.cells) == 0 && len(exclude) > 0 {
		return errors.New("every question is excluded: shorten the list given to --exclude")
	}
	return nil
}

// common returns a test for the questions on which several runs can be compared.
func (r *Report) common() (func(*bench.Score) bool, error) {
	first := r.runs[0]
	shared, kept, dropped := sharedQuestions(r.runs)
	for _, other := range r.runs[1:] {
		a, b := first.Manifest, other.Manifest
		switch {
		case a.Task != b.Task:
			return nil, fmt.Errorf("%s is a %s run and %s a %s run: report on them one at a time", first.name, a.Task, other.name, b.Task)
		case kept == 0:
			return nil, fmt.Errorf("the runs share no question (%s used dataset %s, %s used %s): report on them one at a time",
				first.name, datasetName(a.Dataset), other.name, datasetName(b.Dataset))
		case a.Dataset.Hash != b.Dataset.Hash:
			r.alert("The runs used different datasets, %s and %s. They are compared on the %s that they share, and the histories may differ.",
				datasetName(a.Dataset), datasetName(b.Dataset), count(kept, "question"))
		case dropped > 0:
			r.alert("The runs asked different questions. They are compared on the %s that they share; %s left out.",
				count(kept, "question"), whole(dropped))
		}
		if first.Judge != other.Judge || first.Protocol != other.Protocol {
			r.alert("The runs were scored differently (%s; %s). Score them again with one judge and protocol before you compare them.",
				scoring(first), scoring(other))
		}
	}
	return shared, nil
}

func (r *Report) warn(warnings ...string) {
	for _, w := range warnings {
		if !slices.Contains(r.Warnings, w) {
			r.Warnings = append(r.Warnings, w)
		}
	}
}

func (r *Report) alert(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(r.alerts, text) {
		r.alerts = append(r.alerts, text)
		r.warn(text)
	}
}

// Write writes the report.
func (r *Report) Write(w io.Writer, f Format) error {
	sheet := Sheet{Rows: r.Rows, Warnings: r.Warnings}
	switch f {
	case Answers:
		return r.writeAnswers(w)
	case CSV:
	case JSON:
		sheet.Extra = r.extra()
	default:
		var err error
		if sheet.Document, err = r.document(f == HTML); err != nil {
			return err
		}
	}
	return sheet.Write(w, f)
}

// questions reports whether the runs ask questions, as opposed to setting another task.
func (r *Report) questions() bool {
	task := r.runs[0].Manifest.Task
	return task == bench.TaskQA || task == ""
}

// retrievalOnly reports whether any run has no answers, so that recall is all that they share.
func (r *Report) retrievalOnly() bool {
	return slices.ContainsFunc(r.runs, func(each run) bool { return each.Manifest.RetrievalOnly })
}

// has reports whether any cell has the figure.
func (r *Report) has(m measure) bool {
	return slices.ContainsFunc(r.cells, func(c *cell) bool { return c.get(m).Known() })
}

// headline returns the measure by which a capability, or the whole, is rated.
func (r *Report) headline(slice string) measure {
	if r.retrievalOnly() {
		return measure{slice, metricRecall}
	}
	choices := headlineMetrics[slice]
	for _, metric := range choices {
		if r.has(measure{slice, metric}) {
			return measure{slice, metric}
		}
	}
	return measure{slice, choices[0]}
}

// rivals returns the cells that compete: all but the ceiling.
func (r *Report) rivals() []*cell {
	return slices.DeleteFunc(slices.Clone(r.cells), func(c *cell) bool { return c.arm.Ceiling })
}
