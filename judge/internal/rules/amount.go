package rules

import (
	"math"
	"strconv"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// amount is a number with what it measures, as the judge compares it.
type amount struct{ english.Amount }

var ordinals = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth")

// numberAt reads the number that starts at token i, with its unit.
func (t *text) numberAt(i int) (term, bool) {
	x := term{kind: numberTerm, from: i}
	a, next := t.tokens.AmountAt(i)
	switch {
	case !a.Known:
		return term{}, false
	case a.Ordinal:
		x.kind, x.to, x.key = wordTerm, next, "#"+strconv.Itoa(int(a.Value))
		if a.Value >= 1 && a.Value <= float64(len(ordinals)) {
			x.key = keyOf(ordinals[int(a.Value)-1])
		}
		return x, true
	}
	x.amount, x.to = amount{a}, next
	fourDigits := len(t.word(i)) == 4 && english.StartsWithDigit(t.word(i)[3:])
	if a.Unit == (english.Unit{}) && fourDigits && a.Value >= 1900 && a.Value < 2100 {
		x.kind, x.date = dateTerm, yearOf(int(a.Value))
		x.date.bound = t.boundAt(i)
	}
	return x, true
}

// comparable reports whether two amounts could answer the same question.
func (a amount) comparable(b amount) bool {
	a, b = a.readAs(b), b.readAs(a)
	bare := a.Unit == english.Unit{} || b.Unit == english.Unit{}
	return a.Known && b.Known && (a.Unit.Dimension == b.Unit.Dimension || bare)
}

// readAs settles what an ambiguous unit means by the other side's.
func (a amount) readAs(b amount) amount {
	switch {
	case a.Unit.Dimension == "pound" && b.Unit.Dimension == "mass":
		a.Unit = english.Units["lb"]
	case a.Unit.Dimension == "pound" && b.Unit.Dimension == "sterling":
		a.Unit = b.Unit
	case a.Unit == english.Dial && b.Unit.Dimension == "time":
		a.Unit = english.Unit{Dimension: "time", Size: min(b.Unit.Size, 60)}
	}
	return a
}

// equals reports whether a reply's amount b is the gold's amount a.
func (a amount) equals(b amount) bool { return a.near(b) && !a.blurredBy(b) }

// blurredBy reports whether b gives up precision that a has: "a couple" for 2, "about a month" for 31 days,
// "more than 3" for 3. Of a length of time, "over three years" is how people say three years.
func (a amount) blurredBy(b amount) bool {
	bound := b.Above != a.Above && b.Unit.Dimension != "time"
	coarser := b.Rough && a.Unit.Dimension == "time" && b.Unit.Size > a.Unit.Size
	return !a.Rough && (b.Vague && !a.Vague || bound || coarser)
}

func (a amount) otherPeriod(b amount) bool { return a.Per != b.Per && a.Per > 0 && b.Per > 0 }

// near requires equal values in one unit, unless the gold a is itself rough. Across units they may
// differ by what rounding explains.
func (a amount) near(b amount) bool {
	if !a.comparable(b) || a.Below != b.Below || a.otherPeriod(b) {
		return false
	}
	a, b = a.readAs(b), b.readAs(a)
	x, y, slack := a.Value, b.Value, 1e-9
	switch month := english.Units["month"].Size; {
	case a.Unit.Dimension == "clock" && b.Unit.Dimension == "clock":
		eitherHalf := a.Unit == english.Dial && x < 780 || b.Unit == english.Dial && y < 780
		return x == y || eitherHalf && math.Mod(x, 720) == math.Mod(y, 720)
	case a.Unit.Dimension == "clock" || b.Unit.Dimension == "clock":
		return math.Mod(x, 720) == math.Mod(y*60, 720) && y <= 12 || math.Mod(x*60, 720) == math.Mod(y, 720) && x <= 12
	case a.Unit != b.Unit && a.Unit.Dimension == b.Unit.Dimension:
		x, y = x*a.Unit.Size, y*b.Unit.Size
		if b.Lead == a.Unit.Size && y >= x && y < x+b.Lead/4 {
			return true
		}
		if a.Unit.Dimension != "time" {
			slack = 0.02
		} else if b.Rough || max(a.Unit.Size, b.Unit.Size) >= month && min(a.Unit.Size, b.Unit.Size) < month {
			slack = 0.09
		}
	}
	if a.Rough {
		slack = 0.09
	}
	return math.Abs(x-y) <= slack*math.Abs(x)
}
