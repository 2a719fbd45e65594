package judge

import (
	"regexp"
	"strings"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/english/porter"
)

// locomoF1 is LoCoMo's official score (Maharana et al. 2024), which depends on the category:
//
//   - multi-hop (1): both sides are split on commas, and each part of the gold takes its best F1;
//   - open-domain (3): F1 against the gold up to its first semicolon;
//   - adversarial (5): 1 when the answer holds one of two phrases;
//   - the rest: F1.
func locomoF1(q datasets.Question, answer string) float64 {
	gold := q.Gold
	switch {
	case q.Unanswerable:
		lower := strings.ToLower(answer)
		return indicator(strings.Contains(lower, "no information available") || strings.Contains(lower, "not mentioned"))
	case q.Kind == "category_1":
		parts, sum := strings.Split(gold, ","), 0.0
		for _, part := range parts {
			best := 0.0
			for guess := range strings.SplitSeq(answer, ",") {
				best = max(best, multisetF(locomoTokens(guess), locomoTokens(part)))
			}
			sum += best
		}
		return sum / float64(len(parts))
	case q.Kind == "category_3":
		gold, _, _ = strings.Cut(gold, ";")
	}
	return multisetF(locomoTokens(answer), locomoTokens(gold))
}

var wordRun = regexp.MustCompile(`[\pL\pN]+`)

// locomoTokens deletes ASCII punctuation only. Articles go wherever they stand between word
// boundaries, so one that touches a curly quote goes too, and leaves the quote as a token.
func locomoTokens(text string) []string {
	text = strings.Map(func(r rune) rune {
		if r > ' ' && r < 0x7f && (!isWordRune(r) || r == '_') {
			return -1
		}
		return r
	}, strings.ToLower(text))
	words := strings.Fields(wordRun.ReplaceAllStringFunc(text, func(w string) string {
		if isArticle(w) {
			return " "
		}
		return w
	}))
	for i, w := range words {
		words[i] = porter.Stem(w)
	}
	return words
}
