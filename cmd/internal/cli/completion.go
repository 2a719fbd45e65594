package cli

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/memeval/memeval/agent/mapping"
	"github.com/memeval/memeval/cmd/internal/memoryview"
	"github.com/memeval/memeval/datasets/generate"
	"github.com/memeval/memeval/judge/relapse"
	"github.com/memeval/memeval/memstore"
)

// choices returns the values of the enumerated flags. Verbs differ in which they take, so each
// offers those that its own help for the flag names.
func choices() map[string][]string {
	var arms []string
	for _, arm := range relapse.Arms() {
		arms = append(arms, string(arm))
	}
	return map[string][]string{
		"arms":        arms,
		"date-order":  {"dmy", "mdy", "ymd"},
		"row-order":   {"oldest-first", "newest-first"},
		"format":      {"table", "json", "csv", "markdown", "html", "answers", "junit"},
		"granularity": {"turn", "round", "session"},
		"half":        {"development", "held-out"},
		"history":     {"import", "replay"},
		"index":       {"hnsw", "exact"},
		"positions":   {"early", "late", "small-talk", "all"},
		"protocol":    {"official", "locomo", "longmemeval", "es-memeval"},
		"retriever":   {"bm25", "dense", "hybrid"},
		"show":        memoryview.Sections,
		"system":      systemNames(),
		"task":        {"qa", "summary", "dialogue"},
		"timing":      {"immediate", "delayed"},
		"world":       generate.Worlds(),
	}
}

func systemNames() []string { return append(memstore.Names(), mapping.Names()...) }

// attachCompletions adds the completion verb, and teaches it the values of every verb's flags.
func attachCompletions(root *cobra.Command) {
	all := choices()
	eachCommand(root, func(cmd *cobra.Command) {
		if len(strings.Fields(cmd.Use)) == 1 {
			cmd.ValidArgsFunction = cobra.NoFileCompletions
		}
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			// The flag exists and has no completion yet, so neither call can fail.
			if strings.Contains(flag.Usage, "`folder`") {
				_ = cmd.MarkFlagDirname(flag.Name)
			} else if values := namedInHelp(flag, all[flag.Name]); len(values) > 0 {
				_ = cmd.RegisterFlagCompletionFunc(flag.Name, completeFlag(flag, values))
			}
		})
	})
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if cmd.Name() == "completion" {
			cmd.Short = "Print a shell's script for completing verbs, flags and their values"
			cmd.Example = fmt.Sprintf("  source <(%[1]s bash)\n  %[1]s fish | source", cmd.CommandPath())
		}
	}
}

func eachCommand(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, sub := range cmd.Commands() {
		eachCommand(sub, visit)
	}
}

func namedInHelp(flag *pflag.Flag, values []string) []string {
	words := strings.FieldsFunc(flag.Usage+" "+flag.DefValue, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_'
	})
	return slices.DeleteFunc(slices.Clone(values), func(v string) bool { return !slices.Contains(words, v) })
}

// completeFlag completes a value, or the last of a comma list. A flag that also takes a YAML file
// falls back on files' names.
func completeFlag(flag *pflag.Flag, values []string) cobra.CompletionFunc {
	directive := cobra.ShellCompDirectiveNoFileComp
	if strings.Contains(strings.ToLower(flag.Usage), "yaml") {
		directive = cobra.ShellCompDirectiveDefault
	}
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		before := ""
		if flag.Value.Type() == "stringSlice" {
			before = typed[:strings.LastIndexByte(typed, ',')+1]
		}
		var offers []string
		for _, v := range unused(values, strings.Split(before, ","), typed[len(before):]) {
			offers = append(offers, before+v)
		}
		return offers, directive
	}
}

// completeArgs completes a verb's arguments from a list.
func completeArgs(values []string, directive cobra.ShellCompDirective) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		return unused(values, args, typed), directive
	}
}

func unused(values, used []string, prefix string) []string {
	return slices.DeleteFunc(slices.Clone(values), func(v string) bool { return slices.Contains(used, v) || !strings.HasPrefix(v, prefix) })
}
