package browser

import (
	"fmt"
	"strings"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/reports/internal/tally"
)

// markings returns the name and lines of each question's options or rubric, by its id. A score does
// not repeat them, so without the dataset there are none.
func markings(r *tally.Report) map[string][]string {
	data, found := datasetOf(r), map[string][]string{}
	if data == nil {
		return nil
	}
	for _, user := range data.Outline {
		for _, q := range user.Questions {
			var lines []string
			for i, option := range q.Choices {
				lines = append(lines, fmt.Sprintf("(%c) %s", 'a'+i, option))
			}
			for i, item := range q.Criteria {
				lines = append(lines, fmt.Sprintf("%d. %s", i+1, item))
			}
			if lines != nil {
				found[q.ID] = []string{markingName(q), strings.Join(lines, "\n")}
			}
		}
	}
	return found
}

func markingName(q datasets.Question) string {
	switch {
	case len(q.Choices) > 0:
		return "Options"
	case q.Marking == datasets.InOrder:
		return "Events in order"
	}
	return "Rubric"
}
