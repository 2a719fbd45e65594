package unigram

import (
	"slices"
	"strings"
	"testing"
)

// toy has an empty trie, so that no character is respelt.
const toy = `{"added_tokens": [{"id": 1, "content": "</s>"}],
 "normalizer": {"type": "Precompiled", "precompiled_charsmap": "BAAAAAAAAAA="},
 "pre_tokenizer": {"pretokenizers": [{"type": "WhitespaceSplit"}, {"type": "Metaspace"}]},
 "model": {"type": "Unigram", "unk_id": 2, "vocab": [["<s>", 0], ["</s>", 0], ["<unk>", 0],
  ["▁", -1], ["▁ab", -9], ["▁a", -2], ["bc", -2], ["c", -1], ["b", -8]]}}`

func TestTheLikeliestSpellingWins(t *testing.T) {
	tokenizer, err := Load([]byte(toy))
	if err != nil || !Describes([]byte(toy)) {
		t.Fatal(err)
	}
	for text, want := range map[string][]int32{
		"":             {0, 1},
		"abc":          {0, 5, 6, 1}, // not the longest piece first
		" ab\n":        {0, 4, 1},
		"猫犬c\xff":      {0, 3, 2, 7, 1},
		"a</s>a":       {0, 5, 1, 5, 1},
		"a a a a a a ": {0, 5, 5, 5, 5, 1},
	} {
		if got := tokenizer.Single(text, 6); !slices.Equal(got, want) {
			t.Errorf("%q gives %v, want %v", text, got, want)
		}
	}
}

func TestOtherTokenizersAreRefused(t *testing.T) {
	for from, to := range map[string]string{"Precompiled": "NFKC", "WhitespaceSplit": "Digits", "BAAAAAAAAAA=": "/wAAAAAAAAA=", `["<s>", 0]`: `["x", 0]`} {
		if _, err := Load([]byte(strings.Replace(toy, from, to, 1))); err == nil {
			t.Errorf("%s was accepted", to)
		}
	}
}
