package judge

import (
	"strings"
	"unicode"

	"github.com/memeval/memeval/internal/english/porter"
	"github.com/memeval/memeval/internal/script"
)

// F1 is the harmonic mean of precision and recall over the multisets of two texts' tokens
// (Rajpurkar et al. 2016). A text is put in lower case, loses its punctuation and the words "a",
// "an", "the" and "and", and is stemmed. Punctuation parts words, except an apostrophe or what
// stands inside a number, so "well-known" equals "well known" and "1,800" equals "1800". Each
// character of a script that sets no spaces, such as Chinese, is a token, and Russian and Arabic
// have stemmers of their own.
//
// A gold that nothing is left of, such as the grade "A", is compared with those words kept.
func F1(answer, gold string) float64 {
	a, g := plainWords(answer), plainWords(gold)
	if content := stems(g); len(content) > 0 {
		return multisetF(stems(a), content)
	}
	return multisetF(a, g)
}

func plainWords(text string) []string {
	runes := []rune(strings.ToLower(text))
	var b strings.Builder
	for i, r := range runes {
		inNumber := i > 0 && i+1 < len(runes) && unicode.IsDigit(runes[i-1]) && unicode.IsDigit(runes[i+1])
		switch {
		case r == '\'' || r == '’' || r == ',' && inNumber:
		case script.Unspaced(r):
			b.WriteString(" " + string(r) + " ")
		case isWordRune(r) && r != '_', unicode.IsMark(r), r == '.' && inNumber:
			b.WriteRune(r)
		default:
			b.WriteByte(' ')
		}
	}
	return strings.Fields(b.String())
}

func stems(words []string) []string {
	kept := make([]string, 0, len(words))
	for _, w := range words {
		if stem, ok := script.Stem(w); ok {
			kept = append(kept, stem)
		} else if !isArticle(w) {
			kept = append(kept, porter.Stem(w))
		}
	}
	return kept
}

func isArticle(w string) bool { return w == "a" || w == "an" || w == "the" || w == "and" }

// isWordRune is Python's \w, on which the official scorers split.
func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || r == '_' }
