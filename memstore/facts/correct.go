package facts

import (
	"slices"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/timeline"
)

// Correction is what a repair does to one fact. Either side may be zero. Right quotes its turn as
// that reads after the repair, and At is where the right words were said.
type Correction struct {
	Wrong Fact      `json:"wrong,omitzero"`
	Right Fact      `json:"right,omitzero"`
	At    chat.Span `json:"at"`
}

// Correct ends the wrong fact as never true, even if it had already given way to another, and
// files the right one for the same stretch of time. said is the time of the repair.
func (t *Table) Correct(c Correction, said time.Time) Change {
	is := func(f Fact) bool { return f.Source == c.Wrong.Source && f.String() == c.Wrong.String() }
	var wrong entry
	for _, id := range t.byTurn[c.Wrong.Source.Turn] {
		if e, _ := t.ledger.Get(id); t.row(e).Reason != timeline.Corrected && (is(e.Value) || slices.ContainsFunc(t.repeats[id], is)) {
			wrong = e
		}
	}
	// Whoever lets an old value slip out, and takes it back at once, does not deny that it once held.
	if from := wrong.Value.Source.Session; wrong.ID != 0 && from != c.At.Session && c.Wrong.Source.Session == c.At.Session {
		t.repeats[wrong.ID], wrong = slices.DeleteFunc(slices.Clone(t.repeats[wrong.ID]), is), entry{}
	}
	if wrong.ID == 0 {
		return t.Add(c.Right)
	}
	if t.added++; !said.IsZero() {
		t.now = momentOf(said)
	}
	change := Change{Action: Corrected, Fact: c.Right, Old: []Fact{wrong.Value}}
	ending := timeline.Ending{Reason: timeline.Corrected, At: max(t.now, wrong.At), Source: c.At}
	last, ended := wrong.Ending()
	if ended {
		ending.At, change.Action = max(ending.At, last.At), Recalled
	}
	if c.Right.Type == "" {
		change.Fact, change.Action = wrong.Value, Ignored
	} else {
		from := wrong.At
		if c.Right.When != c.Wrong.When && !c.Right.When.IsZero() {
			from = min(momentOf(c.Right.When.From), momentOf(c.Right.Said))
		}
		if ended {
			ending.By, last.At = t.file(c.Right, from), max(last.At, from)
			t.close(ending.By, last)
		} else {
			ending.By = t.enter(c.Right, from)
		}
		right, _ := t.ledger.Get(ending.By)
		change.Row = t.row(right)
	}
	t.close(wrong.ID, ending)
	t.forget(wrong)
	return change
}

// forget takes an ended entry off the lists of those that are open.
func (t *Table) forget(e entry) {
	is := func(id timeline.ID) bool { return id == e.ID }
	t.open[e.Key] = slices.DeleteFunc(t.open[e.Key], is)
	for _, term := range english.Terms(e.Value.Value) {
		k := key(e.Value.Subject, term)
		t.byTerm[k] = slices.DeleteFunc(t.byTerm[k], is)
	}
}
