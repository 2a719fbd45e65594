// Package tally owns aggregation: it sorts scores into cells, one for each system and setting, and
// gives their figures, rows and paired differences.
package tally

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/datasets/generate"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/sheet"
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
	// Headline is "accuracy" or "f1": the metric that rates answers. The default is accuracy, except
	// under an official protocol whose authors report F1.
	Headline string
	// Tolerance is the most that a recommended setting may lose against any other, as a share of the
	// scale. Nil is 0.02.
	Tolerance *float64
	// Watch names the costs that baselines hold and the regression check watches: "latency", "tokens".
	Watch []string
	// Dataset, when set, lets the HTML report show evidence in its conversation.
	Dataset *datasets.Dataset
}

// Report is what one or more scored runs show.
type Report struct {
	// Rows is every figure, as a tidy table.
	Rows []sheet.Row
	// Warnings are the runs' own and the report's, fit to print.
	Warnings []string

	Opts  Options
	Runs  []Run
	Cells []*Cell
	Basis Basis
	// Pick is the recommended cell. It is nil when there is no choice to make.
	Pick *Cell
	// Alerts are the warnings that stand at the top of the report.
	Alerts []string
	// slices ends with kinds, the dataset's own classes of question.
	slices, Kinds, Metrics []string
}

// Gather sorts the runs' scores into cells. Shards of one run are merged, and other runs are cut to
// the questions that all of them hold.
func Gather(opts Options, runs ...*bench.Results) (*Report, error) {
	r := &Report{Opts: opts}
	if err := r.gather(runs); err != nil {
		return nil, err
	}
	label(r.Cells)
	r.Basis = basisOf(r)
	return r, nil
}

// Tabulate works out the figures and rows of every cell.
func (r *Report) Tabulate() {
	r.survey()
	for _, c := range r.Cells {
		r.Aggregate(c)
	}
	for _, c := range r.Cells {
		if len(r.Opts.Weights) > 0 {
			c.figures[r.Goal()] = r.Quality(c).Sample().Rate()
		}
		r.Rows = append(r.Rows, r.rows(c)...)
	}
}

// gather fills runs and cells.
func (r *Report) gather(results []*bench.Results) error {
	if len(results) == 0 {
		return errors.New("no run to report on: name a run folder")
	}
	for i, res := range results {
		name := fmt.Sprint("run ", i+1)
		if i < len(r.Opts.Names) {
			name = r.Opts.Names[i]
		}
		if slices.ContainsFunc(r.Runs, func(other Run) bool { return other.Name == name }) {
			name = fmt.Sprintf("%s #%d", name, i+1)
		}
		r.Runs = append(r.Runs, Run{res, name})
	}
	var err error
	if r.Runs, err = mergeShards(r.Runs); err != nil {
		return err
	}
	keep := func(*bench.Score) bool { return true }
	if len(r.Runs) == 1 {
		r.Runs[0].Name = ""
	} else if keep, err = r.common(); err != nil {
		return err
	}
	exclude := map[string]bool{}
	for _, id := range r.Opts.Exclude {
		exclude[id] = true
	}
	for _, each := range r.Runs {
		r.warn(each.Warnings...)
		if from := each.Manifest.Dataset.Origin; from == generate.Origin || from == generate.WovenOrigin {
			r.warn("the facts are in plain wording, mostly that of their questions, which flatters `memory` and any system that matches words: " +
				"use --wording natural for facts told in passing")
		}
		r.Cells = append(r.Cells, cellsOf(each, exclude, keep)...)
	}
	if len(r.Cells) == 0 && len(exclude) > 0 {
		return errors.New("every question is excluded: shorten the list given to --exclude")
	}
	return nil
}

// common returns a test for the questions on which several runs can be compared.
func (r *Report) common() (func(*bench.Score) bool, error) {
	first := r.Runs[0]
	shared, kept, dropped := sharedQuestions(r.Runs)
	for _, other := range r.Runs[1:] {
		a, b := first.Manifest, other.Manifest
		switch {
		case a.Task != b.Task:
			return nil, fmt.Errorf("%s is a %s run and %s a %s run: report on them one at a time", first.Name, a.Task, other.Name, b.Task)
		case kept == 0:
			return nil, fmt.Errorf("the runs share no question (%s used dataset %s, %s used %s): report on them one at a time",
				first.Name, DatasetName(a.Dataset), other.Name, DatasetName(b.Dataset))
		case a.Dataset.Hash != b.Dataset.Hash:
			r.alert("The runs used different datasets, %s and %s. They are compared on the %s that they share, and the histories may differ.",
				DatasetName(a.Dataset), DatasetName(b.Dataset), say.Count(kept, "question"))
		case dropped > 0:
			r.alert("The runs asked different questions. They are compared on the %s that they share; %s left out.",
				say.Count(kept, "question"), say.Whole(dropped))
		}
		if first.Judge != other.Judge || first.Protocol != other.Protocol {
			r.alert("The runs were scored differently (%s; %s). Score them again with one judge and protocol before you compare them.",
				Scoring(first), Scoring(other))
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
	if text := fmt.Sprintf(format, args...); !slices.Contains(r.Alerts, text) {
		r.Alerts = append(r.Alerts, text)
		r.warn(text)
	}
}

func (r *Report) Task() bench.Task { return cmp.Or(r.Runs[0].Manifest.Task, bench.TaskQA) }

// Questions reports whether the runs ask questions, as opposed to setting another task.
func (r *Report) Questions() bool { return r.Task() == bench.TaskQA }

// Has reports whether any cell has the figure.
func (r *Report) Has(m Measure) bool {
	return slices.ContainsFunc(r.Cells, func(c *Cell) bool { return c.Get(m).Known() })
}

// Rivals returns the cells that compete: all but the ceiling.
func (r *Report) Rivals() []*Cell {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(c *Cell) bool { return c.Arm.Ceiling })
}

// Sizes returns the number of scores behind a figure, and whether it is the same in every cell.
func (r *Report) Sizes(m Measure) (n int, same bool) {
	for _, c := range r.Cells {
		if e := c.Get(m); e.Known() {
			if n > 0 && e.N != n {
				return 0, false
			}
			n = e.N
		}
	}
	return n, true
}
