// Package repairs owns conversations on their way through repair: their labels, and their outcomes
// from a resolver or from another system.
package repairs

import (
	"context"
	"fmt"
	"slices"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/each"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/timeline/repair"
)

// Conversation is a transcript with its outcomes. Its JSON is what [ReadPredictions] reads.
type Conversation struct {
	ID       string           `json:"id"`
	Outcomes []repair.Outcome `json:"outcomes"`
	// Stale are the replies that ignore a correction.
	Stale []StaleReply `json:"stale_replies,omitempty"`
	// Error says why the conversation has no outcomes. It is then left out of any score.
	Error string `json:"error,omitempty"`

	Transcript datasets.Transcript `json:"-"`
	Labels     []repair.Label      `json:"-"`
	// Labelled tells a conversation that is known to have no repairs from one that has no labels.
	Labelled bool `json:"-"`
}

// New returns a conversation that has no outcomes yet.
func New(t datasets.Transcript) *Conversation {
	return &Conversation{ID: t.ID, Outcomes: []repair.Outcome{}, Transcript: t}
}

// Resolve gives each conversation its outcomes, by the chat model or, if that is nil, by rules, whose
// weak cues nli confirms unless it is nil. A conversation that fails gets an Error. The error returned is one that stopped them all.
func Resolve(ctx context.Context, all []*Conversation, chat model.Chat, nli model.NLI, jobs int) (warnings []string, err error) {
	rejected := make([][]string, len(all))
	_, err = each.Loop{Jobs: jobs}.Do(ctx, len(all), func(ctx context.Context, i int) error {
		outcomes, replies, err := (&repair.Resolver{Model: chat, NLI: nli}).Follow(ctx, all[i].Transcript.Turns)
		if err != nil {
			all[i].Error = err.Error()
			return err
		}
		all[i].Outcomes, rejected[i] = outcomes, replies
		all[i].FindStale(ctx)
		return ctx.Err()
	})
	if first := slices.IndexFunc(rejected, func(replies []string) bool { return len(replies) > 0 }); first >= 0 {
		warnings = append(warnings, fmt.Sprintf("the rules stood in for %d of the model's replies; the first was in %s, %s", len(slices.Concat(rejected...)), all[first].ID, rejected[first][0]))
	}
	return warnings, err
}
