// Package script owns what the English analysers need in order to compare words of other scripts:
// stems of Russian and Arabic, and the characters of scripts that set no spaces.
package script

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/arabic"
	"github.com/blevesearch/snowballstem/russian"
)

// arabicLetters respells the letters that people write in several ways.
var arabicLetters = strings.NewReplacer("أ", "ا", "إ", "ا", "آ", "ا", "ـ", "")

// Stem returns the Snowball stem of a lower-case word in Cyrillic or Arabic letters. For any other
// word it reports false.
func Stem(word string) (string, bool) {
	first, _ := utf8.DecodeRuneInString(word)
	stem := russian.Stem
	switch {
	case first < utf8.RuneSelf:
		return "", false
	case unicode.Is(unicode.Cyrillic, first):
		word = strings.ReplaceAll(word, "ё", "е")
	case unicode.Is(unicode.Arabic, first):
		stem, word = arabic.Stem, bareArabic(word)
	default:
		return "", false
	}
	env := snowballstem.NewEnv(word)
	stem(env)
	return env.Current(), true
}

// bareArabic drops the vowel signs and the article. Snowball takes a word with the article for a
// noun and one without for a verb, and would give the two different stems.
func bareArabic(word string) string {
	word = arabicLetters.Replace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, word))
	for _, article := range []string{"ال", "وال", "بال", "كال", "فال", "لل"} {
		if rest, ok := strings.CutPrefix(word, article); ok && utf8.RuneCountInString(rest) >= 2 {
			return rest
		}
	}
	return word
}

// Unspaced reports whether r is of a script that sets no spaces between its words.
func Unspaced(r rune) bool {
	return r >= 0x0E00 && !unicode.IsPunct(r) &&
		(r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar))
}

// Pieces cuts a run of letters that has unspaced ones into what can be matched: each Han character,
// each pair of unspaced characters, and whatever stands between them. For any other run it returns nil.
func Pieces(run string) (pieces []string) {
	if !strings.ContainsFunc(run, Unspaced) {
		return nil
	}
	runes := []rune(run)
	for i, r := range runes {
		if unicode.Is(unicode.Han, r) || len(runes) == 1 {
			pieces = append(pieces, string(r))
		}
		if i > 0 && Unspaced(r) && Unspaced(runes[i-1]) {
			pieces = append(pieces, string(runes[i-1:i+1]))
		}
	}
	return slices.Concat(pieces, strings.FieldsFunc(run, Unspaced))
}

// MostlyLatin reports whether at least half of a text's letters are Latin ones.
func MostlyLatin(text string) bool {
	balance := 0
	for _, r := range text {
		if unicode.Is(unicode.Latin, r) {
			balance++
		} else if unicode.IsLetter(r) {
			balance--
		}
	}
	return balance >= 0
}
