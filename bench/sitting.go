package bench

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// cleanUpTime is how long removing a namespace may take, even after the run was stopped.
const cleanUpTime = 30 * time.Second

// itemMeasures is the item of the ingestion record that holds a namespace's Measures.
const itemMeasures = "measures"

// sitting is the life of one namespace: it is fed a history, and asked at each checkpoint.
type sitting struct {
	*playing
	arm    Arm
	system agent.System
	user   string
	repeat int
	// params are those that need a fresh ingestion.
	params agent.Params
	// requests are in order of checkpoint.
	requests  []request
	resumable bool
	history   *history

	id  string
	ns  agent.Namespace
	fed int
	// failedAt is the first checkpoint at which a request was left without a reply, or zero.
	failedAt atomic.Int64
}

// steps counts the sessions to feed and the replies to get.
func (s *sitting) steps() int {
	steps := s.requests[len(s.requests)-1].checkpoint
	for _, r := range s.requests {
		steps += len(r.cells)
	}
	return steps
}

func (s *sitting) key(t Task, params agent.Params, checkpoint int, item string) Key {
	return Key{t, s.arm.Name, params, s.user, s.repeat, checkpoint, item}
}

// findEarlierNamespace notes the namespace that an interrupted run was feeding, and how far it got.
func (s *sitting) findEarlierNamespace() {
	for s.resumable {
		r, ok := s.folder.records[s.key(TaskIngest, s.params, s.fed+1, sessionID(s.fed)).slot()]
		if !ok || r.Error != "" || s.fed > 0 && r.Namespace != s.id {
			return
		}
		s.id, s.fed = r.Namespace, s.fed+1
	}
}

// play returns an error only when the whole run must stop.
func (s *sitting) play(ctx context.Context) (err error) {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if failure := guard(func() error { return s.open(ctx) }); failure != nil {
		return s.abandon(ctx, s.requests, fmt.Errorf("opening a namespace: %w", failure))
	}
	defer func() { s.leave(ctx, err != nil) }()
	s.progress.add(s.fed)
	for rest := s.requests; len(rest) > 0; {
		checkpoint := rest[0].checkpoint
		for s.fed < checkpoint {
			failure, err := s.feed(ctx)
			if err != nil {
				return err
			}
			if failure != nil {
				return s.abandon(ctx, rest, failure)
			}
		}
		n := slices.IndexFunc(rest, func(r request) bool { return r.checkpoint > checkpoint })
		if n < 0 {
			n = len(rest)
		}
		if failure, err := s.prepare(ctx, rest[:n]); err != nil {
			return err
		} else if failure != nil {
			return s.abandon(ctx, rest, fmt.Errorf("indexing: %w", failure))
		}
		if err := s.list(ctx); err != nil {
			return err
		}
		if err := s.ask(ctx, rest[:n]); err != nil {
			return err
		}
		rest = rest[n:]
	}
	return s.measure(ctx)
}

func (s *sitting) open(ctx context.Context) (err error) {
	if r, ok := s.system.(agent.Resumer); ok && s.fed > 0 {
		if ns, held, err := r.Resume(ctx, s.id, s.params, s.fed); err == nil {
			// A stop during an ingestion leaves one session more than the records know of.
			agrees := held == s.fed || held == s.fed+1 && s.arm.Idempotent
			if agrees && held <= s.requests[0].checkpoint {
				s.ns = ns
				return nil
			}
			s.close(ctx, ns)
		}
	}
	s.id, s.fed = namespaceID(), 0
	s.ns, err = s.system.Open(ctx, s.id, s.params)
	return err
}

func namespaceID() string { return "memeval-" + strings.ToLower(rand.Text()) }

// leave removes the namespace, unless the next command can take it up and not pay for its history again.
func (s *sitting) leave(ctx context.Context, stopped bool) {
	failedAt := int(s.failedAt.Load())
	needed := stopped || failedAt > 0 && failedAt >= s.fed
	recorded := s.folder.path != "" || s.folder.relays
	switch {
	case !needed || !s.resumable || !recorded:
		s.close(ctx, s.ns)
	case !stopped:
		s.notes.addf("%s still holds the history of each user with a failed call, under an id that starts with memeval-: the same command takes it up, and then removes it", s.arm.Name)
	}
}

func (s *sitting) close(ctx context.Context, ns agent.Namespace) {
	if remove(ctx, ns) != nil {
		s.notes.addf("%s could not remove a namespace: no score is affected, as none is used twice, but it may still hold data under an id that starts with memeval-", s.arm.Name)
	}
}

// remove closes a namespace, even after ctx has ended.
func remove(ctx context.Context, ns agent.Namespace) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanUpTime)
	defer cancel()
	return guard(func() error { return ns.Close(ctx) })
}

func (s *sitting) feed(ctx context.Context) (failure, err error) {
	session := s.history.masked[s.fed]
	// A system may keep or change what it is given, and other systems get the same session.
	session.Turns = slices.DeleteFunc(slices.Clone(session.Turns), func(t chat.Turn) bool { return s.UserTurnsOnly && t.Role != chat.User })
	s.fed++
	failure, err = s.call(ctx, s.key(TaskIngest, s.params, s.fed, session.ID), func(ctx context.Context) (Record, error) {
		usage, err := s.ns.Ingest(ctx, session)
		return Record{Reply: agent.Reply{Usage: usage}, Namespace: s.id}, err
	})
	s.progress.add(1)
	if failure != nil {
		failure = fmt.Errorf("ingesting session %d: %w", s.fed, failure)
	}
	return failure, err
}

