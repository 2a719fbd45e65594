package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge/repairs"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/reports"
	"github.com/memeval/memeval/reports/render"
	"github.com/memeval/memeval/reports/repairreport"
)

type repairVerb struct {
	cmd    *cobra.Command
	models *models
	source source
	format *formatFlag

	model, nli, labels, predictions, cases string
	score                                  bool
	jobs, worst, maxFailures               int
}

func newRepairCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "repair FILE...",
		Short: "Find corrections in transcripts, and score a resolver",
		Long: `Repair prints each correction with the words that it replaces, or the question to ask when that is unclear,
and each reply that goes on with a value which the user has corrected.

FILE is a log or an export, such as JSON lines of {"id", "messages"}. Turns count from 0. With
"labels" beside "messages", or --labels, the outcomes are scored. --format json prints the
outcomes, and with --score the figures.`,
		Example: `  memeval repair chats.jsonl --cases ignored.yaml
  memeval repair labelled.jsonl --score --model gpt-4o-mini
  memeval repair labelled.jsonl --predictions theirs.json`,
		Args: cobra.MinimumNArgs(1),
	}
	v := &repairVerb{cmd: cmd, models: newModels(cmd), format: newFormatFlag(cmd, "table, json, csv, markdown or html")}
	v.models.offerDryRun()
	v.source.offerLogFlags(cmd)
	v.source.offerRedaction(cmd)
	f := cmd.Flags()
	f.StringVar(&v.model, "model", "", "chat `model` that finds the corrections (default: rules, offline)")
	f.StringVar(&v.nli, "nli", "", "inference `model` that confirms corrections with a weak cue, such as "+model.DefaultNLI)
	f.StringVar(&v.cases, "cases", "", "YAML or JSON `file` to write a state-gate case to for each reply that ignores a correction")
	f.BoolVar(&v.score, "score", false, "print the scores in place of the outcomes")
	f.StringVar(&v.labels, "labels", "", "`file` of {\"id\", \"labels\"} to score against; implies --score")
	f.StringVar(&v.predictions, "predictions", "", "score another system's `file` of {\"id\", \"outcomes\"}; implies --score")
	f.IntVar(&v.worst, "worst", 10, "show `N` of the turns on which outcome and label differ")
	f.IntVar(&v.jobs, "jobs", 4, "conversations under way at once")
	f.IntVar(&v.maxFailures, "max-failures", 0, "failed conversations to allow before the exit status is 2")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		defer v.models.close()
		switch {
		case v.jobs < 1 || v.worst < 0:
			return errors.New("--jobs must be 1 or more, and --worst cannot be negative")
		case v.format.Format == reports.Answers:
			return errors.New("repair has no answers format: use table, json, csv, markdown or html")
		case v.cases != "" && v.predictions != "":
			return errors.New("--cases is for corrections that are found here: leave out --predictions")
		case slices.ContainsFunc(args, func(path string) bool { return sameFile(path, v.cases) }):
			return fmt.Errorf("%s would be overwritten: write the cases to another file", v.cases)
		case v.nli != "" && v.model+v.predictions != "":
			return errors.New("--nli confirms what the rules find: leave it out with --model or --predictions")
		case v.model != "" && v.predictions != "":
			return errors.New("give either --model, to find corrections, or --predictions, to score those found elsewhere")
		}
		v.score = v.score || v.labels != "" || v.predictions != ""
		return v.run(args)
	}
	return cmd
}

