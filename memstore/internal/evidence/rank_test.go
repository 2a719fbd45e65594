package evidence

import (
	"math"
	"testing"

	"github.com/memeval/memeval/agent/reader"
)

func TestAnUnsureChoiceOfPhraseGivesTheWholeStatement(t *testing.T) {
	for lead, want := range map[float64]string{3: "Ghent", 0: "Ana left Ghent for Turin"} {
		r := Reading{None: Features{{"none", 1}}, Offers: []Offer{{
			Candidate: reader.Candidate{Sentence: "Ana left Ghent for Turin"},
			Phrases: []Phrase{
				{Text: "Ana left Ghent for Turin", to: 5},
				{Text: "Ghent", from: 2, to: 3, Features: Features{{"fit", 1}}},
				{Text: "Turin", from: 4, to: 5},
			},
		}}}
		chance := r.rank(Weights{"fit": lead, "none": math.Log(2)})
		if odds := 2 + math.Exp(lead); math.Abs(chance-odds/(odds+2)) > 1e-9 {
			t.Errorf("with a lead of %v the chance of any answer is %v", lead, chance)
		}
		if got := r.Candidates()[0].Text; got != want {
			t.Errorf("with a lead of %v: got %q, want %q", lead, got, want)
		}
	}
}
