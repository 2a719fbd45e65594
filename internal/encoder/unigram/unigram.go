// Package unigram turns text into SentencePiece's tokens, as Hugging Face's tokenizers library does.
package unigram

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// wordMark stands before each word, in place of a space.
const wordMark = "▁"

// unknownPenalty is how much less likely than the rarest piece an unknown character is.
const unknownPenalty = 10

type piece struct {
	id    int32
	score float64
}

// Tokenizer is safe for concurrent use.
type Tokenizer struct {
	pieces     map[string]piece
	unknown    piece
	start, end int32
	longest    int // bytes in any piece
	// literals are the special tokens, which are recognised anywhere in a text.
	literals []literal
	spelling charMap
}

type literal struct {
	ID      int32
	Content string
}

// file is a tokenizer.json.
type file struct {
	Added      []literal `json:"added_tokens"`
	Normalizer struct {
		Type string
		Map  []byte `json:"precompiled_charsmap"`
	}
	Splitter struct {
		Steps []struct{ Type string } `json:"pretokenizers"`
	} `json:"pre_tokenizer"`
	Model struct {
		Unknown  int32 `json:"unk_id"`
		Fallback bool  `json:"byte_fallback"`
		Vocab    [][2]any
	}
}

// Describes reports whether a tokenizer.json is that of a SentencePiece unigram model.
func Describes(tokenizer []byte) bool {
	var f struct{ Model struct{ Type string } }
	return json.Unmarshal(tokenizer, &f) == nil && f.Model.Type == "Unigram"
}

// Load reads a tokenizer.json, and refuses one that prepares text in a way that this package does not.
func Load(tokenizer []byte) (*Tokenizer, error) {
	var f file
	if err := json.Unmarshal(tokenizer, &f); err != nil {
		return nil, err
	}
	if steps := fmt.Sprint(f.Splitter.Steps); f.Normalizer.Type != "Precompiled" || steps != "[{WhitespaceSplit} {Metaspace}]" || f.Model.Fallback {
		return nil, errors.New("of SentencePiece tokenizers, only those with a precompiled normaliser, words split at white space and no byte fallback are supported")
	}
	spelling, err := readCharMap(f.Normalizer.Map)
	if err != nil {
		return nil, err
	}
	t := &Tokenizer{pieces: make(map[string]piece, len(f.Model.Vocab)), unknown: piece{id: f.Model.Unknown}, literals: f.Added, spelling: spelling}
	for id, entry := range f.Model.Vocab {
		text, _ := entry[0].(string)
		score, _ := entry[1].(float64)
		t.pieces[text] = piece{int32(id), score}
		t.longest, t.unknown.score = max(t.longest, len(text)), min(t.unknown.score, score-unknownPenalty)
	}
	start, hasStart := t.pieces["<s>"]
	end, hasEnd := t.pieces["</s>"]
	if !hasStart || !hasEnd {
		return nil, errors.New("the vocabulary lacks <s> or </s>")
	}
	t.start, t.end = start.id, end.id
	return t, nil
}

// Single returns at most limit ids: <s>, the text's first tokens, and </s>.
func (t *Tokenizer) Single(text string, limit int) []int32 {
	ids := []int32{t.start}
	for text = strings.ToValidUTF8(text, ""); text != "" && len(ids) < limit; {
		plain, found, rest := t.cutLiteral(text)
		for word := range strings.FieldsSeq(t.spelling.normalise(plain)) {
			if len(ids) >= limit {
				break
			}
			for part := range strings.SplitSeq(strings.TrimPrefix(word, wordMark), wordMark) {
				ids = append(ids, t.split(wordMark+part)...)
			}
		}
		ids, text = append(ids, found...), rest
	}
	return append(ids[:min(len(ids), limit-1)], t.end)
}

// cutLiteral cuts a text around its first special token, if it has one.
func (t *Tokenizer) cutLiteral(text string) (before string, id []int32, after string) {
	before = text
	for _, l := range t.literals {
		if at := strings.Index(text, l.Content); at >= 0 && at < len(before) && l.Content != "" {
			before, id, after = text[:at], []int32{l.ID}, text[at+len(l.Content):]
		}
	}
	return before, id, after
}

// split returns the likeliest pieces that spell a word. A run of unknown characters is one token.
func (t *Tokenizer) split(word string) []int32 {
	// best[i] is the last piece of the best spelling of word[:i], with the score of all of it.
	type step struct {
		piece
		from int
	}
	best := slices.Repeat([]step{{piece: piece{score: math.Inf(-1)}}}, len(word)+1)
	best[0].score = 0
	for from, r := range word {
		for to := from + 1; to <= min(len(word), from+t.longest); to++ {
			p, known := t.pieces[word[from:to]]
			if !known && to == from+utf8.RuneLen(r) {
				p, known = t.unknown, true
			}
			if p.score += best[from].score; known && p.score > best[to].score {
				best[to] = step{p, from}
			}
		}
	}
	var ids []int32
	for at := len(word); at > 0; at = best[at].from {
		ids = append(ids, best[at].id)
	}
	slices.Reverse(ids)
	return slices.CompactFunc(ids, func(a, b int32) bool { return a == b && a == t.unknown.id })
}
