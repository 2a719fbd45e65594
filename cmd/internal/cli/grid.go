package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench/grid"
)

// gridFlags holds the flags whose values are parameters of a system. Comma lists sweep.
type gridFlags struct {
	verb                               string
	granularities, ks, budgets, params []string
}

func newGrid(cmd *cobra.Command) *gridFlags {
	g := &gridFlags{verb: cmd.Name()}
	f := cmd.Flags()
	f.StringSliceVar(&g.granularities, "granularity", nil, "unit of retrieval: turn, round or session (default session)")
	f.StringSliceVar(&g.ks, "k", nil, "how many units are retrieved (default 4)")
	f.StringSliceVar(&g.budgets, "budget", nil, "tokens of context for the reader, such as 4000 or 4k (default 20000)")
	f.StringArrayVar(&g.params, "param", nil, "`name=a,b`: any other parameter that a system declares (repeatable)")
	return g
}

// axes returns the parameters that the user set.
func (g *gridFlags) axes(p *parts) (grid.Grid, error) {
	all := []grid.Axis{
		{Name: agent.ParamEmbedder, Values: p.Embedders}, {Name: agent.ParamRetriever, Values: p.Retrievers},
		{Name: agent.ParamGranularity, Values: g.granularities}, {Name: agent.ParamK, Values: g.ks}, {Name: agent.ParamBudget, Values: g.budgets},
	}
	for _, text := range g.params {
		name, values, ok := strings.Cut(text, "=")
		if !ok || name == "" || values == "" {
			return nil, fmt.Errorf("--param %s: write name=value, or name=a,b to sweep", text)
		}
		all = append(all, grid.Axis{Name: name, Values: strings.Split(values, ",")})
	}
	return grid.New(all...)
}

// single returns the parameters that the user set, for a verb that cannot sweep.
func (g *gridFlags) single(p *parts) (agent.Params, error) {
	axes, err := g.axes(p)
	if name := axes.Swept(); name != "" {
		return nil, fmt.Errorf("%s has several values, and %s takes one", name, g.verb)
	}
	return axes.First(), err
}

// variesBeyondBudget reports whether the cells differ in something that only a search honours.
func variesBeyondBudget(cells []agent.Params) bool {
	return slices.ContainsFunc(cells, func(c agent.Params) bool {
		return !maps.Equal(c.With(agent.ParamBudget, ""), cells[0].With(agent.ParamBudget, ""))
	})
}
