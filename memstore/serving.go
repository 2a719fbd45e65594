package memstore

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"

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

// keptRecord is a record as a server stores it. Rules is set when they alone made it.
type keptRecord struct {
	Record
	Rules string `json:"rules,omitempty"`
}

// rulesDigest names all that a record by the rules depends on. Such a record saves only time, so it
// is made again when any of that changes.
func (m *Memory) rulesDigest() string {
	parts := []any{m.opts.Fields, m.opts.Off, m.opts.Model != nil}
	if build, ok := debug.ReadBuildInfo(); ok {
		parts = append(parts, build.Main.Version)
	}
	if m.opts.Embedder != nil {
		parts = append(parts, m.opts.Embedder.Name())
	}
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, parts)))
}

func (n *memorySpace) Keep(ctx context.Context, s chat.Session) ([]byte, model.Usage, error) {
	usage, err := n.store(ctx, n.live.end)
	if err != nil {
		return nil, usage, err
	}
	record, spent, err := n.memory.Ingest(ctx, s)
	if usage = usage.Add(spent); err != nil {
		return nil, usage, err
	}
	kept := keptRecord{Record: record}
	if n.memory.opts.Model == nil {
		kept.Rules = n.rules()
	}
	data, err := json.Marshal(kept)
	return data, usage, err
}

func (n *memorySpace) Restore(data []byte) error {
	var kept keptRecord
	if err := json.Unmarshal(data, &kept); err != nil {
		return err
	}
	if kept.Rules != "" && kept.Rules != n.rules() {
		return errors.New("the record was made by other rules")
	}
	return n.memory.Restore(kept.Record)
}
