package generate

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/memeval/memeval/model"
)

// scripted is a chat model that replies by the system prompt and the data that it is sent.
type scripted func(prompt, data string) string

func (scripted) Name() string { return "scripted" }

func (s scripted) Complete(_ context.Context, req model.Request) (model.Response, error) {
	return model.Response{Text: s(req.Messages[0].Content, req.Messages[1].Content)}, nil
}

func TestARewordingThatLosesOrAddsAFactIsRejected(t *testing.T) {
	for name, c := range map[string]struct {
		edit     func(draftTurn) string
		same     string
		accepted int
	}{
		"harmless":      {func(t draftTurn) string { return t.Text + " hm" }, `{"same": true}`, 1},
		"loses a value": {func(t draftTurn) string { return strings.ReplaceAll(t.Text, append(t.Keep, "\x00")[0], "it") }, `{"same": true}`, 0},
		"adds a value":  {func(t draftTurn) string { return t.Text + " gouda stilton manchego" }, `{"same": true}`, 0},
		"adds a name":   {func(t draftTurn) string { return t.Text + " says Bartholomew" }, `{"same": true}`, 0},
		"adds a number": {func(t draftTurn) string { return t.Text + " 77" }, `{"same": true}`, 0},
		"not confirmed": {func(t draftTurn) string { return t.Text + " hm" }, `{"same": false}`, 0},
		"unreadable":    {func(t draftTurn) string { return t.Text + " hm" }, `yes`, 0},
	} {
		w := &Rewriter{Model: scripted(func(prompt, data string) string {
			var in struct{ Turns []draftTurn }
			if prompt == comparePrompt || json.Unmarshal([]byte(data), &in) != nil {
				return c.same
			}
			var texts []string
			for _, turn := range in.Turns {
				texts = append(texts, c.edit(turn))
			}
			reply, _ := json.Marshal(map[string]any{"turns": texts})
			return string(reply)
		})}
		o := Options{Users: 1, Checkpoints: []int{1}}
		plain := mustGenerate(t, o)[0].Sessions[0].Turns[0].Text
		o.Rewriter = w
		reworded := mustGenerate(t, o)[0].Sessions[0].Turns[0].Text
		if accepted, rejected := w.Counts(); accepted != c.accepted || accepted+rejected != 1 || (reworded != plain) != (accepted == 1) {
			t.Errorf("%s: %d accepted, %d rejected, and the text is %q", name, accepted, rejected, reworded)
		}
	}
}

func TestDraftKeepsOnlyVerifiedQuestions(t *testing.T) {
	d := &Drafter{Window: 1, Model: scripted(func(prompt, data string) string {
		switch {
		case prompt == disclosedPrompt && strings.Contains(data, "part 0") && strings.Contains(data, "told before"):
			return `{"answerable": true}`
		case prompt == disclosedPrompt:
			return `{"answerable": false}`
		case strings.Contains(data, "part 0"):
			return "Here are some questions!"
		}
		return `{"questions": [
			{"capability": "information_extraction", "query": "sound", "answer": "Gouda", "evidence": [{"turn": 1, "quote": "my cat hates Gouda"}]},
			{"capability": "information_extraction", "query": "invented quote", "answer": "Brie", "evidence": [{"turn": 1, "quote": "my cat loves Brie"}]},
			{"capability": "information_extraction", "query": "wrong turn", "answer": "Gouda", "evidence": [{"turn": 2, "quote": "hates Gouda"}]},
			{"capability": "information_extraction", "query": "no such turn", "answer": "Gouda", "evidence": [{"turn": 9, "quote": "hates Gouda"}]},
			{"capability": "user_modeling", "query": "no evidence", "answer": "busy", "evidence": []},
			{"capability": "abstention", "query": "never told", "evidence": [{"turn": 1, "quote": "my cat"}]},
			{"capability": "abstention", "query": "told before", "evidence": [{"turn": 1, "quote": "my cat"}]}]}`
	})}
	u, err := d.Draft(t.Context(), transcript(2))
	if rejected, unreadable := d.Counts(); err != nil || len(u.Questions) != 2 || rejected != 5 || unreadable != 1 {
		t.Fatalf("%+v; %d rejected, %d unreadable, %v", u.Questions, rejected, unreadable, err)
	}
	sound, never := u.Questions[0], u.Questions[1]
	if sound.Query != "sound" || sound.Evidence[0].Session != 1 || sound.After != 2 || !sound.Unreviewed || never.Query != "never told" || !never.Unanswerable {
		t.Errorf("got %+v", u.Questions)
	}
}
