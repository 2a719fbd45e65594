package regression

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// maxFlips is how many flipped questions a document lists in each direction, which keeps it within
// the size of a comment on a pull request. JSON and JUnit have them all.
const maxFlips = 100

// Write writes the verdict. JSON has it under "gate", beside all that the report has; CSV and
// answers are the report's own.
func (v *Verdict) Write(w io.Writer, f sheet.Format) error {
	switch r := v.report; f {
	case sheet.CSV, sheet.Answers:
		return v.full.Write(w, f)
	case sheet.JSON:
		extra := v.full.Extra()
		extra["gate"] = map[string]any{"passed": v.Passed(), "caveats": append([]string{}, v.caveats()...), "cause": v.cause(), "checks": v.checks, "flips": append([]flip{}, v.flips...)}
		return sheet.Sheet{Rows: r.Rows, Warnings: slices.Concat(r.Warnings, v.Warnings), Extra: extra}.Write(w, f)
	}
	// The run's own warnings stay out: an error message may quote a conversation.
	return sheet.Sheet{Document: v.document()}.Write(w, f)
}

func (c *check) name() string {
	name := c.Slice + "." + c.Metric
	switch c.Kind {
	case "min":
		return fmt.Sprintf("%s at least %g", name, *c.Bound)
	case "max":
		return fmt.Sprintf("%s at most %g", name, *c.Bound)
	}
	return name + " against the baseline"
}

// Findings says in a line each what failed.
func (v *Verdict) Findings() []string {
	var lines []string
	for _, c := range v.failures() {
		lines = append(lines, fmt.Sprintf("%s, %s.%s: %s", c.cell.Label, c.Slice, c.Metric, c.Reason))
	}
	return lines
}

func (v *Verdict) document() *render.Document {
	d := &render.Document{Title: "memeval regression check: passed"}
	if !v.Passed() {
		d.Title = fmt.Sprintf("memeval regression check: %d of %s failed", len(v.failures()), say.Count(len(v.checks), "check"))
	} else if low := v.tooLow(); low != nil {
		d.Title += fmt.Sprintf(", with %s too low to fall", say.Count(len(low), "score"))
	}
	if !v.Passed() {
		d.Add(render.List(v.Findings()))
		if cause := v.cause(); cause != "" {
			d.Add(render.Text(cause))
		}
	} else if caveats := v.caveats(); caveats != nil {
		d.Add(render.Text(strings.Join(caveats, " ")))
	}
	for _, w := range v.Warnings {
		d.Add(render.Alert(w))
	}
	tones := map[string]render.Tone{statusPass: render.Good, statusFail: render.Poor, statusUntested: render.Fair}
	drops := render.Table{Header: []string{"System", "Score", "n", "Baseline", "Now", "Change", "Could hide", "Result"}}
	bounds := render.Table{Header: []string{"System", "Bound", "Value", "Result"}}
	var family []*tally.Contrast
	for _, c := range v.checks {
		status, value := render.Cell{Text: c.Status, Tone: tones[c.Status]}, say.NotAvailable
		if c.Value != nil {
			value = fmt.Sprintf("%.3f", *c.Value)
		}
		if c.Difference == nil {
			bounds.Rows = append(bounds.Rows, []render.Cell{{Text: c.cell.Label}, {Text: c.name()}, {Text: value}, status})
			continue
		}
		// Bounds are on the scale of JSON rows, so here the judge's score is out of 1 as well.
		plain := *c.Difference
		plain.Diff.Estimate = plain.Diff.Scaled(1 / say.TopOf(c.Metric))
		change, hidden := plain.Cell(), render.Cell{}
		if c.Allowed > 0 {
			change.Note += fmt.Sprintf(" beyond %.3g", c.Allowed)
		}
		if c.TooLow {
			hidden = render.Cell{Text: "all of it", Tone: render.Fair}
		} else if c.Hidden != nil {
			hidden.Text = fmt.Sprintf("%.2f", *c.Hidden)
		}
		drops.Rows = append(drops.Rows, []render.Cell{
			{Text: c.cell.Label}, {Text: say.Capital(say.Title(c.Slice)), Note: strings.Replace(say.Title(c.Metric), "0 to 2", "halved", 1)}, {Text: say.Whole(plain.N)},
			{Text: fmt.Sprintf("%.3f", *c.Baseline)}, {Text: value}, change, hidden, status,
		})
		family = append(family, c.Difference)
	}
	if len(drops.Rows) > 0 {
		d.Add(render.Heading("Against the baseline"), drops)
		d.Notef("Changes are paired by question and clustered by user. %s \"Could hide\" is the least loss that would fail four times in five.", tally.Ranges(family))
		v.flipSection(d, false, "Now wrong")
		v.flipSection(d, true, "Now right")
	}
	if len(bounds.Rows) > 0 {
		d.Add(render.Heading("Thresholds"), bounds)
	}
	d.Add(v.report.Provenance())
	return d
}

