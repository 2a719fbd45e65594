package reports

import (
	"io"

	"github.com/memeval/memeval/reports/internal/regression"
	"github.com/memeval/memeval/reports/internal/sheet"
)

// Gate says what a run must meet. At least one of its fields is set.
type Gate struct {
	// Baseline is what the run must not be really worse than, in any capability or overall.
	Baseline *Baseline
	// MaxDrop, when set, is the most that a score may fall below the baseline's, noise or not, as a
	// share of its scale.
	MaxDrop    *float64
	Thresholds []Threshold
	// ShowText adds each flipped question's words, gold and reply to the verdict.
	ShowText bool
}

// Threshold is a Bound on the Metric of a Slice, on the scale of JSON rows. System limits it to one
// system, and Upper makes it a maximum.
type Threshold regression.Threshold

// ParseThreshold reads a minimum written as [SYSTEM:]SLICE.METRIC=X, such as all.accuracy=0.6.
func ParseThreshold(text string) (Threshold, error) {
	t, err := regression.ParseThreshold(text)
	return Threshold(t), err
}

// Baseline is a run reduced to ids and scores. It holds no conversation, question or reply, so it
// is fit to commit.
type Baseline regression.Baseline

// Baseline returns the report's scores, for a later run to be held against.
func (p *Report) Baseline() (*Baseline, error) {
	b, err := regression.BaselineOf(p.tally)
	return (*Baseline)(b), err
}

// ReadBaseline reads a file that [Baseline.Write] wrote.
func ReadBaseline(path string) (*Baseline, error) {
	b, err := regression.ReadBaseline(path)
	return (*Baseline)(b), err
}

// Write writes the baseline as JSON with a line for each question, so that a diff shows what moved.
func (b *Baseline) Write(w io.Writer) error { return (*regression.Baseline)(b).Write(w) }

// Verdict is what the regression check found. Its Warnings say what could not be compared.
type Verdict regression.Verdict

// Check is the regression check. It returns an error, and not a pass, when it could not fail: when
// nothing can be paired with the baseline, or the suite is too small for the test and there is no
// plain bound.
func (p *Report) Check(g Gate) (*Verdict, error) {
	gate := regression.Gate{Baseline: (*regression.Baseline)(g.Baseline), MaxDrop: g.MaxDrop, ShowText: g.ShowText}
	for _, t := range g.Thresholds {
		gate.Thresholds = append(gate.Thresholds, regression.Threshold(t))
	}
	write := func(w io.Writer, f sheet.Format) error { return p.Write(w, Format(f)) }
	v, err := regression.Check(p.tally, regression.Full{Write: write, Extra: p.extra}, gate)
	return (*Verdict)(v), err
}

// Passed reports whether no check failed.
func (v *Verdict) Passed() bool { return (*regression.Verdict)(v).Passed() }

// Findings says in a line each what failed.
func (v *Verdict) Findings() []string { return (*regression.Verdict)(v).Findings() }

// Write writes the verdict. JSON has it under "gate", beside all that the report has; CSV and
// answers are the report's own.
func (v *Verdict) Write(w io.Writer, f Format) error {
	return (*regression.Verdict)(v).Write(w, sheet.Format(f))
}

// WriteJUnit writes a test suite for each system, with a case for each check.
func (v *Verdict) WriteJUnit(w io.Writer) error { return (*regression.Verdict)(v).WriteJUnit(w) }
