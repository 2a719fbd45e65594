package bench

import "github.com/memeval/memeval/judge"

// warnOfChoices gives the floors under the accuracy on multiple-choice questions, and counts the
// replies in which no choice could be read.
func warnOfChoices(scores []Score, warnings *notes) {
	var chance, longest float64
	asked := map[string]bool{}
	replies, unreadable := map[string]int{}, map[string]int{}
	for i := range scores {
		s := &scores[i]
		unread, isChoice := s.Metrics[judge.MetricUnreadableChoice]
		if !isChoice {
			continue
		}
		replies[s.System]++
		unreadable[s.System] += int(unread)
		if !asked[s.Item] {
			asked[s.Item], chance, longest = true, chance+s.Metrics[judge.MetricChance], longest+s.Metrics[judge.MetricLongestOption]
		}
	}
	if n := float64(len(asked)); n > 0 {
		warnings.addf("multiple-choice questions: %d. With no memory, a guess scores %.2f on them, and the longest option %.2f", len(asked), chance/n, longest/n)
	}
	for system, n := range unreadable {
		if n > 0 {
			warnings.addf("%s: no one choice can be read from %d of %d replies, which count as misses; it should name the letter of one option", system, n, replies[system])
		}
	}
}
