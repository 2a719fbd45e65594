package english

import (
	"math"
	"strconv"
	"strings"

	"github.com/memeval/memeval/internal/english/number"
)

// Amount is a number with what it measures.
type Amount struct {
	Value float64
	Unit  Unit
	// Known is false when there is no number.
	Known, Ordinal bool
	// Rough says "about", Vague "a couple of", Below "less than" and Above "more than".
	Rough, Vague, Below, Above bool
	// Per is the length in seconds of the period of a rate such as "£40 a month", or 0.
	Per float64
	// Lead is the size of the first unit of a length such as "2 months and 5 days", or 0.
	Lead float64
}

// Unit is a measure. The zero value is a bare count.
type Unit struct {
	Dimension string
	Size      float64
}

// A time of day counts minutes from midnight. Without "am" or "pm" it is a Dial: it may be either,
// or a stopwatch's reading.
var (
	Clock = Unit{"clock", 1}
	Dial  = Unit{"clock", 2}
)

// Units holds each unit under its names and signs.
var Units = func() map[string]Unit {
	units := map[string]Unit{}
	for _, fields := range wordFile("units.txt").Lines("") {
		size, err := strconv.ParseFloat(fields[1], 64)
		if err != nil {
			panic(err) // The file is embedded.
		}
		for _, name := range fields[2:] {
			units[name] = Unit{fields[0], size}
		}
	}
	return units
}()

// Frequencies gives "daily" for "day", and so on.
var Frequencies = map[string]string{"day": "daily", "week": "weekly", "month": "monthly", "year": "yearly"}

var (
	roughly    = SetOf("about around roughly approximately approx almost nearly")
	pronounOne = SetOf("the this that which another no each every any new old other on")
	rates      = SetOf("once twice times time")
	perWords   = SetOf("a an per each every")
	articles   = SetOf("a an")
	// wordAmounts are the amounts that one word says in full.
	wordAmounts = map[string]Amount{
		"once": {Value: 1}, "twice": {Value: 2}, "thrice": {Value: 3},
		"noon": {Value: 720, Unit: Clock}, "midday": {Value: 720, Unit: Clock}, "midnight": {Unit: Clock},
	}
)

// AmountAt reads the amount that starts at word i, and returns the word after it.
func (w Words) AmountAt(i int) (a Amount, next int) {
	if a, next = w.simpleAmount(i); !a.Known || a.Ordinal {
		return a, next
	}
	// "1 hour 30 minutes" and "two years and three months" are one length.
	for a.Unit.Dimension == "time" {
		j := next
		if w.Word(j) == "and" {
			j++
		}
		if w.Word(j) == "a" && w.Word(j+1) == "half" {
			a.Value, next = a.Value+0.5, j+2
			continue
		}
		b, end := w.simpleAmount(j)
		if b.Unit.Dimension != "time" || b.Unit.Size >= a.Unit.Size || w[next].Pause > Comma {
			break
		}
		a.Lead = max(a.Lead, a.Unit.Size)
		a.Value, a.Unit, next = a.Value*a.Unit.Size/b.Unit.Size+b.Value, b.Unit, end
	}
	a.Rough, a.Per = a.Rough || roughly[w.Word(i-1)], w.periodAt(next)
	signWord := w.Word(i-1) == "minus" || w.Word(i-1) == "negative"
	// After another figure, "minus" subtracts.
	minus := signWord && !StartsWithDigit(w.Word(i-2)) && w[i].Pause <= Hyphen
	if minus || w.belowZero(next) {
		a.Value = -a.Value
	}
	switch last, two := w.Word(i-1), w.Word(i-2)+" "+w.Word(i-1); {
	case last == "under", two == "less than", two == "fewer than":
		a.Below = true
	case two == "more than" && w.Word(i-3) != "no", last == "over" && w[i-1].Pause >= Comma:
		a.Above = true
	case two == "up to" && w[i-2].Pause >= Comma:
		a.Vague = true
	}
	return a, next
}

// belowZero reports whether "below zero" follows a temperature that ends at word i.
func (w Words) belowZero(i int) bool {
	if w.Word(i) == "degrees" {
		i++
	}
	return w.Word(i) == "below" && w.Word(i+1) == "zero"
}

