package main

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/testsuite"
)

func testRun(parts int) progress {
	return progress{contact: contact{Desk: "desk", Heartbeat: time.Minute}, Workers: "memeval", Parts: parts}
}

// executeOnce runs one execution of the workflow in the SDK's test environment. Calls of play do not overlap.
func executeOnce(p progress, play func(context.Context, contact, int) error) (attempts int, err error) {
	var suite testsuite.WorkflowTestSuite
	suite.SetLogger(log.NewStructuredLogger(slog.New(slog.DiscardHandler)))
	env := suite.NewTestWorkflowEnvironment().SetTestTimeout(time.Minute).SetWorkerOptions(hostOptions)
	register(env, &desk{})
	var mu sync.Mutex
	env.RegisterActivityWithOptions(func(ctx context.Context, run contact, part int) error {
		mu.Lock()
		defer mu.Unlock()
		attempts++
		return play(ctx, run, part)
	}, activity.RegisterOptions{Name: playActivity})
	env.ExecuteWorkflow(runWorkflow, p)
	mu.Lock()
	defer mu.Unlock()
	return attempts, env.GetWorkflowError()
}

func TestAPartThatKeepsFailingIsGivenUpAndTheOthersArePlayed(t *testing.T) {
	attempts, err := executeOnce(testRun(5), func(_ context.Context, _ contact, part int) error {
		if part == 1 {
			return errors.New("out of luck")
		}
		return nil
	})
	if err == nil || !strings.HasSuffix(reason(err), "given up after all its attempts: out of luck") || attempts != 4+mostAttempts {
		t.Errorf("%d attempts ended in %v", attempts, err)
	}
}

func TestAFatalErrorEndsTheRunWithoutAnotherAttempt(t *testing.T) {
	attempts, err := executeOnce(testRun(1), func(context.Context, contact, int) error {
		return temporal.NewNonRetryableApplicationError("the key is wrong", "", nil)
	})
	if err == nil || reason(err) != "the key is wrong" || attempts != 1 {
		t.Errorf("%d attempts ended in %v", attempts, err)
	}
}
