package gate

import (
	_ "embed"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/input"
)

// Version is that of the signals. A calibration of another version means something else.
const Version = 1

// Calibration turns signals into support by a logistic model, and support into a verdict.
type Calibration struct {
	Version int `json:"version"`
	// Embedder names the model that the search used, and is empty for BM25.
	Embedder  string             `json:"embedder"`
	Threshold float64            `json:"threshold"`
	Bias      float64            `json:"bias"`
	Weights   map[string]float64 `json:"weights"`
}

//go:embed defaults.json
var defaultsFile []byte

var shipped = func() (all []Calibration) {
	if err := json.Unmarshal(defaultsFile, &all); err != nil {
		panic(err) // The file is embedded.
	}
	return all
}()

// Shipped returns the built-in calibration for an embedder. For one that has none it returns that
// of BM25, which does not rest on any model's scale of cosines.
func Shipped(embedder string) Calibration {
	c := shipped[max(0, slices.IndexFunc(shipped, func(c Calibration) bool { return c.Embedder == embedder }))]
	c.Weights = maps.Clone(c.Weights)
	return c
}

// Load reads a calibration from a JSON or YAML file.
func Load(path string) (*Calibration, error) {
	v, err := input.Load(path, input.Options{})
	if err != nil {
		return nil, err
	}
	var c Calibration
	// A newer file may have keys that would be mistaken for slips.
	if v.Get("version").Decode(&c.Version) == nil && c.Version > Version {
		return nil, v.Errorf("this calibration has format version %d, and this memeval reads up to %d; upgrade memeval", c.Version, Version)
	}
	if err := v.DecodeStrict(&c); err != nil {
		return nil, err
	}
	switch {
	case c.Version != Version || len(c.Weights) == 0:
		return nil, v.Errorf("this is no gate calibration of version %d; make one with `memeval calibrate`", Version)
	case !(c.Threshold >= 0 && c.Threshold <= 1):
		return nil, v.Errorf("the threshold is %v; use a number from 0 to 1", c.Threshold)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Weights)) {
		if !slices.Contains(signalNames, name) {
			return nil, v.Errorf("there is no signal %q; use %s", name, strings.Join(signalNames, ", "))
		}
	}
	return &c, nil
}

// Search names the search that the calibration is for.
func (c Calibration) Search() string {
	if c.Embedder == "" {
		return "BM25"
	}
	return c.Embedder
}

// Support returns the chance that a question with these signals has an answer.
func (c Calibration) Support(s Signals) float64 {
	logOdds := c.Bias
	for _, name := range signalNames {
		logOdds += c.Weights[name] * s[name]
	}
	return 1 / (1 + math.Exp(-logOdds))
}
