package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/each"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/judge/graph"
	"github.com/memeval/memeval/judge/graph/claim"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/reports"
)

type consistencyVerb struct {
	cmd    *cobra.Command
	models *models
	source *source
	format *formatFlag

	embedder, model, nli, protocol, thresholds, ratings, ratingKey string
	perSession                                                     bool
	worst, jobs, maxCertificates                                   int
	least                                                          float64
}

func newConsistencyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "consistency FILE...",
		Short: "Find where a bot contradicts itself, with two quotes as proof",
		Long: `Consistency scores conversations without gold answers, and certifies each contradiction and each
broken rule. FILE holds JSON lines of {"id", "messages": [{"role", "content"}]} or ShareGPT
records. It may also be a dataset, or the folder of a dialogue run.`,
		Example: `  memeval consistency chats.jsonl
  memeval consistency chats.jsonl --format html > consistency.html
  memeval consistency chats.jsonl --min 0.5 --max-certificates 0   # a check for CI`,
	}
	v := &consistencyVerb{cmd: cmd, models: newModels(cmd), source: newSource(cmd), format: newFormatFlag(cmd, "table, json, csv, markdown or html")}
	v.models.offerDryRun()
	f := cmd.Flags()
	f.Lookup("questions").Hidden = true
	f.StringVar(&v.embedder, "embedder", "", "embedding `model`, or none to compare words and load no model (default "+model.DefaultEmbedder+")")
	f.StringVar(&v.model, "model", "", "chat `model` that extracts the claims (default: offline rules)")
	f.StringVar(&v.nli, "nli", "", "inference `model` that finds reworded contradictions, or none for rules alone (default "+model.DefaultNLI+")")
	f.StringVar(&v.protocol, "protocol", "", "official: the detectors, thresholds and trend that SKG-Eval published")
	f.StringVar(&v.thresholds, "thresholds", "", "YAML `file` of thresholds, for another embedder")
	f.StringVar(&v.ratings, "ratings", "", "`file` of people's {\"id\", \"rating\"}, to correlate with the scores")
	f.StringVar(&v.ratingKey, "rating-key", "rating", "`key` of the rating, in that file or else in each conversation")
	f.BoolVar(&v.perSession, "per-session", false, "score each session of a dataset alone, not each user's whole history")
	f.IntVar(&v.worst, "worst", 0, "show the `N` worst conversations (default 10, or 50 in HTML)")
	f.IntVar(&v.jobs, "jobs", 4, "conversations under way at once")
	f.Float64Var(&v.least, "min", 0, "exit 1 if any conversation scores under this `value`")
	f.IntVar(&v.maxCertificates, "max-certificates", 0, "exit 1 if there are more than `N` certificates (default: any number)")
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		defer v.models.close()
		switch {
		case len(paths) == 0:
			return errors.New("give a FILE of conversations; see `memeval consistency --help`")
		case v.protocol != "" && v.protocol != "official":
			return fmt.Errorf("--protocol %s: the only one for consistency is official", v.protocol)
		case !(v.least >= 0 && v.least <= 1):
			return errors.New("--min is a score, from 0 to 1")
		case v.worst < 0 || v.maxCertificates < 0 || v.jobs < 1:
			return errors.New("--worst and --max-certificates cannot be negative, and --jobs must be 1 or more")
		case v.format.Format == reports.Answers:
			return errors.New("consistency has no answers format: use table, json, csv, markdown or html")
		}
		return v.run(paths)
	}
	return cmd
}

func (v *consistencyVerb) run(paths []string) error {
	transcripts, bad := v.read(paths)
	if len(transcripts) == 0 {
		return cmp.Or(bad, errors.New("there is no conversation to score"))
	}
	ratings, err := v.readRatings(transcripts)
	if err != nil {
		return errors.Join(bad, err)
	}
	report := reports.Consistency{Ratings: ratings, Worst: v.worst, Official: v.protocol != ""}
	scorer, err := v.scorer(&report)
	if err != nil {
		return errors.Join(bad, err)
	}
	turns := 0
	for _, t := range transcripts {
		turns += len(t.Turns)
	}
	if err := v.models.announceEach(turns); err != nil {
		return err
	}
	failed := v.score(scorer, transcripts, &report)
	if v.models.meter.DryRun {
		return errors.Join(bad, v.models.endDryRun(v.format.Format, failed))
	}
	if len(report.Chats) == 0 {
		return cmp.Or(errors.Join(bad, failed), errors.New(`no conversation has a reply to score: give the bot's messages the role "assistant"`))
	}
	warn(v.cmd, report.Warnings...)
	if bad != nil || failed != nil {
		report.Alert = "Some input could not be read or scored, and is missing from these figures: see the errors."
	}
	if line := report.Agreement(); line != "" && v.format.Format == reports.JSON {
		fmt.Fprintln(v.cmd.ErrOrStderr(), line)
	}
	return errors.Join(report.Write(v.cmd.OutOrStdout(), v.format.Format), v.check(report.Chats), bad, failed)
}

