package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/reports"
)

func newShowCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show RUN QUESTION_ID",
		Short: "Show one question with each system's reply, context and verdict",
		Long: `Show reads a run folder and calls no system. It prints the question and its evidence, and for each
system the reply, the verdict, the trace and all that the reader saw.

To ask the question again, give its id to "run --only".`,
		Example: `  memeval show runs/first dmitri-03
  memeval show runs/first conv-26:0 --system memory --details`,
		Args: cobra.ExactArgs(2),
	}
	format, details := newFormatFlag(cmd, "table, json, markdown or html"), newDetailsFlag(cmd)
	systems := newFilterFlag(cmd, "system", "show only the system or setting of this `name`")
	patterns := cmd.Flags().StringArray("redact-pattern", nil, "each `[KIND=]REGEXP` that the run was redacted with")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if format.Format == reports.CSV {
			return errors.New("a question has no csv format: use table, json, markdown or html")
		}
		runs, err := loadRuns(args[:1])
		if err != nil {
			return err
		}
		d, err := reopen(runs[0].Manifest, *patterns...)
		if err != nil {
			warn(cmd, "the dataset does not open: "+err.Error())
		}
		report, err := reports.New(reports.Options{Dataset: d}, runs...)
		if err != nil {
			return err
		}
		question, err := report.Question(args[1], systems(), details.brief(format.Format))
		if err != nil {
			return err
		}
		return question.Write(cmd.OutOrStdout(), format.Format)
	}
	return cmd
}
