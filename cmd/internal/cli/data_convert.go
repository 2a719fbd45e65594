package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/reports/render"
)

func newDataConvertCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "convert FILE",
		Short:   "Write what was read from a log, an export or a dataset as a suite",
		Example: "  memeval data convert chats.csv --out suite.json\n  memeval data convert export.zip --questions questions.csv --redact --out suite.yaml",
		Args:    cobra.ExactArgs(1),
	}
	from := newSource(cmd)
	out := cmd.Flags().String("out", "", "`file` to write, as YAML or JSON by its ending (default: JSON on standard output)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if sameFile(args[0], *out) || sameFile(from.options.Questions, *out) {
			return fmt.Errorf("%s would be overwritten: write to another file", *out)
		}
		d, err := from.open(args)
		if err != nil {
			return err
		}
		warn(cmd, d.Warnings...)
		users, err := allUsers(d)
		if err != nil {
			return err
		}
		return writeSuite(cmd, *out, d.Origin, users)
	}
	return cmd
}

// readingBlocks say what was made of a dataset's files, for a person to hold against what they know.
func readingBlocks(d *datasets.Dataset) []render.Block {
	r := d.Reading
	var facts render.Facts
	if r.Export != "" {
		facts = append(facts, render.Fact{Name: "read as", Value: r.Export})
	}
	users := strings.Join(r.Users, ", ")
	if more := d.Users - len(r.Users); more > 0 {
		users += fmt.Sprintf(" and %d more", more)
	}
	dates := "none"
	if !r.First.IsZero() {
		dates = r.First.Format(time.DateOnly) + " to " + r.Last.Format(time.DateOnly)
	}
	side := func(turns int, role string, names []string) string {
		if len(names) == 0 {
			return fmt.Sprintf("%d turns, marked as the %s's", turns, role)
		}
		return fmt.Sprintf("%d turns, with the names %s", turns, strings.Join(names, ", "))
	}
	facts = append(facts, render.Facts{
		{Name: "users", Value: users}, {Name: "dates", Value: dates},
		{Name: "the user", Value: side(r.UserTurns, "user", r.UserNames)},
		{Name: "the other side", Value: side(d.Turns-r.UserTurns, "assistant", r.OtherNames)},
	}...)
	if guesses := slices.Concat(r.Guesses, r.Defaults); len(guesses) > 0 {
		return []render.Block{facts, render.Heading("Guesses"), render.List(guesses)}
	}
	return []render.Block{facts}
}
