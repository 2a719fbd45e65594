package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/redact"
)

// source holds the flags that say how a dataset is read.
type source struct {
	options  datasets.Options
	redact   bool
	patterns []string
	// stored is the redaction of a run whose dataset is being read again.
	stored *datasets.Redaction
}

func newSource(cmd *cobra.Command) *source {
	s := &source{}
	f := cmd.Flags()
	f.StringVar(&s.options.Questions, "questions", "", "`file` of questions, when the dataset holds only conversations")
	f.StringVar(&s.options.DateOrder, "date-order", "", "dmy or mdy, for a file whose dates do not show which it uses")
	f.DurationVar(&s.options.SessionGap, "session-gap", 0, "silence that starts a session in a log without session ids (default 1h)")
	s.offerRedaction(cmd)
	return s
}

func (s *source) offerRedaction(cmd *cobra.Command) {
	f := cmd.Flags()
	f.BoolVar(&s.redact, "redact", false, "swap e-mail addresses, phone and card numbers and keys for placeholders")
	f.StringArrayVar(&s.patterns, "redact-pattern", nil, "`[KIND=]REGEXP` to redact as well (repeatable; implies --redact)")
}

func (s *source) redaction() *datasets.Redaction {
	switch {
	case s.stored != nil:
		return &datasets.Redaction{Patterns: s.patterns, Digest: s.stored.Digest}
	case s.redact || len(s.patterns) > 0:
		return &datasets.Redaction{Patterns: s.patterns}
	}
	return nil
}

// redactor returns nil if no redaction was asked for.
func (s *source) redactor() (*redact.Redactor, error) {
	if r := s.redaction(); r != nil {
		return redact.New(r.Patterns...)
	}
	return nil, nil
}

// open reads the dataset that a verb's optional argument names.
func (s *source) open(args []string) (*datasets.Dataset, error) {
	name := ""
	if len(args) > 0 {
		name = args[0]
	}
	s.options.Redaction = s.redaction()
	return datasets.Open(name, s.options)
}

// reopen reads the dataset of a stored run as the run read it. A run does not store the patterns
// that it was redacted with.
func reopen(m bench.Manifest, patterns ...string) (*datasets.Dataset, error) {
	if m.Relapse != nil {
		return m.Relapse.Dataset(), m.Relapse.Check()
	}
	if m.Dataset.Source == "" {
		return nil, errors.New("the run's dataset was not read from a file")
	}
	options := m.Dataset.Options
	if options.Redaction != nil && options.Redaction.Digest != "" {
		options.Redaction = &datasets.Redaction{Patterns: patterns, Digest: options.Redaction.Digest}
	}
	return datasets.Open(m.Dataset.Source, options)
}
