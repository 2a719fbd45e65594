package reader

import (
	"context"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/model"
)

// extractiveTurns is how many turns the model reads. Its cost grows with every token, and a
// context of thousands would take seconds a question.
const extractiveTurns = 4

// Extractive is the offline reader that has a SQuAD model mark the answer in the turns that best
// cover the question.
type Extractive struct{ Model model.Extractor }

// Name implements Reader.
func (e Extractive) Name() string { return e.Model.Name() }

// Read implements Reader.
func (e Extractive) Read(ctx context.Context, q agent.Query, passages []agent.Passage) (agent.Reply, error) {
	ranked := rank(q.Text, passages)
	if len(ranked) == 0 || ranked[0].cover < minCover {
		return Decline(), nil
	}
	var lines []string
	for _, s := range ranked {
		if line := s.turn.Line(); len(lines) < extractiveTurns && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	found, err := e.Model.Extract(ctx, q.Text, lines)
	if err != nil {
		return agent.Reply{}, err
	}
	best := 0
	for i, f := range found {
		if f.Score > found[best].Score {
			best = i
		}
	}
	if found[best].Start == found[best].End {
		return Decline(), nil
	}
	return agent.Reply{Text: lines[best][found[best].Start:found[best].End]}, nil
}
