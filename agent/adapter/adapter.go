// Package adapter owns the specs that name someone else's system, and opens each with the
// adapter that it calls for.
package adapter

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent/chatbot"
	"github.com/memeval/memeval/agent/command"
	"github.com/memeval/memeval/agent/mapping"
	"github.com/memeval/memeval/agent/mcp"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/agent/remote"
	"github.com/memeval/memeval/model"
)

type opener func(context.Context, protocol.Options) (*protocol.Client, error)

// Forms lists the forms of a spec, for help and errors.
func Forms() string {
	return "exec:COMMAND, http://HOST, chat:MODEL, mcp:COMMAND, mcp:URL, MAPPING.yaml, " + strings.Join(mapping.Names(), ", ")
}

// Is reports whether a spec has the form of an adapter's.
func Is(spec string) bool { return openerOf(spec) != nil }

// Open returns the system that a spec names. The caller must close it.
func Open(ctx context.Context, spec string, o protocol.Options) (*protocol.Client, error) {
	open := openerOf(spec)
	if open == nil {
		return nil, fmt.Errorf("unknown kind of adapter: use %s", Forms())
	}
	return open(ctx, o)
}

func openerOf(spec string) opener {
	kind, rest, _ := strings.Cut(spec, ":")
	with := func(open func(context.Context, string, protocol.Options) (*protocol.Client, error), arg string) opener {
		return func(ctx context.Context, o protocol.Options) (*protocol.Client, error) { return open(ctx, arg, o) }
	}
	switch strings.ToLower(kind) {
	case "exec":
		return with(command.Open, rest)
	case "http", "https":
		return with(remote.Open, spec)
	case "mcp":
		return with(mcp.Open, rest)
	case "chat":
		return with(openChat, strings.TrimSpace(rest))
	}
	if ext := strings.ToLower(filepath.Ext(spec)); ext == ".yaml" || ext == ".yml" || slices.Contains(mapping.Names(), spec) {
		return with(openMapping, spec)
	}
	return nil
}

func openChat(ctx context.Context, name string, o protocol.Options) (*protocol.Client, error) {
	return chatbot.Open(ctx, model.ServerFromEnv(chatbot.Role), name, o)
}

func openMapping(ctx context.Context, source string, o protocol.Options) (*protocol.Client, error) {
	m, err := mapping.Load(source)
	if err != nil {
		return nil, err
	}
	if m.IsMCP() {
		return mcp.OpenMapping(ctx, m, o)
	}
	return m.OpenREST(ctx, o)
}
