package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/redact"
)

// source holds the flags that say how a dataset is read.
type source struct {
	options datasets.Options
	maps    []string
	// note hears of each guess that reading took, unless it is nil.
	note     func(guess string)
	redact   bool
	patterns []string
	// stored is the redaction of a run whose dataset is being read again.
	stored *datasets.Redaction
}

func newSource(cmd *cobra.Command) *source {
	s := &source{}
	f := cmd.Flags()
	f.StringVar(&s.options.Questions, "questions", "", "`file` of questions, when the dataset holds only conversations")
	f.DurationVar(&s.options.SessionGap, "session-gap", 0, "silence that starts a session in a log without session ids (default 1h)")
	f.IntVar(&s.options.Filler, "filler", 0, "`rounds` of other talk between a preference of PrefEval and its question (default 70)")
	s.offerLogFlags(cmd)
	s.offerRedaction(cmd)
	s.note = func(guess string) { fmt.Fprintln(cmd.ErrOrStderr(), "note:", plainLines(guess)) }
	return s
}

// offerLogFlags adds the flags that settle what a log leaves open.
func (s *source) offerLogFlags(cmd *cobra.Command) {
	f := cmd.Flags()
	f.StringArrayVar(&s.maps, "map", nil, "`FIELD=PATH` of a log's user, session, time, role, speaker, content, messages, input or output (repeatable)")
	f.StringVar(&s.options.DateOrder, "date-order", "", "dmy, mdy or ymd, for a file whose dates do not show which it uses")
	f.StringVar(&s.options.RowOrder, "row-order", "", "oldest-first or newest-first, for a log whose times do not show it")
	f.StringVar(&s.options.UserSpeaker, "user-speaker", "", "`names` of the speakers who are users, between commas; or first")
	f.BoolVar(&s.options.ExactIDs, "exact-ids", false, "keep apart users whose ids differ only in letter case")
}

// settled returns the options as the flags have set them.
func (s *source) settled() datasets.Options {
	opts := s.options
	opts.Map, opts.Redaction = cmp.Or(strings.Join(s.maps, "\n"), opts.Map), s.redaction()
	return opts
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
	d, err := datasets.Open(name, s.settled())
	for i := 0; err == nil && s.note != nil && i < len(d.Reading.Guesses); i++ {
		s.note(d.Reading.Guesses[i])
	}
	return d, err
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
