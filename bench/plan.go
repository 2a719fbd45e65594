package bench

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// MaxCells is the most settings that one run plays.
const MaxCells = 1000

// defaultK is the cut for a system that only retrieves and names no default of its own.
const defaultK = "4"

// plan is a run's manifest with the live things that it names.
type plan struct {
	Manifest
	task      task
	systems   []agent.System
	reader    reader.Reader
	simulator model.Chat
	warnings  []string
}

func newPlan(o Options) (*plan, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	p := &plan{reader: o.reader(), systems: slices.Clone(o.Systems), Manifest: Manifest{
		Version: FormatVersion, Task: cmp.Or(o.Task, TaskQA), Dataset: o.Dataset.Info, RetrievalOnly: o.RetrievalOnly,
		Limit: o.Limit, Seed: o.Seed, Repeats: max(o.Repeats, 1), Shard: o.Shard, Settings: o.Settings, ByLength: o.ByLength, Relapse: o.Relapse,
		FirstPerson: o.FirstPerson,
	}}
	var err error
	if p.task, err = taskOf(p.Manifest); err != nil {
		return nil, err
	}
	if err := p.task.plan(p, o); err != nil {
		return nil, err
	}
	for _, s := range o.Systems {
		if err := p.addArm(s.Info(), o.Cells); err != nil {
			return nil, err
		}
	}
	p.warnOfUnused(o.Cells)
	if o.Ceiling {
		if err := p.addCeiling(o.Cells); err != nil {
			return nil, err
		}
	}
	all := 0
	for _, u := range o.Dataset.Outline {
		all += len(p.task.items(u))
	}
	if all == 0 {
		return nil, p.task.lacking(p.Manifest)
	}
	if o.Limit > 0 && o.Limit < all {
		p.Sample = sample(p.task, o.Dataset.Outline, o.Limit, o.Seed)
	}
	p.Occasion = o.Occasion
	return p, p.keepOnly(o.Only, o.Dataset.Outline)
}

func (o Options) reader() reader.Reader {
	if o.Reader == nil {
		return reader.Rules{}
	}
	return o.Reader
}

func (o Options) check() error {
	switch {
	case o.Dataset == nil || len(o.Systems) == 0:
		return errors.New("a run needs a dataset and at least one system")
	case o.Limit < 0 || o.Repeats < 0 || o.Jobs < 0:
		return errors.New("the limit, repeats and jobs cannot be negative")
	case len(o.Cells) > MaxCells:
		return fmt.Errorf("the grid has %d settings and the limit is %d: sweep fewer values at once", len(o.Cells), MaxCells)
	case o.Shard != Shard{} && (o.Shard.Index < 1 || o.Shard.Index > o.Shard.Count):
		return fmt.Errorf("there is no shard %d/%d: I in I/N runs from 1 to N", o.Shard.Index, o.Shard.Count)
	}
	return nil
}

func (p *plan) addArm(info agent.Info, cells []agent.Params) error {
	if err := p.task.admit(info); err != nil {
		return err
	}
	arm := Arm{Info: p.complete(info)}
	for _, name := range swept(cells) {
		if _, ok := arm.Param(name); !ok {
			return fmt.Errorf("%s ignores %s, so every value would give the same result: give %s one value, or leave %s out", info.Name, name, name, info.Name)
		}
	}
	arm.Cells = project(arm.Info, cells)
	return p.add(arm)
}

func (p *plan) add(arm Arm) error {
	if arm.Name == "" {
		return errors.New("a system has no name: set Info.Name")
	}
	if slices.ContainsFunc(p.Arms, func(a Arm) bool { return a.Name == arm.Name }) {
		return fmt.Errorf("two systems are called %q: name them apart, as in --system NAME=SPEC", arm.Name)
	}
	for _, cell := range arm.Cells {
		if err := checkCell(cell); err != nil {
			return fmt.Errorf("%s: %w", arm.Name, err)
		}
	}
	_, offline := p.reader.(reader.Proposer)
	arm.OfflineReader = offline && arm.Parts["reader"] == p.reader.Name()
	p.Arms = append(p.Arms, arm)
	return nil
}

// checkCell checks the values that the harness itself reads.
func checkCell(cell agent.Params) error {
	_, badGranularity := chat.ParseGranularity(cell.Get(agent.ParamGranularity, string(chat.BySession)))
	_, badK := cell.Int(agent.ParamK, 0)
	_, badBudget := cell.Int(agent.ParamBudget, 0)
	return errors.Join(badGranularity, badK, badBudget)
}

// complete returns a system's description with what the harness does for it, such as cutting its
// results to k and reading them.
func (p *plan) complete(info agent.Info) agent.Info {
	info.Params, info.Parts = slices.Clone(info.Params), maps.Clone(info.Parts)
	p.task.complete(&info, p.reader)
	return info
}

// declare gives a system a parameter, and a default for it if it has none.
func declare(info *agent.Info, name, fallback string) {
	at := slices.IndexFunc(info.Params, func(p agent.Param) bool { return p.Name == name })
	if at < 0 {
		info.Params = append(info.Params, agent.Param{Name: name, Default: fallback})
	} else if info.Params[at].Default == "" {
		info.Params[at].Default = fallback
	}
}

// warnOfUnused names the parameters that were set and that no system honours.
func (p *plan) warnOfUnused(cells []agent.Params) {
	if len(cells) == 0 {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(cells[0])) {
		if !slices.ContainsFunc(p.Arms, func(a Arm) bool { _, ok := a.Param(name); return ok }) {
			p.warnings = append(p.warnings, fmt.Sprintf("%s was set, but no system in this run honours it", name))
		}
	}
}

// swept returns the parameters whose value differs between cells.
func swept(cells []agent.Params) []string {
	differs := map[string]bool{}
	for _, cell := range cells {
		for _, pair := range [][2]agent.Params{{cell, cells[0]}, {cells[0], cell}} {
			for name, v := range pair[0] {
				if pair[1][name] != v {
					differs[name] = true
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(differs))
}

// project returns the distinct cells as one system sees them.
func project(info agent.Info, cells []agent.Params) []agent.Params {
	if len(cells) == 0 {
		cells = []agent.Params{nil}
	}
	var own []agent.Params
	for _, cell := range cells {
		c := info.Honoured(cell)
		if !slices.ContainsFunc(own, func(d agent.Params) bool { return maps.Equal(c, d) }) {
			own = append(own, c)
		}
	}
	return own
}
