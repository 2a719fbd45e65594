package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/reports"
)

func newScoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "score RUN | DATASET --predictions FILE",
		Short: "Score a stored run again, or score answers made elsewhere",
		Long: `Score holds recorded replies against the gold, and calls no system.

Given a run folder, it replaces the scores there. Given a dataset and --predictions, it reads JSON
lines of {"question_id", "hypothesis"} and scores the questions that are present.`,
		Example: `  memeval score runs/first --judge gpt-4o-mini
  memeval score runs/first --dataset corrected.yaml
  memeval score locomo10.json --predictions answers.jsonl --protocol official`,
		Args: cobra.ExactArgs(1),
	}
	m := newModels(cmd)
	s := &scoreVerb{source: newSource(cmd), scoring: newScoring(cmd, m)}
	out := newOutput(cmd)
	m.offerDryRun()
	cmd.Flags().StringVar(&s.predictions, "predictions", "", "`file` of answers to DATASET's questions")
	cmd.Flags().StringVar(&s.dataset, "dataset", "", "`file` to take a run's labels from, if they have moved or been corrected")
	cmd.Flags().StringVar(&s.out, "out", "", "`folder` in which to store predictions as a run")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		defer m.close()
		if s.predictions == "" && len(profiled(args[0])) > 0 {
			return s.profile(cmd, args[0], out)
		}
		score := s.run
		if s.predictions != "" {
			score = s.answers
		}
		d, results, err := score(cmd, args[0])
		s.scoring.progress.clear()
		if m.meter.DryRun {
			return m.endDryRun(out.format.Format, err)
		}
		if results == nil {
			return err
		}
		return errors.Join(err, out.write(reports.Options{Dataset: d}, s.out, results))
	}
	return cmd
}

type scoreVerb struct {
	source                    *source
	scoring                   *scoring
	predictions, dataset, out string
}

func (s *scoreVerb) run(cmd *cobra.Command, dir string) (*datasets.Dataset, *bench.Results, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, nil, fmt.Errorf("%s is not a run folder: to score answers to a dataset, add --predictions FILE", dir)
	}
	if s.out != "" {
		return nil, nil, errors.New("--out goes with --predictions: a run is scored in its own folder")
	}
	s.out = dir
	m, err := bench.ReadManifest(dir)
	if err != nil {
		return nil, nil, err
	}
	var d *datasets.Dataset
	if s.dataset != "" {
		s.source.stored = m.Dataset.Options.Redaction
		d, err = s.source.open([]string{s.dataset})
	} else if d, err = reopen(m, s.source.patterns...); err != nil {
		err = fmt.Errorf("%w\nif the run's dataset has moved, name it with --dataset", err)
	}
	if err != nil {
		return nil, nil, err
	}
	scoring, err := s.scoring.open(d, m.Task == bench.TaskQA && !m.RetrievalOnly)
	if err != nil {
		return nil, nil, err
	}
	s.scoring.warnOfChange(dir, scoring.Scorer)
	results, err := bench.Rescore(cmd.Context(), dir, d, scoring)
	return d, results, err
}

func (s *scoreVerb) answers(cmd *cobra.Command, dataset string) (*datasets.Dataset, *bench.Results, error) {
	if s.dataset != "" {
		return nil, nil, errors.New("--dataset goes with a run folder: with --predictions, the argument is the dataset")
	}
	if s.source.redaction() != nil {
		return nil, nil, errors.New("--redact does not go with --predictions: answers made elsewhere hold the real values, and would not match the gold")
	}
	d, err := s.source.open([]string{dataset})
	if err != nil {
		return nil, nil, err
	}
	predictions, err := datasets.ReadPredictions(s.predictions, func(text string) { d.Warnings = append(d.Warnings, text) })
	if err != nil {
		return nil, nil, err
	}
	scoring, err := s.scoring.open(d, true)
	if err != nil {
		return nil, nil, err
	}
	results, err := bench.Import(cmd.Context(), s.out, d, predictions, scoring)
	if err != nil {
		err = fmt.Errorf("%s: %w", s.predictions, err)
	}
	return d, results, err
}
