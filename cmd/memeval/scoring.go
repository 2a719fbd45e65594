package main

import (
	"errors"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
)

// scoring holds the flags that say how replies are judged.
type scoring struct {
	models   *models
	protocol string
	jobs     int
	progress progress
}

func newScoring(cmd *cobra.Command, m *models) *scoring {
	s := &scoring{models: m}
	f := cmd.Flags()
	f.StringVar(&s.protocol, "protocol", "", "score as a dataset's authors do: official, locomo, longmemeval or es-memeval")
	f.IntVar(&s.jobs, "jobs", 0, "calls under way at once (default: the number of processors, at least 4)")
	return s
}

func (s *scoring) open(d *datasets.Dataset) (o bench.Scoring, err error) {
	if s.jobs < 0 {
		return o, errors.New("--jobs must be 1 or more")
	}
	s.progress.w = s.models.cmd.ErrOrStderr()
	o = bench.Scoring{Jobs: s.jobs, Meter: &s.models.meter, Progress: s.progress.update}
	if o.Jobs == 0 {
		o.Jobs = max(4, runtime.GOMAXPROCS(0))
	}
	o.Scorer.Protocol, err = judge.ParseProtocol(s.protocol, d.Format)
	return o, err
}
