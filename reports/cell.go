package reports

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/internal/stats"
)

// cell is one system under one setting in one run: what a column or a row of a table stands for.
type cell struct {
	run    string
	arm    bench.Arm
	params agent.Params
	// label tells the cell from the others of its report, in few words.
	label string

	scores, excluded []*bench.Score
	ingestions       []*bench.Record

	figures          map[measure]stats.Estimate
	failed, unscored int
	// stages counts wrong answers by slice and stage.
	stages map[string]map[bench.Stage]int
}

// question identifies what was asked, across systems, runs and repeats.
type question struct {
	user       string
	checkpoint int
	item       string
}

func questionOf(s *bench.Score) question { return question{s.User, s.Checkpoint, s.Item} }

// get returns a figure, which may be missing.
func (c *cell) get(m measure) stats.Estimate {
	if e, ok := c.figures[m]; ok {
		return e
	}
	return stats.Missing()
}

func (c *cell) overall(metric string) stats.Estimate { return c.get(measure{sliceAll, metric}) }

// Setting names a system with its parameters.
type Setting struct {
	Run    string `json:"run,omitempty"`
	System string `json:"system"`
	Params Params `json:"params"`
}

func (c *cell) setting() Setting { return Setting{c.run, c.arm.Name, Params(c.params)} }

// cellsOf sorts a run's scores into cells: in the manifest's order, then in order of appearance.
// Scores of the questions in exclude are kept apart, and those that keep rejects are dropped.
func cellsOf(r run, exclude map[string]bool, keep func(*bench.Score) bool) []*cell {
	var cells []*cell
	byKey := map[[2]string]*cell{}
	find := func(system string, params agent.Params) *cell {
		key := [2]string{system, params.String()}
		if byKey[key] == nil {
			c := &cell{run: r.name, arm: bench.Arm{Info: agent.Info{Name: system}}, params: params}
			if at := slices.IndexFunc(r.Manifest.Arms, func(a bench.Arm) bool { return a.Name == system }); at >= 0 {
				c.arm = r.Manifest.Arms[at]
			}
			byKey[key], cells = c, append(cells, c)
		}
		return byKey[key]
	}
	for _, arm := range r.Manifest.Arms {
		for _, params := range arm.Cells {
			find(arm.Name, params)
		}
	}
	var c *cell
	for i := range r.Scores {
		s := &r.Scores[i]
		if c == nil || c.arm.Name != s.System || !maps.Equal(c.params, s.Params) {
			c = find(s.System, s.Params)
		}
		switch {
		case !keep(s):
		case exclude[s.Item]:
			c.excluded = append(c.excluded, s)
		default:
			c.scores = append(c.scores, s)
		}
	}
	cells = slices.DeleteFunc(cells, func(c *cell) bool { return len(c.scores) == 0 })
	for _, c := range cells {
		for i := range r.Ingestions {
			if in := &r.Ingestions[i]; in.System == c.arm.Name && subset(in.Params, c.params) {
				c.ingestions = append(c.ingestions, in)
			}
		}
	}
	return cells
}

func subset(part, whole agent.Params) bool {
	for name, value := range part {
		if whole[name] != value {
			return false
		}
	}
	return true
}

// varied returns the parameters that differ between two cells of one system, granularity and k first.
func varied(cells []*cell) []string {
	first, seen := map[string]*cell{}, map[string]bool{}
	for _, c := range cells {
		f := cmp.Or(first[c.arm.Name], c)
		first[c.arm.Name] = f
		for _, params := range []agent.Params{c.params, f.params} {
			for name := range params {
				if c.params[name] != f.params[name] {
					seen[name] = true
				}
			}
		}
	}
	return paramOrder(slices.Collect(maps.Keys(seen)))
}

func paramOrder(names []string) []string {
	rank := map[string]int{agent.ParamGranularity: -2, agent.ParamK: -1}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(rank[a]-rank[b], cmp.Compare(a, b)) })
	return names
}

// describe returns the named parameters in few words, such as "turn k=10".
func describe(params agent.Params, names []string) string {
	var words []string
	for _, name := range names {
		switch value, ok := params[name]; {
		case !ok:
		case name == agent.ParamGranularity || name == agent.ParamRetriever:
			words = append(words, value)
		default:
			words = append(words, name+"="+value)
		}
	}
	return strings.Join(words, " ")
}

// label names each cell by its system, the parameters that vary, and its run if that is needed.
func label(cells []*cell) {
	names, uses := varied(cells), map[string]int{}
	for _, c := range cells {
		c.label = strings.TrimSpace(c.arm.Name + " " + describe(c.params, names))
		uses[c.label]++
	}
	for _, c := range cells {
		if uses[c.label] > 1 {
			c.label += " (" + c.run + ")"
		}
	}
}
