package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"
	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/worker"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/cmd/internal/cli"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/reports/render"
)

const (
	// slowestPulse bounds how long a part goes on after its run was stopped, which it hears of
	// only in the answer to a heartbeat.
	slowestPulse = 2 * time.Second
	// lastWords is how long a worker that is told to stop may take to deliver what it has.
	lastWords = time.Minute
)

// errRefused marks a run whose systems this worker cannot or may not open.
var errRefused = errors.New("cannot play this run")

// workerVerb plays the parts of any run on its task queue.
type workerVerb struct {
	server
	allowed     cli.Allowed
	parts, jobs int

	name    string
	client  client.Client
	players players
	stderr  io.Writer
}

func newWorkerCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "worker",
		Short: "Play parts of runs until stopped",
		Long: `Worker plays the runs on a task queue, one system, user and repeat at a time. It needs no dataset and no
run folder. Models, their servers and their keys come from its own environment.

It plays the built-in systems, and only those adapters that --allow names.`,
		Example: `  memeval-temporal worker --address temporal.internal:7233
  memeval-temporal worker --allow "bot=exec:python3 agent.py" --parts 8 --jobs 32`,
		Args: cobra.NoArgs,
	}
	v, f := &workerVerb{}, cmd.Flags()
	v.addFlags(cmd)
	f.StringArrayVar((*[]string)(&v.allowed), "allow", nil, "`[NAME=]SPEC` of an adapter that runs may use, as given to their --system (repeatable)")
	f.IntVar(&v.parts, "parts", runtime.GOMAXPROCS(0), "parts played at once, each with a history in memory")
	f.IntVar(&v.jobs, "jobs", 0, "calls under way at once for each run (default: the number of processors, at least 4)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return v.work(cmd.Context(), cmd.ErrOrStderr()) }
	return cmd
}

func (v *workerVerb) work(ctx context.Context, stderr io.Writer) (err error) {
	if v.parts < 1 || v.jobs < 0 {
		return errors.New("--parts and --jobs must be 1 or more")
	}
	if err := v.allowed.Check(); err != nil {
		return err
	}
	if v.client, err = v.dial(ctx, stderr); err != nil {
		return err
	}
	defer v.client.Close()
	host, _ := os.Hostname()
	v.name, v.stderr = fmt.Sprintf("%d@%s", os.Getpid(), host), stderr
	v.players.open = func(run contact) (*bench.Player, func(), error) { return v.open(ctx, run) }
	defer v.players.close()

	w := worker.New(v.client, v.queue, worker.Options{
		Identity: v.name, DisableWorkflowWorker: true, MaxConcurrentActivityExecutionSize: v.parts,
		WorkerStopTimeout: lastWords, MaxHeartbeatThrottleInterval: 100 * time.Millisecond,
	})
	w.RegisterActivityWithOptions(v.play, activity.RegisterOptions{Name: playActivity})
	stop := make(chan any)
	defer context.AfterFunc(ctx, func() { close(stop) })()
	fmt.Fprintf(stderr, "Worker %s takes parts from %q at %s, %d at a time.\n", v.name, v.queue, v.address, v.parts)
	return w.Run(stop)
}

// open fetches the brief of a run and opens its systems.
func (v *workerVerb) open(ctx context.Context, run contact) (*bench.Player, func(), error) {
	var b brief
	if err := newCourier(v.client, run).fetch(ctx, sender{Command: run.Command}, briefing, &b); err != nil {
		return nil, nil, err
	}
	player, closeAll, err := b.Setup.Open(ctx, b.Manifest, v.allowed, v.jobs, v.stderr)
	if err != nil && ctx.Err() == nil {
		err = fmt.Errorf("%w: %w", errRefused, err)
	}
	return player, closeAll, err
}

// play is the activity. Its error tells Temporal whether another attempt could do better.
func (v *workerVerb) play(ctx context.Context, run contact, number int) error {
	playing, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer pulse(ctx, min(run.Heartbeat/4, slowestPulse), func() { stop(errors.New("it was told to stop")) })()

	err := v.playPart(playing, run, number)
	if err == nil {
		return nil
	}
	fmt.Fprintf(v.stderr, "%s: %s\n", run.Desk, render.Plain(err.Error()))
	message := fmt.Sprintf("worker %s: %v", v.name, err)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, errNoDesk):
		// Nothing else would: the workflow's own code runs at the desk. Each of its parts would keep a worker waiting.
		w := activity.GetInfo(ctx).WorkflowExecution
		_ = v.client.TerminateWorkflow(ctx, w.ID, w.RunID, message)
	case errors.Is(err, errRefused), errors.Is(err, errNotStored), errors.Is(err, model.ErrFatal):
		return temporal.NewNonRetryableApplicationError(message, "", nil)
	}
	return temporal.NewApplicationError(message, "")
}

func (v *workerVerb) playPart(ctx context.Context, run contact, number int) error {
	player, release, err := v.players.take(run)
	if err != nil {
		return err
	}
	defer release()
	var user datasets.User
	var a assignment
	post, me := newCourier(v.client, run), sender{run.Command, activity.GetInfo(ctx).Attempt}
	if err := post.fetch(ctx, me, number, &user, &a); err != nil {
		return err
	}
	start := time.Now()
	err = player.Play(ctx, a.Part, &user, a.Earlier, run.Heartbeat/3, func(d bench.Delivery) error {
		return post.deliver(context.WithoutCancel(ctx), me, d)
	})
	if err == nil {
		fmt.Fprintf(v.stderr, "%s: played %q to %s in %s\n", run.Desk, a.User, render.Plain(a.System), time.Since(start).Round(time.Millisecond))
	}
	return err
}

// pulse sends an activity's heartbeats until the function that it returns is called, and calls
// stopping when the worker is told to stop.
func pulse(ctx context.Context, every time.Duration, stopping func()) (end func()) {
	ended, stop, tick := make(chan struct{}), activity.GetWorkerStopChannel(ctx), time.NewTicker(every)
	go func() {
		defer tick.Stop()
		for {
			select {
			case <-tick.C:
				activity.RecordHeartbeat(ctx)
			case <-stop:
				stopping()
				stop = nil
			case <-ended:
				return
			}
		}
	}()
	return func() { close(ended) }
}
