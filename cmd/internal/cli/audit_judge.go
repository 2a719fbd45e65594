package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/judge/audit"
	"github.com/memeval/memeval/reports"
)

// sampleToLabel is about half an hour of labelling, and bounds kappa to within 0.15 or so.
const sampleToLabel = 100

type auditVerb struct {
	cmd    *cobra.Command
	source *source
	judges *judges
	format *formatFlag

	dataset, protocol, label, half, export, out string
	limit, worst, jobs, maxFailures             int
	seed                                        int64
	f1, minKappa, maxFalseAccepts               float64
}

func newAuditJudgeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "audit-judge [FILE]",
		Short: "Measure a judge against labelled answers",
		Long: `Audit-judge gives a judge's kappa, false accepts and false rejects, and its worst cases.

FILE holds rows of {"question", "gold", "hypothesis", "correct"}, with an optional "kind". With no
FILE, errors and harmless rewordings are planted in the golds of --dataset.`,
		Example: `  memeval audit-judge --judge gpt-4o-mini --limit 200
  memeval audit-judge --export runs/first --out labels.csv   # fill in the first column, and then:
  memeval audit-judge labels.csv`,
		Args: cobra.MaximumNArgs(1),
	}
	m := newModels(cmd)
	a := &auditVerb{cmd: cmd, source: newSource(cmd), judges: newJudges(cmd, m), format: newFormatFlag(cmd, "table, json, csv, markdown or html")}
	m.offerDryRun()
	f := cmd.Flags()
	f.StringVar(&a.dataset, "dataset", "", "`dataset` to plant errors in (default: the built-in one), or that FILE's question ids refer to")
	f.StringVar(&a.protocol, "protocol", "", "whose rules a model judge follows: official, locomo, longmemeval or es-memeval")
	f.StringVar(&a.label, "label", "correct", "`key` of FILE that says whether an answer is right")
	f.StringVar(&a.half, "half", "", "keep the development or the held-out half of the questions")
	f.IntVar(&a.limit, "limit", 0, "take a seeded sample of `N` answers (default: all, or 100 to export)")
	f.Int64Var(&a.seed, "seed", 1, "seed of the sample and of the planted answers")
	f.IntVar(&a.worst, "worst", 6, "show `N` of the cases on which judge and label differ")
	f.IntVar(&a.jobs, "jobs", 4, "calls under way at once")
	f.Float64Var(&a.f1, "f1", 0, "also measure token F1 as a judge that accepts from this `value`")
	f.Float64Var(&a.minKappa, "min-kappa", 0, "exit 1 if kappa is under this `value`")
	f.Float64Var(&a.maxFalseAccepts, "max-false-accepts", 1, "exit 1 if more than this `share` of any kind of wrong answer is accepted")
	f.IntVar(&a.maxFailures, "max-failures", 0, "missing verdicts to allow before the exit status is 2")
	f.StringVar(&a.export, "export", "", "write a sample of this `run`'s answers to label, and measure nothing")
	f.StringVar(&a.out, "out", "", "new .csv or .jsonl `file` for --export (default: JSON lines on standard output)")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		defer m.close()
		switch {
		case a.limit < 0 || a.worst < 0 || a.jobs < 1:
			return errors.New("--limit and --worst cannot be negative, and --jobs must be 1 or more")
		case a.half != "" && a.half != "development" && a.half != "held-out":
			return fmt.Errorf("--half %s: use development or held-out", a.half)
		case a.f1 < 0 || a.f1 > 1 || a.maxFalseAccepts < 0 || a.maxFalseAccepts > 1:
			return errors.New("--f1 and --max-false-accepts run from 0 to 1: write 3% as 0.03")
		case a.format.Format == reports.Answers:
			return errors.New("an audit has no answers format: use table, json, csv, markdown or html")
		case a.export == "" && a.out != "", a.export != "" && len(args) > 0:
			return errors.New("give either --export RUN with an optional --out, or a FILE of labels")
		case a.export != "" && m.meter.DryRun:
			return errors.New("--export makes no paid call, so it has no dry run")
		case a.export != "":
			return a.exportSample()
		}
		return a.measure(args)
	}
	return cmd
}

func (a *auditVerb) measure(args []string) error {
	var d *datasets.Dataset
	var err error
	format := datasets.Suite
	if a.dataset != "" || len(args) == 0 {
		if d, err = a.source.open([]string{a.dataset}); err != nil {
			return err
		}
		format = d.Format
	}
	protocol, err := judge.ParseProtocol(a.protocol, format)
	if err != nil {
		return err
	}
	examples, source, warnings, err := a.examples(args, d)
	if err != nil {
		return err
	}
	j, err := a.judges.open(protocol, judge.LocalName)
	if err != nil {
		return err
	}
	if j == nil {
		j = judge.Rules{}
	}
	measured := []judge.Judge{j}
	if a.f1 > 0 {
		measured = append(measured, audit.Threshold(a.f1))
	}
	if err := a.judges.models.announceEach(len(examples)); err != nil {
		return err
	}
	var results []audit.Result
	for _, j := range measured {
		more, err := audit.Run(a.cmd.Context(), j, examples, a.jobs)
		if err != nil {
			return err
		}
		results = append(results, more...)
	}
	if m := a.judges.models; m.meter.DryRun {
		return m.endDryRun(a.format.Format, nil)
	}
	sheet := reports.Audit(source, results, a.worst)
	sheet.Warnings = slices.Concat(a.judges.warnings, warnings, sheet.Warnings)
	warn(a.cmd, sheet.Warnings...)
	return errors.Join(sheet.Write(a.cmd.OutOrStdout(), a.format.Format), a.check(results[0]))
}

