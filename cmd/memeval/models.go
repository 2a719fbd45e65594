package main

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/internal/cache"
	"github.com/memeval/memeval/model"
)

// remotePrefix marks an embedder's name as that of a model on an OpenAI-compatible server.
const remotePrefix = "openai:"

// models opens every model that a verb uses, so that caches and limits apply to all alike.
type models struct {
	cmd     *cobra.Command
	timeout time.Duration

	mu        sync.Mutex
	store     *cache.Store
	embedders map[string]model.Embedder
	// endpoints holds the server of each role that has one.
	endpoints map[string]string
}

// newModels adds the flags that concern calls to servers. The verb must call close.
func newModels(cmd *cobra.Command) *models {
	m := &models{cmd: cmd, embedders: map[string]model.Embedder{}, endpoints: map[string]string{}}
	cmd.Flags().DurationVar(&m.timeout, "timeout", 2*time.Minute, "longest wait for one call to a server or an adapter")
	return m
}

func (m *models) cache() *cache.Store {
	if m.store == nil {
		m.store = cache.Open(cache.Dir(), m.cmd.ErrOrStderr())
	}
	return m.store
}

func (m *models) close() { _ = m.store.Close() }

func (m *models) server(role string) (model.Server, error) {
	server := model.ServerFromEnv(role)
	server.Timeout = m.timeout
	m.endpoints[role] = server.Endpoint()
	return server, server.Check()
}

// chat returns the chat model that plays a role, such as "model" or "judge".
func (m *models) chat(role, name string) (model.Chat, error) {
	server, err := m.server(role)
	if err != nil {
		return nil, fmt.Errorf("--%s %s: %w", role, name, err)
	}
	return model.NewChat(server, name), nil
}

// embedder opens an embedder once. It is safe for concurrent use.
func (m *models) embedder(ctx context.Context, name string) (model.Embedder, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if e, ok := m.embedders[name]; ok {
		return e, nil
	}
	e, err := m.openEmbedder(ctx, name)
	if err != nil {
		return nil, err
	}
	m.embedders[name] = model.CacheEmbedder(e, m.cache())
	return m.embedders[name], nil
}

func (m *models) openEmbedder(ctx context.Context, name string) (model.Embedder, error) {
	if !isRemote(name) {
		return model.OpenEmbedder(ctx, name, m.local())
	}
	server, err := m.server("embedder")
	if err != nil {
		return nil, fmt.Errorf("--embedder %s: %w", name, err)
	}
	return model.NewRemoteEmbedder(server, strings.TrimPrefix(name, remotePrefix)), nil
}

// isRemote tells a server's model from a folder or a Hugging Face name, which has an owner.
func isRemote(name string) bool {
	if strings.HasPrefix(name, remotePrefix) {
		return true
	}
	if _, err := os.Stat(name); err == nil {
		return false
	}
	if os.Getenv("MEMEVAL_EMBEDDER_BASE_URL") != "" {
		return true
	}
	server := model.ServerFromEnv("embedder")
	return !strings.ContainsAny(name, `/\`) && (server.BaseURL != "" || server.Key != "")
}

func (m *models) extractor(ctx context.Context, name string) (model.Extractor, error) {
	e, err := model.OpenExtractor(ctx, name, m.local())
	if err != nil {
		return nil, fmt.Errorf("--reader: %w", err)
	}
	return model.CacheExtractor(e, m.cache()), nil
}

func (m *models) reranker(ctx context.Context, name string) (model.Reranker, error) {
	r, err := model.OpenReranker(ctx, name, m.local())
	if err != nil {
		return nil, fmt.Errorf("--reranker: %w", err)
	}
	return model.CacheReranker(r, m.cache()), nil
}

func (m *models) local() model.LocalOptions {
	return model.LocalOptions{Progress: m.cmd.ErrOrStderr()}
}
