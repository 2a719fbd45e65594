package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/internal/config"
	"github.com/memeval/memeval/reports"
)

func newHistoryCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "history FOLDER",
		Short: "Follow each headline over the runs in a folder",
		Long: `History reads the runs at any depth of a folder, in order of time, and calls no system. It marks
where a real change began, and where the dataset, reader or judge changed.`,
		Example: `  memeval history memeval-runs
  memeval history runs --tag branch=main --system bot --format html > history.html`,
		Args: cobra.ExactArgs(1),
	}
	format, details := newFormatFlag(cmd, "table, json, csv, markdown or html"), newDetailsFlag(cmd)
	tagged := newFilterFlag(cmd, "tag", "keep only the runs with the tag `KEY=VALUE`")
	systems := newFilterFlag(cmd, "system", "follow only the system of this `name`")
	chartsDir := cmd.Flags().String("charts", "", "write each chart as an SVG file to this `folder`")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		tags, err := parseTags(tagged())
		if err != nil {
			return err
		}
		history, err := reports.ReadHistory(cmd.Context(), args[0], tags, systems())
		if history != nil {
			warn(cmd, history.Warnings...)
		}
		if err != nil {
			return err
		}
		err = history.Sheet(format.Format, details.brief(format.Format)).Write(cmd.OutOrStdout(), format.Format)
		if *chartsDir != "" {
			err = errors.Join(err, saveCharts(history.Charts(), *chartsDir))
		}
		return err
	}
	return cmd
}

func parseTags(pairs []string) (map[string]string, error) {
	tags := map[string]string{}
	for _, pair := range pairs {
		key, value, paired := strings.Cut(pair, "=")
		if key = strings.TrimSpace(key); !paired || key == "" {
			return nil, fmt.Errorf("--tag %q: write KEY=VALUE, such as branch=main", pair)
		}
		tags[key] = value
	}
	return tags, nil
}

// newFilterFlag offers a repeatable flag that counts only on the command line: in memeval.yaml, its
// name says what to run.
func newFilterFlag(cmd *cobra.Command, name, usage string) (values func() []string) {
	given := cmd.Flags().StringArray(name, nil, usage+" (repeatable)")
	return func() []string {
		if config.Typed(cmd, name) {
			return *given
		}
		return nil
	}
}
