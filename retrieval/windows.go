package retrieval

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/memeval/memeval/chat"
)

// windowSize bounds a window, in quarters of an estimated word piece. That is some 110 English
// words: about what small embedders are trained on, and safely under the 256 pieces they read.
const windowSize = 4 * 170

// windows cuts a turn into the texts that are embedded, each with its speaker. Together they hold
// all of the turn. A cut falls after a sentence if it can, and else between words.
func windows(t chat.Turn) []string {
	var cut []string
	for rest := strings.TrimSpace(t.Text); rest != ""; {
		end := windowEnd(rest)
		cut = append(cut, t.Who()+": "+strings.TrimSpace(rest[:end]))
		rest = strings.TrimSpace(rest[end:])
	}
	return cut
}

func windowEnd(text string) int {
	var size, sentence, word int
	var last rune
	for i, r := range text {
		if size > windowSize/2 {
			space := unicode.IsSpace(r)
			if space {
				word = i
			}
			if r == '\n' || unicode.Is(unicode.Sentence_Terminal, last) && (space || last >= utf8.RuneSelf) {
				sentence = i
			}
		}
		if size += weight(r); size > windowSize {
			switch {
			case sentence > 0:
				return sentence
			case word > 0:
				return word
			}
			return i
		}
		last = r
	}
	return len(text)
}

// weight estimates a character in quarters of a word piece. English vocabularies spell out
// punctuation and other scripts one character at a time.
func weight(r rune) int {
	switch {
	case unicode.IsSpace(r), unicode.Is(unicode.Latin, r):
		return 1
	case unicode.IsDigit(r):
		return 3
	}
	return 4
}
