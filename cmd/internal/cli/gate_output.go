package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/judge/oracle"
	"github.com/memeval/memeval/reports/gatereport"
)

// mostCaseWarnings keeps a slip that every case of a generated suite shares from flooding the log.
const mostCaseWarnings = 20

// gateOutput holds the flags that say what becomes of the state gate's results.
type gateOutput struct {
	cmd                          *cobra.Command
	format, junitPath, bundleDir string
	baselinePath, savePath       string
	owner, ticket                string
	verbose                      bool

	// baseline excuses findings, and saved is what the new baseline builds on.
	baseline, saved *oracle.Baseline
}

func newGateOutput(cmd *cobra.Command) *gateOutput {
	o := &gateOutput{cmd: cmd}
	f := cmd.Flags()
	f.StringVar(&o.format, "format", "table", "table (a diff), json or junit")
	f.StringVar(&o.junitPath, "junit", "", "also write JUnit XML to this `file`")
	f.StringVar(&o.bundleDir, "bundles", "", "write a redacted bundle for each case with a finding into this `folder`")
	f.StringVar(&o.baselinePath, "baseline", "", "`file` of known findings: only new ones fail the state gate")
	f.StringVar(&o.savePath, "save-baseline", "", "accept the present findings into this baseline `file`")
	f.StringVar(&o.owner, "owner", "", "owner of the findings that --save-baseline adds")
	f.StringVar(&o.ticket, "ticket", "", "ticket of the findings that --save-baseline adds")
	f.BoolVarP(&o.verbose, "verbose", "v", false, "list passing cases and known failures too")
	return o
}

// readBaselines finds what is wrong with the output flags before any work is done.
func (o *gateOutput) readBaselines() (err error) {
	if o.format = strings.ToLower(o.format); !slices.Contains([]string{"table", "json", "junit"}, o.format) {
		return fmt.Errorf("--format %s: the state gate prints table, json or junit", o.format)
	}
	o.saved = &oracle.Baseline{}
	if o.baselinePath != "" {
		if o.baseline, err = oracle.ReadBaseline(o.baselinePath); err != nil {
			return fmt.Errorf("--baseline: %w", err)
		}
		warn(o.cmd, o.baseline.Warnings...)
		o.saved = o.baseline
	}
	if info, err := os.Stat(o.savePath); err == nil && info.Size() > 0 {
		if o.saved, err = oracle.ReadBaseline(o.savePath); err != nil {
			return fmt.Errorf("--save-baseline would overwrite a file that it cannot read as a baseline: %w", err)
		}
	}
	return nil
}

// write prints and stores the results, and returns what decides the exit status.
func (o *gateOutput) write(r *gatereport.Report, suite []*oracle.Case) error {
	o.warnOfCases(r.Results)
	var saveErr error
	if o.savePath != "" && len(r.Results) > 0 {
		saveErr = o.save(r.Results)
	}
	if o.baseline != nil && len(r.Results) > 0 {
		r.Changes = new(o.baseline.Compare(r.Results, suite, r.Policy))
	}
	var err error
	switch stdout, stderr := o.cmd.OutOrStdout(), o.cmd.ErrOrStderr(); o.format {
	case "json":
		err = errors.Join(r.WriteJSON(stdout), r.WriteChanges(stderr))
	case "junit":
		err = errors.Join(r.WriteJUnit(stdout), r.WriteChanges(stderr))
	default:
		err = r.WriteText(stdout)
	}
	if o.junitPath != "" {
		err = errors.Join(err, writeFile(o.junitPath, r.WriteJUnit))
	}
	if err = errors.Join(err, o.writeBundles(r.Results), unjudged(r), saveErr); err == nil && r.Blocking() > 0 && !r.Observing {
		return errFound
	}
	return err
}

// unjudged returns an error if anything kept the state gate from its verdict.
func unjudged(r *gatereport.Report) error {
	var parts []string
	count := func(what string, n int) {
		if n > 0 {
			parts = append(parts, fmt.Sprintf("%s: %d", what, n))
		}
	}
	count("failed controls", len(r.Broken()))
	count("invalid cases", r.Count(oracle.Invalid))
	count("cases that met a fault", r.Count(oracle.Error))
	count("requests for advice that failed", r.Unadvised())
	if parts == nil {
		return nil
	}
	text := "the state gate is incomplete (" + strings.Join(parts, ", ") + ")"
	if at := slices.IndexFunc(r.Results, func(r oracle.Result) bool { return r.Error != "" }); at >= 0 {
		first := r.Results[at]
		text += "\nthe first was " + first.CaseID + ": " + strings.TrimPrefix(first.Error, first.CaseID+": ")
	}
	return errors.New(text)
}

func (o *gateOutput) warnOfCases(results []oracle.Result) {
	var warnings []string
	for _, r := range results {
		for _, text := range slices.Compact(r.Warnings) {
			warnings = append(warnings, r.CaseID+": "+text)
		}
	}
	if more := len(warnings) - mostCaseWarnings; more > 0 {
		warnings = append(warnings[:mostCaseWarnings], fmt.Sprintf("and %d more", more))
	}
	warn(o.cmd, warnings...)
}

// save writes the baseline. Unless another was named, the results are then held against it.
func (o *gateOutput) save(results []oracle.Result) error {
	records, err := o.saved.Updated(results, o.owner, o.ticket)
	if err != nil {
		return fmt.Errorf("the baseline was not saved: %w", err)
	}
	data, err := oracle.Encode(records)
	if err == nil {
		err = writeBytes(o.savePath, data)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(o.cmd.ErrOrStderr(), "Saved the baseline to %s (cases with findings: %d).\n", o.savePath, len(records))
	if o.baseline == nil {
		if o.baseline, err = oracle.ReadBaseline(o.savePath); err == nil {
			warn(o.cmd, o.baseline.Warnings...)
		}
	}
	return err
}

// writeBundles also removes the bundle that an earlier run left for a case that now passes.
func (o *gateOutput) writeBundles(results []oracle.Result) error {
	if o.bundleDir == "" {
		return nil
	}
	written := 0
	for _, r := range results {
		path := filepath.Join(o.bundleDir, oracle.BundleName(r.CaseID))
		var err error
		if r.Bundle != nil {
			err = writeBytes(path, r.Bundle)
			written++
		} else if r.Status == oracle.Pass {
			err = os.Remove(path)
		}
		if err != nil && (r.Bundle != nil || !errors.Is(err, fs.ErrNotExist)) {
			return fmt.Errorf("--bundles: %w", err)
		}
	}
	if written > 0 {
		fmt.Fprintf(o.cmd.ErrOrStderr(), "Wrote the failure bundles to %s (%d).\n", o.bundleDir, written)
	}
	return nil
}
