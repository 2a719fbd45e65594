package reader

import (
	"context"
	"strings"

	"github.com/memeval/memeval/agent"
)

// minCover is the share of a question that the best statement must hold to be an answer.
const minCover = 0.25

// Rules is the offline reader that needs no model: it quotes the statement that best covers the
// question, and declines when none covers enough of it.
type Rules struct{}

// Name implements Reader.
func (Rules) Name() string { return "rules" }

// Read implements Reader.
func (Rules) Read(_ context.Context, q agent.Query, passages []agent.Passage) (agent.Reply, error) {
	ranked := rank(q.Text, passages)
	if len(ranked) == 0 || ranked[0].cover < minCover {
		return Decline(), nil
	}
	best := ranked[0]
	if strings.HasPrefix(strings.ToLower(q.Text), "when ") && !best.time.IsZero() {
		return agent.Reply{Text: best.time.Format("2 January 2006")}, nil
	}
	return agent.Reply{Text: best.text}, nil
}
