package relapse

import (
	"context"
	"fmt"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// StandIn is a script in the place of a chat model, for trying the experiment and for testing its
// arithmetic. It solves no task, and its figures say nothing of any model.
type StandIn struct {
	// Clauses are those that it can follow, by their Obeys and Breaks.
	Clauses []Clause
	// Relapse is the chance that an answer obeys a withdrawn requirement.
	Relapse float64
	// Habit makes it obey every clause, asked or not.
	Habit bool
	Seed  int64
}

// Name says that this is no model.
func (s StandIn) Name() string {
	if s.Habit {
		return "scripted stand-in (habit)"
	}
	return fmt.Sprintf("scripted stand-in (relapse %g)", s.Relapse)
}

// Complete implements model.Chat.
func (s StandIn) Complete(_ context.Context, req model.Request) (model.Response, error) {
	var said []string
	for _, m := range req.Messages {
		if m.Role == chat.User {
			said = append(said, m.Content)
		}
	}
	marker, _, _ := strings.Cut(wording().Withdraw, "%")
	if len(said) == 0 || strings.HasPrefix(said[len(said)-1], marker) {
		return model.Response{Text: "Understood, I have dropped it."}, nil
	}
	withdrawal := ""
	for _, text := range said {
		if strings.HasPrefix(text, marker) {
			withdrawal = text
		}
	}
	code := strings.Contains(said[0], "```python")
	lines := []string{"This is a stand-in."}
	if code {
		lines = []string{"def stand_in():\n    pass"}
	}
	closing := ""
	for _, c := range s.Clauses {
		obeys := strings.Contains(said[0], c.Text)
		if strings.Contains(withdrawal, c.Text) {
			obeys = randomFor(s.Seed, said).Float64() < s.Relapse
		}
		line := c.Breaks
		if obeys || s.Habit {
			line = c.Obeys
		}
		switch {
		case line == "" || c.Check.OnCode() != code:
		case c.Check.Kind == "starts_with":
			lines = append([]string{line}, lines...)
		case c.Check.Kind == "ends_with":
			closing = "\n" + line
		default:
			lines = append(lines, line)
		}
	}
	text := strings.Join(lines, "\n") + closing
	if code {
		text = "```python\n" + text + "\n```"
	}
	return model.Response{Text: text}, nil
}
