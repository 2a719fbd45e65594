package datasets

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

func longMemEvalLayout() layout {
	const folder = "https://huggingface.co/datasets/xiaowu0162/longmemeval-cleaned/resolve/98d7416c24c778c2fee6e6f3006e7a073259d48f/"
	return layout{
		format: LongMemEval, protocol: "longmemeval", user: readLongMemEval,
		is: func(v *input.Value) bool { return v.Get("haystack_sessions", "haystack_dates") != nil },
		sources: []Source{{
			Name: "longmemeval-oracle", Description: "500 questions with their evidence sessions only", Licence: "MIT",
			URL: folder + "longmemeval_oracle.json", SHA256: "821a2034d219ab45846873dd14c14f12cfe7776e73527a483f9dac095d38620c",
		}, {
			Name: "longmemeval-s", Description: "500 questions with histories of about 115,000 tokens", Licence: "MIT",
			URL: folder + "longmemeval_s_cleaned.json", SHA256: "d6f21ea9d60a0d56f34a05b609c79c88a451d2ae03597821ea3d5a9678c3a442",
		}},
	}
}

// longMemEvalItem is a question with a history of its own, and so a user.
type longMemEvalItem struct {
	ID       string      `input:"question_id,required"`
	Type     string      `input:"question_type,required"`
	Question string      `input:"question,required"`
	Answer   string      `input:"answer,required"`
	Date     time.Time   `input:"question_date"`
	Dates    []time.Time `input:"haystack_dates,required"`
	IDs      []string    `input:"haystack_session_ids,required"`
	Sessions [][]struct {
		Role      role   `input:"role,required"`
		Content   string `input:"content,required"`
		HasAnswer bool   `input:"has_answer"`
	} `input:"haystack_sessions,required"`
	Evidence *input.Value `input:"answer_session_ids"`
}

var longMemEvalTypes = map[string]Capability{
	"single-session-user":       InformationExtraction,
	"single-session-assistant":  InformationExtraction,
	"multi-session":             InformationExtraction,
	"temporal-reasoning":        TemporalReasoning,
	"knowledge-update":          ConflictDetection,
	"single-session-preference": UserModeling,
}

func readLongMemEval(b *builder, v *input.Value) error {
	var item longMemEvalItem
	if err := v.Decode(&item); err != nil {
		return err
	}
	if n := len(item.Sessions); len(item.Dates) != n || len(item.IDs) != n {
		return v.Errorf("there are %d haystack_sessions, %d haystack_dates and %d haystack_session_ids; give one of each for every session", n, len(item.Dates), len(item.IDs))
	}
	kinds := slices.Sorted(maps.Keys(longMemEvalTypes))
	kind := slices.IndexFunc(kinds, func(k string) bool { return input.Fold(k) == input.Fold(item.Type) })
	if kind < 0 {
		return v.Get("question_type").Errorf("unknown type %s; use one of %s", input.Quote(item.Type), strings.Join(kinds, ", "))
	}
	sessions := make([]chat.Session, len(item.Sessions))
	var flagged []Ref
	for i, turns := range item.Sessions {
		sessions[i] = chat.Session{ID: item.IDs[i], Time: item.Dates[i]}
		kept := 0
		for _, t := range turns {
			sessions[i].Turns = append(sessions[i].Turns, chat.Turn{Role: chat.Role(t.Role), Text: t.Content})
			if chat.Role(t.Role) == chat.System {
				continue
			}
			if t.HasAnswer {
				flagged = append(flagged, Ref{i, kept})
			}
			kept++
		}
	}
	moved := b.setHistory(sessions)
	for i, r := range flagged {
		flagged[i].Session = moved[r.Session]
	}
	q := Question{
		ID: item.ID, Capability: longMemEvalTypes[kinds[kind]], Kind: kinds[kind], Query: item.Question, Gold: item.Answer,
		Evidence: tidy(append(flagged, b.evidence(item.Evidence)...)), Time: item.Date,
	}
	if strings.HasSuffix(item.ID, "_abs") {
		q.Capability, q.Unanswerable = Abstention, true
	}
	q.Rubric = q.Capability == UserModeling
	b.user.ID, b.user.Questions = item.ID, []Question{q}
	return nil
}
