// Package gatereport owns how the gate's results look: a diff for the terminal, JUnit XML and JSON.
package gatereport

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/memeval/memeval/judge/oracle"
	"github.com/memeval/memeval/reports/render"
)

// Report is one run of the gate.
type Report struct {
	Controls []oracle.Control
	// Results is empty when a control failed, or when there were no cases.
	Results []oracle.Result
	// Changes is nil without a baseline.
	Changes *oracle.Changes
	Policy  oracle.Policy
	// Observing says that no finding fails the gate.
	Observing bool
	// Verbose lists the cases that pass too.
	Verbose bool
}

// Broken returns the controls that did not hold.
func (r *Report) Broken() []oracle.Control {
	return slices.DeleteFunc(slices.Clone(r.Controls), func(c oracle.Control) bool { return c.Held })
}

// Count returns how many cases have a status.
func (r *Report) Count(status oracle.Status) (n int) {
	for i := range r.Results {
		if r.Results[i].Status == status {
			n++
		}
	}
	return n
}

// Unadvised returns how many times the judge gave no verdict.
func (r *Report) Unadvised() (n int) {
	for i := range r.Results {
		for _, a := range r.Results[i].Advice {
			if a.Suggests == oracle.Error {
				n++
			}
		}
	}
	return n
}

// Blocking returns how many cases fail the gate, or would if it were not observing.
func (r *Report) Blocking() (n int) {
	for i := range r.Results {
		if r.Policy.Fails(r.Results[i].Record) {
			n++
		}
	}
	return n
}

// WriteJSON writes one array of records. Without results it holds the controls that failed, as
// errors, or all of them if none did.
func (r *Report) WriteJSON(w io.Writer) error {
	var records []oracle.Record
	for i := range r.Results {
		records = append(records, r.Results[i].Record)
	}
	for _, c := range r.Broken() {
		c.Status, c.Error = oracle.Error, brokenLine(c)
		records = append(records, c.Record)
	}
	if len(records) == 0 {
		for _, c := range r.Controls {
			records = append(records, c.Record)
		}
	}
	data, err := oracle.Encode(records)
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

func brokenLine(c oracle.Control) string {
	return fmt.Sprintf("failed control: expected %s, got %s", c.Want, c.Got())
}

// WriteJUnit writes the controls and the cases as two suites. Only what fails the gate is a
// failure: a case in review, and one whose findings are excused, is skipped with the reason.
func (r *Report) WriteJUnit(w io.Writer) error {
	controls, cases := render.Suite{Name: "gate controls"}, render.Suite{Name: "gate"}
	for _, c := range r.Controls {
		test := render.Case{Name: c.CaseID}
		if !c.Held {
			test.Outcome, test.Message = render.Errored, brokenLine(c)
		}
		controls.Cases = append(controls.Cases, test)
	}
	for _, result := range r.Results {
		test := render.Case{Name: result.CaseID, Message: headline(result), Details: strings.Join(diff(result), "\n")}
		switch excuse := r.excuse(result); {
		case result.Error != "":
			test.Outcome = render.Errored
		case excuse != "":
			test.Outcome, test.Message = render.Skipped, excuse+": "+test.Message
		case r.Policy.Fails(result.Record):
			test.Outcome = render.Failed
		case result.Status == oracle.Review:
			test.Outcome, test.Message = render.Skipped, "review: "+test.Message
		}
		cases.Cases = append(cases.Cases, test)
	}
	return render.WriteJUnit(w, cases, controls)
}

// excuse says why a case that would fail the gate does not.
func (r *Report) excuse(result oracle.Result) string {
	fails := r.Policy.Fails(result.Record)
	switch {
	case fails && r.Observing:
		return "observed only"
	case fails || result.Status != oracle.Fail:
		return ""
	case result.NonBlocking != "":
		return result.NonBlocking
	}
	return "in the baseline"
}

// headline says in one line what is most wrong with a case.
func headline(result oracle.Result) string {
	if result.Error != "" {
		return result.Error
	}
	var reasons, keys []string
	for _, issue := range result.Issues {
		if issue.Code.Status() != result.Status {
			continue
		}
		if issue.Reason != "" {
			reasons = append(reasons, issue.Reason)
		} else {
			keys = append(keys, fmt.Sprintf("%s (%s)", issue.Code, issue.Evidence))
		}
	}
	return strings.Join(append(reasons, keys...), "; ")
}
