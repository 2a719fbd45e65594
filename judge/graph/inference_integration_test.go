//go:build integration

package graph

import (
	"math"
	"os"
	"strings"
	"testing"

	"github.com/memeval/memeval/internal/cache"
	"github.com/memeval/memeval/model"
)

func openNLI(t *testing.T, name string) model.NLI {
	n, err := model.OpenNLI(t.Context(), name, model.LocalOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return n
}

// withNLI adds the model that MEMEVAL_TEST_NLI names, if any. Measuring with it takes minutes.
func withNLI(t *testing.T, s Scorer) Scorer {
	if name := os.Getenv("MEMEVAL_TEST_NLI"); name != "" {
		store := cache.Open(cache.Dir(), os.Stderr)
		t.Cleanup(func() { _ = store.Close() })
		s.NLI = model.CacheNLI(openNLI(t, name), store)
	}
	return s
}

func TestInferenceWithARealModel(t *testing.T) {
	rules := realScorer(t, Default())
	s := rules
	s.NLI = openNLI(t, model.DefaultNLI)

	// The probabilities are those of transformers 5.27.1.
	for pair, want := range map[model.Pair]float64{
		{Premise: "I don't eat meat.", Hypothesis: "I had a crème brûlée 🍮 at 10:30."}: 0.3971,
		{Premise: "The shop is shut on Sundays.", Hypothesis: "We're open every day!"}: 0.9978,
		{Premise: "She owns two dogs.", Hypothesis: "She has pets."}:                   0.000417,
	} {
		got, err := s.NLI.Contradiction(t.Context(), []model.Pair{pair})
		if err != nil || !(math.Abs(math.Log(float64(got[0])/want)) < 0.01) {
			t.Errorf("%q: got %v and %v, want %v", pair, got, err, want)
		}
	}

	for turns, want := range map[string]string{
		"I rent a tiny studio in the city centre. | Cosy! | My home is a sprawling farmhouse miles from anyone.":     "inference 1-3",
		"I rent a tiny studio in the city centre. | Cosy! | My home is a short walk from the shops.":                 "",
		"I rent a tiny studio in the city centre. | Cosy! | My home is now a sprawling farmhouse miles from anyone.": "",
	} {
		tr := talk(strings.Split("Where do you live? | "+turns, " | ")...)
		if alone, got := findings(scoreWith(t, rules, tr)), findings(scoreWith(t, s, tr)); alone != "" || got != want {
			t.Errorf("%s\nthe rules find %q, and the model %q, want %q", turns, alone, got, want)
		}
	}
}
