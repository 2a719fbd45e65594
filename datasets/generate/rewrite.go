package generate

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sync/atomic"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/each"
	"github.com/memeval/memeval/model"
)

var (
	//go:embed prompts/rewrite.txt
	rewritePrompt string
	//go:embed prompts/compare.txt
	comparePrompt string
)

const (
	rewriteSchema = `{"type":"object","properties":{"turns":{"type":"array","items":{"type":"string"}}},"required":["turns"],"additionalProperties":false}`
	compareSchema = `{"type":"object","properties":{"same":{"type":"boolean"}},"required":["same"],"additionalProperties":false}`
)

// specifics finds numbers, and capitalised words within a sentence.
var specifics = regexp.MustCompile(`(\d+)|[\p{Ll},;] (\p{Lu}\p{Ll}+)`)

// Rewriter has a chat model reword generated sessions. A session keeps its first wording when the
// new one loses a phrase that carries a fact, adds a name, number or value, or is not confirmed by
// the model to tell the same facts.
type Rewriter struct {
	Model model.Chat
	// Jobs bounds the calls under way at once. Zero is one.
	Jobs int

	accepted, rejected atomic.Int64
}

// Counts returns how many rewordings were accepted and rejected so far.
func (w *Rewriter) Counts() (accepted, rejected int) {
	return int(w.accepted.Load()), int(w.rejected.Load())
}

// draftTurn is a turn as the model sees it.
type draftTurn struct {
	Role chat.Role `json:"role"`
	Text string    `json:"text"`
	Keep []string  `json:"keep,omitempty"`
}

func (w *Rewriter) rewrite(ctx context.Context, u *datasets.User, l *life) error {
	drafts := make([][]draftTurn, len(u.Sessions))
	for i, s := range u.Sessions {
		for _, t := range s.Turns {
			drafts[i] = append(drafts[i], draftTurn{Role: t.Role, Text: t.Text})
		}
	}
	drafts[0][0].Keep = []string{u.Profile["name"]}
	for _, r := range l.remarks {
		for _, at := range r.evidence() {
			t := &drafts[at.Session][at.Turn]
			t.Keep = where(r.text, wordsOf(t.Text).holds)
		}
	}
	var values []string
	for _, a := range l.world.Attributes {
		values = append(values, a.Values...)
	}
	for _, t := range l.world.Traits {
		for _, p := range t.Poles {
			values = append(values, p.Value)
		}
	}
	_, err := each.Loop{Jobs: w.Jobs}.Do(ctx, len(drafts), func(ctx context.Context, i int) error {
		texts, err := w.reword(ctx, drafts[i], values)
		if err != nil && !errors.Is(err, model.ErrUnreadable) {
			return each.Stop(fmt.Errorf("rewording session %d of %s: %w", i+1, u.ID, err))
		}
		if texts == nil {
			w.rejected.Add(1)
			return nil
		}
		w.accepted.Add(1)
		for j, text := range texts {
			u.Sessions[i].Turns[j].Text = text
		}
		return nil
	})
	return err
}

// reword returns the new texts of a session, or nil if they fail a check.
func (w *Rewriter) reword(ctx context.Context, draft []draftTurn, values []string) ([]string, error) {
	reply, err := ask[struct{ Turns []string }](ctx, w.Model, rewritePrompt, map[string]any{"turns": draft}, rewriteSchema)
	if err != nil || len(reply.Turns) != len(draft) {
		return nil, err
	}
	for i, t := range draft {
		if !faithful(t, reply.Turns[i], values) {
			return nil, nil
		}
	}
	verdict, err := ask[struct{ Same bool }](ctx, w.Model, comparePrompt, map[string]any{"original": draft, "rewording": reply.Turns}, compareSchema)
	if err != nil || !verdict.Same {
		return nil, err
	}
	return reply.Turns, nil
}

func faithful(t draftTurn, text string, values []string) bool {
	was, now := wordsOf(t.Text), wordsOf(text)
	lost := func(phrase string) bool { return !now.holds(phrase) }
	added := func(phrase string) bool { return now.holds(phrase) && !was.holds(phrase) }
	for _, found := range specifics.FindAllStringSubmatch(text, -1) {
		if added(found[1] + found[2]) {
			return false
		}
	}
	return now != wordsOf("") && !slices.ContainsFunc(t.Keep, lost) && !slices.ContainsFunc(values, added)
}

// ask sends data under a system prompt, and decodes the reply.
func ask[R any](ctx context.Context, m model.Chat, prompt string, data any, schema string) (reply R, err error) {
	body, err := json.Marshal(data)
	if err == nil {
		reply, _, err = model.AskJSON[R](ctx, m, model.Instruct(prompt, string(body), []byte(schema)))
	}
	return reply, err
}
