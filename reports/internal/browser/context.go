package browser

import (
	"slices"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
)

// passage is a piece of the context that a reader saw.
type passage struct {
	// text is the system's own words.
	text string
	// refs are the turns or sessions that it quotes or, if it has a text, that it rests on.
	refs []datasets.Ref
}

// contextOf returns what the reader saw, in order.
func contextOf(s *bench.Score) []passage {
	context := make([]passage, len(s.Reply.Passages))
	for i, p := range s.Reply.Passages {
		context[i] = passage{p.Text, s.Positions(p.Sources)}
	}
	return context
}

// holds reports whether some references cover a turn.
func holds(refs []datasets.Ref, session, turn int) bool {
	return slices.ContainsFunc(refs, func(r datasets.Ref) bool {
		return r.Session == session && (r.Turn == turn || r.Turn == datasets.WholeSession)
	})
}

// rewordedIn returns the text of each quoted turn that a context did not give as it was said.
func rewordedIn(s *bench.Score) map[datasets.Ref]string {
	texts := map[datasets.Ref]string{}
	for id, text := range s.Reworded {
		for _, ref := range s.Positions([]string{id}) {
			texts[ref] = text
		}
	}
	return texts
}
