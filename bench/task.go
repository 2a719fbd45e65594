package bench

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
)

// tasks holds each kind of work, by its name in a manifest.
var tasks = map[Task]func(Manifest) (task, error){
	TaskQA:       always(qa{}),
	TaskSummary:  always(summary{}),
	TaskDialogue: always(dialogue{}),
	TaskRelapse:  newWithdrawal,
}

func always(t task) func(Manifest) (task, error) {
	return func(Manifest) (task, error) { return t, nil }
}

// task is what differs between the kinds of work that a run can ask for. Feeding histories,
// recording and resuming are the same for all.
type task interface {
	// plan refuses options that the task cannot serve, and notes in p what else decides its replies.
	plan(p *plan, o Options) error
	// items lists what is asked about one user.
	items(o datasets.Outline) []item
	// lacking is the error for a dataset that has no items.
	lacking(m Manifest) error
	// admit refuses a system that cannot do the task.
	admit(info agent.Info) error
	// complete adds to a system's description what the harness does for it.
	complete(info *agent.Info, r reader.Reader)
	// teaches reports whether playing an item changes the memory, so that each needs its own.
	teaches() bool
	// calls returns the most calls that an item takes: to the system, a simulated user and a judge.
	calls(m Manifest, user string, it item) (messages, simulated, verdicts int)
	// query returns what the system is given for an item. It must hold no gold.
	query(h *history, it item) agent.Query
	// player returns the function that plays one item under each cell in turn.
	player(s *sitting, it item) func(context.Context, agent.Params) (Record, error)
	// score fills in s from its record. An error means that a verdict is missing.
	score(ctx context.Context, g *grading, it item, s *Score) error
	// finish sees the results once every item is scored. Dir is the run folder, if there is one.
	finish(r *Results, o Scoring, dir string, warnings *notes)
}

// asking is what most tasks share: they put a query, which must leave no trace, to a system that
// answers, or to one that retrieves for the run's reader.
type asking struct{}

func (asking) plan(*plan, Options) error { return nil }

func (asking) teaches() bool { return false }

func (asking) calls(Manifest, string, item) (int, int, int) { return 1, 0, 1 }

func (asking) lacking(m Manifest) error {
	return fmt.Errorf("%s has no items for the %s task: add some, or choose another dataset", m.Dataset.Name, m.Task)
}

func (asking) admit(info agent.Info) error {
	if !info.Retrieves && !info.Answers {
		return fmt.Errorf("%s neither retrieves nor answers: it must offer one of them", info.Name)
	}
	return nil
}

func (asking) complete(info *agent.Info, r reader.Reader) {
	if info.Answers {
		return
	}
	if info.Retrieves {
		declare(info, agent.ParamK, defaultK)
	}
	declare(info, agent.ParamBudget, strconv.Itoa(reader.DefaultBudget))
	if info.Parts == nil {
		info.Parts = map[string]string{}
	}
	info.Parts["reader"] = r.Name()
}

func (asking) finish(r *Results, o Scoring, _ string, warnings *notes) {
	warnOfChoices(r.Scores, warnings)
	if o.Scorer.Protocol == judge.LongMemEval && len(o.Scorer.Models()) == 0 {
		warnings.addf("LongMemEval's own accuracy comes from a model judge: name one with --judge")
	}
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
	open, known := tasks[m.Task]
	if !known {
		return nil, fmt.Errorf("unknown task %q: it may need a newer memeval", m.Task)
	}
	if m.RetrievalOnly {
		open = newSearch
	}
	return open(m)
}
