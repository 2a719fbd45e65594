package tally

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/memeval/memeval/datasets"
)

// ParseWeights reads weights such as "temporal_reasoning=3,abstention=0".
func ParseWeights(text string) (map[datasets.Capability]float64, error) {
	weights := map[datasets.Capability]float64{}
	for pair := range strings.SplitSeq(text, ",") {
		if strings.TrimSpace(pair) == "" {
			continue
		}
		name, value, _ := strings.Cut(pair, "=")
		w, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
		if err != nil || !(w >= 0) || math.IsInf(w, 0) {
			return nil, fmt.Errorf("weight %q: write a capability and a number from 0, as in temporal_reasoning=3", pair)
		}
		capability, err := datasets.ParseCapability(name)
		if err != nil {
			return nil, fmt.Errorf("weight %q: %w", pair, err)
		}
		weights[capability] = w
	}
	for _, c := range datasets.Capabilities() {
		if WeightOf(weights, c) > 0 {
			return weights, nil
		}
	}
	return nil, errors.New("every weight is 0: give some capability a weight above 0")
}

func WeightOf(weights map[datasets.Capability]float64, c datasets.Capability) float64 {
	if w, ok := weights[c]; ok {
		return w
	}
	return 1
}

// metricWeighted is the weighted mean of the capabilities' headline scores.
const metricWeighted = "weighted_score"

// Goal returns the measure that settings are ranked by.
func (r *Report) Goal() Measure {
	if len(r.Opts.Weights) > 0 {
		return Measure{All, metricWeighted}
	}
	return r.Headline(All)
}

// Quality returns a cell's scores on the goal.
func (r *Report) Quality(c *Cell) Series {
	if len(r.Opts.Weights) == 0 {
		return c.Series(r.Goal())
	}
	var out Series
	for _, capability := range datasets.Capabilities() {
		if w := WeightOf(r.Opts.Weights, capability); w > 0 {
			part := c.Series(r.Headline(string(capability)))
			for _, q := range part.Order {
				// Divided by their number, so that a capability gains nothing from having many questions.
				out.Add(q, part.Points[q].Value, w/float64(len(part.Order)))
			}
		}
	}
	return out
}
