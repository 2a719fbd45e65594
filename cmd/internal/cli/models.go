package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/memeval/memeval/model"
)

// remotePrefix marks an embedder's name as that of a model on an OpenAI-compatible server.
const remotePrefix = "openai:"

// models opens every model that a verb uses, so that caches and limits apply to all alike.
type models struct {
	*limits
	cmd console
	// flags are the verb's. A worker has none.
	flags *pflag.FlagSet
	verb  *cobra.Command
	yes   bool

	mu        sync.Mutex
	store     *model.Cache
	embedders map[string]model.Embedder
	// endpoints holds the server of each role that has one.
	endpoints map[string]string
	// chats are the chat models that have been opened.
	chats []model.Account
	// recipients are the adapters that have been opened.
	recipients []destination
}

// newModels adds the flags that concern calls to servers. The verb must call close.
func newModels(cmd *cobra.Command) *models {
	m := modelsUnder(newLimits(cmd), cmd)
	m.flags, m.verb = cmd.Flags(), cmd
	return m
}

func modelsUnder(l *limits, out console) *models {
	return &models{limits: l, cmd: out, embedders: map[string]model.Embedder{}, endpoints: map[string]string{}}
}

func (m *models) cache() *model.Cache {
	if m.store == nil {
		m.store = model.OpenCache("", m.cmd.ErrOrStderr())
	}
	return m.store
}

// close says what the command spent, however it ended.
func (m *models) close() {
	_ = m.store.Close()
	if m.meter.DryRun {
		return
	}
	for _, s := range m.meter.Total() {
		line := fmt.Sprintf("This command made %d calls to %s %s: %d tokens", s.Calls, s.Role, s.Name, s.Total())
		if s.Cost != nil {
			line += fmt.Sprintf(", costing %.4f", *s.Cost)
		}
		fmt.Fprintln(m.cmd.ErrOrStderr(), plainLines(line+"."))
	}
}

// server returns the server that offers a role's model.
func (m *models) server(role, name string) (model.Server, error) {
	server := model.ServerFromEnv(role)
	m.endpoints[role] = server.Endpoint()
	p, err := m.policyFor(server.Endpoint())
	server.Timeout, server.Attempts, server.Backoff, server.Pace = p.Timeout, p.Attempts, p.Backoff, p.Pace
	checked := server
	if m.meter.DryRun {
		checked.Key = "none needed"
	}
	return server, cmp.Or(err, checked.Check(), m.needPrice(name))
}

// chat returns the chat model that plays a role, such as "model" or "judge".
func (m *models) chat(role, name string) (model.Chat, error) {
	server, err := m.server(role, name)
	if err != nil {
		return nil, fmt.Errorf("--%s %s: %w", role, name, err)
	}
	m.chats = append(m.chats, model.Account{Role: role, Name: name})
	chat := m.meter.Chat(role, model.NewChat(server, name))
	if m.NoCache {
		return chat, nil
	}
	return model.CacheChat(chat, m.cache()), nil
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
	store := m.cache()
	if m.meter.DryRun && isRemote(name) {
		store = nil // its vectors are stand-ins
	}
	m.embedders[name] = model.CacheEmbedder(e, store)
	return m.embedders[name], nil
}

func (m *models) openEmbedder(ctx context.Context, name string) (model.Embedder, error) {
	if !isRemote(name) {
		return model.OpenEmbedder(ctx, name, m.local())
	}
	name = strings.TrimPrefix(name, remotePrefix)
	server, err := m.server("embedder", name)
	if err != nil {
		return nil, fmt.Errorf("--embedder %s: %w", name, err)
	}
	return m.meter.Embedder("embedder", model.NewRemoteEmbedder(server, name)), nil
}

// isRemote tells a server's model from a folder or a Hugging Face name, which has an owner.
func isRemote(name string) bool {
	if model.Weights(name) != name {
		return false
	}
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

func (m *models) nli(ctx context.Context, name string) (model.NLI, error) {
	n, err := model.OpenNLI(ctx, name, m.local())
	if err != nil {
		return nil, fmt.Errorf("--nli: %w", err)
	}
	return model.CacheNLI(n, m.cache()), nil
}

func (m *models) local() model.LocalOptions {
	return model.LocalOptions{Progress: m.cmd.ErrOrStderr()}
}
