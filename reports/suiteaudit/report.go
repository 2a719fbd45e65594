package suiteaudit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports"
	"github.com/memeval/memeval/reports/internal/diagnosis"
	"github.com/memeval/memeval/reports/internal/regression"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// Finding is what the suite made of one change.
type Finding struct {
	Name    string `json:"name"`
	Harmful bool   `json:"harmful"`
	// Caught says that the regression check failed, and Capabilities in which.
	Caught       bool     `json:"caught"`
	Capabilities []string `json:"capabilities"`
	// CannotShow says why this dataset or system cannot show the change.
	CannotShow string `json:"cannot_show,omitempty"`
	// TopPriority is the stage or capability that the diagnosis puts first, and Named whether that is the defect.
	TopPriority string `json:"top_priority,omitempty"`
	Named       bool   `json:"named"`
	// MoreUsers is how many more would show a defect that went unseen. It is 0 if nothing fell.
	MoreUsers int `json:"more_users,omitempty"`
}

// Sound reports whether the change was caught if it is harmful, and passed if it is not.
func (f Finding) Sound() bool { return f.CannotShow != "" || f.Caught == f.Harmful }

// entry is a finding with the figures that got worse: the real losses first, and each group by size.
type entry struct {
	Finding
	Fell []regression.Change `json:"fell"`
}

// Report holds each changed system of a run against the unchanged one.
func (a *Audit) Report(results *bench.Results, opts reports.Options) (reports.Sheet, []Finding, error) {
	var sheet reports.Sheet
	name := a.survey.system.Info().Name
	sound, err := alone(results, opts, name)
	if err != nil {
		return sheet, nil, err
	}
	baseline, err := regression.BaselineOf(sound)
	if err != nil {
		return sheet, nil, err
	}
	whole, err := reports.New(opts, results)
	if err != nil {
		return sheet, nil, err
	}
	sheet.Rows, sheet.Warnings = whole.Rows, news(whole.Warnings, name)
	var entries []entry
	var findings []Finding
	for _, c := range a.changes {
		e := entry{Finding{Name: c.name, Harmful: c.named != nil, Capabilities: []string{}, CannotShow: c.unfit(a.survey)}, []regression.Change{}}
		if c.name == neverDeclines && sound.Cells[0].Overall(judge.MetricAbstention).Value == 0 {
			e.CannotShow = cmp.Or(e.CannotShow, "the system declines no unanswerable question as it is")
		}
		if e.CannotShow == "" {
			changed, err := alone(results, opts, name+"+"+c.name)
			if err == nil {
				err = e.measure(c, changed, baseline)
			}
			if err != nil {
				return sheet, nil, fmt.Errorf("%s: %w", c.name, err)
			}
		}
		entries, findings = append(entries, e), append(findings, e.Finding)
	}
	sheet.Document, sheet.Extra = document(sound, entries), map[string]any{"defects": entries}
	return sheet, findings, nil
}

// news returns the warnings without those that a planted leak is bound to cause, and those of a
// changed system that the unchanged one has too.
func news(warnings []string, system string) []string {
	return slices.DeleteFunc(slices.Clone(warnings), func(w string) bool {
		repeats := func(c change) bool {
			plain := strings.ReplaceAll(w, system+"+"+c.name, system)
			return plain != w && slices.Contains(warnings, plain)
		}
		return strings.HasPrefix(w, system+"+"+mixesUsers+" cited ") || slices.ContainsFunc(changes, repeats)
	})
}

// alone returns the report of one system of a run, as if it had been played by itself.
func alone(results *bench.Results, opts reports.Options, system string) (*tally.Report, error) {
	own := *results
	own.Scores = slices.DeleteFunc(slices.Clone(own.Scores), func(s bench.Score) bool { return s.System != system })
	r, err := tally.Gather(tally.Options(opts), &own)
	if err != nil {
		return nil, err
	}
	if len(r.Cells) != 1 {
		return nil, fmt.Errorf("the run has %d settings of %s: give the results of the run that the audit planned", len(r.Cells), system)
	}
	r.Tabulate()
	return r, nil
}

