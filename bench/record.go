// Package bench owns planning, playing, resuming and scoring a run, and the run folder.
package bench

import (
	"slices"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/judge"
)

// FormatVersion is the version of the run folder that this package writes.
const FormatVersion = 1

// Task is a kind of work that a run asks of a system.
type Task string

// TaskQA asks questions, TaskSummary asks for summaries, and TaskDialogue has a simulated user talk
// with the system. TaskIngest records what feeding a history cost, and belongs to every run.
const (
	TaskQA       Task = "qa"
	TaskSummary  Task = "summary"
	TaskDialogue Task = "dialogue"
	TaskIngest   Task = "ingest"
	// taskPrepare records the time that an agent.Preparer took at a checkpoint.
	taskPrepare Task = "prepare"
	// taskHolds records what an agent.Holder listed at a checkpoint.
	taskHolds Task = "holds"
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
	// Rounds is the conversation, on a dialogue's record. Reply then holds only what it cost.
	Rounds []judge.Round `json:"rounds,omitempty"`
	// Input is a digest of the history and the item as the system saw them. It lets a reply be
	// scored against corrected labels, and never against another question.
	Input string `json:"input,omitempty"`
	// Overran says that the system returned more than the k results it was asked for.
	Overran bool `json:"overran,omitempty"`
	// Reworded holds, by id, the text of each quoted turn that the context did not give as it was said.
	Reworded map[string]string `json:"reworded,omitempty"`
	// Namespace is where a session went, on an ingestion record.
	Namespace string `json:"namespace,omitempty"`
	// Measures are a namespace's figures of itself, on an ingestion record.
	Measures map[string]agent.Measure `json:"measures,omitempty"`
}

// slot is a Key in a form that can index a map.
type slot struct {
	task                       Task
	system, params, user, item string
	repeat, checkpoint         int
}

func (k Key) slot() slot {
	return slot{k.Task, k.System, k.Params.String(), k.User, k.Item, k.Repeat, k.Checkpoint}
}

// records holds the record that counts for each key.
type records map[slot]Record

// add files a record. A reply is never replaced, though a failure is. An ingestion is replaced
// by a later one, so that a history which was fed twice is costed once.
func (rs records) add(r Record) {
	at := r.slot()
	if old, ok := rs[at]; !ok || old.Error != "" || r.Task == TaskIngest || r.Task == taskPrepare {
		rs[at] = r
	}
}

func (rs records) answered(k Key) bool {
	r, ok := rs[k.slot()]
	return ok && r.Error == ""
}

// holds reports whether a key has a record, even a failed one.
func (rs records) holds(k Key) bool {
	_, ok := rs[k.slot()]
	return ok
}

// withoutQuotes returns the passages as they are stored, so that a run does not keep every
// history in memory.
func withoutQuotes(passages []agent.Passage) []agent.Passage {
	passages = slices.Clone(passages)
	for i := range passages {
		passages[i].Turns = nil
	}
	return passages
}
