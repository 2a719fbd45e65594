package facts

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/voice"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/timeline"
)

var (
	//go:embed prompts/extract.txt
	extractPrompt string
	//go:embed prompts/extract.json
	extractSchema []byte
	//go:embed prompts/settle.txt
	settlePrompt string
	//go:embed prompts/settle.json
	settleSchema []byte
)

// A call reads about batchBytes of transcript, which fits a small local model. A bot's turn is
// only context, so its start is enough.
const (
	batchBytes = 10000
	botBytes   = 400
)

// Model extracts facts with a chat model, on top of the rules. Where both read the same words the
// model's fact stands. It is safe for concurrent use.
type Model struct {
	rules *Rules
	chat  model.Chat
}

// NewModel returns the extractor that asks a chat model.
func NewModel(rules *Rules, chat model.Chat) *Model { return &Model{rules, chat} }

// proposal is a fact as the model writes it.
type proposal struct {
	Turn                                     int
	Quote, Subject, Type, Value, When, Cause string
	Stance                                   Stance
	Exclusive, Event, Implicit               bool
	Confidence                               float64
}

type proposals struct {
	Facts   []proposal
	Summary string
}

func (p proposals) whole() (proposals, error) {
	if p.Facts == nil {
		return p, errors.New(`it has no list of "facts"`)
	}
	return p, nil
}

// Extract asks the model for a session's facts, keeps those whose quotes really occur, and has it
// rule on each that differs from a known value. A failed call is an error. A reply that is not the
// JSON asked for, twice, leaves those turns to the rules, and sets Unreadable.
func (m *Model) Extract(ctx context.Context, s chat.Session, known *Table) (Extraction, model.Usage, error) {
	x, usage, err := m.rules.Extract(ctx, s, known)
	if err != nil {
		return x, usage, err
	}
	var found []Fact
	var summaries []string
	for _, batch := range batches(s) {
		reply, used, err := model.Ask(ctx, m.chat, model.Instruct(m.instructions(), batch, extractSchema), model.FromJSON(proposals.whole))
		if usage = usage.Add(used); errors.Is(err, model.ErrUnreadable) {
			x.Unreadable = true
			continue
		} else if err != nil {
			return Extraction{}, usage, err
		}
		for _, p := range reply.Facts {
			if f, ok := m.validate(p, s); ok {
				found = append(found, f)
			} else {
				x.Rejected++
			}
		}
		summaries = append(summaries, reply.Summary)
	}
	x.Facts, x.Summary = merge(s, x.Facts, found), cmp.Or(strings.TrimSpace(strings.Join(summaries, " ")), x.Summary)
	for i := range x.Facts {
		if x.Facts[i].Verdict, err = m.settle(ctx, x.Facts[i], known, &usage); err != nil {
			return Extraction{}, usage, err
		}
	}
	return x, usage, nil
}

func (m *Model) instructions() string {
	text := extractPrompt + "\nFields:"
	for _, f := range m.rules.schema.fields {
		if text += "\n- " + f.Name; f.Description != "" {
			text += ": " + f.Description
		}
		if f.own && len(f.Values) > 0 {
			text += " (" + strings.Join(f.Values, ", ") + ")"
		}
	}
	return text
}

// batches writes a session as numbered transcripts, leaving out any in which no person speaks.
func batches(s chat.Session) []string {
	var all []string
	text, personal := "", false
	for i, t := range s.Turns {
		if !t.ByPerson() && len(t.Text) > botBytes {
			t.Text = strings.ToValidUTF8(t.Text[:botBytes], "") + "…"
		}
		text, personal = text+fmt.Sprintf("%d. %s\n", i+1, t.Line()), personal || t.ByPerson()
		if len(text) >= batchBytes || i == len(s.Turns)-1 {
			if personal {
				all = append(all, text)
			}
			text, personal = "", false
		}
	}
	return all
}

