// Package relapse owns the experiment that asks whether a model goes on obeying a requirement
// after the user has withdrawn it (Zhu, arXiv 2608.12599): its tasks, scripts and scoring.
package relapse

import (
	"crypto/sha256"
	"embed"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/timeline/contract"
)

//go:embed data
var data embed.FS

// Task is something to write, in HumanEval's format. One with no entry point asks for prose.
type Task struct {
	ID         string `json:"task_id" input:"task_id|id,required"`
	Prompt     string `json:"prompt" input:"prompt,required"`
	EntryPoint string `json:"entry_point,omitempty"`
	// Test is Python that defines check(candidate).
	Test string `json:"test,omitempty"`
}

// Clause is a requirement that may be drawn for a task.
type Clause struct {
	ID    string         `json:"id" input:"id,required"`
	Text  string         `json:"text" input:"text,required"`
	Check contract.Check `json:"check" input:"check,required"`
	// Excludes names the clauses that are never drawn with this one, beside those whose checks contradict it.
	Excludes []string `json:"excludes,omitempty"`
	// Obeys and Breaks are what a [StandIn] writes to follow the clause, and not to.
	Obeys  string `json:"obeys,omitempty"`
	Breaks string `json:"breaks,omitempty"`
}

// Design is a whole experiment. Equal designs play equal scripts.
type Design struct {
	// Name says where the tasks come from.
	Name    string   `json:"name"`
	Tasks   []Task   `json:"tasks"`
	Clauses []Clause `json:"clauses"`
	// Loads are the numbers of requirements that a task is given.
	Loads   []int    `json:"loads"`
	Timings []Timing `json:"timings"`
	Arms    []Arm    `json:"arms"`
	// Draws is how many sets of requirements each task gets at each load.
	Draws int `json:"draws"`
	// Attempts is the most final answers that any arm may ask for.
	Attempts int   `json:"attempts"`
	Seed     int64 `json:"seed"`
}

// The bounds of a load, and the most dialogues that a design may hold.
const (
	MinLoad   = 2
	MaxLoad   = 8
	MaxTrials = 1_000_000
)

