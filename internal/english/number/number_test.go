package number

import (
	"strings"
	"testing"
)

func TestRead(t *testing.T) {
	for _, c := range []struct {
		text string
		want Number
		used int
	}{
		{"1,800 pounds", Number{1800, false}, 1},
		{"3rd floor", Number{3, true}, 1},
		{"5k", Number{5000, false}, 1},
		{"1.5 million", Number{1.5e6, false}, 2},
		{"twenty-first birthday", Number{21, true}, 1},
		{"twenty one", Number{21, false}, 2},
		{"a dozen eggs", Number{12, false}, 2},
		{"two thousand three hundred and five", Number{2305, false}, 6},
		{"two and a half years", Number{2.5, false}, 4},
		{"two and three", Number{2, false}, 1},
		{"one two", Number{1, false}, 1},
		{"a cat", Number{}, 0},
		{"1,2", Number{}, 0},
		{"1990s", Number{}, 0},
		{"1e9", Number{}, 0},
		{"one-off", Number{}, 0},
		{"", Number{}, 0},
	} {
		if got, used := Read(strings.Fields(c.text)); got != c.want || used != c.used {
			t.Errorf("Read(%q) = %v, %d; want %v, %d", c.text, got, used, c.want, c.used)
		}
	}
}

func TestSpellReadsBack(t *testing.T) {
	for i := range 1100 {
		if n, ok := Parse(Spell(i)); !ok || n.Value != float64(i) {
			t.Errorf("Parse(%q) = %v, %v", Spell(i), n, ok)
		}
	}
}
