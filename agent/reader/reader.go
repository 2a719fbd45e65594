// Package reader owns the step from retrieved passages to an answer: packing, prompts and readers.
package reader

import (
	"context"

	"github.com/memeval/memeval/agent"
)

// NoRecord is the text of a reply that declines.
const NoRecord = "Unknown"

// Reader answers a question from passages and from nothing else. It is safe for concurrent use.
type Reader interface {
	// Name identifies the reader in reports. Readers that answer differently have different names.
	Name() string
	// Read fills a reply's Text, Declined and Usage.
	Read(ctx context.Context, q agent.Query, passages []agent.Passage) (agent.Reply, error)
}

// Answer packs what was found into the budget, has the reader answer from it, and returns found
// with that answer and the context that the reader saw.
func Answer(ctx context.Context, r Reader, q agent.Query, found agent.Reply, budget int) (agent.Reply, error) {
	passages, size := Pack(found.Passages, budget)
	read, err := Read(ctx, r, q, passages)
	if err != nil {
		return agent.Reply{}, err
	}
	found.Text, found.Declined = read.Text, read.Declined
	found.Passages, found.ContextTokens = passages, &size
	found.Usage = found.Usage.Add(read.Usage)
	return found, nil
}

// Read is r.Read, except that the offline readers, which find short answers, leave a summary to the
// extractive summariser.
func Read(ctx context.Context, r Reader, q agent.Query, passages []agent.Passage) (agent.Reply, error) {
	switch r.(type) {
	case Chooser:
		return r.Read(ctx, q, passages)
	case Rules, Extractive:
		if q.Summary {
			return summarise(q, passages), nil
		}
		if len(q.Choices) > 0 {
			return choose(ctx, nil, q, passages)
		}
	}
	return r.Read(ctx, q.InWords(), passages)
}

// Decline returns the reply of a reader that has no answer.
func Decline() agent.Reply { return agent.Reply{Text: NoRecord, Declined: true} }
