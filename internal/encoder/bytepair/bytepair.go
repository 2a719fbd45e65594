// Package bytepair owns RoBERTa's tokens, which are GPT-2's byte pairs under other numbers.
package bytepair

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tiktoken-go/tokenizer/codec"

	"github.com/memeval/memeval/internal/encoder/wordpiece"
)

// pieces counts GPT-2's tokens, less its one special token.
const pieces = 50256

// Tokenizer is safe for concurrent use.
type Tokenizer struct {
	gpt2 *codec.Codec
	// ids gives the model's number for each of GPT-2's.
	ids        []int32
	start, end int32
}

// Load reads a vocab.json, and refuses one that lacks any of GPT-2's pieces, since its merges differ.
func Load(vocabulary []byte) (*Tokenizer, error) {
	var ids map[string]int32
	if err := json.Unmarshal(vocabulary, &ids); err != nil {
		return nil, err
	}
	t := &Tokenizer{gpt2: codec.NewR50kBase(), start: ids["<s>"], end: ids["</s>"]}
	names, letters := []string{"<s>", "</s>"}, alphabet()
	for i := range uint(pieces) {
		piece, err := t.gpt2.Decode([]uint{i})
		if err != nil {
			return nil, err
		}
		name := make([]rune, len(piece))
		for j := range name {
			name[j] = letters[piece[j]]
		}
		names, t.ids = append(names, string(name)), append(t.ids, ids[string(name)])
	}
	for _, name := range names {
		if _, known := ids[name]; !known {
			return nil, fmt.Errorf("there is no token %q, and only the vocabulary of the English RoBERTa is supported", name)
		}
	}
	return t, nil
}

// alphabet returns the letter that stands for each byte in a vocabulary. A visible character of
// Latin-1 stands for itself, and the other bytes take the code points from 256 on.
func alphabet() (letters [256]rune) {
	spare := rune(256)
	for b := range rune(256) {
		if letters[b] = b; b <= ' ' || b >= 0x7F && b <= 0xA0 || b == 0xAD {
			letters[b], spare = spare, spare+1
		}
	}
	return letters
}

// Pair returns at most limit ids for two texts, cutting the longer first. A special token that is
// spelled out in a text counts as plain text.
func (t *Tokenizer) Pair(first, second string, limit int) []int32 {
	a, b := wordpiece.Truncate(t.encode(first), t.encode(second), limit-4)
	return slices.Concat([]int32{t.start}, a, []int32{t.end, t.end}, b, []int32{t.end})
}

func (t *Tokenizer) encode(text string) []int32 {
	// The only error is invalid UTF-8, which is replaced.
	found, _, _ := t.gpt2.Encode(strings.ToValidUTF8(text, "\uFFFD"))
	ids := make([]int32, len(found))
	for i, id := range found {
		ids[i] = t.ids[id]
	}
	return ids
}
