package cli

import (
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/model"
)

// scoring holds the flags that say how replies are judged.
type scoring struct {
	cmd       *cobra.Command
	models    *models
	judges    *judges
	protocol  string
	bertScore bool
	verdicts  []string
	jobs      int
	progress  progress
}

func newScoring(cmd *cobra.Command, m *models) *scoring {
	s := &scoring{cmd: cmd, models: m, judges: newJudges(cmd, m)}
	f := cmd.Flags()
	f.StringVar(&s.protocol, "protocol", "", "score as a dataset's authors do: official, or a protocol by name, such as locomo")
	f.BoolVar(&s.bertScore, "bertscore", false, "add BERTScore (default: only for EvoEmo under its own protocol)")
	f.StringArrayVar(&s.verdicts, "verdicts", nil, "`file` of your own verdicts, which stand over the judge's (repeatable)")
	f.IntVar(&s.jobs, "jobs", 0, "calls under way at once (default: the number of processors, at least 4)")
	return s
}

func defaultJobs() int { return max(4, runtime.GOMAXPROCS(0)) }

// open opens the judge. The default one is only for a run in which questions are answered.
func (s *scoring) open(d *datasets.Dataset, answered bool) (o bench.Scoring, err error) {
	if s.jobs < 0 {
		return o, errors.New("--jobs must be 1 or more")
	}
	s.progress.w = s.models.cmd.ErrOrStderr()
	o = bench.Scoring{Jobs: s.jobs, Meter: &s.models.meter, Progress: s.progress.update}
	if o.Jobs == 0 {
		o.Jobs = defaultJobs()
	}
	if o.Scorer.Protocol, err = judge.ParseProtocol(s.protocol, d.Format); err != nil {
		return o, err
	}
	var defaults []string
	if answered {
		defaults = []string{judge.LocalName}
	}
	if o.Scorer.Judge, err = s.judges.open(o.Scorer.Protocol, defaults...); err != nil {
		return o, err
	}
	o.Approve = s.models.approval()
	d.Warnings = append(d.Warnings, s.judges.warnings...)
	s.judges.warnings = nil
	if len(s.verdicts) > 0 {
		if o.Scorer.Verdicts, err = judge.ReadVerdicts(s.verdicts...); err != nil {
			return o, err
		}
	}
	if _, n := notEnglish(d); n > 0 && len(o.Scorer.Models()) == 0 {
		warn(s.models.cmd, fmt.Sprintf("questions that are not in English: %d. The offline judges know only English; --judge takes a chat model that reads the language", n))
	}
	o.Scorer.Tokens, err = s.openBERTScore(o.Scorer.Protocol == judge.ESMemEval && d.Format == datasets.EvoEmo)
	return o, err
}

// warnOfChange says what the scores in a run folder rest on that the new ones will not, unless a flag asks for that.
func (s *scoring) warnOfChange(dir string, now judge.Scorer) {
	old, err := bench.Load(dir)
	if err != nil || s.models.meter.DryRun {
		return
	}
	if len(s.judges.names()) == 0 && old.Judge != now.Name() {
		warn(s.cmd, fmt.Sprintf("%s was judged by %s and is now judged by %s, so its scores may move; to keep a judge, name it with --judge", dir, old.Judge, now.Name()))
	}
	if old.Protocol != "" && !s.cmd.Flags().Changed("protocol") {
		warn(s.cmd, fmt.Sprintf("%s was scored under --protocol %s, and now is not", dir, old.Protocol))
	}
	if now.Verdicts == nil && slices.ContainsFunc(old.Scores, func(s bench.Score) bool { return s.Overruled }) {
		warn(s.cmd, dir+" held verdicts of your own, which the judge's now replace; --verdicts keeps them")
	}
}

// openBERTScore returns BERTScore's model if it is wanted. Its absence is an error only when it was
// asked for by name.
func (s *scoring) openBERTScore(official bool) (model.TokenEmbedder, error) {
	cmd := s.cmd
	if !s.bertScore && (!official || cmd.Flags().Changed("bertscore")) {
		return nil, nil
	}
	e, err := model.OpenTokenEmbedder(cmd.Context(), model.DefaultTokenEmbedder, model.DefaultTokenLayer, s.models.local())
	if errors.Is(err, model.ErrUnavailable) && !s.bertScore {
		warn(cmd, fmt.Sprintf("going on without BERTScore: %v", err))
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("--bertscore: %w", err)
	}
	return e, nil
}
