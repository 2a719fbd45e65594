package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"
	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/cmd/internal/cli"
)

// lonelyAfter is how long a run waits for a first worker before it says so.
const lonelyAfter = 10 * time.Second

// hostOptions are those of the worker inside this command, which runs all the workflows. Scheduling
// a whole batch on a busy machine can outlast the second that the SDK allows by default.
var hostOptions = worker.Options{LocalActivityWorkerOnly: true, DeadlockDetectionTimeout: time.Minute}

// leader is the back end of the command that starts a run.
type leader struct {
	server
	heartbeat time.Duration
	client    client.Client
}

func (l *leader) AddFlags(verb *cobra.Command) {
	l.addFlags(verb)
	verb.Flags().DurationVar(&l.heartbeat, "heartbeat", 30*time.Second, "silence after which a worker's parts go to another; replies are delivered three times as often")
}

func (l *leader) Connect(ctx context.Context, stderr io.Writer) (_ func(), err error) {
	if l.heartbeat < time.Second {
		return nil, errors.New("--heartbeat must be 1s or more")
	}
	if l.client, err = l.dial(ctx, stderr); err != nil {
		return nil, err
	}
	return l.client.Close, nil
}

func (l *leader) Play(ctx context.Context, setup cli.Setup, h *bench.Handout, stderr io.Writer) error {
	d, err := openDesk(ctx, setup, h)
	if err != nil {
		return err
	}
	defer d.close()
	id, err := workflowID(h)
	if err != nil {
		return err
	}
	if err := l.endLeftover(ctx, id, stderr); err != nil {
		return err
	}
	run, err := l.client.ExecuteWorkflow(ctx,
		client.StartWorkflowOptions{ID: id, TaskQueue: id, WorkflowIDConflictPolicy: enums.WORKFLOW_ID_CONFLICT_POLICY_TERMINATE_EXISTING},
		runWorkflow, progress{contact: contact{id, d.command, l.heartbeat}, Workers: l.queue, Parts: len(h.Parts)})
	if err != nil {
		return fmt.Errorf("starting the workflow: %w", err)
	}
	host := worker.New(l.client, id, hostOptions)
	register(host, d)
	if err := host.Start(); err != nil {
		return err
	}
	defer host.Stop()
	fmt.Fprintf(stderr, "Workflow %s has %s for the workers of %q at %s.\n", id, english.Plural(len(h.Parts), "part", ""), l.queue, l.address)
	defer time.AfterFunc(lonelyAfter, func() {
		if !d.called.Load() {
			fmt.Fprintf(stderr, "Waiting for a free worker: start one with `memeval-temporal worker --address %s --namespace %s --task-queue %s`.\n", l.address, l.namespace, l.queue)
		}
	}).Stop()

	if err = run.Get(ctx, nil); err == nil {
		return nil
	}
	if ctx.Err() != nil {
		fmt.Fprintln(stderr, "Stopping the workers, and storing what they have.")
	}
	l.cancel(ctx, id)
	return errors.New(reason(err))
}

// endLeftover ends the workflow of a command that was killed: the folder's lock is ours, so no other
// has this id. Its parts play on until their next heartbeat, in namespaces that ours will take up.
func (l *leader) endLeftover(ctx context.Context, id string, stderr io.Writer) error {
	if l.client.TerminateWorkflow(ctx, id, "", "another command took up the run") == nil {
		fmt.Fprintln(stderr, "Stopping the parts that an earlier command left.")
		select {
		case <-time.After(2 * slowestPulse):
		case <-ctx.Done():
		}
	}
	return context.Cause(ctx)
}

func register(r worker.WorkflowRegistry, d *desk) {
	r.RegisterWorkflowWithOptions(playRun, workflow.RegisterOptions{Name: runWorkflow})
	r.RegisterWorkflowWithOptions(d.fetchErrand, workflow.RegisterOptions{Name: fetchWorkflow})
	r.RegisterWorkflowWithOptions(d.deliverErrand, workflow.RegisterOptions{Name: deliverWorkflow})
}

// cancel stops the workflow if it still runs, and waits a while for the workers' last deliveries.
// Should that fail, the workers end the workflow when they find the desk gone.
func (l *leader) cancel(ctx context.Context, id string) {
	ctx, stop := context.WithTimeout(context.WithoutCancel(ctx), 2*l.heartbeat)
	defer stop()
	if l.client.CancelWorkflow(ctx, id, "") == nil {
		_ = l.client.GetWorkflow(ctx, id, "").Get(ctx, nil)
	}
}

// workflowID is the same for every command on one run in one folder. It also names the desk, so
// that replies which were on their way to a command that was killed reach the next.
func workflowID(h *bench.Handout) (string, error) {
	host, hostErr := os.Hostname()
	folder, folderErr := filepath.Abs(h.Folder)
	identity, err := json.Marshal([]any{host, folder, h.Manifest})
	sum := sha256.Sum256(identity)
	return fmt.Sprintf("memeval-%.40s-%.6x", filepath.Base(folder), sum), errors.Join(hostErr, folderErr, err)
}
