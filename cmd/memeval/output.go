package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/reports"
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

// output holds the flags that say how scored runs are reported.
type output struct {
	cmd         *cobra.Command
	format      *formatFlag
	maxFailures int
}

func newOutput(cmd *cobra.Command) *output {
	o := &output{cmd: cmd, format: newFormatFlag(cmd, "table, json, csv, markdown, html or answers")}
	cmd.Flags().IntVar(&o.maxFailures, "max-failures", 0, "failed calls and missing verdicts to allow before the exit status is 2")
	return o
}

// write prints the report of some runs, and stores its page when dir is set.
func (o *output) write(opts reports.Options, dir string, runs ...*bench.Results) error {
	report, err := reports.New(opts, runs...)
	if err != nil {
		return err
	}
	warn(o.cmd, report.Warnings...)
	err = report.Write(o.cmd.OutOrStdout(), o.format.Format)
	if dir != "" {
		err = errors.Join(err, o.writePage(report, dir))
	}
	return errors.Join(err, o.checkFailures(runs))
}

func (o *output) writePage(report *reports.Report, dir string) error {
	page, err := os.Create(filepath.Join(dir, pageFile))
	if err != nil {
		return err
	}
	if err := errors.Join(report.Write(page, reports.HTML), page.Close()); err != nil {
		return err
	}
	fmt.Fprintf(o.cmd.ErrOrStderr(), "The run is in %s; open %s there to browse it.\n", dir, pageFile)
	return nil
}

func (o *output) checkFailures(runs []*bench.Results) error {
	failed, first := 0, ""
	for _, r := range runs {
		for _, s := range r.Scores {
			if why := cmp.Or(s.Error, s.JudgeError); why != "" {
				if failed++; failed == 1 {
					first = fmt.Sprintf("%s on %s: %s", s.System, s.Item, why)
				}
			}
		}
	}
	if failed <= o.maxFailures {
		return nil
	}
	return fmt.Errorf("%w: %d, and --max-failures allows %d\nthe first was %s", errFailedCalls, failed, o.maxFailures, first)
}
