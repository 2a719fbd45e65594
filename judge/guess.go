package judge

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/memeval/memeval/datasets"
)

// What a multiple-choice question gives away, whatever the reply. A memory must beat both.
const (
	// MetricChance is one over the number of options.
	MetricChance = "chance"
	// MetricLongestOption is 1 when the first of the options with the most characters is right.
	MetricLongestOption = "longest_option"
)

func chance(q datasets.Question, _ Answer) (float64, bool) {
	return 1 / float64(max(1, len(q.Choices))), len(q.Choices) > 0
}

func longestOption(q datasets.Question, _ Answer) (float64, bool) {
	if len(q.Choices) == 0 {
		return 0, false
	}
	longest := slices.MaxFunc(q.Choices, func(a, b string) int { return cmp.Compare(utf8.RuneCountInString(a), utf8.RuneCountInString(b)) })
	return indicator(slices.Index(q.Choices, longest) == q.RightChoice()), true
}
