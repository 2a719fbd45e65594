package tally

import "net/url"

// Link returns the place in a page that lists the questions behind one of a cell's figures, worst
// first. The pairs that follow add filters: "outcome" and a stage, or "versus" and another's label.
func (c *Cell) Link(m Measure, filters ...string) string {
	query := url.Values{"system": {c.Label}}
	if m.Slice != All && m.Slice != WithExcluded {
		query.Set("slice", m.Slice)
	}
	// A figure that the report works out has no value for each question.
	for _, s := range c.Scores {
		if _, scored := s.Metrics[m.Metric]; scored {
			query.Set("metric", m.Metric)
			break
		}
	}
	for i := 0; i+1 < len(filters); i += 2 {
		query.Set(filters[i], filters[i+1])
	}
	return "questions?" + query.Encode()
}
