package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/reports"
)

// regressionCheck holds the flags of the regression check.
type regressionCheck struct {
	cmd                *cobra.Command
	baseline, junit    string
	maxDrop            float64
	mins, maxes, watch []string
	showText           bool
}

func newRegressionCheck(cmd *cobra.Command) *regressionCheck {
	g := &regressionCheck{cmd: cmd}
	f := cmd.Flags()
	f.StringVar(&g.baseline, "baseline", "", "fail on a real drop from this `run` folder or saved baseline")
	f.Float64Var(&g.maxDrop, "max-drop", 0, "also fail when a score falls by more than `X`, noise or not")
	f.StringSliceVar(&g.mins, "min", nil, "fail below `[SYSTEM:]SLICE.METRIC=X`, such as all.accuracy=0.6 (repeatable)")
	f.StringSliceVar(&g.maxes, "max", nil, "fail above `[SYSTEM:]SLICE.METRIC=X`, such as all.stale_rate=0.1 (repeatable)")
	f.StringSliceVar(&g.watch, "watch", nil, "`costs` to hold against the baseline too, and to save in one: latency, tokens")
	f.StringVar(&g.junit, "junit", "", "write the regression check as JUnit XML to this `file`")
	f.BoolVar(&g.showText, "show-text", false, "quote the question, gold and reply of each question that flipped")
	return g
}

// wanted is also true of a flag that is empty, so that an unset variable in a script does not turn the check off.
func (g *regressionCheck) wanted() bool {
	return slices.ContainsFunc([]string{"baseline", "max-drop", "min", "max", "junit"}, g.cmd.Flags().Changed)
}

func (g *regressionCheck) options() (gate reports.Gate, err error) {
	gate.ShowText = g.showText
	if g.cmd.Flags().Changed("max-drop") {
		gate.MaxDrop = &g.maxDrop
	}
	for i, text := range slices.Concat(g.mins, g.maxes) {
		t, err := reports.ParseThreshold(text)
		if err != nil {
			return gate, err
		}
		t.Upper = i >= len(g.mins)
		gate.Thresholds = append(gate.Thresholds, t)
	}
	if g.cmd.Flags().Changed("baseline") {
		if gate.Baseline, err = openBaseline(g.baseline, g.watch); err != nil {
			err = fmt.Errorf("--baseline: %w", err)
		}
	}
	return gate, err
}

// openBaseline reads a saved baseline, or makes one of a run folder.
func openBaseline(path string, watch []string) (*reports.Baseline, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return reports.ReadBaseline(path)
	}
	runs, err := loadRuns([]string{path})
	if err != nil {
		return nil, err
	}
	old, err := reports.New(reports.Options{Watch: watch}, runs...)
	if err != nil {
		return nil, err
	}
	return old.Baseline()
}

// check prints the verdict on a report, and returns errFound if it failed.
func (g *regressionCheck) check(report *reports.Report, format reports.Format) error {
	gate, err := g.options()
	if err != nil {
		return err
	}
	verdict, err := report.Check(gate)
	if err != nil {
		return err
	}
	warn(g.cmd, verdict.Warnings...)
	err = verdict.Write(g.cmd.OutOrStdout(), format)
	if g.junit != "" {
		err = errors.Join(err, writeFile(g.junit, verdict.WriteJUnit))
	}
	if verdict.Passed() {
		return err
	}
	if format != reports.Table {
		for _, finding := range verdict.Findings() {
			fmt.Fprintln(g.cmd.ErrOrStderr(), "failed:", plainLines(finding))
		}
	}
	return errors.Join(errFound, err)
}
