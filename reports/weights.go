package reports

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
		if weightOf(weights, c) > 0 {
			return weights, nil
		}
	}
	return nil, errors.New("every weight is 0: give some capability a weight above 0")
}

func weightOf(weights map[datasets.Capability]float64, c datasets.Capability) float64 {
	if w, ok := weights[c]; ok {
		return w
	}
	return 1
}

// metricWeighted is the weighted mean of the capabilities' headline scores.
const metricWeighted = "weighted_score"

// goal returns the measure that settings are ranked by.
func (r *Report) goal() measure {
	if len(r.opts.Weights) > 0 {
		return measure{sliceAll, metricWeighted}
	}
	return r.headline(sliceAll)
}

// quality returns a cell's scores on the goal.
func (r *Report) quality(c *cell) series {
	if len(r.opts.Weights) == 0 {
		return c.series(r.goal())
	}
	var out series
	for _, capability := range datasets.Capabilities() {
		if w := weightOf(r.opts.Weights, capability); w > 0 {
			part := c.series(r.headline(string(capability)))
			for _, q := range part.order {
				// Divided by their number, so that a capability gains nothing from having many questions.
				out.add(q, part.points[q].value, w/float64(len(part.order)))
			}
		}
	}
	return out
}
