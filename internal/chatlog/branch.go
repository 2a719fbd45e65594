package chatlog

import (
	"slices"
	"time"

	"github.com/memeval/memeval/internal/input"
)

// node is a place in a tree of messages. The root has no message.
type node struct {
	id, parent string
	message    *input.Value
}

const latestBranch Note = "conversations that do not say which branch was kept, read as far as their latest message"

// keptBranch returns the messages from the root to a leaf, and counts the others.
func (r *Reader) keptBranch(v *input.Value, nodes []node, leaf, timeKey string) (kept []*input.Value, err error) {
	byID, parents := map[string]node{}, map[string]bool{}
	for _, n := range nodes {
		byID[n.id], parents[n.parent] = n, true
	}
	if _, ok := byID[leaf]; !ok {
		var latest time.Time
		leaves := slices.DeleteFunc(slices.Clone(nodes), func(n node) bool { return parents[n.id] })
		for _, n := range leaves {
			var t time.Time
			if err := n.message.Get(timeKey).Decode(&t); err != nil {
				return nil, err
			}
			if !t.Before(latest) {
				leaf, latest = n.id, t
			}
		}
		if len(leaves) > 1 {
			r.Guess(latestBranch, v, "")
		}
	}
	for n, ok := byID[leaf]; ok; n, ok = byID[n.parent] {
		delete(byID, n.id) // which also ends a loop of parents
		if !n.message.Empty() {
			kept = append(kept, n.message)
		}
	}
	for _, n := range nodes {
		if _, left := byID[n.id]; left && !n.message.Empty() {
			r.Slip(oldBranch, n.message, "")
		}
	}
	slices.Reverse(kept)
	return kept, nil
}
