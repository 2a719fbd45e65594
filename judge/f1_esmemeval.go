package judge

import "strings"

// esMemEvalF1 is ES-MemEval's official F1 (Chen et al. 2026). It counts the distinct tokens that
// two texts share and divides by their full lengths, so a text with a repeated word scores under 1
// against itself. An empty answer, on which the original divides by zero, scores 0.
func esMemEvalF1(answer, gold string) float64 {
	split := func(text string) []string {
		return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !isWordRune(r) })
	}
	a, g := split(answer), split(gold)
	unmet := make(map[string]bool, len(g))
	for _, w := range g {
		unmet[w] = true
	}
	distinct := len(unmet)
	for _, w := range a {
		delete(unmet, w)
	}
	return overlapF(distinct-len(unmet), len(a), len(g))
}
