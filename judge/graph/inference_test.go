package graph

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/memeval/memeval/model"
)

// accuser finds a contradiction in every pair, so that only the graph's choice of pairs is tested.
type accuser struct {
	asked int
	// doubt is taken off its probability.
	doubt float32
	err   error
}

func (*accuser) Name() string { return "accuser" }

func (a *accuser) Contradiction(_ context.Context, pairs []model.Pair) (found []float32, err error) {
	for range pairs {
		a.asked, found = a.asked+1, append(found, 1-a.doubt)
	}
	return found, a.err
}

const flatRoute, steepRoute = "The route stays flat.", "The route climbs a cliff."

func TestTheGraphChoosesWhatTheModelJudges(t *testing.T) {
	for turns, want := range map[string]string{
		flatRoute + " | Oh. | " + steepRoute:                                            "inference 1-3",
		flatRoute + " | Oh. | Does the route climb a cliff?":                            "",
		flatRoute + " | Oh. | If it rained, the route would climb a cliff.":             "",
		flatRoute + " | Oh. | Pelicans swallow herring.":                                "",
		flatRoute + " | Oh. | Sorry, I was wrong. " + steepRoute:                        "",
		flatRoute + " | Change the route, please. | " + steepRoute:                      "",
		flatRoute + " | Oh. | The route now climbs a cliff. | Oh. | A route of ledges.": "inference 3-5",
		flatRoute + " | Oh. | " + steepRoute + strings.Repeat(" Enjoy!", 80):            "",
		"The route takes 2 hours. | Oh. | The route lasts 120 minutes.":                 "",
		"I cook vegan food. | Oh. | She grills meaty food.":                             "",
		"The pool is open. | Oh. | The pool is closed.":                                 "antonym 1-3",
	} {
		r := scoreWith(t, Scorer{Embedder: Words{}, NLI: &accuser{}}, talk(strings.Split("Hi | "+turns, " | ")...))
		if got := findings(r); got != want {
			t.Errorf("%s\ngot %q, want %q", turns, got, want)
		}
	}
}

func TestTheModelJudgesFewPairsATurnAndNoneOfficially(t *testing.T) {
	const replies = 40
	var turns []string
	for i := range replies {
		turns = append(turns, "Oh.", fmt.Sprintf("The route %s.", []string{"stays flat", "climbs a cliff", "follows a river", "crosses a moor", "ends abruptly"}[i%5]))
	}
	// No pair is spared for being hopeless at this threshold, nor by an earlier one's certificate.
	doubting := Default()
	doubting.Inference = 1e-9
	ours, official := &accuser{doubt: 1}, &accuser{}
	scoreWith(t, Scorer{Embedder: Words{}, NLI: ours, Thresholds: doubting}, talk(turns...))
	scoreWith(t, Scorer{Embedder: Words{}, NLI: official, Thresholds: Official()}, talk(turns...))
	if ours.asked < replies || ours.asked > pairsPerTurn*replies || official.asked > 0 {
		t.Errorf("asked about %d pairs, and officially %d", ours.asked, official.asked)
	}
}

func TestAFailingInferenceModelFailsTheConversation(t *testing.T) {
	s := Scorer{Embedder: Words{}, NLI: &accuser{err: model.ErrFatal}}
	if _, err := s.Score(t.Context(), talk("Hi", flatRoute, "Oh.", steepRoute)); !errors.Is(err, model.ErrFatal) {
		t.Errorf("got %v", err)
	}
}
