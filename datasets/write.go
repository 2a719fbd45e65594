package datasets

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/memeval/memeval/chat"
)

// WriteSuite writes users as a suite in JSON, one user at a time. Opening it gives the same users,
// but for spaces around texts. The origin, which may be empty, becomes [Info.Origin].
func WriteSuite(w io.Writer, origin string, users ...*User) error {
	quoted, _ := json.Marshal(origin) // Every string encodes.
	if _, err := fmt.Fprintf(w, "{\"version\": %d, \"origin\": %s, \"users\": [\n", suiteVersion, quoted); err != nil {
		return err
	}
	enc := json.NewEncoder(w)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", " ")
	for i, u := range users {
		out, err := writeUser(u)
		if err == nil && i > 0 {
			_, err = io.WriteString(w, ",")
		}
		if err == nil {
			err = enc.Encode(out)
		}
		if err != nil {
			return err
		}
	}
	_, err := io.WriteString(w, "]}\n")
	return err
}

// WriteSuiteYAML is WriteSuite in YAML, for a suite that people will edit.
func WriteSuiteYAML(w io.Writer, origin string, users ...*User) error {
	suite := struct {
		Version int
		Origin  string `yaml:",omitempty"`
		Users   []userOut
	}{Version: suiteVersion, Origin: origin}
	for _, u := range users {
		out, err := writeUser(u)
		if err != nil {
			return err
		}
		suite.Users = append(suite.Users, out)
	}
	enc := yaml.NewEncoder(w)
	enc.SetIndent(2)
	if err := enc.Encode(suite); err != nil {
		return err
	}
	return enc.Close()
}

type userOut struct {
	ID           string            `json:"id" yaml:"id"`
	Profile      map[string]string `json:"profile,omitempty" yaml:"profile,omitempty"`
	Sessions     []sessionOut      `json:"sessions" yaml:"sessions"`
	Observations []itemOut         `json:"observations,omitempty" yaml:"observations,omitempty"`
	Events       []itemOut         `json:"events,omitempty" yaml:"events,omitempty"`
	Questions    []itemOut         `json:"questions,omitempty" yaml:"questions,omitempty"`
	Summaries    []itemOut         `json:"summaries,omitempty" yaml:"summaries,omitempty"`
	Topics       []itemOut         `json:"topics,omitempty" yaml:"topics,omitempty"`
}

type sessionOut struct {
	ID    string    `json:"id" yaml:"id"`
	Date  string    `json:"date,omitempty" yaml:"date,omitempty"`
	Turns []turnOut `json:"turns" yaml:"turns"`
}

type turnOut struct {
	ID      string    `json:"id,omitempty" yaml:"id,omitempty"`
	Role    chat.Role `json:"role" yaml:"role"`
	Speaker string    `json:"speaker,omitempty" yaml:"speaker,omitempty"`
	Content string    `json:"content" yaml:"content"`
	Time    string    `json:"time,omitempty" yaml:"time,omitempty"`
}

// itemOut is any of a user's labels; each sort sets its own keys. Pointers are to texts that the
// reader requires of that sort, even if empty.
type itemOut struct {
	ID            string     `json:"id,omitempty" yaml:"id,omitempty"`
	Capability    Capability `json:"capability,omitempty" yaml:"capability,omitempty"`
	Kind          string     `json:"kind,omitempty" yaml:"kind,omitempty"`
	Date          string     `json:"date,omitempty" yaml:"date,omitempty"`
	Content       *string    `json:"content,omitempty" yaml:"content,omitempty"`
	Description   *string    `json:"description,omitempty" yaml:"description,omitempty"`
	Query         *string    `json:"query,omitempty" yaml:"query,omitempty"`
	FirstPerson   string     `json:"first_person,omitempty" yaml:"first_person,omitempty"`
	Gold          *string    `json:"ground_truth,omitempty" yaml:"ground_truth,omitempty"`
	Behavior      string     `json:"expected_behavior,omitempty" yaml:"expected_behavior,omitempty"`
	Rubric        bool       `json:"rubric,omitempty" yaml:"rubric,omitempty"`
	Unreviewed    bool       `json:"unreviewed,omitempty" yaml:"unreviewed,omitempty"`
	Accepted      []string   `json:"accepted_answers,omitempty" yaml:"accepted_answers,omitempty,flow"`
	Outdated      []string   `json:"outdated_values,omitempty" yaml:"outdated_values,omitempty,flow"`
	Turns         []string   `json:"source_turns,omitempty" yaml:"source_turns,omitempty,flow"`
	Sessions      []string   `json:"source_sessions,omitempty" yaml:"source_sessions,omitempty,flow"`
	After         string     `json:"after_session,omitempty" yaml:"after_session,omitempty"`
	Choices       []string   `json:"choices,omitempty" yaml:"choices,omitempty"`
	Criteria      []string   `json:"criteria,omitempty" yaml:"criteria,omitempty"`
	Basis         []string   `json:"basis,omitempty" yaml:"basis,omitempty"`
	Marking       Marking    `json:"marking,omitempty" yaml:"marking,omitempty"`
	Cluster       string     `json:"cluster,omitempty" yaml:"cluster,omitempty"`
	CausedBy      []string   `json:"caused_by,omitempty" yaml:"caused_by,omitempty,flow"`
	Topic         *string    `json:"topic,omitempty" yaml:"topic,omitempty"`
	Details       string     `json:"details,omitempty" yaml:"details,omitempty"`
	Physical      string     `json:"physical_condition,omitempty" yaml:"physical_condition,omitempty"`
	Psychological string     `json:"psychological_condition,omitempty" yaml:"psychological_condition,omitempty"`
	Related       []string   `json:"related_sessions,omitempty" yaml:"related_sessions,omitempty,flow"`
}

