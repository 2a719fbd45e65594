// Package wordpiece turns text into BERT's tokens, as Hugging Face's tokenizers library does.
package wordpiece

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// maxWordRunes is the length beyond which a word is unknown without a look at the vocabulary.
const maxWordRunes = 100

// Token is a piece of a word, made from the bytes [Start, End) of the text.
type Token struct {
	ID         int32
	Start, End int
	// Continues is set on all but the first piece of a word.
	Continues bool
}

// Options are a model's tokenizer settings.
type Options struct {
	Lower, StripAccents bool
	// SplitHan makes each Chinese character a word.
	SplitHan bool
	// Unknown, First and Separator name tokens, usually [UNK], [CLS] and [SEP].
	Unknown, First, Separator string
	// Literals are further tokens that are recognised anywhere in a text, as those three are.
	Literals []string
}

// Tokenizer is safe for concurrent use.
type Tokenizer struct {
	options                   Options
	vocab                     map[string]int32
	unknown, first, separator int32
	longest                   int      // bytes in any token
	literals                  []string // longest first
	opensLiteral              [256]bool
}

// New returns a tokenizer over vocab, which it keeps.
func New(vocab map[string]int32, o Options) (*Tokenizer, error) {
	t := &Tokenizer{options: o, vocab: vocab, literals: []string{o.Unknown, o.First, o.Separator}}
	for _, name := range t.literals {
		if _, ok := vocab[name]; !ok || name == "" {
			return nil, fmt.Errorf("the vocabulary has no token %q", name)
		}
	}
	t.unknown, t.first, t.separator = vocab[o.Unknown], vocab[o.First], vocab[o.Separator]
	for _, name := range o.Literals {
		if _, ok := vocab[name]; ok && name != "" {
			t.literals = append(t.literals, name)
		}
	}
	slices.SortFunc(t.literals, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	for _, name := range t.literals {
		t.opensLiteral[name[0]] = true
	}
	for token := range maps.Keys(vocab) {
		t.longest = max(t.longest, len(token))
	}
	return t, nil
}

// Append adds the tokens of text to dst, stopping after limit of them unless that is negative.
// Bytes that are not UTF-8 are dropped.
func (t *Tokenizer) Append(dst []Token, text string, limit int) []Token {
	full := len(dst) + limit
	var w word
	for i := 0; i < len(text) && (limit < 0 || len(dst) < full); {
		if name := t.literalAt(text[i:]); name != "" {
			dst = append(t.flush(dst, &w), Token{ID: t.vocab[name], Start: i, End: i + len(name)})
			i += len(name)
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		var buffer [4]rune
		for _, c := range t.normalise(buffer[:0], r) {
			switch t.classify(c) {
			case space:
				dst = t.flush(dst, &w)
			case alone:
				dst = t.flush(dst, &w)
				w.add(c, i, i+size)
				dst = t.flush(dst, &w)
			case letter:
				w.add(c, i, i+size)
			}
		}
		i += size
	}
	dst = t.flush(dst, &w)
	if limit >= 0 {
		dst = dst[:min(len(dst), full)]
	}
	return dst
}

func (t *Tokenizer) literalAt(s string) string {
	if t.opensLiteral[s[0]] {
		for _, name := range t.literals {
			if strings.HasPrefix(s, name) {
				return name
			}
		}
	}
	return ""
}

// word gathers normalised characters, and where each came from.
type word struct {
	text   [2 + maxWordRunes*utf8.UTFMax]byte // two bytes of room for "##", then the characters
	runes  [maxWordRunes]struct{ stop, start, end int }
	n, end int
}

// offset returns where character i begins in w.text.
func (w *word) offset(i int) int {
	if i == 0 {
		return 2
	}
	return w.runes[i-1].stop
}

func (w *word) add(c rune, start, end int) {
	if w.n < maxWordRunes {
		at, r := w.offset(w.n), &w.runes[w.n]
		r.stop, r.start, r.end = at+utf8.EncodeRune(w.text[at:], c), start, end
	}
	w.n, w.end = w.n+1, end
}

// flush empties w into dst: the longest pieces that spell it, from the left, or else one unknown.
func (t *Tokenizer) flush(dst []Token, w *word) []Token {
	n, before := w.n, len(dst)
	w.n = 0
	for i := 0; i < n; {
		id, next := int32(0), i
		if n <= maxWordRunes {
			id, next = t.longestPiece(w, i, n)
		}
		if next == i {
			return append(dst[:before], Token{ID: t.unknown, Start: w.runes[0].start, End: w.end})
		}
		dst = append(dst, Token{id, w.runes[i].start, w.runes[next-1].end, i > 0})
		i = next
	}
	return dst
}

func (t *Tokenizer) longestPiece(w *word, i, n int) (id int32, next int) {
	from := w.offset(i)
	if i > 0 {
		from -= 2
		copy(w.text[from:], "##") // over characters that are done with
	}
	for ; n > i; n-- {
		if piece := w.text[from:w.offset(n)]; len(piece) <= t.longest {
			if id, ok := t.vocab[string(piece)]; ok {
				return id, n
			}
		}
	}
	return 0, i
}

// Single returns the ids of [CLS] tokens [SEP].
func (t *Tokenizer) Single(tokens []Token) []int32 {
	return t.appendSegment(append(make([]int32, 0, len(tokens)+2), t.first), tokens)
}

// Pair returns the ids of [CLS] a [SEP] b [SEP], and the position at which b begins.
func (t *Tokenizer) Pair(a, b []Token) (ids []int32, second int) {
	ids = t.appendSegment(append(make([]int32, 0, len(a)+len(b)+3), t.first), a)
	return t.appendSegment(ids, b), len(ids)
}

func (t *Tokenizer) appendSegment(ids []int32, tokens []Token) []int32 {
	for _, token := range tokens {
		ids = append(ids, token.ID)
	}
	return append(ids, t.separator)
}

// Truncate shortens a pair to room tokens in all, taking from the longer first.
func Truncate[T any](a, b []T, room int) (_, _ []T) {
	if len(a) > len(b) {
		b, a = Truncate(b, a, room)
		return a, b
	}
	a = a[:min(len(a), room/2)]
	return a, b[:min(len(b), room-len(a))]
}
