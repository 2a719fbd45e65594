package cli

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/reports"
	"github.com/memeval/memeval/reports/render"
)

// findingsShown is how many findings of one code a table lists without --all.
const findingsShown = 5

func newDataCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "data",
		Short:   "List, fetch, check, convert, generate and draft datasets",
		Example: "  memeval data list\n  memeval data get locomo\n  memeval data check suite.yaml",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(
		newDataListCommand(),
		newDataGetCommand(),
		newDataCheckCommand(),
		newDataConvertCommand(),
		newDataGenerateCommand(),
		newDataDraftCommand(),
	)
	return cmd
}

func newDataListCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List the datasets that are known by name",
		Example: "  memeval data list",
		Args:    cobra.NoArgs,
	}
	format := newFormatFlag(cmd, "table, json, markdown or html")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		type entry struct {
			datasets.Source
			Ready bool `json:"ready"`
		}
		entries := []entry{{datasets.Source{Name: datasets.Builtin, Description: "a model-written demo", Licence: "Apache-2.0"}, true}}
		for _, s := range datasets.Sources() {
			_, fetched, err := s.Path()
			if err != nil {
				return err
			}
			entries = append(entries, entry{s, fetched})
		}
		table := render.Table{Header: []string{"name", "state", "licence", "content"}}
		for _, e := range entries {
			state := "not fetched"
			if e.Ready {
				state = "ready"
			}
			table.Add(e.Name, state, e.Licence, e.Description)
		}
		doc := &render.Document{Title: "Datasets"}
		doc.Add(table)
		doc.Notef("Fetch one with `memeval data get NAME`, then give its name in place of a file.")
		return writeData(cmd, format.Format, doc, map[string]any{"datasets": entries})
	}
	return cmd
}

func newDataGetCommand() *cobra.Command {
	var known []string
	for _, s := range datasets.Sources() {
		known = append(known, s.Name)
	}
	return &cobra.Command{
		Use:               "get NAME...",
		Short:             "Fetch public datasets into the cache, and print their paths",
		Example:           "  memeval data get locomo\n  memeval run locomo",
		ValidArgsFunction: completeArgs(known, cobra.ShellCompDirectiveNoFileComp),
		RunE: func(cmd *cobra.Command, names []string) error {
			if len(names) == 0 {
				return errors.New("name a dataset to fetch; `memeval data list` shows them")
			}
			var sources []datasets.Source
			for _, name := range names {
				if name == datasets.Builtin {
					return errors.New("the built-in dataset is part of memeval and needs no fetching; use `memeval run`")
				}
				s, err := datasets.Lookup(name)
				if err != nil {
					return err
				}
				sources = append(sources, s)
			}
			for _, s := range sources {
				fmt.Fprintf(cmd.ErrOrStderr(), "Licence of %s: %s\n", s.Name, s.Licence)
				path, err := datasets.Get(cmd.Context(), s, cmd.ErrOrStderr())
				if err != nil {
					return err
				}
				fmt.Fprintln(cmd.OutOrStdout(), path)
			}
			return nil
		},
	}
}

func newDataCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "check [DATASET]",
		Short:   "Say what was read from a dataset or a log, and point out doubtful labels",
		Example: "  memeval data check suite.yaml\n  memeval data check chats.csv --questions questions.xlsx --strict",
		Args:    cobra.MaximumNArgs(1),
	}
	from, format := newSource(cmd), newFormatFlag(cmd, "table, json, markdown or html")
	from.note = nil // The summary has the guesses.
	strict := cmd.Flags().Bool("strict", false, "exit with status 1 on any warning or finding")
	all := cmd.Flags().Bool("all", false, "list every finding, and not only the first of each kind")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		d, err := from.open(args)
		if err != nil {
			return err
		}
		findings, err := datasets.Check(d)
		if err != nil {
			return err
		}
		published, err := datasets.Published(d)
		if err != nil {
			return err
		}
		warnings := append([]string{}, d.Warnings...)
		if d.Questions == 0 {
			warnings = append(warnings, "the dataset has no questions; add some, or give a file of them with --questions")
		}
		warn(cmd, warnings...)
		counts := map[datasets.Capability]int{}
		for _, o := range d.Outline {
			for _, q := range o.Questions {
				counts[q.Capability]++
			}
		}
		doc, object := checkDocument(d, counts, findings, *all), map[string]any{
			"dataset": d.Info, "reading": d.Reading, "capabilities": counts, "findings": append([]datasets.Finding{}, findings...), "warnings": warnings,
		}
		if published != nil {
			object["published"] = published
			addPublished(doc, published)
		}
		err = writeData(cmd, format.Format, doc, object)
		if err == nil && *strict && len(findings)+len(warnings) > 0 {
			return errFound
		}
		return err
	}
	return cmd
}

func checkDocument(d *datasets.Dataset, counts map[datasets.Capability]int, findings []datasets.Finding, all bool) *render.Document {
	info := d.Info
	doc := &render.Document{Title: info.Name}
	doc.Textf("Format %s; users %d, sessions %d, turns %d, questions %d; hash %.12s.", info.Format, info.Users, info.Sessions, info.Turns, info.Questions, info.Hash)
	if info.Origin != "" {
		doc.Notef("This dataset is %s.", info.Origin)
	}
	doc.Add(readingBlocks(d)...)
	table := render.Table{Header: []string{"capability", "questions"}}
	for _, c := range datasets.Capabilities() {
		table.Add(string(c), strconv.Itoa(counts[c]))
	}
	if info.Questions > 0 {
		doc.Add(table)
	}
	var codes []string
	byCode := map[string]render.List{}
	for _, f := range findings {
		if byCode[f.Code] == nil {
			codes = append(codes, f.Code)
		}
		byCode[f.Code] = append(byCode[f.Code], f.Item+": "+f.Message)
	}
	for _, code := range codes {
		list := byCode[code]
		doc.Add(render.Heading(fmt.Sprintf("%s (%d)", code, len(list))))
		if !all && len(list) > findingsShown {
			list = append(list[:findingsShown], fmt.Sprintf("and %d more, which --all lists", len(list)-findingsShown))
		}
		doc.Add(list)
	}
	if len(findings) == 0 && info.Questions > 0 {
		doc.Textf("No label looks doubtful.")
	}
	return doc
}

func addPublished(doc *render.Document, counts []datasets.Count) {
	doc.Add(render.Heading("Against the published counts of the whole of EvoEmo"))
	table := render.Table{Header: []string{"count", "read", "published"}}
	for _, c := range counts {
		if !c.Agrees {
			table.Add(c.Name, strconv.Itoa(c.Read), strconv.Itoa(c.Published))
		}
	}
	if doc.Textf("%d of the %d counts differ.", len(table.Rows), len(counts)); len(table.Rows) > 0 {
		doc.Add(table)
	}
}

func writeData(cmd *cobra.Command, format reports.Format, doc *render.Document, object any) error {
	w := cmd.OutOrStdout()
	switch format {
	case reports.Table, reports.Markdown, reports.HTML:
		return reports.Sheet{Document: doc}.Write(w, format)
	case reports.JSON:
		return writeJSON(w, object)
	}
	return fmt.Errorf("`%s` cannot print %s; use table, json, markdown or html", cmd.CommandPath(), format)
}
