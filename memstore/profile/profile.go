// Package profile owns the user model: what is believed of each person, kept up session by
// session with a log of changes, and rebuilt from the facts against drift.
package profile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/memstore/facts"
)

// Profile is what is believed of one person at one time. It encodes as the exported JSON.
type Profile struct {
	Person string `json:"person"`
	// AsOf is the time of the last session that it takes in, and Sessions their number.
	AsOf     time.Time `json:"as_of,omitzero"`
	Sessions int       `json:"sessions"`
	// Static attributes seldom change: name, relatives, traits, beliefs. Dynamic ones do.
	Static  []Attribute `json:"static"`
	Dynamic []Attribute `json:"dynamic"`
}

// Attribute is one value of one field.
type Attribute struct {
	Field string `json:"field"`
	Value string `json:"value"`
	// Since is when it became true, as far as is known. Where that is known less exactly than to the
	// day, it is the start of the period that Period names, such as "summer 2022".
	Since      time.Time `json:"since,omitzero"`
	Period     string    `json:"period,omitempty"`
	Confidence float64   `json:"confidence"`
	// Hypothesis marks what was inferred and never stated.
	Hypothesis bool `json:"hypothesis,omitempty"`
	// Sessions are the latest sessions that support it.
	Sessions []string `json:"sessions"`
}

// RecentEvent is the field under which the last few events stand.
const RecentEvent = "recent event"

const (
	maxValues = 5
	maxCited  = 3
	// maxOwnFields bounds the fields that take their names from what was said.
	maxOwnFields = 30
)

// String writes the profile for a prompt, a line for each field, citing its sessions.
func (p Profile) String() string {
	all := slices.Concat(p.Static, p.Dynamic)
	if len(all) == 0 {
		return ""
	}
	var b strings.Builder
	b.WriteString("About " + p.Person + ":")
	for i, a := range all {
		if i > 0 && all[i-1].Field == a.Field {
			b.WriteString("; ")
		} else {
			b.WriteString("\n- " + a.Field + ": ")
		}
		b.WriteString(a.Value + " (")
		if a.Hypothesis {
			b.WriteString("hypothesis, ")
		}
		if i >= len(p.Static) && !a.Since.IsZero() {
			b.WriteString(cmp.Or(a.Period, a.Since.Format("2 Jan 2006")) + ", ")
		}
		fmt.Fprintf(&b, "session %s)", strings.Join(a.Sessions, ", "))
	}
	return b.String()
}

func attributeOf(field string, r facts.Row) Attribute {
	a := Attribute{Field: field, Value: r.Value, Since: r.From, Confidence: r.Confidence, Hypothesis: r.Implicit, Sessions: []string{r.Source.Session}}
	if !r.When.IsZero() && r.When.Days() > 1 && r.When.From.Equal(r.From) {
		a.Period = r.When.String()
	}
	if field == RecentEvent {
		a.Value = r.Quote
	}
	for _, f := range r.Repeats[max(len(r.Repeats)-2*maxCited, 0):] {
		a.cite(f.Source.Session)
	}
	return a
}

func (a *Attribute) cite(session string) {
	if !slices.Contains(a.Sessions, session) {
		a.Sessions = append(slices.Clone(a.Sessions[max(len(a.Sessions)-maxCited+1, 0):]), session)
	}
}
