package datasets

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

func evoEmoLayout() layout {
	return layout{
		format: EvoEmo, protocol: "es-memeval", user: readEvoEmo,
		is: func(v *input.Value) bool { return v.Get("dialog_history") != nil },
		sources: []Source{{
			Name: "evoemo", Description: "ES-MemEval's 18 users in emotional support, 1,427 questions", Licence: "none stated",
			URL:    "https://raw.githubusercontent.com/slptongji/ES-MemEval/692624208acc077b8867698c1d6fcd998dee641a/data/evo_emo.json",
			SHA256: "f30698e87fddaeff51270a666c654da604f487a3456ec60d2b6ae08a6fecd420",
		}},
	}
}

type evoEmoUser struct {
	ID            string          `input:"id,required"`
	Info          *input.Value    `input:"basic_info"`
	Relationships *input.Value    `input:"social_relationship"`
	Sessions      []evoEmoSession `input:"dialog_history,required"`
	Events        []struct {
		ID           string `input:"id,required"`
		Event        string
		Date         *input.Value
		Session      *input.Value `input:"conv_id"`
		InfluencedBy *input.Value
	} `input:"event_experience"`
	Groups []struct {
		ID        string `input:"id,required"`
		Questions []evoEmoQuestion
	} `input:"questions"`
	Summaries []struct {
		Idx, Question, Answer string
		Evidence              *input.Value
	}
	Topics []struct {
		Idx, Topic                                             string
		MoreDetails, PhysicalCondition, PsychologicalCondition *input.Value
		RelatedSessions                                        *input.Value
	} `input:"subsequent_topics"`
}

type evoEmoSession struct {
	ID       string    `input:"id,required"`
	Time     time.Time `input:"timestamp"`
	Dialogue []struct {
		Idx     string
		Role    role   `input:"role,required"`
		Content string `input:"content,required"`
	} `input:"dialogue,required"`
	Observations []sessionObservation `input:"observation"`
}

type evoEmoQuestion struct {
	At                    *input.Value `input:",self"`
	Capability            capability   `input:"capability,required"`
	Idx, Question, Answer string
	Evidence              *input.Value
}

func readEvoEmo(b *builder, v *input.Value) (err error) {
	var file evoEmoUser
	if err := v.Decode(&file); err != nil {
		return err
	}
	u := b.user
	u.ID = file.ID
	if u.Profile, err = profile(file.Info); err != nil {
		return err
	}
	if len(file.Relationships.List()) > 0 {
		u.setAttribute("relationships", flatten(file.Relationships))
	}
	evoEmoHistory(b, file.Sessions)
	evoEmoEvents(b, &file)

	taken := map[string]int{}
	// An idx restarts in each group, and nothing promises that it is unique even there.
	id := func(group, idx string, position int) string {
		id := u.ID + ":" + group + ":" + cmp.Or(wholeID(idx), strconv.Itoa(position+1))
		if taken[id]++; taken[id] > 1 {
			return fmt.Sprintf("%s#%d", id, taken[id])
		}
		return id
	}
	for _, group := range file.Groups {
		for i, q := range group.Questions {
			unanswerable := Capability(q.Capability) == Abstention || strings.EqualFold(strings.TrimRight(q.Answer, "."), "unknown")
			if q.Question == "" || q.Answer == "" && !unanswerable {
				b.slips.add(incompleteItem, q.At, "")
				continue
			}
			u.Questions = append(u.Questions, Question{
				ID: id(group.ID, q.Idx, i), Capability: Capability(q.Capability), Query: q.Question, Gold: q.Answer,
				Unanswerable: unanswerable, Evidence: b.evidence(q.Evidence),
			})
		}
	}
	for i, s := range file.Summaries {
		u.Summaries = append(u.Summaries, Summary{ID: id("summary", s.Idx, i), Query: s.Question, Gold: s.Answer, Evidence: b.evidence(s.Evidence)})
	}
	for i, t := range file.Topics {
		u.Topics = append(u.Topics, Topic{
			ID: id("topic", t.Idx, i), Topic: t.Topic, Details: flatten(t.MoreDetails), Physical: flatten(t.PhysicalCondition),
			Psychological: flatten(t.PsychologicalCondition), Related: sessionsOf(b.evidence(t.RelatedSessions)),
		})
	}
	return nil
}

func evoEmoHistory(b *builder, file []evoEmoSession) {
	sessions := make([]chat.Session, len(file))
	for i, s := range file {
		sessions[i] = chat.Session{ID: s.ID, Time: s.Time}
	}
	labels := sessionLabels(sessions)
	observations := make([][]sessionObservation, len(file))
	for i, s := range file {
		observations[i] = s.Observations
		taken := map[string]int{}
		for j, t := range s.Dialogue {
			// Evidence cites a turn by its idx, which need not be its position.
			id := labels[i] + ":" + cmp.Or(wholeID(t.Idx), strconv.Itoa(j+1))
			if taken[id]++; taken[id] > 1 {
				id = fmt.Sprintf("%s#%d", id, taken[id])
			}
			sessions[i].Turns = append(sessions[i].Turns, chat.Turn{ID: id, Role: chat.Role(t.Role), Text: t.Content})
		}
	}
	b.observe(b.setHistory(sessions), observations)
}

// evoEmoEvents also makes each event citable, as the session that tells of it.
func evoEmoEvents(b *builder, file *evoEmoUser) {
	for _, e := range file.Events {
		event := Event{ID: e.ID, Description: e.Event, Evidence: b.evidence(e.Session)}
		if e.Date.Decode(&event.Time) != nil {
			b.slips.add(unreadableDate, e.Date, input.Quote(e.Date.String()))
		}
		b.name(e.ID, event.Evidence...)
		b.user.Events = append(b.user.Events, event)
	}
	for i, e := range file.Events {
		b.user.Events[i].CausedBy = b.causes(e.InfluencedBy)
	}
}
