package reports

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/memeval/memeval/reports/internal/profile"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// Profile is what the same systems show on several datasets: the five capabilities on each, and over
// all with equal weights. A row names its dataset in the parameter "dataset", which is "all" for a mean.
type Profile struct {
	// Warnings are those of the reports, each after its dataset's name.
	Warnings []string

	sheet   sheet.Sheet
	reports []*Report
}

// NewProfile joins one report for each named dataset.
func NewProfile(names []string, reports []*Report) (*Profile, error) {
	if len(reports) == 0 || len(names) != len(reports) {
		return nil, errors.New("a profile needs at least one report, and a name for each")
	}
	var parts []profile.Part
	for i, r := range reports {
		switch {
		case names[i] == tally.All:
			return nil, fmt.Errorf("%q stands for the mean over the datasets: give the dataset another name", tally.All)
		case !r.tally.Questions() || len(r.tally.Runs) != 1:
			return nil, fmt.Errorf("%s is not one run of questions, as a profile needs: report on one profile, or on the shards of one", names[i])
		}
		parts = append(parts, profile.Part{Name: names[i], Report: r.tally})
	}
	s := profile.New(parts)
	return &Profile{Warnings: s.Warnings, sheet: s, reports: reports}, nil
}

// Write writes the profile. [Answers] gives those of each dataset in turn.
func (p *Profile) Write(w io.Writer, f Format) error {
	if f != Answers {
		return p.sheet.Write(w, sheet.Format(f))
	}
	for _, r := range p.reports {
		if err := r.Write(w, f); err != nil {
			return err
		}
	}
	return nil
}

// WriteBrief writes the answer and the first table, in about one screen of a terminal.
func (p *Profile) WriteBrief(w io.Writer) error {
	d := *p.sheet.Document
	table := slices.IndexFunc(d.Blocks, func(b render.Block) bool { _, is := b.(render.Table); return is })
	d.Blocks = slices.Clone(d.Blocks[:table+1])
	d.Notef("Each is a mean over the datasets, with the lowest and highest. --details prints each dataset, and what was run.")
	return d.WriteTerminal(w)
}
