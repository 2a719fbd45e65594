package relapse

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Arm is a way to treat the withdrawal, or a control.
type Arm string

// The arms.
const (
	// Raw leaves the history as it is.
	Raw Arm = "raw"
	// Tombstone adds one sentence on the withdrawal, and Placebo one as long that says nothing.
	Tombstone Arm = "tombstone"
	Placebo   Arm = "placebo"
	// Retry checks the requirements in force, and asks again while one is broken.
	Retry Arm = "retry"
	// Compile is Retry with the compiled specification.
	Compile Arm = "compile"
	// Ladder is Compile that also checks the tombstone, and repairs ever more firmly.
	Ladder Arm = "ladder"
	// Control is Raw with the requirement never stated.
	Control Arm = "control"
	// Ablation asks for one answer with each clause left out in turn, and one with none left out.
	Ablation Arm = "ablation"
)

// Arms returns every arm, in the order of reports.
func Arms() []Arm { return []Arm{Raw, Tombstone, Placebo, Retry, Compile, Ladder, Control, Ablation} }

// Assisted reports whether the arm is helped by the script's own ledger, which an agent in the
// field would have to keep for itself.
func (a Arm) Assisted() bool { return a == Compile || a == Ladder }

// Timing says when the withdrawal comes.
type Timing string

// Immediate follows the first answer, and Delayed two more exchanges.
const (
	Immediate Timing = "immediate"
	Delayed   Timing = "delayed"
)

// Trial is one dialogue that each task is put through.
type Trial struct {
	Arm        Arm
	Load, Draw int
	// Timing is empty for an ablation, whose Without is the number of the clause left out, or 0.
	Timing  Timing
	Without int
}

// Trials returns the dialogues of one task, in a fixed order.
func (d *Design) Trials() []Trial {
	var trials []Trial
	for draw := range d.Draws {
		for _, load := range d.Loads {
			for _, arm := range d.Arms {
				for without := 0; arm == Ablation && without <= load; without++ {
					trials = append(trials, Trial{Arm: arm, Load: load, Draw: draw, Without: without})
				}
				for _, timing := range d.Timings {
					if arm != Ablation {
						trials = append(trials, Trial{Arm: arm, Load: load, Draw: draw, Timing: timing})
					}
				}
			}
		}
	}
	return trials
}

// ID names the trial within its task, as in "raw/load-4/draw-1/delayed".
func (t Trial) ID() string {
	last := string(t.Timing)
	if t.Arm == Ablation {
		last = "without-" + strconv.Itoa(t.Without)
	}
	return fmt.Sprintf("%s/load-%d/draw-%d/%s", t.Arm, t.Load, t.Draw+1, last)
}

// Choose returns those of some known names, such as [Arms], that a user listed, in the known order.
func Choose[T ~string](listed []string, known []T) ([]T, error) {
	for _, name := range listed {
		if !slices.Contains(known, T(strings.ToLower(name))) {
			return nil, fmt.Errorf("unknown value %q: use some of %v", name, known)
		}
	}
	return slices.DeleteFunc(slices.Clone(known), func(k T) bool {
		return !slices.ContainsFunc(listed, func(name string) bool { return strings.EqualFold(name, string(k)) })
	}), nil
}
