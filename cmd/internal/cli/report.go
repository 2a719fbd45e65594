package cli

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/reports"
	"github.com/memeval/memeval/reports/render"
)

func newReportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "report RUN...",
		Short: "Print, compare or export stored runs, or check them for regressions",
		Long: `Report reads run folders and calls no system. The shards of a run are merged; other runs are
compared on the questions that they share.

With --baseline, --min or --max it is the regression check for CI, and exits with 1 when that fails.`,
		Example: `  memeval report runs/first --format csv
  memeval report runs/first runs/second
  memeval report runs/first --exclude disputed.jsonl --charts figures
  memeval report runs/first --save-baseline baseline.json
  memeval report runs/second --baseline baseline.json --min all.accuracy=0.5 --junit check.xml`,
		Args: cobra.MinimumNArgs(1),
	}
	out, regression := newOutput(cmd), newRegressionCheck(cmd)
	baselineFile := cmd.Flags().String("save-baseline", "", "write the run's ids and scores to a `file` that is fit to commit")
	chartsDir := cmd.Flags().String("charts", "", "write each chart as an SVG file to this `folder`")
	cmd.RunE = func(_ *cobra.Command, dirs []string) error {
		if len(profiled(dirs[0])) > 0 {
			if regression.wanted() || *baselineFile+*chartsDir != "" {
				return errors.New("baselines, thresholds and charts are for the run of one dataset: name its folder inside " + dirs[0])
			}
			return out.writeProfile(dirs, false)
		}
		if regression.watch != nil && !regression.wanted() && *baselineFile == "" {
			return errors.New("--watch goes with --baseline or --save-baseline")
		}
		runs, err := loadRuns(dirs)
		if err != nil {
			return err
		}
		opts := reports.Options{Names: dirs, Watch: regression.watch}
		if out.format.Format == reports.HTML && !regression.wanted() {
			if opts.Dataset, err = reopen(runs[0].Manifest); err != nil {
				warn(cmd, "the page shows no conversations, as the dataset does not open: "+err.Error())
			}
		}
		report, err := out.report(opts, runs...)
		if err != nil {
			return err
		}
		if regression.wanted() {
			err = regression.check(report, out.format.Format)
		} else {
			err = out.print(report)
		}
		if *chartsDir != "" {
			err = errors.Join(err, saveCharts(report.Charts(), *chartsDir))
		}
		err = errors.Join(err, out.checkFailures(runs))
		if *baselineFile == "" {
			return err
		}
		if err != nil {
			warn(cmd, *baselineFile+" is not written: a run that fails is no baseline")
			return err
		}
		return saveBaseline(report, *baselineFile)
	}
	return cmd
}

func loadRuns(dirs []string) ([]*bench.Results, error) {
	runs := make([]*bench.Results, len(dirs))
	for i, dir := range dirs {
		if names := profiled(dir); len(names) > 0 {
			return nil, fmt.Errorf("%s is a profile: name the folder of one dataset inside it, such as %s", dir, filepath.Join(dir, names[0]))
		}
		var err error
		if runs[i], err = bench.Load(dir); err != nil {
			return nil, err
		}
	}
	return runs, nil
}

func saveBaseline(report *reports.Report, path string) error {
	baseline, err := report.Baseline()
	if err != nil {
		return err
	}
	return writeFile(path, baseline.Write)
}

// saveCharts writes each chart under its name, which scripts may rely on, and under a more telling one if it has that.
func saveCharts(charts []render.Figure, dir string) (err error) {
	for _, chart := range charts {
		for _, stem := range []string{chart.Name, chart.Stem} {
			if stem != "" && err == nil {
				err = writeBytes(filepath.Join(dir, stem+".svg"), []byte(chart.SVG))
			}
		}
	}
	return err
}
