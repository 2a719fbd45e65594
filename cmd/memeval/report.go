package main

import (
	"github.com/spf13/cobra"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/reports"
)

func newReportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "report RUN...",
		Short: "Print, compare or export stored runs",
		Example: `  memeval report runs/first --format csv
  memeval report runs/first runs/second`,
		Args: cobra.MinimumNArgs(1),
	}
	out := newOutput(cmd)
	cmd.RunE = func(_ *cobra.Command, dirs []string) error {
		runs := make([]*bench.Results, len(dirs))
		for i, dir := range dirs {
			var err error
			if runs[i], err = bench.Load(dir); err != nil {
				return err
			}
		}
		opts := reports.Options{Names: dirs}
		if out.format.Format == reports.HTML {
			var err error
			if opts.Dataset, err = reopen(runs[0].Manifest); err != nil {
				warn(cmd, "the page shows no conversations, as the dataset does not open: "+err.Error())
			}
		}
		return out.write(opts, "", runs...)
	}
	return cmd
}
