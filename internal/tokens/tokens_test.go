package tokens

import (
	"strings"
	"testing"
)

func TestCount(t *testing.T) {
	for text, want := range map[string]int{"": 0, "hello world": 2, "<|endoftext|>": 7, "\xff": 1} {
		for range 2 {
			if got := Count(text); got != want {
				t.Errorf("Count(%q) = %d, want %d", text, got, want)
			}
		}
	}
}

func TestPartsCountAsOneText(t *testing.T) {
	if joined, swapped := Count("hel", "lo"), Count("lo", "hel"); joined != 1 || swapped != Count("lohel") || swapped == 1 {
		t.Errorf("%d tokens in order, and %d swapped", joined, swapped)
	}
}

func TestCountCutsLongRunsBetweenCharacters(t *testing.T) {
	short, long := Count(strings.Repeat("猫", 100)), Count(strings.Repeat("猫", 10000))
	if long != 100*short {
		t.Errorf("10,000 characters are %d tokens, and 100 are %d", long, short)
	}
}