func (v *Verdict) flipSection(d *render.Document, fixed bool, heading string) {
	flips := slices.DeleteFunc(slices.Clone(v.flips), func(f flip) bool { return f.Fixed != fixed })
	if len(flips) == 0 {
		return
	}
	t := render.Table{Header: []string{"Question", "System", "Capability"}}
	if !fixed {
		t.Header = append(t.Header, "Stage")
	}
	var texts render.List
	for _, f := range flips[:min(len(flips), maxFlips)] {
		t.Add([]string{f.ID, f.cell.Label, say.Title(f.Capability), say.Title(f.Stage)}[:len(t.Header)]...)
		texts = append(texts, v.describe(f))
	}
	d.Add(render.Heading(fmt.Sprintf("%s: %s", heading, say.Count(len(flips), "question"))))
	if v.gate.ShowText {
		d.Add(texts)
	} else {
		d.Add(t)
	}
	if len(flips) > maxFlips {
		d.Notef("%s more are in --format json.", say.Whole(len(flips)-maxFlips))
	}
}

// describe returns a flip on one line.
func (v *Verdict) describe(f flip) string {
	text := fmt.Sprintf("%s (%s)", f.ID, strings.Trim(strings.Join([]string{f.cell.Label, say.Title(f.Capability), say.Title(f.Stage)}, ", "), ", "))
	if v.gate.ShowText {
		text += fmt.Sprintf(": %s Gold: %s. Reply: %s", say.Clip(f.score.Query, 200), say.Clip(f.score.Gold, 100), say.Clip(f.score.Reply.Text, 200))
	}
	return render.Plain(text)
}

// WriteJUnit writes a test suite for each system, with a case for each check. Failed calls are a
// case in error.
func (v *Verdict) WriteJUnit(w io.Writer) error {
	outcomes := map[string]render.Outcome{statusPass: render.Passed, statusFail: render.Failed, statusUntested: render.Skipped}
	var suites []render.Suite
	for _, each := range v.report.Rivals() {
		suite := render.Suite{Name: each.Label}
		if each.Failed+each.Unscored > 0 {
			suite.Cases = append(suite.Cases, render.Case{Name: "every call is scored", Outcome: render.Errored,
				Message: fmt.Sprintf("%s failed and %s had no verdict", say.Count(each.Failed, "call"), say.Count(each.Unscored, "answer"))})
		}
		for _, c := range v.checks {
			if c.cell != each {
				continue
			}
			var details []string
			for _, f := range v.flips {
				broke := f.cell == each && !f.Fixed
				if broke && c.Difference != nil && (tally.Measure{Slice: c.Slice}).Covers(f.Capability) {
					details = append(details, "now wrong: "+v.describe(f))
				}
			}
			suite.Cases = append(suite.Cases, render.Case{Name: c.name(), Outcome: outcomes[c.Status], Message: c.Reason, Details: strings.Join(details, "\n")})
		}
		if len(suite.Cases) > 0 {
			suites = append(suites, suite)
		}
	}
	return render.WriteJUnit(w, suites...)
}
