package wordpiece

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// normalise appends what r becomes: nothing for a control character, and otherwise r, perhaps
// in lower case and without accents.
func (t *Tokenizer) normalise(dst []rune, r rune) []rune {
	switch {
	case r == '\t' || r == '\n' || r == '\r':
		return append(dst, ' ')
	case r >= ' ' && r <= '~':
		return t.appendCased(dst, r)
	case r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co):
		return dst
	case !t.options.StripAccents:
		return t.appendCased(dst, r)
	}
	for _, c := range norm.NFD.String(string(r)) {
		if !unicode.Is(unicode.Mn, c) {
			dst = t.appendCased(dst, c)
		}
	}
	return dst
}

func (t *Tokenizer) appendCased(dst []rune, r rune) []rune {
	switch {
	case !t.options.Lower:
		return append(dst, r)
	case r == 'İ': // the one letter whose lower case is two characters
		return append(dst, 'i', '\u0307')
	}
	return append(dst, unicode.ToLower(r))
}

type class int

const (
	letter class = iota // part of a word
	space               // ends a word
	alone               // is a word
)

func (t *Tokenizer) classify(r rune) class {
	switch {
	case r >= 'a' && r <= 'z', r >= 'A' && r <= 'Z', r >= '0' && r <= '9':
		return letter
	case unicode.IsSpace(r):
		return space
	case r < utf8.RuneSelf, unicode.IsPunct(r), t.options.SplitHan && unicode.Is(han, r):
		return alone
	}
	return letter
}

// han is what the tokenizers library takes for Chinese characters, which is not all of them.
var han = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0x3400, Hi: 0x4dbf, Stride: 1}, {Lo: 0x4e00, Hi: 0x9fff, Stride: 1}, {Lo: 0xf900, Hi: 0xfaff, Stride: 1}},
	R32: []unicode.Range32{{Lo: 0x20000, Hi: 0x2a6df, Stride: 1}, {Lo: 0x2a700, Hi: 0x2b81f, Stride: 1}, {Lo: 0x2b920, Hi: 0x2ceaf, Stride: 1}, {Lo: 0x2f800, Hi: 0x2fa1f, Stride: 1}},
}
