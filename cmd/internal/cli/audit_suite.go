package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/reports"
	"github.com/memeval/memeval/reports/suiteaudit"
)

func newAuditSuiteCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "audit-suite [DATASET]",
		Short: "Plant defects in a system, and show which of them this suite can see",
		Long: `Audit-suite plays a system as it is, then with each of six defects and three harmless changes. It
tables what fell, whether the regression check fails, and whether the top priority names the cause.

That is ten runs' worth of calls: count them first with --dry-run. The same command with the same
--out goes on where it stopped.`,
		Example: `  memeval audit-suite
  memeval audit-suite suite.yaml --system "exec:python3 agent.py" --out runs/audit
  memeval audit-suite locomo10.json --defects forgets-old,loses-dates --limit 400`,
		Args: cobra.MaximumNArgs(1),
	}
	source, r, f := newSource(cmd), newRunner(cmd), cmd.Flags()
	names := f.StringSlice("defects", nil, "`changes` to try (default all): "+strings.Join(suiteaudit.Names(), ", "))
	strict := f.Bool("strict", false, "exit 1 if a defect goes unseen, or a harmless change raises an alarm")
	f.Lookup("system").Usage = "`[NAME=]SPEC` of the system to change: a built-in one or an adapter (default rag)"
	unused := []string{"task", "user-model", "rounds", "ceiling", "shard", "weights", "tolerance"}
	for _, name := range unused {
		_ = f.MarkHidden(name)
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := refuseFlags(cmd, "has no part in an audit", unused...); err != nil {
			return err
		}
		if r.output.format.Format == reports.Answers {
			return errors.New("an audit has no answers format: use table, json, csv, markdown or html")
		}
		d, err := source.open(args)
		if err != nil {
			return err
		}
		if len(r.systems.specs) == 0 {
			r.systems.specs = []string{"rag"}
		}
		var audit *suiteaudit.Audit
		var findings []suiteaudit.Finding
		r.adjust = func(_ context.Context, o *bench.Options) (err error) {
			o.Task, o.Ceiling, o.Shard = bench.TaskQA, false, bench.Shard{}
			audit, err = suiteaudit.Plan(o, *names...)
			return err
		}
		r.output.sheetWarns = true
		r.output.sheet = func(results *bench.Results, opts reports.Options) (sheet reports.Sheet, err error) {
			sheet, findings, err = audit.Report(results, opts)
			warn(cmd, sheet.Warnings...)
			return sheet, err
		}
		err = r.run(cmd.Context(), d, nil)
		if err == nil && *strict && slices.ContainsFunc(findings, func(f suiteaudit.Finding) bool { return !f.Sound() }) {
			return errFound
		}
		return err
	}
	return cmd
}
