package browser

import "testing"

func TestTheWordsThatAReplyCameFromAreMarked(t *testing.T) {
	for _, c := range [][3]string{
		{"porto", "I moved to Porto.", "I moved to «Porto»."},
		{"Her parrot is called Kiwi", "My parrot is called Kiwi, and her cat is not.", "My «parrot is called Kiwi», and her cat is not."},
		{"7", "I have 7 hens and 17 ducks.", "I have «7» hens and 17 ducks."},
		{"the blue house", "house house house house blue", "house house house house «blue»"},
		{"成都", "她在成都。", "她在«成都»。"},
		{"Ghent", "I moved to Porto.", "I moved to Porto."},
		{"", "I moved.", "I moved."},
	} {
		if got := shared(c[0], []string{c[1]}).mark(c[1]); got != c[2] {
			t.Errorf("%q marks %q, want %q", c[0], got, c[2])
		}
	}
}