// simpleAmount reads one number and its unit.
func (w Words) simpleAmount(i int) (a Amount, next int) {
	word, after := w.Word(i), w.Word(i+1)
	sign := word == "$" || word >= "\u0080"
	if u, ok := Units[word]; ok && sign && StartsWithDigit(after) {
		a, next = w.simpleAmount(i + 1)
		a.Unit, a.Ordinal = u, false
		return a, next
	}
	if a, next = w.clockAt(i); a.Known {
		return a, next
	}
	if a, ok := wordAmounts[word]; ok {
		a.Known = true
		return a, i + 1
	}
	if a, next = w.countAt(i); !a.Known {
		return a, i
	}
	if u, ok := Units[w.Word(next)]; ok && !a.Ordinal && w[next].Pause <= Hyphen {
		a.Unit, next = u, next+1
	} else if w.Word(next) == "per" && w.Word(next+1) == "cent" {
		a.Unit, next = Units["%"], next+2
	}
	return a, next
}

// countAt reads a number, "half a", "couple of", or the article of "an hour".
func (w Words) countAt(i int) (Amount, int) {
	word, after := w.Word(i), w.Word(i+1)
	pronoun := pronounOne[w.Word(i-1)] && Units[after].Size == 0 || after == "of" || after == "on"
	period := Units[after].Dimension == "time" && after != "second"
	switch {
	case word == "half" && articles[after] && Units[w.Word(i+2)].Size > 0:
		return Amount{Value: 0.5, Known: true}, i + 2
	case word == "couple" && after == "of":
		return Amount{Value: 2, Known: true, Rough: true, Vague: true}, i + 2
	case articles[word] && period && !w.PerAt(i):
		return Amount{Value: 1, Known: true}, i + 1
	case word == "one" && pronoun:
		return Amount{}, i
	}
	run := make([]string, 0, 8)
	for j := i; j < min(i+cap(run), len(w)) && (j == i || w[j].Pause <= Hyphen); j++ {
		run = append(run, w[j].Lower)
	}
	n, used := number.Read(run)
	if used > 0 && w[i].Signed {
		n.Value = -n.Value
	}
	return Amount{Value: n.Value, Known: used > 0, Ordinal: n.Ordinal}, i + used
}

// PerAt reports whether the article at word i means "per", as in "twice a week" and "£40 a month".
func (w Words) PerAt(i int) bool {
	before := w.Word(i - 1)
	counted := rates[before] || StartsWithDigit(before) || Units[before].Size > 0
	return counted && w[i].Pause == NoPause
}

// periodAt returns the length of the period that "a week", "/week" or "weekly" names at word i, or 0.
func (w Words) periodAt(i int) float64 {
	if i >= len(w) || w[i].Pause > Slash {
		return 0
	}
	if w.Word(i) == "times" {
		i++
	}
	for period, often := range Frequencies {
		slashed := w.Word(i) == period && w[i].Pause == Slash
		each := perWords[w.Word(i)] && w.Word(i+1) == period
		if w.Word(i) == often || slashed || each {
			return Units[period].Size
		}
	}
	return 0
}

func (w Words) clockAt(i int) (Amount, int) {
	word, half, next := w.Word(i), w.Word(i+1), i+2
	if w.Word(i+2) == "m" && (half == "a" || half == "p") {
		half, next = half+"m", i+3
	}
	named := half == "am" || half == "pm"
	hours, minutes, colon := strings.Cut(word, ":")
	if !named && !colon {
		return Amount{}, i
	}
	if !colon {
		hours, minutes, _ = strings.Cut(word, ".")
	}
	h, ok := number.Parse(hours)
	value := h.Value
	for part := range strings.SplitSeq(minutes, ":") {
		m, _ := strconv.Atoi(part)
		value = value*60 + float64(m)
	}
	if !named {
		return Amount{Value: value, Unit: Dial, Known: ok}, i + 1
	}
	if value = math.Mod(value, 720); half == "pm" {
		value += 720
	}
	return Amount{Value: value, Unit: Clock, Known: ok}, next
}
