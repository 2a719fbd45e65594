package judge

import (
	"context"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/reasoning"
	"github.com/memeval/memeval/model"
)

// Model is a chat model as a judge. It grades from 0 to 2 as ES-MemEval does, or under the
// LongMemEval protocol passes or fails by that benchmark's rules for each type of question.
// An empty answer, and one that declines by flag, are graded without a call.
type Model struct {
	Chat     model.Chat
	Protocol Protocol
}

// Name is the model's name.
func (m Model) Name() string { return m.Chat.Name() }

// Judge asks the model. After two replies without a verdict it returns [ErrUnreadable].
func (m Model) Judge(ctx context.Context, q datasets.Question, a Answer) (Verdict, error) {
	if v, ok := plainVerdict(q, a); ok {
		return v, nil
	}
	data := struct {
		Question  string   `json:"question"`
		Reference string   `json:"reference"`
		AlsoRight []string `json:"also_right,omitempty"`
		Outdated  []string `json:"outdated,omitempty"`
		Reply     string   `json:"reply"`
	}{Question: q.Query, Reference: m.Protocol.gold(q), Reply: a.Text}
	if m.Protocol == "" {
		data.AlsoRight, data.Outdated = q.Accepted, q.Outdated
	}
	in, binary := inquiry{prompt: "grade.txt", with: q, data: data}, m.Protocol == LongMemEval
	if binary {
		in.prompt = "binary.txt"
	}
	return ask(ctx, m.Chat, in, func(text string) (Verdict, error) {
		grade, err := parseGrade(withoutQuotedVerdicts(text, a.Text), binary)
		return Verdict{Grade: grade, Reason: reasoning.Excerpt(text, 300)}, err
	})
}

// modelsOf returns the chat models of a judge: none, one, or those of a panel.
func modelsOf(j Judge) []model.Chat {
	var chats []model.Chat
	switch j := j.(type) {
	case Model:
		chats = append(chats, j.Chat)
	case *Model:
		chats = append(chats, j.Chat)
	case Panel:
		for _, member := range j {
			chats = append(chats, modelsOf(member)...)
		}
	}
	return chats
}

// Models returns the names of the chat models that judge. The deterministic judge has none.
func (s Scorer) Models() []string {
	var names []string
	for _, m := range modelsOf(s.Judge) {
		names = append(names, m.Name())
	}
	return names
}

// meanOverModels adds to metrics the mean of what each of the scorer's models rates. It adds nothing
// unless every model gives its ratings.
func (s Scorer) meanOverModels(metrics map[string]float64, rate func(model.Chat) (map[string]float64, error)) error {
	sums, counts := map[string]float64{}, map[string]float64{}
	var missing gaps
	for _, m := range modelsOf(s.Judge) {
		rated, err := rate(m)
		if missing.stops(err) {
			return err
		}
		for name, v := range rated {
			sums[name] += v
			counts[name]++
		}
	}
	if missing.first != nil {
		return missing.first
	}
	for name, sum := range sums {
		metrics[name] = sum / counts[name]
	}
	return nil
}
