package graph

import (
	_ "embed"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/logistic"
)

//go:embed weights.json
var weightsFile []byte

// weights are those of the signs. `go run ./tools/fit contradiction` fits them again.
var weights = func() (w map[string]float64) {
	if err := json.Unmarshal(weightsFile, &w); err != nil {
		panic(err) // The file is embedded.
	}
	return w
}()

// signs are what speaks for and against a contradiction between two statements, by name.
type signs map[string]float64

func (s signs) chance() float64 {
	var odds float64
	for _, name := range slices.Sorted(maps.Keys(s)) {
		odds += weights[name] * s[name]
	}
	return logistic.Chance(odds)
}

// hear adds the model's probability, as bounded log odds.
func (s signs) hear(p float32) { s["model"] = min(math.Log(float64(p)/float64(1-p)), 6) / 3 }

func (w *walk) signsOf(s suspect) signs {
	a, b := s.old, s.fresh
	onlyA, onlyB := without(a.Value, b.Value), without(b.Value, a.Value)
	shared := len(a.Value) - len(onlyA)
	found := signs{
		"constant": 1, "cosine": 3 * s.cosine,
		"shared words": float64(shared) / float64(max(min(len(a.Value), len(b.Value)), 1)),
		"own words":    float64(min(len(onlyA), len(onlyB), 4)) / 2,
	}
	c, differing := s.amounts()
	before := slices.Concat(a.Value, a.in.prompt().terms)
	takenUp := shares(without(onlyB, before), b.in.prompt().terms)
	opposite, denied, rest := a.Negated() != b.Negated(), onlyA, b.Value
	if b.Negated() {
		denied, rest = onlyB, a.Value
	}
	clashes := opposite || c.isAmount != nil
	for name, holds := range map[string]bool{
		"denies what other says":  opposite && shared > 0 && covered(denied, rest),
		"both deny":               a.Negated() && b.Negated(),
		"one amount differs":      c.isAmount != nil && differing <= 1,
		"other subject":           !within(a.About, b.Value) && !within(b.About, before),
		"verb takes many objects": a.Verb == b.Verb && a.Open && !clashes,
		"two subjects":            len(a.About) > 0 && len(b.About) > 0 && !nested(a.About, b.About),
		"reactions":               a.Owner+b.Owner == "" && len(a.About)+len(b.About)+len(b.Amounts) == 0,
		"prompt sets a new case":  takenUp,
		"prompt states it":        takenUp && !strings.Contains(b.in.Prompt, "?"),
		"prompt asks for more":    b.in.isAsked("more"),
		"request since":           w.requests.since(a.in),
	} {
		if holds {
			found[name] = 1
		}
	}
	return found
}
