package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/terminal"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports"
	"github.com/memeval/memeval/reports/render"
)

// pageFile is the HTML report that every run folder holds.
const pageFile = "report.html"

var errFailedCalls = errors.New("failed calls")

// formatFlag is --format. It is checked as it is parsed, before any work is done.
type formatFlag struct{ reports.Format }

func newFormatFlag(cmd *cobra.Command, usage string) *formatFlag {
	f := &formatFlag{reports.Table}
	cmd.Flags().Var(f, "format", usage)
	return f
}

func (f *formatFlag) String() string { return string(f.Format) }

func (f *formatFlag) Type() string { return "format" }

func (f *formatFlag) Set(name string) (err error) {
	f.Format, err = reports.ParseFormat(name)
	return err
}

// detailsFlag is --details.
type detailsFlag struct {
	cmd *cobra.Command
	set bool
}

func newDetailsFlag(cmd *cobra.Command) *detailsFlag {
	f := &detailsFlag{cmd: cmd}
	cmd.Flags().BoolVar(&f.set, "details", false, "print all of it on a terminal too, as into a file or a pipe")
	return f
}

// brief reports whether to print only what fits a screen.
func (f *detailsFlag) brief(format reports.Format) bool {
	return !f.set && format == reports.Table && terminal.Width(f.cmd.OutOrStdout()) > 0
}

// output holds the flags that say how scored runs are reported.
type output struct {
	cmd         *cobra.Command
	format      *formatFlag
	details     *detailsFlag
	maxFailures int
	exclude     []string
	headline    string
	weights     map[datasets.Capability]float64
	tolerance   *float64
	// sheet, if set, gives what is printed in place of the report. The run's page is still the report.
	sheet func(*bench.Results, reports.Options) (reports.Sheet, error)
	// sheetWarns says that sheet prints the warnings, in place of the report.
	sheetWarns bool
}

func newOutput(cmd *cobra.Command) *output {
	o := &output{cmd: cmd, format: newFormatFlag(cmd, "table, json, csv, markdown, html or answers"), details: newDetailsFlag(cmd)}
	cmd.Flags().IntVar(&o.maxFailures, "max-failures", 0, "failed calls and missing verdicts to allow before the exit status is 2")
	cmd.Flags().Func("exclude", "`file` of question ids to leave out; the report gives both totals (repeatable)", func(path string) error {
		ids, err := reports.ReadExclusions(path)
		o.exclude = append(o.exclude, ids...)
		return err
	})
	cmd.Flags().Func("headline", "`metric` that rates answers: accuracy (the default) or f1 (the default of an official protocol that uses it)", func(name string) error {
		if o.headline = strings.ToLower(name); o.headline != judge.MetricAccuracy && o.headline != judge.MetricF1 {
			return errors.New("use accuracy or f1")
		}
		return nil
	})
	var weights string
	cmd.Flags().Func("weights", "`CAPABILITY=W,...`: what matters to the recommendation; others count 1", func(text string) (err error) {
		weights += "," + text
		o.weights, err = reports.ParseWeights(weights)
		return err
	})
	cmd.Flags().Func("tolerance", "`share` of the scale that a recommended setting may lose (default 0.02)", func(text string) error {
		share, ok := parseAmount(text)
		if o.tolerance = &share; !ok || share >= 1 {
			return errors.New("give a number from 0 and below 1, such as 0.02 for two points")
		}
		return nil
	})
	return o
}

// options adds what the flags say to the options of a report.
func (o *output) options(opts reports.Options) reports.Options {
	opts.Exclude, opts.Weights, opts.Tolerance, opts.Headline = o.exclude, o.weights, o.tolerance, o.headline
	return opts
}

// report makes the report of some runs, and prints its warnings.
func (o *output) report(opts reports.Options, runs ...*bench.Results) (*reports.Report, error) {
	report, err := reports.New(o.options(opts), runs...)
	if err == nil && !o.sheetWarns {
		warn(o.cmd, report.Warnings...)
	}
	return report, err
}

// write prints the report of some runs, and stores its page when dir is set.
func (o *output) write(opts reports.Options, dir string, runs ...*bench.Results) error {
	report, err := o.report(opts, runs...)
	if err != nil {
		return err
	}
	if o.sheet != nil {
		var sheet reports.Sheet
		if sheet, err = o.sheet(runs[0], o.options(opts)); err == nil {
			err = sheet.Write(o.cmd.OutOrStdout(), o.format.Format)
		}
	} else {
		err = o.print(report)
	}
	if dir != "" {
		err = errors.Join(err, reports.StoreHeadlines(dir, runs[0]), o.writePage(report, dir))
	}
	return errors.Join(err, o.checkFailures(runs))
}

func (o *output) print(report interface {
	Write(io.Writer, reports.Format) error
	WriteBrief(io.Writer) error
}) error {
	if o.details.brief(o.format.Format) {
		return report.WriteBrief(o.cmd.OutOrStdout())
	}
	return report.Write(o.cmd.OutOrStdout(), o.format.Format)
}

func (o *output) writePage(report *reports.Report, dir string) error {
	err := writeFile(filepath.Join(dir, pageFile), func(w io.Writer) error { return report.Write(w, reports.HTML) })
	if err != nil {
		return err
	}
	fmt.Fprintf(o.cmd.ErrOrStderr(), "The run is in %s; open %s there to browse it.\n", dir, pageFile)
	return nil
}

// writeFile stores what write produces. If write fails, an earlier file stays as it was.
func writeFile(path string, write func(io.Writer) error) error {
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	return writeBytes(path, content.Bytes())
}

func writeBytes(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}

func writeJSON(w io.Writer, value any) error {
	e := render.JSON(w)
	e.SetIndent("", "  ")
	return e.Encode(value)
}

func (o *output) checkFailures(runs []*bench.Results) error {
	var failures []string
	for _, r := range runs {
		for _, s := range r.Scores {
			if why := cmp.Or(s.Error, s.JudgeError); why != "" {
				failures = append(failures, fmt.Sprintf("%s on %s: %s", s.System, s.Item, why))
			}
		}
	}
	return allowFailures(failures, o.maxFailures)
}

// allowFailures holds failed calls to --max-failures.
func allowFailures(failures []string, allowed int) error {
	if len(failures) <= max(allowed, 0) {
		return nil
	}
	return fmt.Errorf("%w: %d, and --max-failures allows %d\nthe first was %s", errFailedCalls, len(failures), allowed, failures[0])
}
