// Package check owns the probes that try a system in seconds, before a run is paid for.
package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/model"
)

// Status is how a probe ended.
type Status string

// The statuses. Warn is a limit of the system that a report will show. Skip is a probe that does
// not apply, or that an earlier failure left no way to make.
const (
	Pass Status = "pass"
	Warn Status = "warn"
	Fail Status = "fail"
	Skip Status = "skip"
)

// The probes, in the order of a Report.
const (
	WriteRead  = "write-then-read"
	Across     = "across-conversations"
	Isolation  = "isolation"
	Timestamps = "timestamps"
	K          = "k"
	SourceIDs  = "source-ids"
	NoTeaching = "asking-does-not-teach"
	CleanUp    = "clean-up"
)

// Finding is the outcome of one probe.
type Finding struct {
	Probe   string `json:"probe"`
	Status  Status `json:"status"`
	Summary string `json:"summary"`
	// Sent, Got and Change are set unless the probe passed or was skipped.
	Sent   string `json:"sent,omitempty"`
	Got    string `json:"got,omitempty"`
	Change string `json:"change,omitempty"`
	// Blocks says that a run would give false figures. A run copes with the other failures.
	Blocks bool `json:"blocks,omitempty"`
}

// String returns the finding on one line, or on four when there is something to change.
func (f Finding) String() string {
	text := f.Probe + ": " + f.Summary
	if f.Change == "" {
		return text
	}
	return fmt.Sprintf("%s\n  sent:   %s\n  got:    %s\n  change: %s", text, f.Sent, strings.ReplaceAll(f.Got, "\n", "\n          "), f.Change)
}

// Report is what the probes found.
type Report struct {
	System   agent.Info `json:"system"`
	Findings []Finding  `json:"findings"`
	// Usage is what the system says that the probes cost.
	Usage model.Usage `json:"usage"`
}

// Failed reports whether any probe failed.
func (r Report) Failed() bool {
	return slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Status == Fail })
}

// Run probes a system with two made-up users, and deletes them. The params are set over the
// system's defaults. It returns an error only when ctx ends or a call wraps model.ErrFatal.
func Run(ctx context.Context, system agent.System, params agent.Params) (Report, error) {
	t := newTrial(system, params)
	defer t.tidy(ctx)
	report := Report{System: t.info}
	// lacking is the failed probe without which the later ones cannot be made.
	lacking := ""
	for _, p := range []struct {
		name  string
		probe func(context.Context) Finding
	}{
		{WriteRead, t.writeRead}, {Across, t.across}, {Isolation, t.isolation}, {Timestamps, t.timestamps}, {K, t.k},
		{SourceIDs, t.sourceIDs}, {NoTeaching, t.noTeaching}, {CleanUp, t.cleanUp},
	} {
		f := Finding{Status: Skip, Summary: "needs " + lacking + " to pass"}
		if lacking == "" {
			f = p.probe(ctx)
		}
		if f.Status == Fail && (p.name == WriteRead || p.name == Across) {
			lacking = p.name
		}
		if err := errors.Join(context.Cause(ctx), t.fatal); err != nil {
			return report, err
		}
		f.Probe = p.name
		report.Findings, report.Usage = append(report.Findings, f), t.usage
	}
	return report, nil
}
