package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/memeval/memeval/reports/render"
)

// Help lists verbs in the order in which they were added, which puts the main ones first.
func init() { cobra.EnableCommandSorting = false }

// showHelp replaces cobra's help, whose lines are as long as their text.
func showHelp(cmd *cobra.Command, _ []string) {
	w := cmd.OutOrStdout()
	doc := &render.Document{}
	if cmd.Long == "" {
		doc.Add(render.Text(cmd.Short + "."))
	}
	for paragraph := range strings.SplitSeq(cmd.Long, "\n\n") {
		if strings.Contains("\n"+paragraph, "\n ") || strings.HasPrefix(paragraph, "\t") {
			doc.Add(render.Verbatim(paragraph)) // laid out by its author
		} else if paragraph != "" {
			doc.Add(render.Text(strings.ReplaceAll(paragraph, "\n", " ")))
		}
	}
	usage := cmd.UseLine()
	if cmd.HasAvailableSubCommands() {
		usage = cmd.CommandPath() + " VERB [flags]"
	}
	doc.Add(render.Text("Usage: " + usage))
	if cmd.HasAvailableSubCommands() {
		var verbs render.Facts
		for _, sub := range cmd.Commands() {
			if sub.IsAvailableCommand() {
				verbs = append(verbs, render.Fact{Name: sub.Name(), Value: sub.Short})
			}
		}
		doc.Add(verbs)
	}
	if cmd.HasExample() {
		// An example is never broken, so that it can be copied.
		doc.Add(render.Verbatim("Examples:\n" + cmd.Example))
	}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.AddFlagSet(cmd.LocalFlags())
	flags.AddFlagSet(cmd.InheritedFlags())
	doc.Add(render.Verbatim("Flags:\n" + strings.TrimRight(flags.FlagUsagesWrapped(render.Width(w)), "\n")))
	if cmd.HasAvailableSubCommands() {
		doc.Textf("`%s VERB --help` says more about a verb.", cmd.CommandPath())
	}
	if err := doc.WriteTerminal(w); err != nil {
		warn(cmd, err.Error())
	}
}
