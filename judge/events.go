package judge

import (
	"context"
	"errors"
	"fmt"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

// eventCounts is how the events of a summary match those of its reference (Chen et al. 2026). An
// event is a change of state or feeling, or a decision. The model lists and matches them, and the
// arithmetic is done here.
type eventCounts struct {
	reference, candidate int
	// recalled counts reference events, each once however often the candidate repeats it.
	recalled, invented int
}

func (c eventCounts) String() string {
	return fmt.Sprintf("recalls %d of %d events; tells %d, of which %d invented", c.recalled, c.reference, c.candidate, c.invented)
}

// metrics gives precision, the recalled events over the candidate's; recall, the same over the
// reference's; their F-measure; and the score.
func (c eventCounts) metrics() map[string]float64 {
	precision, recall := float64(c.recalled)/float64(max(c.candidate, 1)), float64(c.recalled)/float64(max(c.reference, 1))
	return map[string]float64{
		MetricEventPrecision: precision, MetricEventRecall: recall, MetricEventF1: fMeasure(precision, recall),
		MetricSummaryScore: c.score(recall),
	}
}

// score is 5 for all events and 4 for over three quarters, both with nothing invented; then 3 from
// a half, 2 from a quarter, 1 for any, and 0 for none.
func (c eventCounts) score(recall float64) float64 {
	switch {
	case recall == 1 && c.invented == 0:
		return 5
	case recall > 0.75 && c.invented == 0:
		return 4
	case recall >= 0.5:
		return 3
	case recall >= 0.25:
		return 2
	}
	return indicator(recall > 0)
}

const eventsSchema = `{"type": "object", "additionalProperties": false, "required": ["reference_events", "candidate_events"], "properties": {
"reference_events": {"type": "array", "items": {"type": "string"}},
"candidate_events": {"type": "array", "items": {"type": "object", "additionalProperties": false, "required": ["event", "matches", "invented"],
"properties": {"event": {"type": "string"}, "matches": {"type": "integer"}, "invented": {"type": "boolean"}}}}}}`

func matchEvents(ctx context.Context, m model.Chat, item datasets.Summary, candidate string) (eventCounts, error) {
	data := map[string]string{"request": item.Query, "reference": item.Gold, "candidate": candidate}
	return ask(ctx, m, inquiry{prompt: "events.txt", data: data, schema: eventsSchema}, model.FromJSON(eventLists.count))
}

type eventLists struct {
	Reference []string `json:"reference_events"`
	Candidate []struct {
		Matches  *int `json:"matches"`
		Invented bool `json:"invented"`
	} `json:"candidate_events"`
}

func (lists eventLists) count() (c eventCounts, err error) {
	if len(lists.Reference) == 0 || lists.Candidate == nil {
		return c, errors.New("a list of events is missing")
	}
	recalled := map[int]bool{}
	for _, e := range lists.Candidate {
		switch {
		case e.Matches == nil || *e.Matches < 0 || *e.Matches > len(lists.Reference):
			return c, fmt.Errorf("every match must be from 0 to %d", len(lists.Reference))
		case e.Invented:
			c.invented++
		case *e.Matches > 0:
			recalled[*e.Matches] = true
		}
	}
	c.reference, c.candidate, c.recalled = len(lists.Reference), len(lists.Candidate), len(recalled)
	return c, nil
}
