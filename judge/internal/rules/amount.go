package rules

import (
	"math"
	"strconv"
	"strings"

	"github.com/memeval/memeval/internal/english/number"
)

// amount is a number with what it measures.
type amount struct {
	value float64
	unit  unit
	known bool
	// rough says "about", vague says "a couple of", below says "less than", and above "more than".
	rough, vague, below, above bool
	// per is the length in seconds of the period of a rate such as "£40 a month", or 0.
	per float64
	// lead is the size of the first unit of a length such as "2 months and 5 days", or 0.
	lead float64
}

// A time of day counts minutes from midnight. Without "am" or "pm" it is a dial: it may be either,
// or a stopwatch's reading.
var (
	clock = unit{"clock", 1}
	dial  = unit{"clock", 2}
)

var (
	roughly    = setOf("about around roughly approximately approx almost nearly")
	pronounOne = setOf("the this that which another no each every any new old other on")
	rates      = setOf("once twice times time")
	counts     = map[string]float64{"once": 1, "twice": 2, "thrice": 3, "noon": 720, "midday": 720, "midnight": 0}
	ordinals   = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth")
)

// numberAt reads the number that starts at token i, with its unit.
func (t *text) numberAt(i int) (term, bool) {
	x := term{kind: numberTerm, from: i}
	a, next, ordinal := t.amountAt(i)
	switch {
	case !a.known:
		return term{}, false
	case ordinal:
		x.kind, x.to, x.key = wordTerm, next, "#"+strconv.Itoa(int(a.value))
		if a.value >= 1 && a.value <= float64(len(ordinals)) {
			x.key = keyOf(ordinals[int(a.value)-1])
		}
		return x, true
	}
	// "1 hour 30 minutes" and "two years and three months" are one length.
	for a.unit.dimension == "time" {
		j := next
		if t.word(j) == "and" {
			j++
		}
		if t.word(j) == "a" && t.word(j+1) == "half" {
			a.value, next = a.value+0.5, j+2
			continue
		}
		b, end, _ := t.amountAt(j)
		if b.unit.dimension != "time" || b.unit.size >= a.unit.size || t.tokens[next].pause > comma {
			break
		}
		a.lead = max(a.lead, a.unit.size)
		a.value, a.unit, next = a.value*a.unit.size/b.unit.size+b.value, b.unit, end
	}
	a.rough = a.rough || roughly[t.word(i-1)]
	a.below = t.word(i-1) == "under" || t.word(i-1) == "than" && (t.word(i-2) == "less" || t.word(i-2) == "fewer")
	opens := func(j int) bool { return j >= 0 && t.tokens[j].pause >= comma }
	a.above = t.word(i-1) == "than" && t.word(i-2) == "more" && t.word(i-3) != "no" || t.word(i-1) == "over" && opens(i-1)
	a.vague = a.vague || t.word(i-1) == "to" && t.word(i-2) == "up" && opens(i-2)
	a.per = t.periodAt(next)
	x.amount, x.to = a, next
	if w := t.word(i); a.unit == (unit{}) && len(w) == 4 && isDigit(w[3]) && a.value >= 1900 && a.value < 2100 {
		x.kind, x.date = dateTerm, yearOf(int(a.value))
		x.date.bound = t.boundAt(i)
	}
	return x, true
}

func (t *text) amountAt(i int) (a amount, next int, ordinal bool) {
	w := t.word(i)
	if w == "" {
		return a, i, false
	}
	if u, ok := units[w]; ok && (w == "$" || w[0] >= 0x80) && t.word(i+1) != "" && isDigit(t.word(i + 1)[0]) {
		a, next, _ = t.amountAt(i + 1)
		a.unit = u
		return a, next, false
	}
	if a, next, ok := t.clockAt(i); ok {
		return a, next, false
	}
	article := w == "a" || w == "an"
	switch n, isCount := counts[w]; {
	case isCount && n >= 1 && n <= 3:
		return amount{value: n, known: true}, i + 1, false
	case isCount:
		return amount{value: n, unit: clock, known: true}, i + 1, false
	case w == "half" && (t.word(i+1) == "a" || t.word(i+1) == "an") && units[t.word(i+2)].size > 0:
		a, next = amount{value: 0.5}, i+2
	case w == "couple" && t.word(i+1) == "of":
		a, next = amount{value: 2, rough: true, vague: true}, i+2
	case article && units[t.word(i+1)].dimension == "time" && t.word(i+1) != "second" && !t.perAt(i):
		a, next = amount{value: 1}, i+1
	case w == "one" && (pronounOne[t.word(i-1)] && units[t.word(i+1)].size == 0 || t.word(i+1) == "of" || t.word(i+1) == "on"):
		return a, i, false
	default:
		var words [8]string
		n := 0
		for ; n < len(words) && i+n < len(t.tokens) && (n == 0 || t.tokens[i+n].pause <= hyphen); n++ {
			words[n] = t.tokens[i+n].word
		}
		found, used := number.Read(words[:n])
		if used == 0 {
			return a, i, false
		}
		a, next, ordinal = amount{value: found.Value}, i+used, found.Ordinal
		if s := t.tokens[i].start; s > 0 && t.source[s-1] == '-' && isDigit(w[0]) && (s == 1 || t.source[s-2] == ' ') {
			a.value = -a.value
		}
	}
	a.known = true
	if u, ok := units[t.word(next)]; ok && !ordinal && t.tokens[next].pause <= hyphen {
		a.unit, next = u, next+1
	} else if t.word(next) == "per" && t.word(next+1) == "cent" {
		a.unit, next = units["%"], next+2
	}
	return a, next, ordinal
}

