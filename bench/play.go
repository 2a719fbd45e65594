package bench

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/model"
)

// playing is what all the sittings of a run share.
type playing struct {
	*plan
	folder *folder
	// calls has one place for each job. A call keeps its place until its record is written, so
	// a kill loses no more calls than there are jobs.
	calls    *semaphore.Weighted
	jobs     int
	progress *counter
	notes    notes
	// stopped is the first error after which no call may start.
	stopped atomic.Pointer[error]
}

// request is an item with the cells under which it still has no reply.
type request struct {
	item
	cells []agent.Params
}

// play asks everything that the folder has no reply to. It returns warnings, and the error that
// stopped it early.
func play(ctx context.Context, p *plan, f *folder, o Options) ([]string, error) {
	run := &playing{plan: p, folder: f, jobs: o.jobs(), calls: semaphore.NewWeighted(int64(o.jobs()))}
	planned := p.planned(p.task, o.Dataset.Outline)
	sittings, steps := map[string][]*sitting{}, 0
	for user, items := range planned {
		for arm := range p.Arms {
			for repeat := range p.Repeats {
				for _, s := range run.sittings(arm, user, repeat, items) {
					sittings[user] = append(sittings[user], s)
					steps += s.steps()
				}
			}
		}
	}
	if steps == 0 {
		return nil, nil
	}
	if err := f.dropScores(); err != nil {
		return nil, err
	}
	run.progress = newCounter("playing", steps, o.Progress)

	g, ctx := errgroup.WithContext(ctx)
	g.SetLimit(o.jobs())
	for u, err := range o.Dataset.Each {
		if err != nil {
			g.Go(func() error { return err })
		}
		if err != nil || ctx.Err() != nil {
			break
		}
		if len(sittings[u.ID]) == 0 {
			continue
		}
		h := newHistory(u)
		for _, s := range sittings[u.ID] {
			s.history = h
			g.Go(func() error { return s.play(model.WithRepeat(ctx, s.repeat)) })
		}
		delete(sittings, u.ID)
	}
	err := g.Wait()
	return run.notes.sorted(), err
}

// sittings divides what is left of one system, user and repeat among as few namespaces as keep
// every reply free of the other questions.
func (run *playing) sittings(arm int, user string, repeat int, items []item) []*sitting {
	a := run.Arms[arm]
	items = slices.Clone(items)
	slices.SortStableFunc(items, func(x, y item) int { return cmp.Compare(x.checkpoint, y.checkpoint) })
	var all []*sitting
	shared := map[string]*sitting{}
	for _, it := range items {
		for _, cell := range a.Cells {
			if run.folder.records.answered(Key{run.Task, a.Name, cell, user, repeat, it.checkpoint, it.id}) {
				continue
			}
			params := a.Reingested(cell)
			group, alone := params.String(), run.task.teaches() || a.Learns
			if run.task.teaches() {
				group = fmt.Sprint(cell, it.index)
			} else if a.Learns {
				group = fmt.Sprint(cell, it.checkpoint)
			}
			s := shared[group]
			if s == nil {
				s = &sitting{playing: run, arm: a, system: run.systems[arm], user: user, repeat: repeat, params: params, resumable: a.Resumes && !alone}
				s.findEarlierNamespace()
				shared[group], all = s, append(all, s)
			}
			if n := len(s.requests); n == 0 || s.requests[n-1].item != it {
				s.requests = append(s.requests, request{item: it})
			}
			last := &s.requests[len(s.requests)-1]
			last.cells = append(last.cells, cell)
		}
	}
	return all
}

// counter reports the progress of one phase.
type counter struct {
	mu          sync.Mutex
	phase       string
	done, total int
	tell        func(phase string, done, total int)
}

func newCounter(phase string, total int, tell func(string, int, int)) *counter {
	c := &counter{phase: phase, total: total, tell: tell}
	c.add(0)
	return c
}

func (c *counter) add(n int) {
	if c.tell == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.done += n
	c.tell(c.phase, c.done, c.total)
}

// notes gathers warnings from many goroutines, each text once.
type notes struct {
	mu    sync.Mutex
	texts []string
}

func (n *notes) addf(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	n.mu.Lock()
	defer n.mu.Unlock()
	if at, seen := slices.BinarySearch(n.texts, text); !seen {
		n.texts = slices.Insert(n.texts, at, text)
	}
}

func (n *notes) sorted() []string { return n.texts }
