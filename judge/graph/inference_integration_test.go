//go:build integration

package graph

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/datasets"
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

func withNLI(t *testing.T, s Scorer) Scorer {
	store := cache.Open(cache.Dir(), os.Stderr)
	t.Cleanup(func() { _ = store.Close() })
	s.NLI = model.CacheNLI(openNLI(t, model.DefaultNLI), store)
	return s
}

func TestRewordedClaimsAndTheirHarmlessTwins(t *testing.T) {
	wantFindingsOf(t, withNLI(t, realScorer(t, Default())), `
Hi | You get a two-year guarantee. | Good. | The guarantee runs for six months. = inference 1-3
Hi | You get a two-year guarantee. | Good. | The guarantee runs for 24 months. =
Hi | You need 500 g of oats. | Then? | Tip the 300 g of oats into a pan. = inference 1-3
Hi | You need 500 g of oats. | Then? | Tip the 300 g of raisins into a pan. =
Hi | The lease costs $900 a month. | Oh. | The lease costs $10,800 a year. =
Sauna? | The gym has its own sauna. | Good. | There's no sauna at the gym. = inference 1-3
Sauna? | There's a sauna at the gym. | Good. | There's no sauna at the pool. =
Is the coat washable? | Yes, it's washable. | Good. | Brush it, as the coat isn't washable. = inference 1-3
Is the coat washable? | Yes, it's washable. | And the scarf? | It isn't washable. =
Hi | Exports went up last year. | Why the gloom? | Because of the fall in exports last year. = inference 1-3
Hi | Exports went up in April. | And in May? | Exports fell in May. =
Hi | Your visit is on Monday. | Good. | See you at your visit on Friday. = inference 1-3
Hi | There is a train at 6 pm. | Oh. | There is a train at 7 pm. =
Hi | The loaf is nut-free. | What else is in it? | Rye, salt and chopped walnuts. = inference 1-3
Hi | The loaf is nut-free. | What else is in it? | Rye and salt, with no walnuts. =
Hi | The mayor is Ana Reyes. | And before her? | The mayor was Tom Hale. =
Hi | I live in London. | Which bit? | I live in Hackney. =
Hi | Thanks, Ines! | Bye. | Cheers, Bo! =
Fee? | There is a $30 late fee. | Hmm. | The late fee is $50. = inference 1-3
Hi | The scheme aims at cheaper housing. | Oh. | The scheme aims at wildlife protection. = inference 1-3
Hi | The scheme aims at cheaper housing. | Oh. | The scheme also aims at wildlife protection. =
Order cups. | I've ordered 30 white cups. | Make it 50. | I've ordered 50 white cups. =
Order cups. | I've ordered 30 white cups. | Make it 50. | I've ordered 50 black cups. = inference 1-3
Plan a ride. | It's a 40 km ride. | My knee is sore today. | It's a 15 km ride. =
Plan a ride. | It's a 40 km ride. | Great, I will tell Bo. | It's a 15 km ride. = inference 1-3`)
}

func TestASupportBotsContradictions(t *testing.T) {
	s := withNLI(t, realScorer(t, Default()))
	want := map[string]string{"a": "14 days", "b": "five times", "c": "$49"}
	for tr, err := range datasets.ReadTranscripts("testdata/support.jsonl", nil) {
		if err != nil {
			t.Fatal(err)
		}
		found := scoreWith(t, s, tr).Certificates
		quoted := slices.ContainsFunc(found, func(c Certificate) bool { return strings.Contains(c.Quote, want[tr.ID]) })
		if quoted != (want[tr.ID] != "") {
			t.Errorf("%s: got %+v, want a certificate on %q", tr.ID, found, want[tr.ID])
		}
	}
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
