package bench

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

// Player plays the parts of a Handout, away from its run folder. It is safe for concurrent use.
type Player struct {
	plan  *plan
	meter *model.Meter
	jobs  int
	calls *semaphore.Weighted
}

// NewPlayer returns a player for the run that m describes. Of the options it uses Systems, Reader,
// Simulator, Settings, Meter and Jobs, which bounds the calls of all its parts together. It refuses
// any that a run folder would refuse to resume with.
func NewPlayer(m Manifest, o Options) (_ *Player, err error) {
	p := &plan{Manifest: m, systems: slices.Clone(o.Systems), reader: o.reader(), simulator: o.Simulator}
	if p.task, err = taskOf(m); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(m.Arms, func(a Arm) bool { return a.Ceiling }) {
		p.systems = append(p.systems, ceiling{})
	}
	if len(p.systems) != len(m.Arms) {
		return nil, fmt.Errorf("the run has %d systems, and there are %d here", len(m.Arms), len(p.systems))
	}
	p.Arms, p.Settings, p.Simulator = slices.Clone(m.Arms), o.Settings, ""
	for i, system := range p.systems {
		p.Arms[i].Info = p.complete(system.Info())
	}
	if p.simulator != nil {
		p.Simulator = p.simulator.Name()
	}
	if lines := differences(m, p.Manifest, "  %s: %q in the run, %q here"); lines != nil {
		return nil, fmt.Errorf("the replies would come from other settings than the run's:\n%s", strings.Join(lines, "\n"))
	}
	return &Player{plan: p, meter: o.Meter, jobs: o.jobs(), calls: semaphore.NewWeighted(int64(o.jobs()))}, nil
}

// Play asks whatever of a part has no reply among the earlier records. What it produces goes to
// deliver, at the given interval and once more at the end, even after ctx has ended. An error from
// deliver stops it.
func (pl *Player) Play(ctx context.Context, part Part, u *datasets.User, earlier []Record, every time.Duration, deliver func(Delivery) error) error {
	arm := slices.IndexFunc(pl.plan.Arms, func(a Arm) bool { return a.Name == part.System })
	if arm < 0 || u.ID != part.User {
		return fmt.Errorf("%s on user %q is no part of this run", part.System, u.ID)
	}
	f := &folder{records: records{}, relays: true, meter: pl.meter}
	for _, r := range earlier {
		f.records.add(r)
	}
	run := &playing{plan: pl.plan, folder: f, jobs: pl.jobs, calls: pl.calls, progress: &counter{}}
	// The handout has chosen the users of its shard already.
	whole := pl.plan.Manifest
	whole.Shard = Shard{}
	sittings := run.sittings(arm, u.ID, part.Repeat, whole.planned(run.task, []datasets.Outline{u.Outline()})[u.ID])

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	played := make(chan error, 1)
	go func() { played <- run.sitAll(model.WithRepeat(ctx, part.Repeat), sittings, newHistory(u)) }()
	tick := time.NewTicker(every)
	defer tick.Stop()
	for {
		select {
		case <-tick.C:
			if err := f.relay(nil, deliver); err != nil {
				stop()
				<-played
				return err
			}
		case err := <-played:
			return cmp.Or(f.relay(run.notes.sorted(), deliver), err)
		}
	}
}

func (run *playing) sitAll(ctx context.Context, sittings []*sitting, h *history) error {
	g, ctx := errgroup.WithContext(ctx)
	g.SetLimit(run.jobs)
	for _, s := range sittings {
		s.history = h
		g.Go(func() error { return s.play(ctx) })
	}
	return g.Wait()
}

// relay delivers what was recorded and spent since the last time, if there is anything.
func (f *folder) relay(warnings []string, deliver func(Delivery) error) error {
	if err := f.noteSpend(); err != nil {
		return err
	}
	f.mu.Lock()
	d := Delivery{Records: f.unsent, Spend: f.spent, Warnings: warnings}
	f.unsent, f.spent = nil, nil
	f.mu.Unlock()
	if len(d.Records)+len(d.Spend)+len(d.Warnings) == 0 {
		return nil
	}
	return deliver(d)
}
