package tally

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/reports/internal/sheet"
)

// Cell is one system under one setting in one run: what a column or a row of a table stands for.
type Cell struct {
	Run    string
	Arm    bench.Arm
	Params agent.Params
	// Label tells the cell from the others of its report, in few words.
	Label string

	Scores, Excluded []*bench.Score
	Ingestions       []*bench.Record

	figures          map[Measure]stats.Estimate
	Failed, Unscored int
	// Stages counts wrong answers by slice and stage.
	Stages map[string]map[bench.Stage]int
}

// Question identifies what was asked, across systems, runs and repeats.
type Question struct {
	User       string
	Checkpoint int
	Item       string
}

// SampledAs names the unit that a score belongs to in intervals and tests: its cluster, or else its user.
func SampledAs(s *bench.Score) string { return cmp.Or(s.Cluster, s.User) }

func QuestionOf(s *bench.Score) Question { return Question{SampledAs(s), s.Checkpoint, s.Item} }

// Get returns a figure, which may be missing.
func (c *Cell) Get(m Measure) stats.Estimate {
	if e, ok := c.figures[m]; ok {
		return e
	}
	return stats.Missing()
}

func (c *Cell) Overall(metric string) stats.Estimate { return c.Get(Measure{All, metric}) }

// Setting names a system with its parameters.
type Setting struct {
	Run    string       `json:"run,omitempty"`
	System string       `json:"system"`
	Params sheet.Params `json:"params"`
}

func (c *Cell) Setting() Setting { return Setting{c.Run, c.Arm.Name, sheet.Params(c.Params)} }

// cellsOf sorts a run's scores into cells: in the manifest's order, then in order of appearance.
// Scores of the questions in exclude are kept apart, and those that keep rejects are dropped.
func cellsOf(r Run, exclude map[string]bool, keep func(*bench.Score) bool) []*Cell {
	var cells []*Cell
	byKey := map[[2]string]*Cell{}
	find := func(system string, params agent.Params) *Cell {
		key := [2]string{system, params.String()}
		if byKey[key] == nil {
			c := &Cell{Run: r.Name, Arm: bench.Arm{Info: agent.Info{Name: system}}, Params: params}
			if at := slices.IndexFunc(r.Manifest.Arms, func(a bench.Arm) bool { return a.Name == system }); at >= 0 {
				c.Arm = r.Manifest.Arms[at]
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
	var c *Cell
	for i := range r.Scores {
		s := &r.Scores[i]
		if c == nil || c.Arm.Name != s.System || !maps.Equal(c.Params, s.Params) {
			c = find(s.System, s.Params)
		}
		switch {
		case !keep(s):
		case exclude[s.Item]:
			c.Excluded = append(c.Excluded, s)
		default:
			c.Scores = append(c.Scores, s)
		}
	}
	cells = slices.DeleteFunc(cells, func(c *Cell) bool { return len(c.Scores) == 0 })
	for _, c := range cells {
		for i := range r.Ingestions {
			if in := &r.Ingestions[i]; in.System == c.Arm.Name && subset(in.Params, c.Params) {
				c.Ingestions = append(c.Ingestions, in)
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

// Varied returns the parameters that differ between two cells of one system, granularity and k first.
func Varied(cells []*Cell) []string {
	first, seen := map[string]*Cell{}, map[string]bool{}
	for _, c := range cells {
		f := cmp.Or(first[c.Arm.Name], c)
		first[c.Arm.Name] = f
		for _, params := range []agent.Params{c.Params, f.Params} {
			for name := range params {
				if c.Params[name] != f.Params[name] {
					seen[name] = true
				}
			}
		}
	}
	return ParamOrder(slices.Collect(maps.Keys(seen)))
}

func ParamOrder(names []string) []string {
	rank := map[string]int{agent.ParamGranularity: -2, agent.ParamK: -1}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(rank[a]-rank[b], cmp.Compare(a, b)) })
	return names
}

// Describe returns the named parameters in few words, such as "turn k=10".
func Describe(params agent.Params, names []string) string {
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
func label(cells []*Cell) {
	names, uses := Varied(cells), map[string]int{}
	for _, c := range cells {
		c.Label = strings.TrimSpace(c.Arm.Name + " " + Describe(c.Params, names))
		uses[c.Label]++
	}
	for _, c := range cells {
		if uses[c.Label] > 1 {
			c.Label += " (" + c.Run + ")"
		}
	}
}

// Asked returns the first score of each question.
func (c *Cell) Asked() []*bench.Score {
	var first []*bench.Score
	seen := map[Question]bool{}
	for _, s := range c.Scores {
		if q := QuestionOf(s); !seen[q] {
			seen[q], first = true, append(first, s)
		}
	}
	return first
}

func TokensOf(c *Cell) float64 { return c.Overall(bench.MetricContextTokens).Value }