func (e *entry) measure(c change, r *tally.Report, baseline *regression.Baseline) error {
	verdict, err := regression.Check(r, regression.Full{}, regression.Gate{Baseline: baseline})
	if err != nil {
		return err
	}
	e.Caught = !verdict.Passed()
	least := math.Inf(1)
	for _, moved := range regression.Changes(verdict) {
		if moved.Growth == 0 && !moved.Real {
			continue
		}
		e.Fell = append(e.Fell, moved)
		if moved.Real && moved.Slice != tally.All && !slices.Contains(e.Capabilities, moved.Slice) {
			e.Capabilities = append(e.Capabilities, moved.Slice)
		}
		least = min(least, moved.Growth)
	}
	slices.SortStableFunc(e.Fell, func(a, b regression.Change) int { return cmp.Compare(b.Loss(), a.Loss()) })
	if beyondNoise := slices.DeleteFunc(slices.Clone(e.Fell), func(c regression.Change) bool { return !c.Real }); len(beyondNoise) > 0 {
		e.Fell = beyondNoise
	}
	if !e.Harmful {
		return nil
	}
	if !e.Caught && len(e.Fell) > 0 {
		e.MoreUsers = max(int(math.Round((least-1)*float64(len(r.Users())))), 1)
	}
	if top := diagnosis.Priorities(r, r.Cells[0]); len(top) > 0 {
		e.TopPriority, e.Named = cmp.Or(string(top[0].Stage), string(top[0].Capability)), c.named(top[0])
	}
	return nil
}

// shownLosses is how many of a change's losses the table lists.
const shownLosses = 2

func document(sound *tally.Report, entries []entry) *render.Document {
	d := &render.Document{Title: fmt.Sprintf("What %s can see in %s", sound.Runs[0].Manifest.Dataset.Name, sound.Cells[0].Label)}
	t := render.Table{Header: []string{"Change", "What fell most", "Regression check", "Top priority"}}
	played, caught, named := map[bool]int{}, map[bool]int{}, 0
	for _, e := range entries {
		name := render.Cell{Text: e.Name, Note: map[bool]string{true: "defect", false: "harmless"}[e.Harmful]}
		if e.CannotShow != "" {
			t.Rows = append(t.Rows, []render.Cell{name, {Text: say.NotAvailable}, {Text: "cannot show", Note: e.CannotShow}, {}})
			continue
		}
		if played[e.Harmful]++; e.Caught {
			caught[e.Harmful]++
		}
		priority := render.Cell{Note: say.Title(e.TopPriority)}
		if e.Named {
			priority.Text, priority.Tone = "names it", render.Good
			named++
		} else if e.Harmful {
			priority.Text, priority.Tone = "misses it", render.Fair
		}
		t.Rows = append(t.Rows, []render.Cell{name, e.losses(), e.outcome(), priority})
	}
	d.Textf("The regression check caught %d of %s, and raised an alarm for %d of %s. The top priority named the cause of %d.",
		caught[true], say.Count(played[true], "defect"), caught[false], say.Count(played[false], "harmless change"), named)
	d.Add(t, render.Note("Each change is held against the unchanged system as `memeval report --baseline` would hold it. --format json has every loss with its interval."), sound.Provenance())
	return d
}

func (e entry) losses() render.Cell {
	lines := []string{"nothing", ""}
	for i, c := range e.Fell[:min(len(e.Fell), shownLosses)] {
		lines[i] = fmt.Sprintf("%s %s", c.Title, c.Amount())
	}
	return render.Cell{Text: lines[0], Note: lines[1]}
}

func (e entry) outcome() render.Cell {
	switch {
	case e.Caught && e.Harmful:
		return render.Cell{Text: "fails", Note: "caught", Tone: render.Good}
	case e.Caught:
		return render.Cell{Text: "fails", Note: "a false alarm", Tone: render.Poor}
	case !e.Harmful:
		return render.Cell{Text: "passes", Tone: render.Good}
	case e.MoreUsers > 0:
		return render.Cell{Text: "passes", Note: "unseen: needs " + say.Count(e.MoreUsers, "more user"), Tone: render.Poor}
	}
	return render.Cell{Text: "passes", Note: "unseen: nothing fell", Tone: render.Poor}
}
