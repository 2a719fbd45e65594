// Package memoryview owns what inspect shows of the built-in memory. It stands beside the verbs
// because the reports know no system in particular.
package memoryview

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/memstore/profile"
	"github.com/memeval/memeval/reports"
	"github.com/memeval/memeval/reports/render"
	"github.com/memeval/memeval/timeline"
)

// Sections are what can be shown.
var Sections = []string{"facts", "timeline", "profile", "changes", "repairs", "summaries", "prompt"}

// View is what inspect prints.
type View struct {
	User         string                `json:"user"`
	AsOf         string                `json:"as_of,omitempty"`
	Facts        []facts.Row           `json:"facts,omitzero"`
	Timeline     []timeline.Event      `json:"timeline,omitzero"`
	Profiles     []profile.Profile     `json:"profiles,omitzero"`
	Changes      []profile.Change      `json:"changes,omitzero"`
	Repairs      []repairView          `json:"repairs,omitzero"`
	Summaries    []summaryView         `json:"summaries,omitzero"`
	SystemPrompt *chat.Message         `json:"system_prompt,omitempty"`
	Question     string                `json:"question,omitempty"`
	Answer       *memstore.Explanation `json:"answer,omitempty"`

	shown []string
}

type summaryView struct {
	Session string    `json:"session"`
	Time    time.Time `json:"time,omitzero"`
	Summary string    `json:"summary"`
}

// Of returns some sections of a memory, with the facts as of a date if one is given, and explains
// the answer to the query if it has a text.
func Of(ctx context.Context, m *memstore.Memory, sections []string, asOf string, q agent.Query) (v View, err error) {
	for _, name := range sections {
		switch name {
		case "facts":
			v.Facts = m.AllFacts()
			if day, ok := timeline.Resolve(asOf, time.Time{}); ok {
				v.Facts, v.AsOf = m.Facts(day.To.Add(-time.Second)), day.String()
			}
		case "timeline":
			v.Timeline, err = m.Timeline(ctx)
		case "profile":
			v.Profiles = m.Profiles()
		case "changes":
			v.Changes = m.Changes()
		case "repairs":
			v.Repairs = repairViews(m)
		case "summaries":
			for _, r := range m.Records() {
				v.Summaries = append(v.Summaries, summaryView{r.Session.ID, r.Session.Time, r.Summary})
			}
		case "prompt":
			var text string
			text, err = m.SystemPrompt(ctx, q)
			v.SystemPrompt = &chat.Message{Role: chat.System, Content: text}
		}
		if err != nil {
			return v, err
		}
	}
	if v.shown = sections; q.Text != "" {
		e, err := m.Explain(ctx, q)
		v.Question, v.Answer = q.Text, &e
		return v, err
	}
	return v, nil
}

// Write writes the view as a table, Markdown or HTML.
func (v View) Write(w io.Writer, format reports.Format) error {
	doc := &render.Document{Title: "The memory of " + v.User}
	section := func(name, heading string, table func() render.Table) {
		if !slices.Contains(v.shown, name) {
			return
		}
		if t := table(); len(t.Rows) > 0 {
			doc.Add(render.Heading(heading), t)
		} else {
			doc.Add(render.Heading(heading), render.Text("None."))
		}
	}
	heading := "Facts"
	if v.AsOf != "" {
		heading += " as of " + v.AsOf
	}
	section("facts", heading, v.factTable)
	section("timeline", "Timeline", v.eventTable)
	section("profile", "User model", v.profileTable)
	section("changes", "Changes to the user model", v.changeTable)
	section("repairs", "Repairs and clarifying questions", v.repairTable)
	section("summaries", "Summaries", v.summaryTable)
	if v.SystemPrompt != nil {
		doc.Add(render.Heading("System prompt for a new session"), render.Verbatim(v.SystemPrompt.Content))
	}
	if v.Answer != nil {
		v.explain(doc)
	}
	return reports.Sheet{Document: doc}.Write(w, format)
}

func shortDate(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.DateOnly)
}

