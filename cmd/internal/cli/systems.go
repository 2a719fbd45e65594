package cli

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/adapter"
	"github.com/memeval/memeval/memstore"
)

// systems holds the flags that choose the systems under test, and the systems once they are open.
type systems struct {
	*parts
	specs    []string
	adapters *adapters
	// ceiling says that the run's reader answers beside the systems.
	ceiling bool

	cfg    memstore.Config
	opened []agent.System
}

// newSystems adds --system and the flags of the built-in systems. The verb must call close.
func newSystems(cmd *cobra.Command, m *models) *systems {
	s := &systems{parts: newParts(cmd, m), adapters: newAdapters(cmd, m)}
	cmd.Flags().StringArrayVar(&s.specs, "system", nil, "`[NAME=]SPEC` of a system to test: none, full, rag, memory, "+adapter.Forms()+" (repeatable)")
	return s
}

var namedSpec = regexp.MustCompile(`^([\pL\pN][\pL\pN _.+-]*)=(.+)$`)

// splitSpec parts NAME=SPEC. An equals sign inside a command or an address names nothing.
func splitSpec(text string) (name, spec string) {
	if m := namedSpec.FindStringSubmatch(text); m != nil {
		return m[1], m[2]
	}
	return "", text
}

// open starts the systems that the user named, or else those of the defaults.
func (s *systems) open(ctx context.Context, defaults ...string) error {
	texts := s.specs
	if len(texts) == 0 {
		texts = defaults
	}
	names, specs := make([]string, len(texts)), make([]string, len(texts))
	for i, text := range texts {
		names[i], specs[i] = splitSpec(text)
	}
	return s.openNamed(ctx, names, specs)
}

// openNamed starts a system for each spec. One whose name is empty keeps its own.
func (s *systems) openNamed(ctx context.Context, names, specs []string) (err error) {
	builtIn := slices.ContainsFunc(specs, func(spec string) bool { return slices.Contains(memstore.Names(), spec) })
	if s.cfg, err = s.config(ctx, builtIn || s.ceiling, slices.Contains(specs, "rag") || slices.Contains(specs, "memory")); err != nil {
		return err
	}
	for i, spec := range specs {
		name := names[i]
		system, err := s.openSystem(ctx, name, spec)
		if err != nil {
			return err
		}
		if name != "" {
			system = agent.Named(name, system)
		}
		if adapter.Is(spec) {
			s.adapters.names = append(s.adapters.names, system.Info().Name)
		}
		s.opened = append(s.opened, system)
	}
	if !builtIn && slices.ContainsFunc(s.opened, func(system agent.System) bool { return !system.Info().Answers }) {
		return s.openReaders(ctx, &s.cfg, true, false)
	}
	return nil
}

// openSystem turns a spec into a system. The name is what the user calls it, if anything.
func (s *systems) openSystem(ctx context.Context, name, spec string) (agent.System, error) {
	switch {
	case adapter.Is(spec):
		return s.adapters.open(ctx, name, spec)
	case slices.Contains(memstore.Names(), spec):
		return memstore.New(spec, s.cfg)
	}
	// The rest of a command that lacks its exec: may hold a key.
	word, _, command := strings.Cut(spec, " ")
	if command && name != "" {
		// So may its first word, when what was taken for a name is a variable.
		word = name + "=…"
	}
	return nil, fmt.Errorf("unknown system %q: use %s, or an adapter: %s", word, strings.Join(memstore.Names(), ", "), adapter.Forms())
}

func (s *systems) close() {
	var err error
	for _, system := range s.opened {
		err = errors.Join(err, agent.Close(system))
	}
	if err != nil {
		warn(s.cmd, err.Error())
	}
}