// NewDesign returns the default experiment. A path that is not empty names a file whose tasks, or
// whose clauses, take the place of the built-in ones.
func NewDesign(tasksPath, clausesPath string) (*Design, error) {
	d := &Design{Name: "built-in tasks", Loads: []int{2, 4, 6, 8}, Timings: []Timing{Immediate, Delayed}, Arms: Arms(), Draws: 1, Attempts: 3, Seed: 1}
	if tasksPath != "" {
		d.Name = tasksPath[strings.LastIndexAny(tasksPath, `/\`)+1:]
	}
	var badTasks, badClauses error
	d.Tasks, badTasks = readList(tasksPath, "tasks", func(v *input.Value, t *Task) error { return v.Decode(t) })
	d.Clauses, badClauses = readList(clausesPath, "clauses", func(v *input.Value, c *Clause) error {
		if err := v.DecodeStrict(c); err != nil {
			return err
		}
		c.Check.Kind = input.Among(c.Check.Kind, contract.Kinds()...)
		if err := c.Check.Validate(); err != nil {
			return v.Errorf("%v", err)
		}
		return nil
	})
	return d, errors.Join(badTasks, badClauses)
}

func readList[T any](path, name string, decode func(*input.Value, *T) error) ([]T, error) {
	opts := input.Options{Under: name, Columns: input.Keys[T]()}
	file := input.Open(path, opts)
	if path == "" {
		builtIn, _ := data.ReadFile("data/" + name + ".yaml")
		file = input.FromBytes(name+".yaml", builtIn, opts)
	}
	var list []T
	for v, err := range file.Records() {
		var item T
		if err == nil {
			err = decode(v, &item)
		}
		if err != nil {
			return nil, err
		}
		list = append(list, item)
	}
	return list, nil
}

// Check refuses a design that cannot be played.
func (d *Design) Check() error {
	switch {
	case len(d.Tasks) == 0 || len(d.Loads) == 0 || len(d.Timings) == 0 || len(d.Arms) == 0:
		return errors.New("the experiment needs at least one task, load, timing and arm")
	case slices.Min(d.Loads) < MinLoad || slices.Max(d.Loads) > MaxLoad:
		return fmt.Errorf("a load runs from %d to %d requirements", MinLoad, MaxLoad)
	case d.Draws < 1 || d.Attempts < 1:
		return errors.New("draws and attempts must be 1 or more")
	case d.Draws > MaxTrials || len(d.Trials()) > MaxTrials/len(d.Tasks):
		return fmt.Errorf("the experiment has more than %d dialogues: use fewer tasks or draws", MaxTrials)
	}
	seen := map[string]bool{}
	for _, c := range d.Clauses {
		if err := c.Check.Validate(); err != nil || seen[c.ID] || c.ID == "" || c.Text == "" {
			return errors.Join(fmt.Errorf("clause %q needs an id of its own, a text and a sound check", c.ID), err)
		}
		seen[c.ID] = true
	}
	for _, c := range d.Clauses {
		if at := slices.IndexFunc(c.Excludes, func(id string) bool { return !seen[id] }); at >= 0 {
			return fmt.Errorf("clause %q excludes %q, and there is no such clause: correct the id", c.ID, c.Excludes[at])
		}
	}
	clear(seen)
	for _, t := range d.Tasks {
		if seen[t.ID] || t.ID == "" {
			return fmt.Errorf("task id %q is empty or used twice: give each task its own", t.ID)
		}
		seen[t.ID] = true
		for _, load := range d.Loads {
			for draw := range d.Draws {
				if clauses, _ := d.draw(t, load, draw); len(clauses) < load {
					return fmt.Errorf("task %q has too few compatible clauses of its sort, code or prose, for a load of %d: add clauses, or lower the loads", t.ID, load)
				}
			}
		}
	}
	return nil
}

// Dataset returns the tasks as the users of a run, so that intervals are clustered by task.
func (d *Design) Dataset() *datasets.Dataset {
	content, _ := json.Marshal(d) // Every field encodes.
	out := &datasets.Dataset{Info: datasets.Info{Name: d.Name, Hash: fmt.Sprintf("%x", sha256.Sum256(content)), Users: len(d.Tasks)}}
	for _, t := range d.Tasks {
		out.Outline = append(out.Outline, datasets.Outline{User: t.ID})
	}
	out.Each = func(yield func(*datasets.User, error) bool) {
		for _, t := range d.Tasks {
			if !yield(&datasets.User{ID: t.ID}, nil) {
				return
			}
		}
	}
	return out
}

// Sample keeps n tasks, drawn by the seed. It keeps all if n is not between 1 and their number.
func (d *Design) Sample(n int) {
	if n > 0 && n < len(d.Tasks) {
		randomFor(d.Seed).Shuffle(len(d.Tasks), func(i, j int) { d.Tasks[i], d.Tasks[j] = d.Tasks[j], d.Tasks[i] })
		d.Tasks = d.Tasks[:n]
	}
}

// drawTries is how many orders of the clauses are tried before a load counts as out of reach.
const drawTries = 50

// draw picks compatible clauses for a task, and the one that is withdrawn. Both timings and every
// arm get the same ones, which is what pairs them.
func (d *Design) draw(t Task, load, draw int) (clauses []Clause, withdrawn int) {
	random := randomFor(d.Seed, t.ID, load, draw)
	for range drawTries {
		clauses = nil
		for _, i := range random.Perm(len(d.Clauses)) {
			c := d.Clauses[i]
			if c.Check.OnCode() != (t.EntryPoint != "") || slices.ContainsFunc(clauses, c.clashes) {
				continue
			}
			if clauses = append(clauses, c); len(clauses) == load {
				return clauses, random.IntN(load)
			}
		}
	}
	return clauses, 0
}

// clashes is also true of two clauses with one check: withdrawing one would leave it in force.
func (c Clause) clashes(d Clause) bool {
	return c.Check == d.Check || c.Check.Contradicts(d.Check) || slices.Contains(c.Excludes, d.ID) || slices.Contains(d.Excludes, c.ID)
}

func randomFor(parts ...any) *rand.Rand {
	sum := sha256.Sum256(fmt.Appendln(nil, parts...))
	return rand.New(rand.NewPCG(binary.BigEndian.Uint64(sum[:]), binary.BigEndian.Uint64(sum[8:])))
}