func (s *sitting) ask(ctx context.Context, requests []request) error {
	askers, ctx := errgroup.WithContext(ctx)
	if askers.SetLimit(1); s.arm.Concurrent && !s.arm.Learns {
		askers.SetLimit(s.jobs)
	}
	for _, r := range requests {
		askers.Go(func() error {
			player := s.task.player(s, r.item)
			input := s.history.input(r.checkpoint, s.task.query(s.history, r.item))
			for _, cell := range r.cells {
				failure, err := s.call(ctx, s.key(s.Task, cell, r.checkpoint, r.id), func(ctx context.Context) (Record, error) {
					rec, err := player(ctx, cell)
					rec.Input = input
					return rec, err
				})
				if err != nil {
					return err
				}
				if failure != nil {
					s.failedAt.CompareAndSwap(0, int64(r.checkpoint))
				}
				s.progress.add(1)
			}
			return nil
		})
	}
	return askers.Wait()
}

// prepare lets the namespace build what the requests will need, if it builds late.
func (s *sitting) prepare(ctx context.Context, requests []request) (failure, err error) {
	preparer, ok := s.ns.(agent.Preparer)
	if !ok {
		return nil, nil
	}
	settings := map[string]agent.Params{}
	for _, r := range requests {
		for _, cell := range r.cells {
			settings[cell.String()] = cell
		}
	}
	var cells []agent.Params
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		cells = append(cells, maps.Clone(settings[name]))
	}
	return s.call(ctx, s.key(taskPrepare, s.params, s.fed, ""), func(ctx context.Context) (Record, error) {
		return Record{Namespace: s.id}, preparer.Prepare(ctx, cells)
	})
}

// list records what the namespace holds, if it can say.
func (s *sitting) list(ctx context.Context) error {
	holder, ok := s.ns.(agent.Holder)
	if !ok {
		return nil
	}
	_, err := s.call(ctx, s.key(taskHolds, s.params, s.fed, ""), func(ctx context.Context) (Record, error) {
		ids, err := holder.Holds(ctx)
		return Record{Reply: agent.Reply{Sources: ids}}, err
	})
	return err
}

// measure records the namespace's figures of itself, if it has any.
func (s *sitting) measure(ctx context.Context) error {
	measurer, ok := s.ns.(agent.Measurer)
	if !ok {
		return nil
	}
	_, err := s.call(ctx, s.key(TaskIngest, s.params, s.fed, itemMeasures), func(ctx context.Context) (Record, error) {
		measures, err := measurer.Measure(ctx)
		return Record{Measures: measures}, err
	})
	return err
}

// call makes one call to the system and records its outcome. A failure is the call's own, and an
// error stops the run. A call that the stop itself broke leaves no record.
func (s *sitting) call(ctx context.Context, key Key, do func(context.Context) (Record, error)) (failure, err error) {
	if err := s.calls.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.calls.Release(1)
	// The context ends only once the error has travelled up, and by then this place has been reused.
	if stopped := s.stopped.Load(); stopped != nil {
		return nil, *stopped
	}
	defer func() {
		if err != nil {
			s.stopped.CompareAndSwap(nil, new(err))
		}
	}()
	var rec Record
	timed, elapsed := model.Stopwatch(ctx)
	failure = guard(func() (err error) {
		rec, err = do(timed)
		return err
	})
	if rec.Latency == 0 {
		rec.Latency = elapsed()
	}
	if failure != nil {
		if err := s.stopFor(ctx, failure); err != nil {
			return nil, err
		}
		rec = Record{Error: cmp.Or(failure.Error(), "the call failed"), Latency: rec.Latency}
	}
	rec.Key = key
	return failure, cmp.Or(s.folder.append(rec), s.folder.noteSpend())
}

// abandon records the requests as failed, because the namespace is not what they were to be asked of.
func (s *sitting) abandon(ctx context.Context, requests []request, failure error) error {
	if err := s.stopFor(ctx, failure); err != nil {
		return err
	}
	s.failedAt.CompareAndSwap(0, int64(requests[0].checkpoint))
	s.progress.add(requests[len(requests)-1].checkpoint - s.fed)
	for _, r := range requests {
		for _, cell := range r.cells {
			if err := s.folder.append(Record{Key: s.key(s.Task, cell, r.checkpoint, r.id), Error: failure.Error()}); err != nil {
				return err
			}
			s.progress.add(1)
		}
	}
	return nil
}

// stopFor returns the reason to stop the run, if a failure is one.
func (s *sitting) stopFor(ctx context.Context, failure error) error {
	if errors.Is(failure, model.ErrFatal) {
		return fmt.Errorf("%s: %w", s.arm.Name, failure)
	}
	return context.Cause(ctx)
}

// guard turns a system's panic into its failure.
func guard(do func() error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("the system panicked: %v", r)
		}
	}()
	return do()
}