func (v View) factTable() render.Table {
	t := render.Table{Header: []string{"#", "subject", "type", "value", "from", "status", "turn"}}
	for _, r := range v.Facts {
		value := render.Cell{Text: r.Claim(), Note: fmt.Sprintf("confidence %.2f", r.Confidence)}
		if r.Implicit {
			value.Note += ", implicit"
		}
		status, turn := render.Cell{Text: "holds"}, render.Cell{Text: r.Source.Turn}
		switch {
		case r.Stance == facts.Former:
			status.Text = "past"
		case r.Reason != "":
			status = render.Cell{Text: string(r.Reason), Note: strings.TrimSpace(shortDate(r.Until) + " in " + r.EndedAt.Turn), Tone: render.Fair}
			if r.By != 0 {
				status.Text += fmt.Sprintf(" by #%d", r.By)
			}
		}
		if len(r.Repeats) > 0 {
			turn.Note = fmt.Sprintf("and %d more", len(r.Repeats))
		}
		t.Rows = append(t.Rows, []render.Cell{{Text: fmt.Sprint(r.ID)}, {Text: r.Subject}, {Text: r.Type}, value, {Text: shortDate(r.From)}, status, turn})
	}
	return t
}

func (v View) eventTable() render.Table {
	t := render.Table{Header: []string{"#", "when", "who", "event", "cause", "turn"}}
	for i, e := range v.Timeline {
		when := render.Cell{Text: e.When.String(), Note: "said " + shortDate(e.Said)}
		if !e.Dated {
			when.Note = "or earlier"
		}
		cause := render.Cell{Note: e.Reason}
		for _, link := range e.Causes {
			if cause.Text = fmt.Sprintf("#%d, inferred", link.Event+1); link.Stated {
				cause.Text = fmt.Sprintf("#%d, stated", link.Event+1)
			}
		}
		if cause.Text == "" && e.Reason != "" {
			cause.Text = "stated"
		}
		t.Rows = append(t.Rows, []render.Cell{{Text: fmt.Sprint(i + 1)}, when, {Text: e.Subject}, {Text: e.Description}, cause, {Text: e.Source.Turn}})
	}
	return t
}

func (v View) profileTable() render.Table {
	t := render.Table{Header: []string{"person", "field", "value", "since", "sessions"}}
	for _, p := range v.Profiles {
		for _, a := range slices.Concat(p.Static, p.Dynamic) {
			if a.Hypothesis {
				a.Value += " (hypothesis)"
			}
			t.Add(p.Person, a.Field, a.Value, shortDate(a.Since), strings.Join(a.Sessions, ", "))
		}
	}
	return t
}

func (v View) changeTable() render.Table {
	t := render.Table{Header: []string{"session", "person", "field", "before", "after", "why"}}
	for _, c := range v.Changes {
		if c.Field != profile.RecentEvent { // The timeline shows these.
			t.Add(c.Session, c.Person, c.Field, c.Before, c.After, c.Why)
		}
	}
	return t
}

func (v View) summaryTable() render.Table {
	t := render.Table{Header: []string{"session", "date", "summary"}}
	for _, s := range v.Summaries {
		t.Add(s.Session, shortDate(s.Time), s.Summary)
	}
	return t
}

func (v View) explain(doc *render.Document) {
	e := v.Answer
	answer := render.Facts{{Name: "question", Value: v.Question}, {Name: "answer", Value: e.Text}}
	if e.Working.How != "" {
		answer = append(answer, render.Fact{Name: "working", Value: e.Working.How})
	}
	evidence := render.Table{Header: []string{"turn", "score", "said"}}
	for _, found := range e.Evidence {
		evidence.Add(found.Turn.ID, fmt.Sprintf("%.3f", found.Score), found.Turn.Line())
	}
	verdict := map[bool]string{true: "Closed", false: "Open"}[e.Gated]
	if e.Support != nil {
		verdict += fmt.Sprintf(", with support %.2f", *e.Support)
	}
	doc.Add(render.Heading("Answer"), answer, render.Heading("Evidence"), evidence, render.Heading("Abstention gate"), render.Text(verdict+"."), render.List(e.Gate))
	for _, m := range e.Prompt {
		doc.Add(render.Heading("Prompt: "+string(cmp.Or(m.Role, chat.User))), render.Verbatim(m.Content))
	}
}
