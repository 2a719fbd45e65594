package reader

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/tokens"
)

// DefaultBudget is the size of a reader's context, in o200k_base tokens, when none is set.
const DefaultBudget = 20000

// Quote returns the passage that quotes one unit of a session.
func Quote(s chat.Session, u chat.Unit) agent.Passage {
	p := agent.Passage{Time: s.Time, Turns: s.Turns[u.From:u.To]}
	if len(p.Turns) == len(s.Turns) && len(p.Turns) > 1 {
		p.Sources = []string{s.ID}
	} else {
		p.Sources = turnIDs(p.Turns)
	}
	return p
}

// Render returns passages as a reader sees them: each under its date, a line for each turn.
func Render(passages []agent.Passage) string {
	var b strings.Builder
	for _, p := range passages {
		b.WriteString(heading(p))
		for _, t := range p.Turns {
			b.WriteString(t.Line())
			b.WriteByte('\n')
		}
	}
	return b.String()
}

// Size returns the tokens of Render's text, counted line by line.
func Size(passages []agent.Passage) int {
	size := 0
	for _, p := range passages {
		size += tokens.Count(heading(p))
		for _, t := range p.Turns {
			size += turnSize(t)
		}
	}
	return size
}

// Pack keeps passages from the first on while they fit in the budget, and returns them with their
// Size. The first that does not fit keeps the leading turns that do, and ends the context.
func Pack(passages []agent.Passage, budget int) ([]agent.Passage, int) {
	return pack(passages, budget, false)
}

// PackLatest is Pack from the other end: it keeps the last passages and turns, in their order.
func PackLatest(passages []agent.Passage, budget int) ([]agent.Passage, int) {
	return pack(passages, budget, true)
}

func pack(passages []agent.Passage, budget int, latest bool) (kept []agent.Passage, used int) {
	for _, p := range inOrder(passages, latest) {
		size, n := tokens.Count(heading(p)), 0
		for _, t := range inOrder(p.Turns, latest) {
			next := size + turnSize(t)
			if used+next > budget {
				break
			}
			size, n = next, n+1
		}
		if n == len(p.Turns) && used+size <= budget {
			kept, used = append(kept, p), used+size
			continue
		}
		if n > 0 {
			if latest {
				p.Turns = p.Turns[len(p.Turns)-n:]
			} else {
				p.Turns = p.Turns[:n]
			}
			p.Sources = turnIDs(p.Turns)
			kept, used = append(kept, p), used+size
		}
		break
	}
	if latest {
		slices.Reverse(kept)
	}
	return kept, used
}

func inOrder[T any](items []T, backward bool) func(func(int, T) bool) {
	if backward {
		return slices.Backward(items)
	}
	return slices.All(items)
}

func heading(p agent.Passage) string {
	h := "---\n"
	if !p.Time.IsZero() {
		h = "--- " + p.Time.Format(dateLayout) + "\n"
	}
	if p.Text != "" {
		h += p.Text + "\n"
	}
	return h
}

const dateLayout = "Monday 2 January 2006"

// turnSize counts the turn's line without making it, which would be most of the cost.
func turnSize(t chat.Turn) int { return tokens.Count(t.Who(), ": ", t.Text, "\n") }

func turnIDs(turns []chat.Turn) []string {
	ids := make([]string, len(turns))
	for i, t := range turns {
		ids[i] = t.ID
	}
	return ids
}
