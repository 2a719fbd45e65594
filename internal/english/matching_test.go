package english_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/internal/english"
)

func TestReadWords(t *testing.T) {
	for text, want := range map[string]string{
		"I can't find O'Brien's dairy-free list": "i can not find obrien dairy free list",
		"it's $1,200 for 5kg, at 10:30":          "it is $ 1,200 for 5 kg at 10:30",
		"i dont know":                            "i do not know",
		"東京 in the 1990s":                        "東 京 in the 1990s",
	} {
		var got []string
		for _, w := range english.ReadWords(text) {
			got = append(got, w.Lower)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestPatterns(t *testing.T) {
	patterns := english.ReadLists("# A comment.\n@know = know recall\n[refusal]\ni *1 not @know, ^ no idea $\n^ *1 really? unsure\n").Patterns("refusal")
	for text, want := range map[string]bool{
		"I don't recall": true, "I really do not know": false, "I do not care": false,
		"No idea": true, "No idea is bad": false, "He has no idea": false,
		"Unsure": true, "Am really unsure": true, "They seem unsure": false,
	} {
		if got := patterns.In(english.ReadWords(text)); got != want {
			t.Errorf("%q matches: %v, want %v", text, got, want)
		}
	}
}

func TestNegates(t *testing.T) {
	for text, want := range map[string]bool{
		"I don't drink tea": true, "coffee instead of tea": true, "No, tea": false,
		"not only tea": false, "I can't wait for tea": false, "a no-bake cake": false,
	} {
		words, got := english.ReadWords(text), false
		for i := range words {
			got = got || words.Negates(i)
		}
		if got != want {
			t.Errorf("%q has a negation: %v, want %v", text, got, want)
		}
	}
}

func TestAmounts(t *testing.T) {
	for text, want := range map[string][]float64{
		"1 hour 30 minutes": {90}, "half an hour": {0.5}, "from -3 to 3-5": {-3, 3, 5},
		"two hundred and five": {205}, "6:15 pm": {1095}, "the new one": nil,
	} {
		var got []float64
		words := english.ReadWords(text)
		for i := 0; i < len(words); {
			a, next := words.AmountAt(i)
			if i = max(next, i+1); a.Known {
				got = append(got, a.Value)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q gives %v, want %v", text, got, want)
		}
	}
}
