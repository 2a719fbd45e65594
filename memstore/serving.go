package memstore

import (
	"context"
	"encoding/json"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/memstore/profile"
	"github.com/memeval/memeval/model"
)

// The methods in this file are what package server looks for in a namespace.

func (n *memorySpace) Profile(ctx context.Context) (any, error) {
	_, err := n.store(ctx, n.live.take)
	return struct {
		Profiles []profile.Profile `json:"profiles"`
		Changes  []profile.Change  `json:"changes"`
	}{append([]profile.Profile{}, n.memory.Profiles()...), append([]profile.Change{}, n.memory.Changes()...)}, err
}

func (n *memorySpace) Clarifications(ctx context.Context) (any, error) {
	_, err := n.store(ctx, n.live.take)
	return n.memory.Clarifications(), err
}

func (n *memorySpace) SystemPrompt(ctx context.Context, q agent.Query) (string, error) {
	if _, err := n.store(ctx, n.live.take); err != nil {
		return "", err
	}
	return n.memory.SystemPrompt(ctx, q)
}

// Keep returns the record only when a chat model made it. Rules are free to run again, and a later
// version's may do better.
func (n *memorySpace) Keep(ctx context.Context, s chat.Session) ([]byte, model.Usage, error) {
	usage, err := n.store(ctx, n.live.end)
	if err != nil {
		return nil, usage, err
	}
	record, spent, err := n.memory.Ingest(ctx, s)
	if usage = usage.Add(spent); err != nil || n.memory.opts.Model == nil {
		return nil, usage, err
	}
	kept, err := json.Marshal(record)
	return kept, usage, err
}

func (n *memorySpace) Restore(kept []byte) error {
	var record Record
	if err := json.Unmarshal(kept, &record); err != nil {
		return err
	}
	return n.memory.Restore(record)
}
