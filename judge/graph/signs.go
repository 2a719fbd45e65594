package graph

import (
	_ "embed"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/logistic"
	"github.com/memeval/memeval/judge/graph/claim"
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
	before := slices.Concat(a.Value, claim.Terms(a.in.Prompt))
	takenUp := shares(without(onlyB, before), claim.Terms(b.in.Prompt))
	opposite, denied, rest := a.Negated() != b.Negated(), onlyA, b.Value
	if b.Negated() {
		denied, rest = onlyB, a.Value
	}
	for name, holds := range map[string]bool{
		"no shared word":          shared == 0,
		"bare remark":             s.was.bare() || s.is.bare(),
		"denies what other says":  opposite && shared > 0 && covered(denied, rest),
		"both deny":               a.Negated() && b.Negated(),
		"one amount differs":      c.isAmount != nil && differing <= 1,
		"amount of a part":        c.isAmount != nil && c.wasAmount.Exceeds(c.isAmount.Measure) && b.in.isAsked("parts"),
		"several differences":     len(s.rivalWords())+differing > 1,
		"new day or label":        slices.ContainsFunc(onlyB, claim.Distinguishes) && len(onlyB) > 1,
		"both personal":           a.Owner != "" && a.Owner == b.Owner,
		"other subject":           !within(a.About, b.Value) && !within(b.About, before),
		"same relation":           s.shareRelation(),
		"verb takes many objects": a.Verb == b.Verb && a.Open && !opposite && len(b.Amounts) == 0,
		"advice":                  a.Intent == claim.Advice || b.Intent == claim.Advice,
		"not asserted":            a.Intent == claim.Hypothetical || b.Intent == claim.Hypothetical,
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

// shareRelation reports whether the rules compared a triple of each statement, and found no clash.
func (s suspect) shareRelation() bool {
	return slices.ContainsFunc(s.was.triples, func(old edge) bool {
		return slices.ContainsFunc(s.is.triples, func(fresh edge) bool { return old.Subject == fresh.Subject && old.Verb == fresh.Verb })
	})
}