// perAt reports whether the article at i means "per", as in "twice a week" and "£40 a month".
func (t *text) perAt(i int) bool {
	before := t.word(i - 1)
	return before != "" && t.tokens[i].pause == noPause && (rates[before] || isDigit(before[0]) || units[before].size > 0)
}

var perWords = setOf("a an per each every")

// periodAt returns the length of the period that "a week", "/week" or "weekly" names at token i, or 0.
func (t *text) periodAt(i int) float64 {
	if i >= len(t.tokens) || t.tokens[i].pause > slash {
		return 0
	}
	if t.word(i) == "times" {
		i++
	}
	for period, often := range frequencies {
		if t.word(i) == often || t.word(i) == period && t.tokens[i].pause == slash || perWords[t.word(i)] && t.word(i+1) == period {
			return units[period].size
		}
	}
	return 0
}

func (t *text) clockAt(i int) (amount, int, bool) {
	w, half, next := t.word(i), t.word(i+1), i+2
	if t.word(i+2) == "m" && (half == "a" || half == "p") {
		half, next = half+"m", i+3
	}
	named := half == "am" || half == "pm"
	hours, minutes, colon := strings.Cut(w, ":")
	if !named && !colon {
		return amount{}, i, false
	}
	if !colon {
		hours, minutes, _ = strings.Cut(w, ".")
	}
	h, ok := number.Parse(hours)
	value := h.Value
	for part := range strings.SplitSeq(minutes, ":") {
		m, _ := strconv.Atoi(part)
		value = value*60 + float64(m)
	}
	if !named {
		return amount{value: value, unit: dial, known: true}, i + 1, ok
	}
	if value = math.Mod(value, 720); half == "pm" {
		value += 720
	}
	return amount{value: value, unit: clock, known: true}, next, ok
}

// comparable reports whether two amounts could answer the same question.
func (a amount) comparable(b amount) bool {
	a, b = a.readAs(b), b.readAs(a)
	return a.known && b.known && (a.unit.dimension == b.unit.dimension || a.unit == unit{} || b.unit == unit{})
}

// readAs settles what an ambiguous unit means by the other side's.
func (a amount) readAs(b amount) amount {
	switch {
	case a.unit.dimension == "pound" && b.unit.dimension == "mass":
		a.unit = units["lb"]
	case a.unit.dimension == "pound" && b.unit.dimension == "sterling":
		a.unit = b.unit
	case a.unit == dial && b.unit.dimension == "time":
		a.unit = unit{"time", min(b.unit.size, 60)}
	}
	return a
}

// equals reports whether a reply's amount b is the gold's amount a.
func (a amount) equals(b amount) bool { return a.near(b) && !a.blurredBy(b) }

// blurredBy reports whether b gives up precision that a has: "a couple" for 2, "about a month" for 31 days,
// "more than 3" for 3. Of a length of time, "over three years" is how people say three years.
func (a amount) blurredBy(b amount) bool {
	return !a.rough && (b.vague && !a.vague || b.above && !a.above && b.unit.dimension != "time" || b.rough && a.unit.dimension == "time" && b.unit.size > a.unit.size)
}

func (a amount) otherPeriod(b amount) bool { return a.per != b.per && a.per > 0 && b.per > 0 }

// near requires equal values in one unit, unless the gold a is itself rough. Across units they may
// differ by what rounding explains.
func (a amount) near(b amount) bool {
	if !a.comparable(b) || b.below && !a.below || a.below && b.above || a.otherPeriod(b) {
		return false
	}
	a, b = a.readAs(b), b.readAs(a)
	x, y, slack := a.value, b.value, 1e-9
	switch month := units["month"].size; {
	case a.unit.dimension == "clock" && b.unit.dimension == "clock":
		return x == y || a.unit == dial && x < 780 && math.Mod(x, 720) == math.Mod(y, 720) || b.unit == dial && y < 780 && math.Mod(x, 720) == math.Mod(y, 720)
	case a.unit.dimension == "clock" || b.unit.dimension == "clock":
		return math.Mod(x, 720) == math.Mod(y*60, 720) && y <= 12 || math.Mod(x*60, 720) == math.Mod(y, 720) && x <= 12
	case a.unit != b.unit && a.unit.dimension == b.unit.dimension:
		x, y = x*a.unit.size, y*b.unit.size
		if b.lead == a.unit.size && y >= x && y < x+b.lead/4 {
			return true
		}
		if a.unit.dimension != "time" {
			slack = 0.02
		} else if b.rough || max(a.unit.size, b.unit.size) >= month && min(a.unit.size, b.unit.size) < month {
			slack = 0.09
		}
	}
	if a.rough {
		slack = 0.09
	}
	return math.Abs(x-y) <= slack*math.Abs(x)
}
