package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/adapter"
	"github.com/memeval/memeval/agent/check"
	"github.com/memeval/memeval/agent/protocol"
)

// adapterSettings say how adapters are spoken to.
type adapterSettings struct {
	History    string
	ShowStderr bool
}

// adapters holds the flags that concern other people's systems.
type adapters struct {
	*models
	adapterSettings
	// names are those of the open systems that are adapters.
	names []string
}

func newAdapters(cmd *cobra.Command, m *models) *adapters {
	a := &adapters{models: m}
	f := cmd.Flags()
	f.StringVar(&a.History, "history", "", "how adapters get the past: import (whole sessions) or replay (the user's messages, live); default: import where an adapter takes it")
	f.BoolVar(&a.ShowStderr, "show-stderr", false, "pass on what adapters write to their stderr")
	return a
}

func (a *adapters) open(ctx context.Context, name, spec string) (agent.System, error) {
	p, err := a.policyFor(spec)
	if err != nil {
		return nil, err
	}
	o := protocol.Options{
		History: protocol.History(strings.ToLower(a.History)),
		Timeout: p.Timeout, Attempts: p.Attempts, Backoff: p.Backoff, Pace: p.Pace,
		Meter: &a.meter, Account: name,
		Warn: func(text string) { warn(a.cmd, text) },
	}
	if a.ShowStderr {
		o.Stderr = a.cmd.ErrOrStderr()
	}
	client, err := adapter.Open(ctx, spec, o)
	if err != nil {
		return nil, err
	}
	info := client.Info()
	a.recipients = append(a.recipients, destination{"system " + cmp.Or(name, info.Name), info.Parts["adapter"]})
	return client, nil
}

// checkFirst probes an adapter before a run. It stops the run for a finding that would make the
// figures false, and warns of the others.
func (a *adapters) checkFirst(ctx context.Context, system agent.System, params agent.Params) error {
	name := system.Info().Name
	if !slices.Contains(a.names, name) {
		return nil
	}
	report, err := check.Run(ctx, system, params)
	if err != nil {
		return fmt.Errorf("checking %s: %w", name, err)
	}
	if report.Usage.Total() == 0 && !report.Failed() && (a.meter.MaxTokens > 0 || a.meter.MaxCost > 0) {
		warn(a.cmd, name+` reports no "usage", so the cap does not hold back what it spends`)
	}
	var blocking []string
	for _, f := range report.Findings {
		switch {
		case f.Blocks:
			blocking = append(blocking, f.String())
		case f.Status == check.Fail:
			warn(a.cmd, fmt.Sprintf("%s, %s", name, f))
		case f.Status == check.Warn:
			warn(a.cmd, fmt.Sprintf("%s, %s: %s", name, f.Probe, f.Summary))
		}
	}
	if blocking == nil {
		return nil
	}
	return errors.New(name + " failed the check, so the run has not started (--no-check runs it anyway)\n" + strings.Join(blocking, "\n"))
}
