package graph

import (
	_ "embed"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/memeval/memeval/internal/input"
)

// Thresholds are the settings that depend on the embedder. All but the first and the last two are cosines.
type Thresholds struct {
	// Published selects the released method: its detectors, which go by cosines alone, and its
	// unbounded trend.
	Published bool `yaml:"published"`
	// Merge joins two subjects, and Semantic links two nodes.
	Merge    float64 `yaml:"merge"`
	Semantic float64 `yaml:"semantic"`
	// Two relations are alike above these: in general, after a short prompt, and for two detectors.
	Relation          float64 `yaml:"relation"`
	RelationShort     float64 `yaml:"relation_short"`
	RelationNumeric   float64 `yaml:"relation_numeric"`
	RelationExclusive float64 `yaml:"relation_exclusive"`
	// Two objects are one thing above the first two, and have nothing in common below the third.
	ObjectNegation  float64 `yaml:"object_negation"`
	ObjectAntonym   float64 `yaml:"object_antonym"`
	ObjectUnrelated float64 `yaml:"object_unrelated"`
	// Two objects are different things below these.
	ObjectExclusive float64 `yaml:"object_exclusive"`
	ObjectSameType  float64 `yaml:"object_same_type"`
	ObjectDrift     float64 `yaml:"object_drift"`
	ObjectMildDrift float64 `yaml:"object_mild_drift"`
	// An inference model judges two statements above StatementRelated.
	StatementRelated float64 `yaml:"statement_related"`
	// Deprecated: StatementNear has no effect. Nearness is one of the signs behind Inference.
	StatementNear float64 `yaml:"statement_near"`
	// Inference is the chance of a contradiction, by that model and the other signs, that earns a certificate.
	Inference float64 `yaml:"inference"`
	// Sentences is how many sentences of a reply are embedded, or 0 for all.
	Sentences int `yaml:"sentences"`
}

//go:embed thresholds.yaml
var thresholdsFile []byte

var presets = func() (m map[string]Thresholds) {
	if err := yaml.Unmarshal(thresholdsFile, &m); err != nil {
		panic(err) // The file is embedded.
	}
	return m
}()

// Default returns the thresholds for the default embedder.
func Default() Thresholds { return presets["default"] }

// Official returns the published thresholds.
func Official() Thresholds { return presets["official"] }

// With returns the thresholds with the values of a YAML or JSON file in place of their own.
func (t Thresholds) With(path string) (Thresholds, error) {
	v, err := input.Load(path, input.Options{})
	if err == nil {
		err = v.DecodeStrict(&t)
	}
	if err != nil {
		return t, err
	}
	fractions := []float64{t.Merge, t.Semantic, t.Relation, t.RelationShort, t.RelationNumeric, t.RelationExclusive, t.ObjectNegation,
		t.ObjectAntonym, t.ObjectUnrelated, t.ObjectExclusive, t.ObjectSameType, t.ObjectDrift, t.ObjectMildDrift, t.StatementRelated, t.Inference}
	if !(slices.Min(fractions) >= 0 && slices.Max(fractions) <= 1) || t.Sentences < 0 {
		return t, fmt.Errorf("%s: a probability or a cosine runs from 0 to 1, and sentences cannot be negative", path)
	}
	return t, nil
}
