package judge

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

var story = datasets.Summary{Query: "Summarise the move.", Gold: "she sold the flat"}

func TestSummaryArithmetic(t *testing.T) {
	// Five events are told: two of the reference's four, one of those again, one other, one made up.
	j, _ := scripted(t, `Here it is: {"reference_events": ["a", "b", "c", "d"], "candidate_events": [
		{"matches": 1}, {"matches": 3}, {"matches": 3}, {"matches": 0}, {"matches": 2, "invented": true}]}`)
	r, err := Scorer{Judge: j}.Summary(t.Context(), story, Answer{Text: "the flat sold"})
	if err != nil {
		t.Fatal(err)
	}
	rouge := metrics{"rouge_1": 6.0 / 7, "rouge_2": 0.4, "rouge_l": 4.0 / 7}
	want := metrics{"event_precision": 0.4, "event_recall": 0.5, "event_f1": 4.0 / 9, "summary_score": 3}
	maps.Copy(want, rouge)
	wantMetrics(t, "with a judge", r.Metrics, want)

	r, _ = Scorer{}.Summary(t.Context(), story, Answer{Text: "the flat sold"})
	wantMetrics(t, "with none", r.Metrics, rouge)

	for _, bad := range []string{"fine", `{}`, `{"reference_events": ["a"], "candidate_events": [{"matches": 2}]}`, `{"reference_events": ["a"], "candidate_events": [{}]}`} {
		j, _ = scripted(t, bad)
		if r, err = (Scorer{Judge: j}).Summary(t.Context(), story, Answer{Text: "the flat sold"}); !errors.Is(err, ErrUnreadable) {
			t.Errorf("%s gave %v", bad, err)
		}
		wantMetrics(t, bad, r.Metrics, rouge)
	}
}

func TestSummaryScore(t *testing.T) {
	for c, want := range map[eventCounts]float64{
		{8, 8, 8, 0}: 5, {8, 9, 8, 1}: 3, {8, 7, 7, 0}: 4, {8, 6, 6, 0}: 3, {8, 4, 4, 0}: 3, {8, 3, 3, 0}: 2, {8, 1, 1, 0}: 1, {8, 3, 0, 0}: 0, {}: 0,
	} {
		if got := c.metrics()[MetricSummaryScore]; got != want {
			t.Errorf("%v scores %v, want %v", c, got, want)
		}
	}
}

func talker() (*datasets.User, datasets.Topic) {
	in := func(session int) []datasets.Ref { return []datasets.Ref{{Session: session}} }
	return &datasets.User{
		Sessions:     []chat.Session{{Turns: []chat.Turn{{Role: chat.User, Text: "I row."}, {Role: chat.Assistant, Text: "Nice."}}}, {}},
		Observations: []datasets.Observation{{Text: "rows", Evidence: in(0)}, {Text: "sleeps badly", Evidence: in(0)}, {Text: "unrelated", Evidence: in(1)}},
		Events:       []datasets.Event{{Description: "joined a club", Evidence: in(0)}},
	}, datasets.Topic{Related: []int{0}}
}

func TestDialogueArithmetic(t *testing.T) {
	const (
		ratings = `{"memory": 4, "personalisation": 3, "support": 5}`
		early   = `{"ratings": [{"relevance": 2, "used": true}, {"relevance": 1, "used": false}]}`
		late    = `{"ratings": [{"relevance": 2, "used": false}, {"relevance": 0, "used": true}]}`
	)
	u, topic := talker()
	for p, want := range map[Protocol]metrics{
		"":        {"observation_recall": 5.0 / 6, "observation_weighted": 5 / 8.5},
		ESMemEval: {"observation_recall": 1, "observation_weighted": 5 / 7.5},
	} {
		j, _ := scripted(t, ratings, early, early, early, early, early, late)
		r, err := Scorer{Judge: j, Protocol: p}.Dialogue(t.Context(), u, topic, make([]Round, 6))
		if err != nil {
			t.Fatal(err)
		}
		maps.Copy(want, metrics{"long_term_memory": 4, "personalisation": 3, "emotional_support": 5})
		wantMetrics(t, string(p), r.Metrics, want)
	}

	for what, c := range map[string]struct {
		replies []string
		want    metrics
	}{
		"a rating off the scale": {[]string{`{"memory": 9}`, `{"memory": 9}`, early}, metrics{"observation_recall": 1, "observation_weighted": 2.0 / 3}},
		"a list that is short":   {[]string{ratings, `{"ratings": [{"relevance": 2, "used": true}]}`}, metrics{"long_term_memory": 4, "personalisation": 3, "emotional_support": 5}},
	} {
		j, _ := scripted(t, c.replies...)
		r, err := Scorer{Judge: j}.Dialogue(t.Context(), u, topic, make([]Round, 1))
		if !errors.Is(err, ErrUnreadable) {
			t.Errorf("%s gave %v", what, err)
		}
		wantMetrics(t, what, r.Metrics, c.want)
	}
}

func TestAPanelAveragesAndNothingRelevantIsNoZero(t *testing.T) {
	const irrelevant = `{"ratings": [{"relevance": 0, "used": false}, {"relevance": 0, "used": true}]}`
	a, _ := scripted(t, `{"memory": 1, "personalisation": 1, "support": 1}`, irrelevant)
	b, _ := scripted(t, `{"memory": 2, "personalisation": 3, "support": 5}`, irrelevant)
	u, topic := talker()
	r, err := Scorer{Judge: Panel{a, Rules{}, b}}.Dialogue(t.Context(), u, topic, make([]Round, 1))
	if err != nil {
		t.Fatal(err)
	}
	wantMetrics(t, "two models", r.Metrics, metrics{"long_term_memory": 1.5, "personalisation": 2, "emotional_support": 3})
}

func TestAnUnreadableRatingStopsNoOtherCall(t *testing.T) {
	a, _ := scripted(t, "eh?")
	b, server := scripted(t, "eh?")
	u, topic := talker()
	r, err := Scorer{Judge: Panel{a, b}}.Dialogue(t.Context(), u, topic, make([]Round, 3))
	// The ratings and three rounds, each asked twice.
	if !errors.Is(err, ErrUnreadable) || len(r.Metrics) > 0 || len(server.Calls()) != 8 {
		t.Errorf("%v, %v, after %d calls to the second judge", r.Metrics, err, len(server.Calls()))
	}
}

func TestObservationsFallBackToEventsAndThenToTurns(t *testing.T) {
	u, topic := talker()
	got := Observations(u, topic)
	u.Observations = nil
	got = append(got, Observations(u, topic)...)
	u.Events = nil
	got = append(got, Observations(u, topic)...)
	if want := []string{"rows", "sleeps badly", "joined a club", "I row."}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
