package main

import (
	"errors"
	"time"

	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"
)

// The names that Temporal shows.
const (
	runWorkflow  = "memeval.run"
	playActivity = "memeval.play"
)

const (
	// batchSize is how many parts one execution of the workflow plays before it continues as a new
	// one. Temporal allows 2,000 pending activities, and warns at 10,240 events; a part takes up to six.
	batchSize = 1000
	// mostAttempts keeps a part that crashes its worker from going round for ever.
	mostAttempts = 10
	// longestPart is never meant to be reached: heartbeats find a dead worker, and --timeout a stuck call.
	longestPart = 30 * 24 * time.Hour
)

// contact is all that a worker is told of a run by the workflow. It fetches the rest.
type contact struct {
	// Desk is the task queue of the command that holds the run folder.
	Desk string
	// Command tells one command on that folder from the next.
	Command string
	// Heartbeat is the silence after which a worker counts as dead.
	Heartbeat time.Duration
}

// progress is the state that one execution of the workflow hands to the next.
type progress struct {
	contact
	Workers     string
	Next, Parts int
	// GivenUp is the last error of the first part that ran out of attempts.
	GivenUp string
}

// playRun has each part played. A part that runs out of attempts fails the run once the others are
// done. An error that no attempt can mend stops those too.
func playRun(ctx workflow.Context, p progress) error {
	playing, stop := workflow.WithCancel(workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
		TaskQueue: p.Workers, StartToCloseTimeout: longestPart, HeartbeatTimeout: p.Heartbeat,
		RetryPolicy: &temporal.RetryPolicy{MaximumAttempts: mostAttempts, MaximumInterval: p.Heartbeat},
		// A cancelled part still delivers the replies that were paid for.
		WaitForCancellation: true,
	}))
	defer stop()
	var fatal error
	ended, count := workflow.NewSelector(ctx), min(batchSize, p.Parts-p.Next)
	for i := range count {
		ended.AddFuture(workflow.ExecuteActivity(playing, playActivity, p.contact, p.Next+i), func(f workflow.Future) {
			err := f.Get(ctx, nil)
			failure, ok := errors.AsType[*temporal.ApplicationError](err)
			switch {
			case ok && failure.NonRetryable() && fatal == nil:
				fatal = failure
				stop()
			case err != nil && p.GivenUp == "":
				p.GivenUp = reason(err)
			}
		})
	}
	for range count {
		ended.Select(ctx)
	}
	switch p.Next += count; {
	case fatal != nil:
		return fatal
	case ctx.Err() != nil:
		return ctx.Err()
	case p.Next < p.Parts:
		return workflow.NewContinueAsNewError(ctx, runWorkflow, p)
	case p.GivenUp != "":
		return temporal.NewApplicationError("a part was given up after all its attempts: "+p.GivenUp, "")
	}
	return nil
}

// reason returns what went wrong, without the ids that Temporal wraps around it.
func reason(err error) string {
	if _, ok := errors.AsType[*temporal.TimeoutError](err); ok {
		return "its worker fell silent, as one does that runs out of memory; lower the worker's --parts, or raise --heartbeat"
	}
	if _, ok := errors.AsType[*temporal.TerminatedError](err); ok {
		return "the run's workflow was terminated: by hand, or by a worker that got no answer from this command"
	}
	if _, ok := errors.AsType[*temporal.CanceledError](err); ok {
		return "the run's workflow was cancelled"
	}
	if failure, ok := errors.AsType[*temporal.ApplicationError](err); ok {
		return failure.Message()
	}
	return err.Error()
}