// run prints whatever could be read and resolved, and then reports what could not.
func (v *repairVerb) run(paths []string) error {
	redactor, err := v.source.redactor()
	if err != nil {
		return err
	}
	if redactor != nil && v.score {
		return errors.New("--redact does not go with scoring: labels and predictions quote the real text")
	}
	all, assumed, unread := readConversations(paths, v.source.settled())
	if len(all) == 0 {
		return errors.Join(unread, errors.New(`no conversation was read: give JSON lines of {"id", "messages": [{"role", "content"}]}`))
	}
	warnings, err := repairs.Label(v.labels, all)
	if err == nil && v.score && !slices.ContainsFunc(all, func(c *repairs.Conversation) bool { return c.Labelled }) {
		err = errors.New(`there is nothing to score against: put "labels" beside "messages", or give --labels with the same ids`)
	}
	if err != nil && v.score {
		return errors.Join(unread, err)
	} else if err != nil && redactor == nil {
		warnings = append(warnings, "the labels are not scored: "+err.Error())
	}
	scorable := err == nil && redactor == nil
	if redactor != nil {
		for _, c := range all {
			redactTranscript(&c.Transcript, redactor.Fresh())
		}
	}
	var more []string
	if v.predictions != "" {
		more, err = repairs.ReadPredictions(v.predictions, all)
	} else {
		more, err = v.resolve(all)
	}
	if v.models.meter.DryRun {
		return v.models.endDryRun(v.format.Format, err)
	}
	if err != nil && (v.predictions != "" || !slices.ContainsFunc(all, func(c *repairs.Conversation) bool { return len(c.Outcomes) > 0 })) {
		return errors.Join(unread, err)
	}
	warnings = slices.Concat(assumed, warnings, more)
	warn(v.cmd, warnings...)
	var failures []string
	for _, c := range all {
		if c.Error != "" {
			failures = append(failures, c.ID+": "+c.Error)
		}
	}
	err = cmp.Or(err, allowFailures(failures, v.maxFailures))
	return errors.Join(v.print(all, scorable, warnings), v.writeCases(all), unread, err)
}

func (v *repairVerb) writeCases(all []*repairs.Conversation) error {
	if v.cases == "" {
		return nil
	}
	var n int
	err := writeFile(v.cases, func(w io.Writer) (err error) {
		n, err = repairreport.WriteCases(w, all, strings.HasPrefix(strings.ToLower(filepath.Ext(v.cases)), ".json"))
		return err
	})
	if err == nil {
		fmt.Fprintf(v.cmd.ErrOrStderr(), "Wrote %s: cases %d. Play them with `memeval gate %[1]s --system SYSTEM`.\n", v.cases, n)
	}
	return err
}

func readConversations(paths []string, opts datasets.Options) (all []*repairs.Conversation, warnings []string, err error) {
	for _, path := range paths {
		for t, bad := range datasets.ReadLog(path, opts, func(text string) { warnings = append(warnings, text) }) {
			if err = errors.Join(err, bad); bad == nil {
				all = append(all, repairs.New(t))
			}
		}
	}
	return all, warnings, err
}

func (v *repairVerb) resolve(all []*repairs.Conversation) (warnings []string, err error) {
	var chat model.Chat
	if v.model != "" {
		if chat, err = v.models.chat("model", v.model); err != nil {
			return nil, err
		}
	}
	said := 0
	for _, c := range all {
		said += (len(c.Transcript.Turns) + 1) / 2 // The model reads the user's side.
	}
	if err := v.models.announceEach(said); err != nil {
		return nil, err
	}
	var nli model.NLI
	if v.nli != "" && v.nli != "none" {
		if nli, err = v.models.nli(v.cmd.Context(), v.nli); err != nil {
			return nil, err
		}
	}
	return repairs.Resolve(v.cmd.Context(), all, chat, nli, v.jobs)
}

func (v *repairVerb) print(all []*repairs.Conversation, scorable bool, warnings []string) error {
	out, format := v.cmd.OutOrStdout(), v.format.Format
	system := cmp.Or(v.model, "rules")
	if v.nli != "" && v.nli != "none" {
		system += " and " + v.nli
	}
	if v.predictions != "" {
		system = filepath.Base(v.predictions)
	}
	switch {
	case v.score:
		sheet := repairreport.Scores(system, all, v.worst)
		sheet.Warnings = warnings
		return sheet.Write(out, format)
	case format == reports.JSON:
		e := render.JSON(out)
		e.SetIndent("", "  ")
		e.SetEscapeHTML(false)
		return e.Encode(all)
	case format == reports.CSV:
		return repairreport.WriteCSV(out, all)
	}
	doc := repairreport.Outcomes(all).Document
	if scores := repairreport.Scores(system, all, v.worst); scorable && len(scores.Rows) > 0 {
		doc.Add(scores.Document.Blocks...)
	}
	return reports.Sheet{Document: doc, Warnings: warnings}.Write(out, format)
}
