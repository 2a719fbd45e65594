package judge

import (
	"strings"

	"github.com/memeval/memeval/internal/english/porter"
)

// ROUGE returns the F-measures of ROUGE-1, ROUGE-2 and ROUGE-L (Lin 2004): the overlap of words,
// of pairs of words, and the longest common subsequence. It equals Google's rouge-score 0.1.2 with
// stemming, and like it reads only ASCII letters and digits.
func ROUGE(candidate, reference string) (one, two, longest float64) {
	c, r := rougeTokens(candidate), rougeTokens(reference)
	return multisetF(c, r), multisetF(bigrams(c), bigrams(r)), overlapF(commonSubsequence(c, r), len(c), len(r))
}

func rougeTokens(text string) []string {
	// Python lowers a dotted capital I to two characters, the second of which parts the word.
	text = strings.ToLower(strings.ReplaceAll(text, "İ", "i "))
	words := strings.FieldsFunc(text, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	for i, w := range words {
		if len(w) > 3 {
			words[i] = porter.Stem(w)
		}
	}
	return words
}

func bigrams(words []string) [][2]string {
	var pairs [][2]string
	for i := 1; i < len(words); i++ {
		pairs = append(pairs, [2]string{words[i-1], words[i]})
	}
	return pairs
}

func commonSubsequence(a, b []string) int {
	above, row := make([]int, len(b)+1), make([]int, len(b)+1)
	for _, x := range a {
		for j, y := range b {
			if row[j+1] = max(row[j], above[j+1]); x == y {
				row[j+1] = above[j] + 1
			}
		}
		above, row = row, above
	}
	return above[len(b)]
}
