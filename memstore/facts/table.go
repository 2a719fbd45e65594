package facts

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/timeline"
)

// Row is a fact with its life in the table.
type Row struct {
	ID timeline.ID `json:"id"`
	Fact
	// From and Until bound the time for which it was true. Until is zero while it holds, and both
	// are zero in a history without dates.
	From  time.Time `json:"from,omitzero"`
	Until time.Time `json:"until,omitzero"`
	// Reason is why it ended, EndedAt where that was said, and By the row that took its place.
	Reason  timeline.Reason `json:"reason,omitempty"`
	EndedAt chat.Span       `json:"ended_at,omitzero"`
	By      timeline.ID     `json:"by,omitempty"`
	// Repeats are the later statements that bore it out.
	Repeats []Fact `json:"repeats,omitempty"`
	// order ranks rows by when they were last stated.
	order int
}

// Sureness returns the highest confidence with which the row was ever stated.
func (r Row) Sureness() float64 {
	sureness := r.Confidence
	for _, f := range r.Repeats {
		sureness = max(sureness, f.Confidence)
	}
	return sureness
}

// Action is what a fact did to the table.
type Action string

// The actions.
const (
	Added      Action = "added"
	Confirmed  Action = "confirmed"
	Elaborated Action = "elaborated"
	Superseded Action = "superseded"
	Corrected  Action = "corrected"
	Closed     Action = "ended"
	Recalled   Action = "recalled" // a mention of the past, filed under the past
	Awaiting   Action = "awaiting" // an implicit signal that no second session has borne out
	Ignored    Action = "ignored"
)

// Change is the effect of one fact.
type Change struct {
	Action Action
	Fact   Fact
	// Row is the row that it made or bore out, if it did either.
	Row Row
	// Old holds the facts that it ended.
	Old []Fact
}

// Table holds facts on a ledger, so that it can say what was true at any date. Reads may overlap
// each other, but not Add. The zero value is an empty table.
type Table struct {
	// KeepAll turns conflict handling off: no fact ends another.
	KeepAll bool

	ledger timeline.Ledger[Fact]
	// open holds the entries that have not ended, under their key and under each term of their value.
	open, byTerm map[string][]timeline.ID
	terms        map[timeline.ID][]string
	repeats      map[timeline.ID][]Fact
	order        map[timeline.ID]int
	byTurn       map[string][]timeline.ID
	types        map[string][]string
	// signals holds the session of each implicit fact that waits for a second.
	signals map[string]map[string]string
	added   int
	now     timeline.Moment
	// touched is the entry that the fact being added made or bore out.
	touched timeline.ID
}

func key(subject, kind string) string {
	return strings.ToLower(subject) + "\x00" + strings.ToLower(kind)
}

func momentOf(t time.Time) timeline.Moment {
	if t.IsZero() {
		return timeline.Latest
	}
	return timeline.Moment(t.Unix())
}

func timeOf(m timeline.Moment) time.Time {
	if m == 0 {
		return time.Time{}
	}
	return time.Unix(int64(m), 0).UTC()
}

func (t *Table) row(e timeline.Entry[Fact]) Row {
	r := Row{ID: e.ID, Fact: e.Value, From: timeOf(e.At), Repeats: t.repeats[e.ID], order: t.order[e.ID]}
	if end, ok := e.Ending(); ok {
		r.Until, r.Reason, r.EndedAt, r.By = timeOf(e.Endings[0].At), end.Reason, end.Source, end.By
	}
	return r
}

func (t *Table) rows(entries []timeline.Entry[Fact]) []Row {
	rows := make([]Row, len(entries))
	for i, e := range entries {
		rows[i] = t.row(e)
	}
	return rows
}

// Rows returns every row in the order of adding, ended ones included.
func (t *Table) Rows() []Row { return t.rows(t.ledger.Entries()) }

// History returns every value that a subject has had for a type, in the order in which they began.
func (t *Table) History(subject, kind string) []Row {
	rows := t.rows(t.ledger.History(key(subject, kind)))
	slices.SortStableFunc(rows, func(a, b Row) int { return a.From.Compare(b.From) })
	return rows
}

// Types returns the types of a subject's facts, in the order first seen.
func (t *Table) Types(subject string) []string { return t.types[strings.ToLower(subject)] }

// Changes reports whether a subject's type holds one value at a time, going by its latest row.
func (t *Table) Changes(subject, kind string) bool {
	open := t.open[key(subject, kind)]
	if len(open) == 0 {
		return false
	}
	e, _ := t.ledger.Get(open[len(open)-1])
	return e.Value.Exclusive
}

// InTurn returns the rows that a turn stated or bore out.
func (t *Table) InTurn(turn string) []Row {
	var rows []Row
	for _, id := range t.byTurn[turn] {
		e, _ := t.ledger.Get(id)
		rows = append(rows, t.row(e))
	}
	return rows
}

// AsOf returns the rows that were true at a time, or now for the zero time. A corrected value is
// true at no time.
func (t *Table) AsOf(at time.Time) []Row {
	return t.thin(t.rows(t.ledger.AllTrue(momentOf(at))))
}

// Values is AsOf for one subject and type, with the most recently stated first.
func (t *Table) Values(subject, kind string, at time.Time) []Row {
	rows := t.thin(t.rows(t.ledger.True(key(subject, kind), momentOf(at))))
	if at.IsZero() {
		slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(b.order, a.order) })
	} else {
		slices.Reverse(rows)
	}
	return rows
}

// Holding returns a subject's open rows whose value is about the same as some terms.
func (t *Table) Holding(subject string, terms []string) []Row {
	return t.rows(t.holding(subject, terms))
}

// Latest returns the rows of a subject that hold now, at most so many of each type, with the most
// recently stated last.
func (t *Table) Latest(subject string, most int) []Row {
	var rows []Row
	for _, kind := range t.Types(subject) {
		open := t.open[key(subject, kind)]
		for _, id := range open[max(len(open)-most, 0):] {
			e, _ := t.ledger.Get(id)
			rows = append(rows, t.row(e))
		}
	}
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Compare(a.ID, b.ID) })
	rows = t.thin(rows)
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(a.order, b.order) })
	return rows
}

// thin keeps, of the exclusive values that overlap, the one that began last. They overlap when one
// elaborates another, or when the past was filled in afterwards.
func (t *Table) thin(rows []Row) []Row {
	latest := map[string]Row{}
	for _, r := range rows {
		if k := key(r.Subject, r.Type); r.Exclusive && r.Stance == Holds && !r.From.Before(latest[k].From) {
			latest[k] = r
		}
	}
	return slices.DeleteFunc(rows, func(r Row) bool {
		single := r.Exclusive && r.Stance == Holds
		return !t.KeepAll && single && latest[key(r.Subject, r.Type)].ID != r.ID
	})
}
