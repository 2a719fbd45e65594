package datasets

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

func locomoLayout() layout {
	return layout{
		format: LoCoMo, protocol: "locomo", user: readLoCoMo,
		is: func(v *input.Value) bool { return v.Get("qa") != nil || v.Get("conversation").Get("speaker_a") != nil },
		sources: []Source{{
			Name: "locomo", Description: "10 conversations between two people, 1,986 questions", Licence: "CC BY-NC 4.0",
			URL:    "https://raw.githubusercontent.com/snap-research/locomo/3eb6f2c585f5e1699204e3c3bdf7adc5c28cb376/data/locomo10.json",
			SHA256: "79fa87e90f04081343b8c8debecb80a9a6842b76a7aa537dc9fdf651ea698ff4",
		}},
	}
}

type locomoSample struct {
	ID           string       `input:"sample_id,required"`
	Conversation *input.Value `input:"conversation,required"`
	QA           []struct {
		At       *input.Value `input:",self"`
		Question string       `input:"question,required"`
		// Category 5 has "adversarial_answer" instead, which is the trap and not the gold.
		// LoCoMo-Refined lists several answers, any of which will do.
		Answer   []string
		Category int `input:"category,required"`
		Evidence *input.Value
	} `input:"qa,required"`
}

type locomoTurn struct {
	At      *input.Value `input:",self"`
	ID      string       `input:"dia_id"`
	Speaker string       `input:"speaker,required"`
	Text    string       `input:"text,required"`
	Caption string       `input:"blip_caption"`
}

// locomoCategories are multi-hop, temporal, open-domain, single-hop and adversarial.
var locomoCategories = map[int]Capability{
	1: InformationExtraction, 2: TemporalReasoning, 3: UserModeling, 4: InformationExtraction, 5: Abstention,
}

var locomoSessionKey = regexp.MustCompile(`^session(\d+)$`)

func readLoCoMo(b *builder, v *input.Value) error {
	var sample locomoSample
	if err := v.Decode(&sample); err != nil {
		return err
	}
	b.user.ID = sample.ID
	sessions, err := locomoSessions(sample.Conversation)
	if err != nil {
		return err
	}
	b.setHistory(sessions)
	for i, qa := range sample.QA {
		c, ok := locomoCategories[qa.Category]
		if !ok {
			return qa.At.Errorf("unknown category %d; use 1 to 5", qa.Category)
		}
		q := Question{
			ID: fmt.Sprintf("%s:%d", sample.ID, i), Capability: c, Kind: fmt.Sprintf("category_%d", qa.Category),
			Query: qa.Question, Unanswerable: c == Abstention, Evidence: b.evidence(qa.Evidence),
		}
		if answers := filled(qa.Answer); answers != nil {
			q.Gold, q.Accepted = answers[0], filled(answers[1:])
		}
		b.user.Questions = append(b.user.Questions, q)
	}
	return nil
}

// locomoSessions goes by the keys that hold turns, as some dates have no session.
func locomoSessions(conversation *input.Value) ([]chat.Session, error) {
	var speakers struct {
		A string `input:"speaker_a,required"`
		B string `input:"speaker_b,required"`
	}
	if err := conversation.Decode(&speakers); err != nil {
		return nil, err
	}
	var sessions []chat.Session
	numbers := map[string]int{}
	for _, item := range conversation.Items {
		m := locomoSessionKey.FindStringSubmatch(input.Fold(item.Key))
		if m == nil {
			continue
		}
		s := chat.Session{ID: "D" + m[1]}
		numbers[s.ID], _ = strconv.Atoi(m[1])
		var turns []locomoTurn
		if err := cmp.Or(item.Decode(&turns), conversation.Get(item.Key+"_date_time").Decode(&s.Time)); err != nil {
			return nil, err
		}
		for _, t := range turns {
			turn := chat.Turn{ID: t.ID, Role: chat.User, Speaker: speakers.A, Text: t.Text}
			if strings.EqualFold(t.Speaker, speakers.B) {
				turn.Role, turn.Speaker = chat.Assistant, speakers.B
			} else if !strings.EqualFold(t.Speaker, speakers.A) {
				return nil, t.At.Errorf("the speaker %q is neither speaker_a nor speaker_b; use %q or %q", t.Speaker, speakers.A, speakers.B)
			}
			if t.Caption != "" {
				turn.Text = strings.TrimSpace(t.Text + " [image: " + t.Caption + "]")
			}
			s.Turns = append(s.Turns, turn)
		}
		sessions = append(sessions, s)
	}
	slices.SortStableFunc(sessions, func(a, b chat.Session) int { return cmp.Compare(numbers[a.ID], numbers[b.ID]) })
	return sessions, nil
}
