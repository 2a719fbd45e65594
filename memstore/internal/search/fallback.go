package search

import (
	"context"
	"slices"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/retrieval"
)

// minCover is the share of a question's topic that some turn must hold for a search not to be a miss.
const minCover = 0.2

func missed(s signals) bool { return len(s["cover"]) == 0 || slices.Max(s["cover"]) < minCover }

// fallBack logs a miss and lets the summaries choose the sessions. A summary can name a theme
// that no single turn does. Summaries are embedded only once a search has missed.
func (x *Index) fallBack(ctx context.Context, q Query, s signals) error {
	if x.opts.Log != nil {
		x.opts.Log.InfoContext(ctx, "no turn is relevant", "question", q.Text, "turns", len(x.notes))
	}
	if q.Off[SummaryIndex] {
		return nil
	}
	s["fallback"] = s["summary"]
	if q.Retriever == retrieval.BM25 {
		return nil
	}
	near, err := x.summaries.Near(ctx, q.Text)
	if err != nil {
		return err
	}
	s["fallback"] = x.perTurn(near.Scores(x.summaries.Layout(chat.BySession)))
	return nil
}
