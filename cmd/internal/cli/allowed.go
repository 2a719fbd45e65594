package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/adapter"
	"github.com/memeval/memeval/bench"
)

// Allowed lists the adapters that a worker's operator lets runs use, each as [NAME=]SPEC.
type Allowed []string

// Check refuses an entry that is no adapter. It does not quote it, as it may hold a key.
func (a Allowed) Check() error {
	for i, text := range a {
		if _, spec := splitSpec(text); !adapter.Is(spec) {
			return fmt.Errorf("--allow number %d is not an adapter: use %s; the built-in systems are always allowed", i+1, adapter.Forms())
		}
	}
	return nil
}

// find returns the allowed spec of arms[i]: the one of that name, or else one without a name that
// has the arm's address. A run can choose among the specs, and can add nothing to them.
func (a Allowed) find(ctx context.Context, opener *adapters, arms []bench.Arm, i int) (string, error) {
	arm, address := arms[i], arms[i].Parts["adapter"]
	var unnamed []string
	for _, text := range a {
		switch name, spec := splitSpec(text); name {
		case "":
			unnamed = append(unnamed, spec)
		case arm.Name:
			return spec, nil
		}
	}
	// Addresses leave out keys, so only a name tells two accounts at one address apart.
	shared := slices.ContainsFunc(arms, func(other bench.Arm) bool { return other.Name != arm.Name && other.Parts["adapter"] == address })
	var failures error
	for _, spec := range unnamed {
		system, err := opener.open(ctx, "", spec)
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("an allowed adapter does not open: %w", err))
			continue
		}
		info := system.Info()
		failures = errors.Join(failures, agent.Close(system))
		if info.Parts["adapter"] == address && (!shared || info.Name == arm.Name) {
			return spec, nil
		}
	}
	return "", errors.Join(fmt.Errorf("the system %s (%s) is not allowed here: give every worker --allow with the same text as the run's --system", arm.Name, address), failures)
}