func writeUser(original *User) (userOut, error) {
	u := *original
	u.Sessions = slices.Clone(u.Sessions)
	for i := range u.Sessions {
		u.Sessions[i].Turns = slices.Clone(u.Sessions[i].Turns)
	}
	nameTurns(u.Sessions)
	if err := new(identities).admit(&u); err != nil {
		return userOut{}, err
	}
	out := userOut{ID: u.ID, Profile: u.Profile}
	labels := sessionLabels(u.Sessions)
	for i, s := range u.Sessions {
		session := sessionOut{ID: s.ID, Date: writeTime(s.Time), Turns: []turnOut{}}
		for j, t := range s.Turns {
			if t.ID == turnLabel(labels[i], j) {
				t.ID = ""
			}
			session.Turns = append(session.Turns, turnOut{t.ID, t.Role, t.Speaker, t.Text, writeTime(t.Time)})
		}
		out.Sessions = append(out.Sessions, session)
	}
	cite := func(item itemOut, refs []Ref) itemOut {
		for _, r := range refs {
			if r.Turn == WholeSession {
				item.Sessions = append(item.Sessions, labels[r.Session])
				continue
			}
			id := u.Sessions[r.Session].Turns[r.Turn].ID
			if slices.Contains(labels, id) {
				id = turnLabel(labels[r.Session], r.Turn)
			}
			item.Turns = append(item.Turns, id)
		}
		return item
	}
	for _, o := range u.Observations {
		out.Observations = append(out.Observations, cite(itemOut{Content: &o.Text}, o.Evidence))
	}
	for _, e := range u.Events {
		out.Events = append(out.Events, cite(itemOut{ID: e.ID, Date: writeTime(e.Time), Description: &e.Description, CausedBy: e.CausedBy}, e.Evidence))
	}
	for _, q := range u.Questions {
		out.Questions = append(out.Questions, cite(writeQuestion(q, labels), q.Evidence))
	}
	for _, s := range u.Summaries {
		out.Summaries = append(out.Summaries, cite(itemOut{ID: s.ID, Query: &s.Query, Gold: &s.Gold}, s.Evidence))
	}
	for _, t := range u.Topics {
		out.Topics = append(out.Topics, itemOut{
			ID: t.ID, Topic: &t.Topic, Details: t.Details, Physical: t.Physical, Psychological: t.Psychological,
			Related: cite(itemOut{}, wholeSessions(t.Related)).Sessions,
		})
	}
	return out, nil
}

func writeQuestion(q Question, labels []string) itemOut {
	item := itemOut{
		ID: q.ID, Capability: q.Capability, Kind: q.Kind, Date: writeTime(q.Time), Query: &q.Query, FirstPerson: q.FirstPerson, Gold: &q.Gold,
		Rubric: q.Rubric, Unreviewed: q.Unreviewed, Accepted: q.Accepted, Outdated: q.Outdated,
		Choices: q.Choices, Criteria: q.Criteria, Basis: q.Basis, Marking: q.Marking, Cluster: q.Cluster,
	}
	if q.GoldAt > 0 {
		item.Gold = new(fmt.Sprintf("(%c)", 'a'+q.GoldAt))
	}
	if q.Unanswerable {
		item.Behavior = "decline_to_answer"
	} else if q.Capability == Abstention {
		item.Behavior = "answer"
	}
	if q.After > 0 {
		item.After = labels[q.After-1]
	}
	return item
}

func writeTime(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	if _, offset := t.Zone(); offset == 0 && t.Truncate(24*time.Hour).Equal(t) {
		return t.Format(time.DateOnly)
	}
	return t.Format(time.RFC3339Nano)
}
