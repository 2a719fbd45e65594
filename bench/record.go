// Package bench owns planning, playing, resuming and scoring a run, and the run folder.
package bench

import (
	"time"

	"github.com/memeval/memeval/agent"
)

// FormatVersion is the version of the run folder that this package writes.
const FormatVersion = 1

// Task is a kind of work that a run asks of a system.
type Task string

// TaskQA asks questions. TaskIngest records what feeding a history cost, and belongs to every run.
const (
	TaskQA     Task = "qa"
	TaskIngest Task = "ingest"
)

// Key identifies a record within a run.
type Key struct {
	Task   Task         `json:"task"`
	System string       `json:"system"`
	Params agent.Params `json:"params,omitempty"`
	// User is the dataset's id of the user, which no system sees.
	User string `json:"user"`
	// Repeat counts from 0.
	Repeat int `json:"repeat"`
	// Checkpoint is how many sessions the system had seen.
	Checkpoint int    `json:"checkpoint"`
	Item       string `json:"item"`
}

// Record is the outcome of one call to a system: a reply, or the error that came instead.
// It is written once and never changed.
type Record struct {
	Version int `json:"v"`
	Key
	Reply   agent.Reply   `json:"reply,omitzero"`
	Error   string        `json:"error,omitempty"`
	Latency time.Duration `json:"latency_ns"`
	// Measures are a namespace's figures of itself, on an ingestion record.
	Measures map[string]agent.Measure `json:"measures,omitempty"`
}
