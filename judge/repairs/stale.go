package repairs

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/judge/oracle"
	"github.com/memeval/memeval/timeline/repair"
)

// StaleReply is a reply that goes on with a value after the user has corrected it.
type StaleReply struct {
	// RepairTurn corrects Before to After, and ReplyTurn has Before all the same. Turns count from 0.
	RepairTurn int    `json:"repair_turn"`
	ReplyTurn  int    `json:"reply_turn"`
	Before     string `json:"before"`
	After      string `json:"after"`
	// Correction and Reply are those two turns.
	Correction string `json:"correction"`
	Reply      string `json:"reply"`
}

// The old value is sought in any spelling for near turns after its correction, and as it was
// written up to farthest, so that the work of one correction is bounded.
const near, farthest = 20, 2000

// FindStale fills in Stale from the outcomes. A reply counts if it states the old value, as the
// state gate reads that, and not the new one. The search ends where the user says the old value again.
func (c *Conversation) FindStale(ctx context.Context) {
	turns := c.Transcript.Turns
	c.Stale = nil
	lower := make([]string, len(turns))
	for i, t := range turns {
		lower[i] = strings.ToLower(t.Text)
	}
	for _, o := range c.Outcomes {
		if o.State != repair.Proposed || turns[o.RepairTurn].Role != chat.User || ctx.Err() != nil {
			continue
		}
		old := oldValue(o, turns)
		letters := strings.ToLower(old)
		for i := o.RepairTurn + 1; i < min(len(turns), o.RepairTurn+farthest); i++ {
			possible := i <= o.RepairTurn+near || strings.Contains(lower[i], letters)
			if turns[i].Role == chat.System || !possible || !states(ctx, turns[i].Text, old) {
				continue
			}
			if turns[i].Role == chat.User {
				break
			}
			statesNew := func(value string) bool { return states(ctx, turns[i].Text, value) }
			if !slices.ContainsFunc(c.valuesSince(o, i), statesNew) {
				c.Stale = append(c.Stale, StaleReply{o.RepairTurn, i, old, o.After, turns[o.RepairTurn].Text, turns[i].Text})
			}
		}
	}
}

// valuesSince returns the values that the user has put in since a repair, its own too, before a turn.
func (c *Conversation) valuesSince(first repair.Outcome, turn int) []string {
	values := []string{first.After}
	for _, o := range c.Outcomes {
		follows := slices.Contains(values, o.Before) || strings.EqualFold(o.After, first.Before)
		between := o.RepairTurn >= first.RepairTurn && o.RepairTurn < turn
		if o.State == repair.Proposed && between && follows {
			values = append(values, o.After)
		}
	}
	return values
}

var (
	smallNumber = regexp.MustCompile(`^(\d\d?|\pL+)$`)
	nextWord    = regexp.MustCompile(`^ \pL{3,}`)
)

// oldValue adds to a small number what it counted, since a reply may have that number for anything.
func oldValue(o repair.Outcome, turns []chat.Turn) string {
	if o.Kind != "quantity" || !smallNumber.MatchString(o.Before) {
		return o.Before
	}
	return o.Before + nextWord.FindString(turns[*o.TargetTurn].Text[o.BeforeSpan.End:])
}

// states reports whether a text has a value other than to deny it or to tell of a change from it.
func states(ctx context.Context, text, value string) bool {
	result := new(oracle.Gate).Check(ctx, &oracle.Case{ID: "reply", Decision: oracle.Decision{
		Forbidden: oracle.Markers{{Text: value}}, Observed: oracle.Observed{Response: oracle.Said(text)},
	}})
	return slices.ContainsFunc(result.Issues, func(i oracle.Issue) bool { return i.Code == oracle.RevivedEvidence })
}
