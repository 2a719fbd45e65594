package repair

import (
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

var figureForm = regexp.MustCompile(`\d[\d,]*(?:\.\d+)?`)

// amount returns the size of a quantity, or 0 if it has none that can be read.
func (m mention) amount() float64 {
	a, _ := english.ReadWords(m.String()).AmountAt(0)
	return a.Value
}

// dimension is equal for two measures of one thing, such as length. It is 0 if the unit is unknown.
func (m mention) dimension() int {
	unit := m.head().Word
	if joined := measureForm.FindStringSubmatch(unit); joined != nil {
		unit = joined[1]
	}
	return dimensions[unit]
}

// quantityLikeness adjusts the likeness of two quantities of one class. A slip keeps the digits or
// the rough size, and a weight does not replace a time.
func quantityLikeness(old, next mention) float64 {
	a, b := old.amount(), next.amount()
	if old.class == measure && old.dimension() != next.dimension() && old.dimension()*next.dimension() > 0 && a != b {
		return -2.3
	}
	digits := func(m mention) string {
		d := []byte(strings.NewReplacer(",", "", ".", "").Replace(figureForm.FindString(m.String())))
		slices.Sort(d)
		return strings.TrimLeft(string(d), "0")
	}
	switch {
	case a == 0 || b == 0 || a == b:
		return 0
	case len(digits(old)) > 1 && digits(old) == digits(next):
		return 0.4
	case max(a, b) > 3*min(a, b) && max(a, b) > 12 && (digits(old) == "" || digits(old) != digits(next)):
		return -0.45
	}
	return 0
}

// wordyQuantity returns the end of a quantity without a numeral that starts at a token, as in
// "a dozen", "an hour" or "half a cup", and its class. The class is "" if there is none.
func (t *text) wordyQuantity(i int) (int, class) {
	at := i
	if t.at(at).Is("half") {
		at++
	}
	if !t.at(at).Is("a", "an") {
		return i, ""
	}
	// In "twice a day" and "$9 a month" the words give a rate.
	before := t.at(i - 1)
	counted := before.Tag == "CD" || before.Is("once", "twice") || listed("unit", before.Word)
	rate := counted || before.IsNoun() && !before.Is("that") && i > 1
	switch next := t.at(at + 1); {
	case next.Is("dozen", "hundred", "thousand", "million", "couple"):
		return at + 2, count
	case listed("unit", next.Word) && !next.Is("second", "minute") && !rate:
		return at + 2, measure
	}
	return i, ""
}