// examples returns the labelled answers that the flags select, and says where they come from.
func (a *auditVerb) examples(args []string, d *datasets.Dataset) (examples []audit.Example, source string, warnings []string, err error) {
	if len(args) == 0 {
		examples, source = audit.Plant(d, a.seed), fmt.Sprintf("planted in %s (sha256 %.12s) with seed %d", d.Name, d.Hash, a.seed)
	} else if examples, warnings, err = audit.Read(args[0], audit.ReadOptions{Label: a.label, Dataset: d}); err != nil {
		return nil, "", nil, err
	} else {
		source = fmt.Sprintf("%q in %s", a.label, filepath.Base(args[0]))
	}
	if a.half != "" {
		examples = slices.DeleteFunc(examples, func(e audit.Example) bool { return e.HeldOut() != (a.half == "held-out") })
		source += ", " + a.half + " half"
	}
	if a.limit > 0 && a.limit < len(examples) {
		rand.New(rand.NewPCG(uint64(a.seed), 0)).Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		examples, source = examples[:a.limit], fmt.Sprintf("%s, a sample of %d", source, a.limit)
	}
	if len(examples) == 0 {
		err = fmt.Errorf("there is no answer to judge (%s): give a file of labels, or a dataset with questions", source)
	}
	return examples, source, warnings, err
}

// check holds the judge to the thresholds. One that there is no figure for is refused, not passed.
func (a *auditVerb) check(r audit.Result) error {
	all, flags := r.Figures(""), a.cmd.Flags()
	switch {
	case all.Unscored > a.maxFailures:
		first := r.Outcomes[slices.IndexFunc(r.Outcomes, func(o audit.Outcome) bool { return o.Err != nil })].Err
		return fmt.Errorf("%w: %d, and --max-failures allows %d\nthe first was: %w", errFailedCalls, all.Unscored, a.maxFailures, first)
	case flags.Changed("min-kappa") && !all.Kappa.Known():
		return errors.New("--min-kappa needs answers labelled right and answers labelled wrong")
	case flags.Changed("max-false-accepts") && !all.FalseAccepts.Known():
		return errors.New("--max-false-accepts needs answers labelled wrong")
	}
	var found error
	if flags.Changed("min-kappa") && all.Kappa.Value < a.minKappa {
		fmt.Fprintf(a.cmd.ErrOrStderr(), "kappa is %.3f, under --min-kappa %g\n", all.Kappa.Value, a.minKappa)
		found = errFound
	}
	for _, kind := range append([]string{""}, r.Kinds()...) {
		if rate := r.Figures(kind).FalseAccepts.Value; rate > a.maxFalseAccepts {
			fmt.Fprintf(a.cmd.ErrOrStderr(), "false accepts (%s) are %.3f, over --max-false-accepts %g\n", plainLines(cmp.Or(kind, "all")), rate, a.maxFalseAccepts)
			found = errFound
		}
	}
	return found
}

func (a *auditVerb) exportSample() error {
	run, err := bench.Load(a.export)
	if err != nil {
		return err
	}
	var d *datasets.Dataset
	if a.dataset != "" {
		d, err = a.source.open([]string{a.dataset})
	} else if d, err = reopen(run.Manifest); err != nil {
		err = fmt.Errorf("%w\nif the run's dataset has moved, name it with --dataset", err)
	}
	if err != nil {
		return err
	}
	var sample bytes.Buffer
	asCSV := strings.EqualFold(filepath.Ext(a.out), ".csv") || a.format.Format == reports.CSV
	n, err := reports.WriteLabelSample(&sample, run, d, cmp.Or(a.limit, sampleToLabel), a.seed, asCSV)
	if err != nil {
		return err
	}
	if a.out == "" {
		_, err = sample.WriteTo(a.cmd.OutOrStdout())
		return err
	}
	file, err := os.OpenFile(a.out, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, os.ErrExist) {
		return fmt.Errorf("%s exists and may hold labels: choose another --out", a.out)
	} else if err != nil {
		return err
	}
	_, err = sample.WriteTo(file)
	if err = errors.Join(err, file.Close()); err == nil {
		fmt.Fprintf(a.cmd.ErrOrStderr(), "Wrote %d answers. Put true or false under \"correct\", and then run: memeval audit-judge %s\n", n, a.out)
	}
	return err
}
