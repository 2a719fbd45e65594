package logistic

import (
	"encoding/json"
	"maps"
	"slices"
)

// Features are measures by name. A missing one is 0.
type Features map[string]float64

// Weights say what each feature adds to the log odds.
type Weights map[string]float64

// Score returns the log odds. It sums in order of name, so that equal features give equal bits.
func (w Weights) Score(f Features) (sum float64) {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		sum += w[name] * f[name]
	}
	return sum
}

// Option is a possible answer as a fitter sees it: its words, where they stand, and its features.
type Option struct {
	Text, Source string
	Features     Features
}

// One is the value of a feature that holds or does not.
func One(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// MustParse decodes an embedded file of weights.
func MustParse[T any](file []byte) (weights T) {
	if err := json.Unmarshal(file, &weights); err != nil {
		panic(err)
	}
	return weights
}
