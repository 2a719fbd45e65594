package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"
)

// The workflows that carry a piece to a worker, and from one.
const (
	fetchWorkflow   = "memeval.fetch"
	deliverWorkflow = "memeval.deliver"
)

// pieceSize is the most that an errand carries. Temporal refuses a payload of 2 MB, and its server
// warns at 512 KB. A piece that is shorter is the last of its message.
const pieceSize = 480 << 10

// briefing stands in the place of a part's number to fetch the brief.
const briefing = -1

// errNoDesk says that the command which started a run has gone.
var errNoDesk = errors.New("the command that started the run does not answer")

// errNotStored says that the run folder cannot be written, so that playing on would pay for nothing.
var errNotStored = errors.New("the run folder takes no more replies")

// sender is one attempt at a part.
type sender struct {
	// Command is the one that started the attempt's workflow.
	Command string
	Attempt int32
}

// piece addresses a stretch of a message.
type piece struct {
	From sender
	// Message is drawn by the worker.
	Message string
	Offset  int
	// Part is what a fetch is for.
	Part int
}

// fetchErrand and deliverErrand run in the command that holds the run folder.
func (d *desk) fetchErrand(ctx workflow.Context, at piece) (data []byte, err error) {
	err = workflow.ExecuteLocalActivity(atDesk(ctx), d.read, at).Get(ctx, &data)
	return data, err
}

func (d *desk) deliverErrand(ctx workflow.Context, at piece, data []byte) error {
	return workflow.ExecuteLocalActivity(atDesk(ctx), d.write, at, data).Get(ctx, nil)
}

func atDesk(ctx workflow.Context) workflow.Context {
	return workflow.WithLocalActivityOptions(ctx, workflow.LocalActivityOptions{
		ScheduleToCloseTimeout: time.Hour, RetryPolicy: &temporal.RetryPolicy{MaximumAttempts: 1},
	})
}

// courier runs a worker's errands: it starts a workflow and waits for the result.
type courier func(ctx context.Context, errand string, result any, args ...any) error

// patience is how long an errand waits for the desk.
func (c contact) patience() time.Duration { return 4 * c.Heartbeat }

func newCourier(server client.Client, run contact) courier {
	return func(ctx context.Context, errand string, result any, args ...any) error {
		// The server ends the errand in time. This deadline is for when the server itself has gone.
		ctx, cancel := context.WithTimeout(ctx, run.patience()+run.Heartbeat)
		defer cancel()
		options := client.StartWorkflowOptions{ID: run.Desk + "/" + rand.Text(), TaskQueue: run.Desk, WorkflowExecutionTimeout: run.patience()}
		started, err := server.ExecuteWorkflow(ctx, options, errand, args...)
		if err != nil {
			return err
		}
		err = started.Get(ctx, result)
		if _, ok := errors.AsType[*temporal.TimeoutError](err); ok {
			return errNoDesk
		}
		return fromDesk(err)
	}
}

// fromDesk returns an errand's error without the ids that Temporal wraps around it.
func fromDesk(err error) error {
	failure, ok := errors.AsType[*temporal.ApplicationError](err)
	switch {
	case !ok:
		return err
	case failure.NonRetryable():
		return fmt.Errorf("%w: %s", errNotStored, failure.Message())
	}
	return errors.New(failure.Message())
}

// fetch gets the message about a part, and decodes its values.
func (c courier) fetch(ctx context.Context, from sender, part int, values ...any) error {
	var message []byte
	for id := rand.Text(); ; {
		var data []byte
		if err := c(ctx, fetchWorkflow, &data, piece{from, id, len(message), part}); err != nil {
			return err
		}
		if message = append(message, data...); len(data) < pieceSize {
			return unpack(message, values...)
		}
	}
}

// deliver returns once the desk has stored the value.
func (c courier) deliver(ctx context.Context, from sender, value any) error {
	message, err := pack(value)
	for at := (piece{From: from, Message: rand.Text()}); err == nil && at.Offset <= len(message); at.Offset += pieceSize {
		err = c(ctx, deliverWorkflow, nil, at, cut(message, at.Offset))
	}
	return err
}

// cut returns the piece at an offset that is within the message, or at its end.
func cut(message []byte, offset int) []byte {
	return message[offset:min(offset+pieceSize, len(message))]
}

// pack returns a value as compressed JSON. Packed values can be joined into one message.
func pack(value any) ([]byte, error) {
	var message bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&message, gzip.BestSpeed) // The level is valid.
	err := errors.Join(json.NewEncoder(zip).Encode(value), zip.Close())
	return message.Bytes(), err
}

func unpack(message []byte, values ...any) error {
	zip, err := gzip.NewReader(bytes.NewReader(message))
	if err != nil {
		return fmt.Errorf("a message is damaged: %w", err)
	}
	decoder := json.NewDecoder(zip)
	for _, v := range values {
		if err := decoder.Decode(v); err != nil {
			return fmt.Errorf("a message is damaged: %w", err)
		}
	}
	// The checksum comes last.
	_, err = io.Copy(io.Discard, zip)
	return err
}
