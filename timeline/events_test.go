package timeline_test

import (
	"fmt"
	"testing"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/timeline"
)

func TestAStatedCauseOutranksANearerOne(t *testing.T) {
	event := func(description string, daysAgo int) timeline.Event {
		return timeline.Event{Description: description, When: timeline.On(wednesday.AddDate(0, 0, -daysAgo)), Source: chat.Span{Session: description}}
	}
	likeness := map[string]float64{"move/flood": 0.8, "move/raise": 0.6, "the water/flood": 0.7, "the water/raise": 0.1}
	like := func(text string, others []string) (scores []float64, err error) {
		for _, other := range others {
			scores = append(scores, likeness[text+"/"+other])
		}
		return scores, nil
	}
	for reason, want := range map[string]string{"": "raise false", "the water": "flood true", "a whim": ""} {
		events := []timeline.Event{event("move", 0), event("raise", 5), event("flood", 300)}
		events[0].Reason = reason
		timeline.Order(events)
		links, err := timeline.CausesOf(events, 2, like)
		got := ""
		for _, link := range links {
			got += fmt.Sprint(events[link.Event].Description, " ", link.Stated)
		}
		if err != nil || got != want {
			t.Errorf("reason %q: got %q, %v; want %q", reason, got, err, want)
		}
	}
}