// scorer opens the models, and names them in the report.
func (v *consistencyVerb) scorer(report *reports.Consistency) (s graph.Scorer, err error) {
	s = graph.Scorer{Embedder: graph.Words{}, Extractor: claim.Rules{}, Thresholds: graph.Default()}
	calibratedFor := model.DefaultEmbedder
	if report.Official {
		s.Thresholds, calibratedFor = graph.Official(), "sentence-transformers/all-mpnet-base-v2"
	}
	if v.thresholds != "" {
		if s.Thresholds, err = s.Thresholds.With(v.thresholds); err != nil {
			return s, fmt.Errorf("--thresholds: %w", err)
		}
	}
	if s.NLI, err = v.inference(report, report.Official || s.Thresholds.Published); err != nil {
		return s, err
	}
	if v.model != "" {
		chat, err := v.models.chat("model", v.model)
		if err != nil {
			return s, err
		}
		s.Extractor = claim.Model{Chat: chat}
	}
	if name := cmp.Or(v.embedder, model.DefaultEmbedder); name != s.Embedder.Name() {
		switch e, err := v.models.embedder(v.cmd.Context(), name); {
		case errors.Is(err, model.ErrUnavailable) && v.embedder == "":
			report.Warnings = append(report.Warnings, fmt.Sprintf("going on with shared words in place of an embedder, which lowers every score: %v", err))
		case err != nil:
			return s, err
		default:
			if s.Embedder = e; v.thresholds == "" && model.Weights(name) != calibratedFor && name != remotePrefix+calibratedFor {
				report.Warnings = append(report.Warnings, fmt.Sprintf("the thresholds are for %s, not %s: give your own with --thresholds", calibratedFor, name))
			}
		}
	}
	report.Embedder, report.Extractor = s.Embedder.Name(), s.Extractor.Name()
	return s, nil
}

// inference opens the inference model, or returns nil if the rules are to work alone.
func (v *consistencyVerb) inference(report *reports.Consistency, official bool) (model.NLI, error) {
	// The model's answer is weighed with the embedder's cosines, and who asks for no embedder wants no download.
	unwanted := official || v.embedder == "none" || v.models.meter.DryRun
	switch {
	case v.nli == "none", v.nli == "" && unwanted:
		return nil, nil
	case official:
		return nil, errors.New("--nli is no part of the official protocol: leave out one of the two")
	}
	n, err := v.models.nli(v.cmd.Context(), cmp.Or(v.nli, model.DefaultNLI))
	if errors.Is(err, model.ErrUnavailable) && v.nli == "" {
		report.Warnings = append(report.Warnings, fmt.Sprintf("going on with rules alone, which miss most contradictions that are reworded: %v", err))
		return nil, nil
	} else if err == nil {
		report.NLI = n.Name()
	}
	return n, err
}

// score adds to the report each conversation that can be scored, and returns why the others cannot.
func (v *consistencyVerb) score(scorer graph.Scorer, transcripts []datasets.Transcript, report *reports.Consistency) error {
	results, bar := make([]graph.Result, len(transcripts)), &progress{w: v.cmd.ErrOrStderr()}
	bar.update("scoring", 0, len(transcripts))
	loop := each.Loop{Jobs: v.jobs, Progress: func(done, total int) { bar.update("scoring", done, total) }}
	errs, stopped := loop.Do(v.cmd.Context(), len(transcripts), func(ctx context.Context, i int) (err error) {
		results[i], err = scorer.Score(ctx, transcripts[i])
		return err
	})
	failed := []error{stopped}
	bar.clear()
	var silent []string
	for i, t := range transcripts {
		switch err := errs[i]; {
		case err == nil:
			report.Chats = append(report.Chats, reports.Chat{Result: results[i], Messages: t.Turns})
		case errors.Is(err, graph.ErrNoReply):
			silent = append(silent, t.ID)
		case stopped != nil && (errors.Is(err, stopped) || errors.Is(err, context.Canceled) || errors.Is(err, model.ErrFatal)):
		case !v.models.meter.DryRun || !errors.Is(err, judge.ErrUnreadable): // A dry run's replies are stand-ins.
			failed = append(failed, fmt.Errorf("conversation %s is not scored: %w", t.ID, err))
		}
	}
	if len(silent) > 0 {
		report.Warnings = append(report.Warnings, fmt.Sprintf("left out for having no reply by the assistant: %d of the conversations, the first of them %s", len(silent), silent[0]))
	}
	return errors.Join(failed...)
}

// check holds the conversations to --min and --max-certificates.
func (v *consistencyVerb) check(chats []reports.Chat) (found error) {
	low, certificates := 0, 0
	for _, c := range chats {
		if certificates += len(c.Certificates); c.Score < v.least {
			low++
		}
	}
	if low > 0 {
		worst := slices.MinFunc(chats, func(a, b reports.Chat) int { return cmp.Compare(a.Score, b.Score) })
		fmt.Fprintf(v.cmd.ErrOrStderr(), "under --min %g: %d of %d conversations; the lowest is %s at %g\n", v.least, low, len(chats), plainLines(worst.ID), worst.Score)
		found = errFound
	}
	if v.cmd.Flags().Changed("max-certificates") && certificates > v.maxCertificates {
		fmt.Fprintf(v.cmd.ErrOrStderr(), "certificates: %d, and --max-certificates allows %d\n", certificates, v.maxCertificates)
		found = errFound
	}
	return found
}
