package gate

import (
	_ "embed"
	"maps"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/internal/logistic"
	"github.com/memeval/memeval/memstore/internal/evidence"
	"github.com/memeval/memeval/model"
)

// Version is that of the file format.
const Version = 1

// Calibration turns signals into support by a logistic model, and support into a verdict.
type Calibration struct {
	Version int `json:"version"`
	// Embedder names the model that the search used, and is empty for BM25.
	Embedder string `json:"embedder"`
	// Reader names the reader that marked the answers. A calibration that names none serves any.
	Reader    string             `json:"reader,omitempty"`
	Threshold float64            `json:"threshold"`
	Bias      float64            `json:"bias"`
	Weights   map[string]float64 `json:"weights"`
}

//go:embed defaults.json
var defaultsFile []byte

// shipped holds a calibration for each kind of reader, under BM25 and under the default embedder.
// `go run ./tools/fit abstention` fits them.
var shipped = logistic.MustParse[[]Calibration](defaultsFile)

// retired are the signals that memeval once measured by rules. Stored calibrations may weigh them.
var retired = []string{"answer", "matched", "whole", "closeness", "staged", "replied", "valueless", "owner", "supposed", "disowned"}

// Shipped is ShippedFor the rules reader.
func Shipped(embedder string) Calibration { return ShippedFor(reader.Rules{}.Name(), embedder) }

// ShippedFor returns the built-in calibration for a reader and an embedder, by their names. Every
// model gets that of the default reader. An embedder that has none gets that of BM25, which does not
// rest on any model's scale of cosines.
func ShippedFor(reader, embedder string) (c Calibration) {
	for _, s := range shipped {
		fallback := s.Embedder == "" && c.Version == 0
		if evidence.Kind(s.Reader) == evidence.Kind(reader) && (s.Embedder == model.Weights(embedder) || fallback) {
			c = s
		}
	}
	c.Weights = maps.Clone(c.Weights)
	return c
}

// Serves reports whether the calibration was made for a reader and an embedder.
func (c Calibration) Serves(reader, embedder string) bool {
	return c.Embedder == embedder && (c.Reader == "" || c.Reader == reader)
}

// Outdated reports whether the calibration weighs signals that the memory does not measure. Its
// threshold then serves with the shipped weights, since support means the same under both.
func (c Calibration) Outdated() bool {
	return slices.ContainsFunc(retired, func(name string) bool { return c.Weights[name] != 0 })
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
		return nil, v.Errorf("this is no abstention gate calibration of version %d; make one with `memeval calibrate`", Version)
	case !(c.Threshold >= 0 && c.Threshold <= 1):
		return nil, v.Errorf("the threshold is %v; use a number from 0 to 1", c.Threshold)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Weights)) {
		if !slices.Contains(signalNames, name) && !slices.Contains(retired, name) {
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
	return logistic.Chance(c.Bias + logistic.Weights(c.Weights).Score(logistic.Features(s)))
}
