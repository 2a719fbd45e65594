package bench

import (
	"context"
	"fmt"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/datasets"
)

// task is what differs between the kinds of work that a run can ask for. Planning, feeding
// histories, recording and resuming are the same for all.
type task interface {
	// items lists what is asked about one user.
	items(o datasets.Outline) []item
	// admit refuses a system that cannot do the task.
	admit(info agent.Info) error
	// teaches reports whether playing an item changes the memory, so that each needs its own.
	teaches() bool
	// query returns what the system is given for an item. It must hold no gold.
	query(h *history, it item) agent.Query
	// player returns the function that plays one item under each cell in turn.
	player(s *sitting, it item) func(context.Context, agent.Params) (Record, error)
	// score fills in s from its record. An error means that a verdict is missing.
	score(ctx context.Context, g *grading, it item, s *Score) error
}

// item is one thing to ask.
type item struct {
	id string
	// index is its position in the user's list for the task.
	index int
	// checkpoint is how many sessions come before it.
	checkpoint int
	// stratum groups the items for sampling.
	stratum string
}

// ParseTask reads the name of a task that a run can set, in any letter case.
func ParseTask(name string) (Task, error) {
	t := Task(strings.ToLower(strings.TrimSpace(name)))
	if _, err := taskOf(Manifest{Task: t}); err != nil {
		return "", fmt.Errorf("unknown task %q: use qa, summary or dialogue", name)
	}
	return t, nil
}

func taskOf(m Manifest) (task, error) {
	switch m.Task {
	case TaskQA:
		return qa{retrievalOnly: m.RetrievalOnly}, nil
	case TaskSummary:
		return summary{}, nil
	case TaskDialogue:
		return dialogue{}, nil
	case TaskRelapse:
		return newWithdrawal(m.Relapse)
	}
	return nil, fmt.Errorf("unknown task %q: it may need a newer memeval", m.Task)
}
