package datasets

import (
	"cmp"
	"fmt"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/chatlog"
	"github.com/memeval/memeval/internal/input"
)

func suiteLayout() layout {
	return layout{format: Suite, user: readSuiteUser, is: func(v *input.Value) bool { return v.Get("sessions") != nil && !isQuestion(v) }}
}

// suiteVersion is the newest version of the suite format, and the one that WriteSuite writes.
const suiteVersion = 1

// suiteHeader is what may stand beside a suite's users.
type suiteHeader struct {
	Version     float64
	Name        string
	Description string
	Origin      string
}

type suiteUser struct {
	ID         string `input:"id|user_id|user"`
	Version    *input.Value
	Domain     string
	Profile    *input.Value
	Sessions   []suiteSession `input:"sessions,required"`
	Questions  *input.Value
	Events     []suiteEvent
	Summaries  []suiteSummary
	Topics     []suiteTopic
	Observed   []suiteObservation `input:"observations"`
	Extraction *input.Value       `input:"information_extraction"`
	Temporal   *input.Value       `input:"temporal_reasoning"`
	Conflict   *input.Value       `input:"conflict_detection"`
	Abstention *input.Value       `input:"abstention"`
	UserModel  *input.Value       `input:"user_modeling|user_modelling"`
}

type suiteSession struct {
	At           *input.Value `input:",self"`
	ID           string       `input:"id|session_id"`
	Date         time.Time    `input:"date|time|timestamp"`
	Turns        []suiteTurn  `input:"turns|messages,required"`
	Observations []sessionObservation
}

type suiteTurn struct {
	chatlog.Message
	Time *input.Value `input:"time|timestamp"`
}

// cited is the evidence of an item.
type cited struct {
	SourceSessions *input.Value `input:"source_sessions|source_session|session"`
	SourceTurns    *input.Value `input:"source_turns|source_turn"`
}

type suiteEvent struct {
	ID          string `input:"id,required"`
	Date        time.Time
	Description string       `input:"description,required"`
	CausedBy    *input.Value `input:"caused_by"`
	cited
}

type suiteObservation struct {
	Content string `input:"content|text,required"`
	cited
}

type suiteSummary struct {
	ID    string
	Query string `input:"query|question,required"`
	Gold  string `input:"ground_truth|answer,required"`
	cited
}

type suiteTopic struct {
	ID            string
	Topic         string `input:"topic,required"`
	Details       string
	Physical      string       `input:"physical_condition"`
	Psychological string       `input:"psychological_condition"`
	Related       *input.Value `input:"related_sessions"`
}

// checkVersion refuses a suite from a later memeval before its keys are mistaken for slips.
func checkVersion(header *input.Value) error {
	var version float64
	v := header.Get("version")
	if err := v.Decode(&version); err != nil || version <= suiteVersion {
		return err
	}
	return v.Errorf("this suite has format version %s, and this memeval reads up to version %d; upgrade memeval", v, suiteVersion)
}

func checkWrapper(header *input.Value) error {
	if v := header.Get("questions"); v != nil {
		return v.Errorf("questions belong to a user; move them under one, or to a file given with --questions")
	}
	if err := checkVersion(header); err != nil {
		return err
	}
	return header.DecodeWarn(&suiteHeader{})
}

func readSuiteUser(b *builder, v *input.Value) (err error) {
	var file suiteUser
	if err := cmp.Or(checkVersion(v), v.DecodeWarn(&file)); err != nil {
		return err
	}
	u := b.user
	u.ID = cmp.Or(file.ID, fmt.Sprintf("u%d", b.position+1))
	if u.Profile, err = profile(file.Profile); err != nil {
		return err
	}
	if file.Domain != "" {
		u.setAttribute("domain", file.Domain)
	}
	if err := suiteHistory(b, file.Sessions); err != nil {
		return err
	}
	suiteItems(b, &file)

	groups := []*input.Value{file.Extraction, file.Temporal, file.Conflict, file.Abstention, file.UserModel}
	if q := file.Questions; q != nil && q.Kind == input.Map && !isQuestion(q) {
		groups = append(groups, q.Items...)
	} else if err := b.addQuestions(q, ""); err != nil {
		return err
	}
	for _, group := range groups {
		if group == nil {
			continue
		}
		c, err := ParseCapability(group.Key)
		if err != nil {
			return group.Errorf("%v", err)
		}
		if err := b.addQuestions(group, c); err != nil {
			return err
		}
	}
	return nil
}

func suiteHistory(b *builder, file []suiteSession) error {
	sessions := make([]chat.Session, len(file))
	observations := make([][]sessionObservation, len(file))
	var everything []chatlog.Message
	for _, s := range file {
		for _, t := range s.Turns {
			everything = append(everything, t.Message)
		}
	}
	turns, err := chatlog.Turns(everything, b.user.ID)
	if err != nil {
		return err
	}
	for i, s := range file {
		n := len(s.Turns)
		sessions[i] = chat.Session{ID: cmp.Or(s.ID, fmt.Sprintf("s%d", i+1)), Time: s.Date, Turns: turns[:n:n]}
		turns, observations[i] = turns[n:], s.Observations
		for j, m := range s.Turns {
			if m.Time.Decode(&sessions[i].Turns[j].Time) != nil {
				b.slips.add(unreadableTime, m.Time, input.Quote(m.Time.String()))
			}
			if m.Content.Text == "" {
				b.slips.add(emptyTurn, m.At, "")
			}
		}
		if s.Date.IsZero() {
			b.slips.add(undatedSession, s.At, "")
		}
	}
	b.observe(b.setHistory(sessions), observations)
	return nil
}

func suiteItems(b *builder, file *suiteUser) {
	u := b.user
	for _, e := range file.Events {
		u.Events = append(u.Events, Event{ID: e.ID, Time: e.Date, Description: e.Description, Evidence: b.evidence(e.SourceTurns, e.SourceSessions)})
	}
	for i, e := range file.Events {
		u.Events[i].CausedBy = b.causes(e.CausedBy)
	}
	for _, o := range file.Observed {
		u.Observations = append(u.Observations, Observation{Text: o.Content, Evidence: b.evidence(o.SourceTurns, o.SourceSessions)})
	}
	for i, s := range file.Summaries {
		u.Summaries = append(u.Summaries, Summary{
			ID: cmp.Or(s.ID, fmt.Sprintf("%s:summary:%d", u.ID, i+1)), Query: s.Query, Gold: s.Gold, Evidence: b.evidence(s.SourceTurns, s.SourceSessions),
		})
	}
	for i, t := range file.Topics {
		u.Topics = append(u.Topics, Topic{
			ID: cmp.Or(t.ID, fmt.Sprintf("%s:topic:%d", u.ID, i+1)), Topic: t.Topic, Details: t.Details,
			Physical: t.Physical, Psychological: t.Psychological, Related: sessionsOf(b.evidence(t.Related)),
		})
	}
}
