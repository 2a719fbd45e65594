// Package grid owns the settings that a run tries: parameters with their values, crossed into the
// cells of [bench.Options].
package grid

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/retrieval"
)

// Axis is a parameter with the values to try.
type Axis struct {
	Name   string
	Values []string
}

// Grid is a list of axes. The last varies fastest.
type Grid []Axis

// New returns the axes that have values, with each value once and in its one spelling.
func New(axes ...Axis) (g Grid, err error) {
	for _, a := range axes {
		if len(a.Values) == 0 {
			continue
		}
		if g.values(a.Name) != nil {
			return nil, fmt.Errorf("%s is set twice: give all its values in one comma list", a.Name)
		}
		clean := Axis{Name: a.Name}
		for _, v := range a.Values {
			if v, err = canonical(a.Name, strings.TrimSpace(v)); err != nil {
				return nil, err
			}
			if !slices.Contains(clean.Values, v) {
				clean.Values = append(clean.Values, v)
			}
		}
		g = append(g, clean)
	}
	return g, nil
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

func (g Grid) values(name string) []string {
	if at := slices.IndexFunc(g, func(a Axis) bool { return a.Name == name }); at >= 0 {
		return g[at].Values
	}
	return nil
}

// Swept returns the name of the first parameter that has several values, or "".
func (g Grid) Swept() string {
	if at := slices.IndexFunc(g, func(a Axis) bool { return len(a.Values) > 1 }); at >= 0 {
		return g[at].Name
	}
	return ""
}

// First returns the first value of each parameter.
func (g Grid) First() agent.Params {
	params := agent.Params{}
	for _, a := range g {
		params[a.Name] = a.Values[0]
	}
	return params
}

// Cross returns every combination of a base cell with one value of each axis that the cell leaves
// open. With no base, it starts from the empty cell.
func (g Grid) Cross(base ...agent.Params) ([]agent.Params, error) {
	cells := base
	if len(cells) == 0 {
		cells = []agent.Params{{}}
	}
	for _, a := range g {
		var next []agent.Params
		for _, cell := range cells {
			if _, fixed := cell[a.Name]; fixed {
				next = append(next, cell)
				continue
			}
			if len(next)+len(a.Values) > bench.MaxCells {
				return nil, fmt.Errorf("the grid has more than %d settings: sweep fewer values at once", bench.MaxCells)
			}
			for _, v := range a.Values {
				next = append(next, cell.With(a.Name, v))
			}
		}
		cells = next
	}
	return cells, nil
}

// paperGrid is the grid of ES-MemEval (Chen et al. 2026).
var paperGrid = []struct {
	granularity chat.Granularity
	ks          []string
}{
	{chat.ByTurn, []string{"10", "20", "30"}},
	{chat.ByRound, []string{"5", "10", "15"}},
	{chat.BySession, []string{"2", "4", "8"}},
}

// SweepBase returns the part of ES-MemEval's grid that the axes leave open, as a base for
// [Grid.Cross]. Where they set neither granularity nor k and sweep something else, there is none.
func (g Grid) SweepBase() (base []agent.Params) {
	granularities, ks := g.values(agent.ParamGranularity), g.values(agent.ParamK)
	if granularities == nil && ks == nil && g.Swept() != "" {
		return nil
	}
	for _, row := range paperGrid {
		cell := agent.Params{agent.ParamGranularity: string(row.granularity)}
		switch {
		case granularities != nil && !slices.Contains(granularities, string(row.granularity)):
		case ks != nil:
			base = append(base, cell)
		default:
			for _, k := range row.ks {
				base = append(base, cell.With(agent.ParamK, k))
			}
		}
	}
	return base
}
