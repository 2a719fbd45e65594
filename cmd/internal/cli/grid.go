package cli

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/retrieval"
)

// grid holds the flags whose values are parameters of a system. Comma lists sweep.
type grid struct {
	granularities, ks, budgets, params []string
}

func newGrid(cmd *cobra.Command) *grid {
	g := &grid{}
	f := cmd.Flags()
	f.StringSliceVar(&g.granularities, "granularity", nil, "unit of retrieval: turn, round or session (default session)")
	f.StringSliceVar(&g.ks, "k", nil, "how many units are retrieved (default 4)")
	f.StringSliceVar(&g.budgets, "budget", nil, "tokens of context for the reader, such as 4000 or 4k (default 20000)")
	f.StringArrayVar(&g.params, "param", nil, "`name=a,b`: any other parameter that a system declares (repeatable)")
	return g
}

// axis is a parameter with the values to try.
type axis struct {
	name   string
	values []string
}

// axes returns the parameters that the user set, each value in its one spelling.
func (g *grid) axes(p *parts) ([]axis, error) {
	all := []axis{
		{agent.ParamEmbedder, p.embedders}, {agent.ParamRetriever, p.retrievers},
		{agent.ParamGranularity, g.granularities}, {agent.ParamK, g.ks}, {agent.ParamBudget, g.budgets},
	}
	for _, text := range g.params {
		name, values, ok := strings.Cut(text, "=")
		if !ok || name == "" || values == "" {
			return nil, fmt.Errorf("--param %s: write name=value, or name=a,b to sweep", text)
		}
		all = append(all, axis{name, strings.Split(values, ",")})
	}
	var set []axis
	for _, a := range all {
		if len(a.values) == 0 {
			continue
		}
		if slices.ContainsFunc(set, func(b axis) bool { return b.name == a.name }) {
			return nil, fmt.Errorf("%s is set twice: give all its values in one comma list", a.name)
		}
		clean := axis{name: a.name}
		for _, v := range a.values {
			v, err := canonical(a.name, strings.TrimSpace(v))
			if err != nil {
				return nil, err
			}
			if !slices.Contains(clean.values, v) {
				clean.values = append(clean.values, v)
			}
		}
		set = append(set, clean)
	}
	return set, nil
}

// single returns the parameters that the user set, for a verb that cannot sweep.
func (g *grid) single(p *parts) (agent.Params, error) {
	axes, err := g.axes(p)
	params := agent.Params{}
	for _, a := range axes {
		if len(a.values) > 1 {
			return nil, fmt.Errorf("%s has several values, and %s takes one", a.name, p.cmd.Name())
		}
		params[a.name] = a.values[0]
	}
	return params, err
}

// first returns the first value of each parameter that the user set.
func (g *grid) first(p *parts) (agent.Params, error) {
	axes, err := g.axes(p)
	params := agent.Params{}
	for _, a := range axes {
		params[a.name] = a.values[0]
	}
	return params, err
}

func canonical(name, value string) (string, error) {
	switch name {
	case agent.ParamGranularity:
		g, err := chat.ParseGranularity(value)
		return string(g), err
	case agent.ParamRetriever:
		m, err := retrieval.ParseRetriever(value)
		return string(m), err
	case agent.ParamK, agent.ParamBudget:
		if thousands, ok := strings.CutSuffix(strings.ToLower(value), "k"); ok && name == agent.ParamBudget {
			value = thousands + "000"
		}
		n, err := agent.Params{name: value}.Int(name, 0)
		return strconv.Itoa(n), err
	}
	return value, nil
}

// cross returns every combination of a base cell with one value of each axis that the cell
// leaves open.
func cross(base []agent.Params, axes []axis) ([]agent.Params, error) {
	cells := base
	if len(cells) == 0 {
		cells = []agent.Params{{}}
	}
	for _, a := range axes {
		var next []agent.Params
		for _, cell := range cells {
			if _, fixed := cell[a.name]; fixed {
				next = append(next, cell)
				continue
			}
			if len(next)+len(a.values) > bench.MaxCells {
				return nil, fmt.Errorf("the grid has more than %d settings: sweep fewer values at once", bench.MaxCells)
			}
			for _, v := range a.values {
				next = append(next, cell.With(a.name, v))
			}
		}
		cells = next
	}
	return cells, nil
}

// variesBeyondBudget reports whether the cells differ in something that only a search honours.
func variesBeyondBudget(cells []agent.Params) bool {
	return slices.ContainsFunc(cells, func(c agent.Params) bool {
		return !maps.Equal(c.With(agent.ParamBudget, ""), cells[0].With(agent.ParamBudget, ""))
	})
}
