package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/agent/adapter"
	"github.com/memeval/memeval/agent/check"
	"github.com/memeval/memeval/reports"
)

func newCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check SYSTEM",
		Short: "Try an adapter before paying for a run",
		Long: `Check gives a system two made-up users and tries write-then-read, memory across conversations,
isolation, timestamps, k, source ids, that asking does not teach, and clean-up.
The exit status is 1 if a probe fails.

SYSTEM is a built-in system, or one of ` + adapter.Forms() + ".",
		ValidArgsFunction: completeArgs(systemNames(), cobra.ShellCompDirectiveDefault),
		Example: `  memeval check "exec:python3 agent.py"
  memeval check http://localhost:8377 --format json`,
	}
	m := newModels(cmd)
	s, g, format := newSystems(cmd, m), newGrid(cmd), newFormatFlag(cmd, "table or json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		defer m.close()
		defer s.close()
		switch {
		case len(args) > 1:
			return errors.New("give one system, in quotes if it has spaces, as in: memeval check \"exec:python3 agent.py\"")
		case len(args) == 1:
			s.specs = args
		case len(s.specs) != 1:
			return errors.New("give one system, as in: memeval check \"exec:python3 agent.py\"")
		}
		if format.Format != reports.Table && format.Format != reports.JSON {
			return fmt.Errorf("--format %s: check prints table or json", format)
		}
		axes, err := g.axes(s.parts)
		if err == nil {
			err = s.open(cmd.Context())
		}
		if err != nil {
			return err
		}
		report, err := check.Run(cmd.Context(), s.opened[0], axes.First())
		if err != nil {
			return err
		}
		if err := writeCheck(cmd.OutOrStdout(), report, format.Format); err != nil || !report.Failed() {
			return err
		}
		return errFound
	}
	return cmd
}

func writeCheck(w io.Writer, r check.Report, format reports.Format) error {
	if format == reports.JSON {
		return writeJSON(w, r)
	}
	title := strings.TrimSpace(r.System.Name + " " + r.System.Version)
	if address := r.System.Parts["adapter"]; address != "" {
		title += fmt.Sprintf(", through %s, history by %s", address, r.System.Parts["history"])
	}
	lines := []string{title}
	for _, f := range r.Findings {
		lines = append(lines, fmt.Sprintf("%-4s  %s", strings.ToUpper(string(f.Status)), strings.ReplaceAll(f.String(), "\n", "\n      ")))
	}
	if tokens := r.Usage.Total(); tokens > 0 {
		lines = append(lines, fmt.Sprintf("The probes cost %d tokens.", tokens))
	}
	_, err := fmt.Fprintln(w, plainLines(strings.Join(lines, "\n")))
	return err
}
