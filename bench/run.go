package bench

import (
	"context"
	"errors"
	"runtime"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/judge/relapse"
	"github.com/memeval/memeval/model"
)

// Options describes a run. Dataset and Systems are required.
type Options struct {
	Dataset *datasets.Dataset
	Systems []agent.System
	// Task is what the systems are asked to do. The zero value is TaskQA.
	Task Task
	// Simulator plays the user in TaskDialogue, for Rounds rounds. Zero is DefaultRounds.
	Simulator model.Chat
	Rounds    int
	// Cells are the settings to play. Each system gets the parameters that it declares, and its
	// own defaults for the rest. A parameter that differs between cells must be honoured by all.
	Cells []agent.Params
	// Reader answers for the systems that only retrieve, and for the ceiling. Nil is reader.Rules.
	Reader reader.Reader
	// Ceiling adds an arm that hands Reader the gold evidence.
	Ceiling       bool
	RetrievalOnly bool
	// FirstPerson puts each question as its user would, where the dataset has that form.
	FirstPerson bool
	// Relapse is the design that TaskRelapse plays. Dataset is then the design's own.
	Relapse *relapse.Design
	// ByLength has reports show each checkpoint apart, and test for decay.
	ByLength bool
	// Limit, when above zero, takes a sample of that many items, drawn by Seed and stratified by
	// capability.
	Limit int
	Seed  int64
	// Only, when set, holds the ids of the only items to ask.
	Only []string
	// Occasion goes into the manifest. A new run folder fills in Started.
	Occasion Occasion
	// Repeats is how often everything is played, each time from a fresh ingestion. Zero is once.
	Repeats int
	Shard   Shard
	// Settings go into the manifest: a run does not resume under other ones.
	Settings map[string]string
	// Out is the run folder. A run that is there already goes on where it stopped. With no
	// folder nothing is stored.
	Out string
	// Before, when set, is called first for each system, with the first of its settings. A resumed
	// run skips it for a system that has begun. An error from it ends the run, and the folder is left as it was.
	Before func(ctx context.Context, system agent.System, params agent.Params) error
	// Delegate, when set, has the missing replies played elsewhere, by a Player for each machine.
	// The run is planned, stored and scored here as any other. Its error stops the run as a fatal one does.
	Delegate func(context.Context, *Handout) error

	Scoring
}

// Scoring is what playing and scoring share, and all that scoring a stored run needs.
type Scoring struct {
	Scorer judge.Scorer
	// RunTests, when set, is given generated code followed by its tests, and says whether they pass.
	// Nothing generated is executed without it.
	RunTests func(ctx context.Context, program string) (bool, error)
	// Jobs bounds the calls that are under way at once. Zero is the number of processors.
	Jobs int
	// Meter, when set, is what the run's models and systems are charged to. What it counts is
	// stored with the run. In its dry run, a run folder is read and never written.
	Meter *model.Meter
	// Approve, when set, is told what is left to do before any of it is done. An error from it ends the run.
	Approve func(Workload) error
	// Progress, when set, is told after each step of a phase. Calls do not overlap.
	Progress func(phase string, done, total int)
}

func (s Scoring) jobs() int {
	if s.Jobs > 0 {
		return s.Jobs
	}
	return runtime.GOMAXPROCS(0)
}

// Run plays a dataset to each system, records the replies and scores them.
//
// A call that fails is recorded as failed and the run goes on. When the run cannot go on, because
// of model.ErrFatal or a full disk, Run returns the error together with the results so far. When
// ctx ends it returns no results, and the same options go on from the same point.
func Run(ctx context.Context, o Options) (*Results, error) {
	p, err := newPlan(o)
	if err != nil {
		return nil, err
	}
	if o.Dataset, err = p.voiced(o.Dataset); err != nil {
		return nil, err
	}
	if err := p.before(ctx, o); err != nil {
		return nil, err
	}
	playAll := play
	if o.Delegate != nil {
		playAll = delegate
	}
	return withFolder(o.Out, p.Manifest, o.Meter, func(f *folder) (*Results, error) {
		warnings, stopped := playAll(ctx, p, f, o)
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		results, err := score(ctx, p.Manifest, o.Dataset, f, o.Scoring)
		if results != nil {
			results.Warnings = slices.Concat(results.Warnings, p.warnings, warnings)
		}
		return results, errors.Join(stopped, err)
	})
}

// Rescore scores a stored run again, with no call to any system, and stores the new scores. The
// dataset may have other labels than it had, but a reply whose question or history has changed
// counts as failed.
func Rescore(ctx context.Context, dir string, d *datasets.Dataset, s Scoring) (*Results, error) {
	m, err := ReadManifest(dir)
	if err != nil {
		return nil, err
	}
	if err := s.approveVerdicts(m, d); err != nil {
		return nil, err
	}
	return withFolder(dir, m, s.Meter, func(f *folder) (*Results, error) { return score(ctx, m, d, f, s) })
}

// withFolder holds a run folder during some work, and stores whatever results come of that.
func withFolder(dir string, m Manifest, meter *model.Meter, work func(*folder) (*Results, error)) (*Results, error) {
	f, err := startFolder(dir, m, meter)
	if err != nil {
		return nil, err
	}
	results, err := work(f)
	if results != nil {
		results.Manifest.Occasion = f.occasion
		err = errors.Join(err, f.save(results))
	}
	return results, errors.Join(err, f.close())
}
