package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/memeval/memeval/agent/adapter"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/model"
)

// Setup is what a worker needs, beside the manifest, to open the systems of a run. It holds nothing
// from the environment and no adapter's spec, so no key, and nothing that a worker would execute.
type Setup struct {
	Version  string
	Calls    callSettings
	Parts    partSettings
	Adapters adapterSettings
	Task     taskFlags
	Prices   map[string]model.Price
	// BuiltIn has an entry for each system in order: which built-in one it is, or "" for an adapter.
	BuiltIn []string
}

// setup describes the systems that open started.
func (s *systems) setup(task taskFlags, defaults []string) Setup {
	setup := Setup{Version: buildVersion(), Calls: s.callSettings, Parts: s.partSettings, Adapters: s.adapters.adapterSettings, Task: task, Prices: s.meter.Prices}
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
	return setup
}

// Open opens the run's systems on a worker, with its own keys and caches, and returns their player
// and what closes them. Adapters come only from those allowed. Zero jobs is the default of --jobs.
func (s Setup) Open(ctx context.Context, m bench.Manifest, allowed Allowed, jobs int, stderr io.Writer) (_ *bench.Player, closeAll func(), err error) {
	if s.Version != buildVersion() {
		return nil, nil, fmt.Errorf("the run was started by version %s, and this is %s: use one build everywhere", s.Version, buildVersion())
	}
	models := modelsUnder(&limits{callSettings: s.Calls, meter: model.Meter{Prices: s.Prices}}, workerLog{stderr})
	systems := &systems{parts: &parts{models: models, partSettings: s.Parts}, adapters: &adapters{models: models, adapterSettings: s.Adapters}}
	release := func() { systems.close(); systems.models.close() }
	defer func() {
		if err != nil {
			release()
		}
	}()
	if err := s.openSystems(ctx, systems, m.Arms, allowed); err != nil {
		return nil, nil, err
	}
	o := bench.Options{Systems: systems.opened, Reader: systems.cfg.Reader, Scoring: bench.Scoring{Jobs: cmp.Or(jobs, defaultJobs()), Meter: &systems.meter}}
	if err := s.Task.apply(&o, systems.parts); err != nil {
		return nil, nil, err
	}
	o.Settings = systems.settings()
	player, err := bench.NewPlayer(m, o)
	return player, release, err
}

// workerLog is a worker's console. It prints no results.
type workerLog struct{ io.Writer }

func (l workerLog) OutOrStdout() io.Writer { return l.Writer }
func (l workerLog) ErrOrStderr() io.Writer { return l.Writer }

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