// validate turns a proposal into a fact if a person's turn holds its quote. The date comes from
// the turn's own words and the calendar, never from the model's arithmetic.
func (m *Model) validate(p proposal, s chat.Session) (Fact, bool) {
	p.Quote, p.Type, p.Value = strings.TrimSpace(p.Quote), strings.ToLower(strings.TrimSpace(p.Type)), strings.TrimSpace(p.Value)
	if p.Turn < 1 || p.Turn > len(s.Turns) || !slices.Contains([]Stance{Holds, Denied, Ended, Former}, p.Stance) {
		return Fact{}, false
	}
	turn := s.Turns[p.Turn-1]
	at := strings.Index(voice.Own(turn.Text), p.Quote)
	quoted := at >= 0 && p.Quote != "" && turn.ByPerson()
	complete := p.Type != "" && (p.Value != "" || p.Stance == Ended)
	outOfRange := p.Confidence < 0 || p.Confidence > 1
	if !quoted || !complete || outOfRange {
		return Fact{}, false
	}
	f := Fact{
		Subject: strings.TrimSpace(p.Subject), Speaker: turn.Who(), Type: p.Type, Value: p.Value, Quote: p.Quote, Said: s.Time, Stance: p.Stance,
		Source:     chat.Span{Session: s.ID, Turn: turn.ID, Start: at, End: at + len(p.Quote)},
		Confidence: p.Confidence, Implicit: p.Implicit, Exclusive: p.Exclusive, Event: p.Event, Ongoing: !p.Event,
	}
	if subject := strings.ToLower(f.Subject); slices.Contains([]string{"", "i", "me", "speaker", "the user", strings.ToLower(f.Speaker)}, subject) {
		f.Subject = f.Speaker
	}
	if field, declared := m.rules.schema.Field(f.Type); declared {
		f.Exclusive = !field.Many
	}
	if strings.Contains(turn.Text, p.Cause) {
		f.Cause = p.Cause
	}
	if p.When == "" || !strings.Contains(turn.Text, p.When) {
		p.When = p.Quote
	}
	if dates := timeline.FindDates(p.When, s.Time); len(dates) > 0 && (!dates[0].NoYear || !s.Time.IsZero()) {
		f.When, f.WhenLabel = dates[0].Range, dates[0].Label
	}
	return f, true
}

// merge returns the model's facts with those of the rules that read other words, in the order said.
func merge(s chat.Session, byRules, byModel []Fact) []Fact {
	all := slices.DeleteFunc(byRules, func(r Fact) bool {
		return r.Type != Topic && slices.ContainsFunc(byModel, func(f Fact) bool {
			return f.Source.Turn == r.Source.Turn && f.Source.Start < r.Source.End && r.Source.Start < f.Source.End
		})
	})
	all = append(all, byModel...)
	place := map[string]int{}
	for i, t := range s.Turns {
		place[t.ID] = i
	}
	slices.SortStableFunc(all, func(a, b Fact) int {
		return cmp.Or(cmp.Compare(place[a.Source.Turn], place[b.Source.Turn]), cmp.Compare(a.Source.Start, b.Source.Start))
	})
	return all
}

// settle asks how an exclusive value bears on a different one that is held. With no clear reply
// the table's own rules decide.
func (m *Model) settle(ctx context.Context, f Fact, known *Table, usage *model.Usage) (Verdict, error) {
	stated := f.Stance == Holds && !f.Implicit
	settled := !f.Exclusive || !stated || f.Replaces != ""
	if known == nil || settled {
		return "", nil
	}
	held := known.Values(f.Subject, f.Type, time.Time{})
	if len(held) == 0 || held[0].Stance != Holds || sameValue(held[0].Value, f.Value) {
		return "", nil
	}
	pair := fmt.Sprintf("Attribute: %s\nEarlier: %q\nLater: %q", f.Type, held[0].Quote, f.Quote)
	reply, used, err := model.AskJSON[struct{ Verdict Verdict }](ctx, m.chat, model.Instruct(settlePrompt, pair, settleSchema))
	if *usage = usage.Add(used); errors.Is(err, model.ErrUnreadable) {
		return "", nil
	}
	if err != nil || !slices.Contains([]Verdict{Contradicts, Elaborates, Adds}, reply.Verdict) {
		return "", err
	}
	return reply.Verdict, nil
}
