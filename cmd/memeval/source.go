package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
)

// source holds the flags that say how a dataset is read.
type source struct{ options datasets.Options }

func newSource(cmd *cobra.Command) *source {
	s := &source{}
	f := cmd.Flags()
	f.StringVar(&s.options.Questions, "questions", "", "`file` of questions, when the dataset holds only conversations")
	f.StringVar(&s.options.DateOrder, "date-order", "", "dmy or mdy, for a file whose dates do not show which it uses")
	f.DurationVar(&s.options.SessionGap, "session-gap", 0, "silence that starts a session in a log without session ids (default 1h)")
	return s
}

// open reads the dataset that a verb's optional argument names.
func (s *source) open(args []string) (*datasets.Dataset, error) {
	name := ""
	if len(args) > 0 {
		name = args[0]
	}
	return datasets.Open(name, s.options)
}

// reopen reads the dataset of a stored run as the run read it.
func reopen(m bench.Manifest) (*datasets.Dataset, error) {
	if m.Dataset.Source == "" {
		return nil, errors.New("the run's dataset was not read from a file")
	}
	return datasets.Open(m.Dataset.Source, m.Dataset.Options)
}
