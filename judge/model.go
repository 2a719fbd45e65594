package judge

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

// Model is a chat model as a judge. It grades from 0 to 2 as ES-MemEval does, or under the
// LongMemEval protocol passes or fails by that benchmark's rules for each type of question. The same
// call says whether the answer declines or is outdated. An empty answer, and one that declines by
// flag, are graded without a call.
type Model struct {
	Chat     model.Chat
	Protocol Protocol
	// Prompt, when set, replaces the instructions. {question}, {gold} and {reply} in it are filled in.
	Prompt string
	// AcceptEqual makes an answer that equals an accepted one right, whatever the model says.
	AcceptEqual bool
}

// Name is the model's name, with a digest of the user's own prompt if there is one.
func (m Model) Name() string {
	if m.Prompt == "" {
		return m.Chat.Name()
	}
	return fmt.Sprintf("%s (prompt %.4x)", m.Chat.Name(), sha256.Sum256([]byte(m.Prompt)))
}

// exhibit is what a chat model or a command is given to judge.
type exhibit struct {
	Question  string   `json:"question"`
	Reference string   `json:"reference"`
	AlsoRight []string `json:"also_right,omitempty"`
	Outdated  []string `json:"outdated,omitempty"`
	Reply     string   `json:"reply"`
}

// Judge asks the model. After two replies without a verdict it returns [ErrUnreadable].
func (m Model) Judge(ctx context.Context, q datasets.Question, a Answer) (Verdict, error) {
	if v, ok := plainVerdict(q, a); ok {
		return v, nil
	}
	if m.Protocol != "" {
		q.Accepted, q.Outdated = nil, nil
	}
	data := exhibit{q.Query, m.Protocol.gold(q), q.Accepted, q.Outdated, a.final().Text}
	in, binary := inquiry{prompt: "grade.txt", with: q, data: data}, false
	if m.Prompt != "" {
		in.prompt = "own.txt"
		in.instructions = strings.NewReplacer("{question}", data.Question, "{gold}", data.Reference, "{reply}", data.Reply).Replace(strings.TrimSpace(m.Prompt))
	} else if m.Protocol == LongMemEval {
		in.prompt, binary = "binary.txt", true
	}
	v, err := ask(ctx, m.Chat, in, func(text string) (Verdict, error) { return parseVerdict(text, data.Reply, binary) })
	if err == nil && m.AcceptEqual && v.Grade != Right && isAccepted(q, a) {
		v = Verdict{Grade: Right, Reason: reasonAccepted}
	}
	return v, err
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

// Models returns the names of the chat models that judge. The rules and the local judge have none.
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
