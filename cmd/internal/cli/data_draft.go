package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/datasets/generate"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/reports"
)

type draftVerb struct {
	cmd                                   *cobra.Command
	source                                *source
	life                                  *lifeFlags
	models                                *models
	drafter                               generate.Drafter
	seed                                  int64
	model, embedder, out, sheet, reviewed string
}

func newDataDraftCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "draft LOGS",
		Short: "Make a suite from transcripts that have no questions",
		Long: `Draft turns chat logs into a suite.

With no model, it weaves generated facts and their changes into the transcripts, on topics that these
never touch, so that they do not contradict a gold. With --model, it drafts questions on the transcripts'
own content, each with verified quotes; review those with --sheet and --reviewed.`,
		Example: `  memeval data draft chats.csv --out suite.yaml
  memeval data draft chats.csv --model gpt-4o --out suite.yaml --sheet review.csv
  memeval data draft suite.yaml --reviewed review.csv --out reviewed.yaml`,
		Args: cobra.ExactArgs(1),
	}
	v := &draftVerb{cmd: cmd, source: newSource(cmd), life: newLifeFlags(cmd), models: newModels(cmd)}
	f := cmd.Flags()
	f.Int64Var(&v.seed, "seed", 1, "seed of the woven facts")
	f.StringVar(&v.model, "model", "", "chat model that drafts questions on the transcripts' own content")
	f.StringVar(&v.embedder, "embedder", model.DefaultEmbedder, "embedding `model` that finds the transcripts' topics, or none to go by words alone")
	f.IntVar(&v.drafter.Window, "window", generate.DefaultWindow, "tokens of history that the model reads at once")
	f.IntVar(&v.drafter.Jobs, "jobs", 4, "calls to the model under way at once")
	f.StringVar(&v.out, "out", "", "`file` to write, as YAML or JSON by its ending (default: JSON on standard output)")
	f.StringVar(&v.sheet, "sheet", "", "CSV `file` to write the questions to, for review")
	f.StringVar(&v.reviewed, "reviewed", "", "reviewed sheet to apply to the suite that LOGS names")
	v.models.offerDryRun()
	cmd.MarkFlagsMutuallyExclusive("model", "reviewed")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		defer v.models.close()
		return v.run(args[0])
	}
	return cmd
}

// checkFlags refuses flags that this way of drafting would ignore, and files that would be lost.
func (v *draftVerb) checkFlags(logs string) error {
	if v.out != "" && filepath.Clean(v.out) == filepath.Clean(v.sheet) {
		return errors.New("--out and --sheet name the same file: give each its own")
	}
	for _, path := range []string{v.out, v.sheet} {
		if v.reviewed == "" && sameFile(logs, path) || sameFile(v.reviewed, path) {
			return fmt.Errorf("%s would be overwritten: write to another file", path)
		}
	}
	if v.model == "" {
		if err := refuseFlags(v.cmd, "is for drafting with --model", "window", "jobs"); err != nil {
			return err
		}
	}
	if v.drafter.Window < 1 {
		return errors.New("--window must be 1 or more")
	}
	if v.model+v.reviewed == "" {
		return nil
	}
	return refuseFlags(v.cmd, "is for woven facts, and --model and --reviewed weave none", "world", "change-rate", "distraction-rate", "wording", "embedder", "seed")
}

func (v *draftVerb) run(logs string) error {
	if err := v.checkFlags(logs); err != nil {
		return err
	}
	d, err := v.source.open([]string{logs})
	if err != nil {
		return err
	}
	warn(v.cmd, d.Warnings...)
	users, err := allUsers(d)
	if err != nil {
		return err
	}
	if d.Questions > 0 && v.reviewed == "" {
		warn(v.cmd, fmt.Sprintf("the %d questions that %s has already are left out of the draft", d.Questions, logs))
	}
	origin := d.Origin
	switch {
	case v.reviewed != "":
		users, err = datasets.Review(users, v.reviewed)
	case v.model != "":
		origin, err = generate.DraftedOrigin, v.ask(users)
	default:
		origin, err = v.life.wording.Mark(generate.WovenOrigin), v.weave(users)
	}
	if v.models.meter.DryRun {
		return v.models.endDryRun(reports.Table, err)
	}
	if err == nil && v.sheet != "" {
		err = writeFile(v.sheet, func(w io.Writer) error { return reports.WriteReviewSheet(w, users) })
	}
	if err != nil {
		return err
	}
	return writeSuite(v.cmd, v.out, origin, users)
}

func sameFile(a, b string) bool {
	x, errA := os.Stat(a)
	y, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(x, y)
}

func (v *draftVerb) weave(users []*datasets.User) error {
	worlds, err := v.life.openWorlds()
	if err != nil {
		return err
	}
	if len(worlds) == 0 {
		worlds = append(worlds, nil)
	}
	weaver := generate.Weaver{Rates: v.life.rates, Seed: v.seed, Wording: v.life.wording}
	if v.embedder != "none" {
		weaver.Embedder, err = v.models.embedder(v.cmd.Context(), v.embedder)
	}
	if errors.Is(err, model.ErrUnavailable) && !v.cmd.Flags().Changed("embedder") {
		warn(v.cmd, fmt.Sprintf("finding the transcripts' topics by words alone, so a woven fact may contradict one that is put in other words: %v", err))
	} else if err != nil {
		return err
	}
	bar := progress{w: v.cmd.ErrOrStderr()}
	defer bar.clear()
	for i, u := range users {
		bar.update("weaving", i, len(users))
		weaver.World = worlds[i%len(worlds)]
		if users[i], err = weaver.Weave(v.cmd.Context(), u); err != nil {
			return err
		}
	}
	asked := map[datasets.Capability]bool{}
	for _, u := range users {
		for _, q := range u.Questions {
			asked[q.Capability] = true
		}
	}
	for _, c := range []datasets.Capability{datasets.ConflictDetection, datasets.TemporalReasoning} {
		if !asked[c] {
			warn(v.cmd, fmt.Sprintf("the suite has no %s questions: they need facts that change between a user's dated sessions, so give longer histories or raise --change-rate", c))
		}
	}
	return nil
}

func (v *draftVerb) ask(users []*datasets.User) (err error) {
	if v.drafter.Model, err = v.models.chat("model", v.model); err != nil {
		return err
	}
	windows := 0
	for _, u := range users {
		windows += v.drafter.Windows(u)
	}
	if err := v.models.announceEach(windows); err != nil {
		return err
	}
	bar := progress{w: v.cmd.ErrOrStderr()}
	defer bar.clear()
	kept := 0
	for i, u := range users {
		bar.update("drafting", i, len(users))
		if users[i], err = v.drafter.Draft(v.cmd.Context(), u); err != nil {
			return err
		}
		kept += len(users[i].Questions)
	}
	if v.models.meter.DryRun {
		warn(v.cmd, "the calls that check each unanswerable draft depend on the replies, and are not counted")
		return nil
	}
	if rejected, unreadable := v.drafter.Counts(); rejected+unreadable > 0 {
		warn(v.cmd, fmt.Sprintf("drafts that failed a check and were dropped: %d; replies that were not readable: %d", rejected, unreadable))
	}
	if kept == 0 {
		return errors.New("the model drafted no question that passed the checks: try a stronger model, or leave out --model to weave facts in")
	}
	return nil
}
