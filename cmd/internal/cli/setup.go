package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/memeval/memeval/agent/adapter"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/model"
)

// The flags that a worker is sent: the first by value, the second as the content of their file.
// A flag has to be listed to leave the machine.
var (
	sentFlags = []string{
		"retriever", "embedder", "index", "depth", "model", "max-reply-tokens", "reader", "reranker", "no-cache",
		"history", "show-stderr", "timeout", "retries", "backoff", "rate", "task", "user-model", "rounds",
	}
	sentFiles = []string{"prompt", "profile", "gate"}
)

// Setup is what a worker needs, beside the manifest, to open the systems of a run. It holds nothing
// from the environment and no adapter's spec, so no key, and nothing that a worker would execute.
type Setup struct {
	Version string                 `json:"version"`
	Flags   map[string][]string    `json:"flags"`
	Files   map[string]sentFile    `json:"files"`
	Prices  map[string]model.Price `json:"prices"`
	// BuiltIn has an entry for each system in order: which built-in one it is, or "" for an adapter.
	BuiltIn []string `json:"built_in"`
}

type sentFile struct {
	// Ext tells the format.
	Ext     string `json:"ext"`
	Content []byte `json:"content"`
}

// setup describes the systems that open started.
func (s *systems) setup(defaults []string) (Setup, error) {
	setup := Setup{Version: buildVersion(), Flags: map[string][]string{}, Files: map[string]sentFile{}, Prices: s.meter.Prices}
	for _, name := range sentFlags {
		flag := s.cmd.Flag(name)
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			setup.Flags[name] = list.GetSlice()
		} else if flag.Changed {
			setup.Flags[name] = []string{flag.Value.String()}
		}
	}
	for _, name := range sentFiles {
		if path := s.cmd.Flag(name).Value.String(); path != "" {
			content, err := os.ReadFile(path)
			if err != nil {
				return setup, fmt.Errorf("--%s must be a file that can be sent to the workers: %w", name, err)
			}
			setup.Files[name] = sentFile{filepath.Ext(path), content}
		}
	}
	if len(s.specs) > 0 {
		defaults = s.specs
	}
	for _, text := range defaults {
		_, spec := splitSpec(text)
		if adapter.Is(spec) {
			spec = ""
		}
		setup.BuiltIn = append(setup.BuiltIn, spec)
	}
	return setup, nil
}

// Open opens the run's systems on a worker, with its own keys and caches, and returns their player
// and what closes them. Adapters come only from those allowed. Zero jobs is the default of --jobs.
func (s Setup) Open(ctx context.Context, m bench.Manifest, allowed Allowed, jobs int, stderr io.Writer) (_ *bench.Player, closeAll func(), err error) {
	if s.Version != buildVersion() {
		return nil, nil, fmt.Errorf("the run was started by version %s, and this is %s: use one build everywhere", s.Version, buildVersion())
	}
	cmd, systems, task := newWorkerFlags()
	cmd.SetContext(ctx)
	cmd.SetErr(stderr)
	dir, err := os.MkdirTemp("", "memeval-")
	if err != nil {
		return nil, nil, err
	}
	// The files are read as the systems open, and not again.
	defer func() { _ = os.RemoveAll(dir) }()
	release := func() { systems.close(); systems.models.close() }
	defer func() {
		if err != nil {
			release()
		}
	}()
	if err := s.apply(cmd.Flags(), dir); err != nil {
		return nil, nil, err
	}
	systems.meter.Prices = s.Prices
	if err := s.openSystems(ctx, systems, m.Arms, allowed); err != nil {
		return nil, nil, err
	}
	o := bench.Options{Systems: systems.opened, Reader: systems.cfg.Reader, Scoring: bench.Scoring{Jobs: cmp.Or(jobs, defaultJobs()), Meter: &systems.meter}}
	if err := task.apply(&o, systems.parts); err != nil {
		return nil, nil, err
	}
	o.Settings = systems.settings()
	player, err := bench.NewPlayer(m, o)
	return player, release, err
}

// newWorkerFlags returns the flags of run that bear on playing, on a command of their own.
func newWorkerFlags() (*cobra.Command, *systems, *taskFlags) {
	cmd := &cobra.Command{}
	return cmd, newSystems(cmd, newModels(cmd)), newTaskFlags(cmd)
}

// apply sets the flags, and writes the files to dir.
func (s Setup) apply(flags *pflag.FlagSet, dir string) (err error) {
	for _, name := range sentFlags {
		if list, ok := flags.Lookup(name).Value.(pflag.SliceValue); ok {
			err = errors.Join(err, list.Replace(s.Flags[name]))
		} else if len(s.Flags[name]) > 0 {
			err = errors.Join(err, flags.Set(name, s.Flags[name][0]))
		}
	}
	for _, name := range sentFiles {
		if file, ok := s.Files[name]; ok {
			// Taking the extension again leaves nothing in it that could lead out of dir.
			path := filepath.Join(dir, name+filepath.Ext(file.Ext))
			err = errors.Join(err, os.WriteFile(path, file.Content, 0o600), flags.Set(name, path))
		}
	}
	return err
}

func (s Setup) openSystems(ctx context.Context, systems *systems, arms []bench.Arm, allowed Allowed) (err error) {
	if len(s.BuiltIn) == 0 || len(s.BuiltIn) > len(arms) {
		return errors.New("the run's systems do not match its manifest")
	}
	specs, names := slices.Clone(s.BuiltIn), make([]string, len(s.BuiltIn))
	for i, spec := range specs {
		names[i] = arms[i].Name
		if !slices.Contains(memstore.Names(), spec) {
			if specs[i], err = allowed.find(ctx, systems.adapters, arms, i); err != nil {
				return err
			}
		}
	}
	return systems.openNamed(ctx, names, specs)
}
