package bytepair

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/memeval/memeval/internal/encoder/wordpiece"
)

// Tokens returns a text's tokens with their places in it, less the space that leads a word.
func (t *Tokenizer) Tokens(text string) []wordpiece.Token {
	// One byte stands in for each invalid one, so that the places hold.
	valid := []byte(text)
	for at, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[at:], "\uFFFD") {
			valid[at] = '?'
		}
	}
	text = string(valid)
	ids, pieces, _ := t.gpt2.Encode(text)
	tokens, at := make([]wordpiece.Token, len(ids)), 0
	for i, piece := range pieces {
		start := at + len(piece) - len(strings.TrimLeft(piece, " "))
		tokens[i] = wordpiece.Token{ID: t.ids[ids[i]], Start: start, End: at + len(piece), Continues: at > 0 && insideWord(text, at)}
		at += len(piece)
	}
	return tokens
}

// insideWord reports whether a cut before byte at would part a character, or two letters or digits.
func insideWord(text string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	wordy := func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }
	return !utf8.RuneStart(text[at]) || wordy(before) && wordy(after)
}

// Join returns the ids of a pair of texts, and where the second begins among them.
func (t *Tokenizer) Join(first, second []wordpiece.Token) (ids []int32, at int) {
	numbers := func(tokens []wordpiece.Token) (ids []int32) {
		for _, token := range tokens {
			ids = append(ids, token.ID)
		}
		return ids
	}
	return slices.Concat([]int32{t.start}, numbers(first), []int32{t.end, t.end}, numbers(second), []int32{t.end}), len(first) + 3
}
